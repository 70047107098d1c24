"""A position, and the scene: the private copy of one on which a rule is played."""

from collections.abc import Callable, Collection, Hashable
from math import hypot
from operator import attrgetter
from typing import Any, Self

from frozendict import frozendict
from msgspec import Struct, field

from voidnb.dice.exact import Branching
from voidnb.dice.questions import Dice, Wrath

from . import limits
from .effects import Effect
from .errors import IllegalOrder, remedy
from .events import Event
from .features import Body, Debris, Goal
from .geometry import SLACK, Place, distance, squares_between
from .own_actions import Action
from .points import CountingDice, Points, counts_points
from .rulings import Rulings
from .ships import Craft
from .units import Unit, copy_of

_is_hidden, _is_lurking = attrgetter("hidden"), attrgetter("lurking")


def as_spelt(side: str, sides: Collection[str]) -> str:
    """A side in the spelling that it has already, so that "orks" does not go to war with "Orks"."""
    if side in sides:
        return side
    word = str(side).casefold().rstrip(".")
    return next((known for known in sides if known.casefold().rstrip(".") == word), side)


class Position(Struct):
    """Everything that the rules need to know at one moment. Nothing changes a position once it is made."""

    units: dict[str, Unit]  # as listed
    round: int
    active: str  # in a side's view, "" during a hidden ship's Turn
    rulings: Rulings
    craft: frozendict[str, Craft]
    debris: tuple[Debris, ...]
    bodies: tuple[Body, ...]
    goals: tuple[Goal, ...]
    victor: str | None  # the first side to meet a goal
    actions: tuple[Action, ...] = ()  # the scenario's own
    points: Points = frozendict()
    rounds: int | None = None  # the last Round
    bounds: tuple[float, float, float, float] | None = None  # west, south, east, north
    complications: tuple[str, ...] = ()  # the GM's own table
    critical_table: frozendict[str, Effect] = frozendict()  # a condition for each number (R10)
    drawn: bool = False  # the last Round ended with no winner
    lost: tuple[str, ...] = ()  # the ships that a campaign's earlier battles destroyed (C2)

    def is_same_turn(self, other: "Position") -> bool:
        return self.round == other.round and self.active == other.active

    def ships(self) -> list[Unit]:
        """The ships still in play."""
        return [u for u in self.units.values() if u.kind == "ship" and not (u.destroyed or u.escaped)]

    def fleet(self, side: str) -> list[Unit]:
        """A side's ships, in play or not."""
        return [unit for unit in self.units.values() if unit.kind == "ship" and unit.side == side]

    def sides(self) -> list[str]:
        return list(dict.fromkeys(unit.side for unit in self.units.values()))

    def check_side(self, side: str) -> str:
        """The side that is meant, as this battle spells it."""
        sides = self.sides()
        if (side := as_spelt(side, sides)) not in sides:
            raise IllegalOrder(f"No side is named {side!r:.130}. {remedy(side, sides)}")
        return side

    def craft_of(self, ship: Unit) -> list[Unit]:
        return [u for u in self.units.values() if u.mother == ship.name and not (u.destroyed or u.escaped)]

    def has_unseen(self) -> bool:
        """Whether any unit is hidden, or believes that it is."""
        return any(map(_is_hidden, self.units.values())) or any(map(_is_lurking, self.units.values()))

    def enemies_of(self, side: str) -> list[Unit]:
        """The units that a side can see and attack."""
        enemies = []
        for u in self.units.values():
            if u.side != side and not (u.destroyed or u.escaped) and (not u.hidden or u.visible_to(side)):
                enemies.append(u)
        return enemies

    def unit(self, name: str) -> Unit:
        if name not in self.units:
            raise IllegalOrder(f"There is no unit named {name!r:.130}. {remedy(name, self.units)}")
        return self.units[name]

    def enemy(self, ship: Unit, name: str) -> Unit:
        """A legal target. One that is hidden gets the refusal of one that does not exist (T7, B3)."""
        target = self.units.get(name)
        if target is None or (target.hidden and not target.visible_to(ship.side)):
            known = [unit.name for unit in self.enemies_of(ship.side)]
            raise IllegalOrder(f"{ship.name} can see no target named {name!r}. {remedy(name, known)}")
        if target.side == ship.side:
            raise IllegalOrder(f"{name} is on {ship.name}'s own side (T7). Choose an enemy.")
        if target.destroyed or target.escaped:
            fate = "been destroyed" if target.destroyed else "escaped"
            raise IllegalOrder(f"{name} has {fate}. Choose another target.")
        return target

    def km(self, a: Place, b: Place) -> float:
        """The range between two places, less `SLACK`, so that `<=` includes the boundary (G2, G3)."""
        dx, dy, rulings = b.x - a.x, b.y - a.y, self.rulings
        vu = hypot(dx, dy) if rulings.grid == "none" else max(abs(dx), abs(dy))
        return (vu - SLACK) * rulings.km_per_vu

    def vu(self, a: Place, b: Place) -> float:
        """The range in VU: along the straight line or, on a mat, in squares (G5)."""
        return squares_between(a, b) if self.rulings.squares else distance(a, b)

    def is_inside(self, place: Place) -> bool:
        if self.bounds is None:
            return True
        west, south, east, north = self.bounds
        return west - SLACK <= place.x <= east + SLACK and south - SLACK <= place.y <= north + SLACK

    def is_over(self) -> bool:
        """Whether the fight has ended. A side that has never had an enemy plays on."""
        return self.drawn or not self.ships() or (self.winner() is not None and len(self.sides()) > 1)

    def winner(self) -> str | None:
        """The side that met a goal, or the only one with a ship in play (T10)."""
        if self.victor is not None or self.drawn:
            return self.victor
        standing = None
        for unit in self.units.values():
            if unit.side != standing and unit.kind == "ship" and not (unit.destroyed or unit.escaped):
                if standing is not None:
                    return None
                standing = unit.side
        return standing


# Every field of a position but its units.
setting_of: Callable[[Position], tuple[Any, ...]] = attrgetter(*Position.__struct_fields__[1:])


class Scene(Position):
    """A working copy of a position, with the dice and the record of what happens."""

    dice: Dice = None  # type: ignore[assignment]  # always given, but it follows a field with a default
    events: list[Event] = field(default_factory=list)
    actor: str = ""  # the ship whose order this is
    passed: bool = True  # that order's own test
    multi_action_dn: int = 0  # a Multi-Action's extra DN
    complication: bool = False  # on any of the actor's Wrath dice
    critical: bool = False

    @classmethod
    def of(cls, position: Position, dice: Dice, events: list[Event] | None = None) -> Self:
        units = {name: copy_of(unit) for name, unit in position.units.items()}
        rest: tuple[Any, ...] = (*setting_of(position), dice, [] if events is None else events)
        scene = cls(units, *rest)
        if counts_points(position):
            scene.dice = CountingDice(scene, dice)
        return scene

    @classmethod
    def without_dice(cls, position: Position) -> Self:
        """For work that rolls nothing."""
        return cls.of(position, Branching())

    def position(self, before: Position | None = None) -> Position:
        """The position reached, which shares every unit that is still as it was `before`."""
        old = before.units if before else {}
        units = {
            name: old[name] if old.get(name) == unit else copy_of(unit) for name, unit in self.units.items()
        }
        return Position(units, *setting_of(self))

    def put(self, unit: Unit, effect: Effect) -> Effect:
        """Put an effect on a unit, or renew it. A Turn that is under way is not one of its `turns`."""
        if effect.turns is not None:
            turns = effect.turns + ((unit.mother or unit.name) == self.active)
            effect = effect.but(turns=max(1, min(turns, limits.ROUNDS)))
        unit.put(effect)
        return effect

    def report(self, ship: str, passed: bool, wrath: Wrath) -> None:
        """Keep how a ship's test went, if it was the order's own and not a reaction to it."""
        if ship == self.actor:
            self.passed = passed
            if wrath == "complication":
                self.complication = True
            elif wrath:
                self.critical = True

    def then(self, call: Callable[..., None], *args: Hashable) -> None:
        """Go on with `call(scene, *args)`.

        Exact odds postpone these calls in the kit's own rules, to merge equal scenes between them. So those
        rules pass names, not units, and let nothing but another `then` follow a `then`.
        """
        call(self, *args)

    def at_once(self, rule: Callable[..., None], *args: object) -> None:
        """Call `rule(scene, *args)`, with every `then` inside it done before it returns."""
        rule(self, *args)
