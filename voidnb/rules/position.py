"""A position, and the scene: the private copy of one on which a rule is played."""

from collections.abc import Callable, Hashable
from math import hypot
from typing import Self

from frozendict import frozendict
from msgspec import Struct

from ..dice.questions import Dice
from .errors import IllegalOrder, remedy
from .events import Event
from .features import Body, Debris, Goal
from .geometry import SLACK, Place
from .rulings import Rulings
from .ships import Craft
from .units import Unit


class Position(Struct):
    """Everything that the rules need to know at one moment. Nothing changes a position once it is made."""

    units: dict[str, Unit]  # in the order of their Turns
    round: int
    active: str  # in a side's view, "" during a hidden ship's Turn
    rulings: Rulings
    craft: frozendict[str, Craft]
    debris: tuple[Debris, ...]
    bodies: tuple[Body, ...]
    goals: tuple[Goal, ...]
    victor: str | None  # the first side to meet a goal

    def ships(self) -> list[Unit]:
        """The ships still in play."""
        return [u for u in self.units.values() if u.kind == "ship" and not (u.destroyed or u.escaped)]

    def sides(self) -> list[str]:
        return list(dict.fromkeys(unit.side for unit in self.units.values()))

    def craft_of(self, ship: Unit) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.mother == ship.name and unit.in_play]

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
        """The range between two places, a hair short so that `<=` includes the boundary (G2, G3)."""
        return (hypot(b.x - a.x, b.y - a.y) - SLACK) * self.rulings.km_per_vu

    def winner(self) -> str | None:
        """The side that met a goal, or the only one with a ship in play (T10)."""
        if self.victor is not None:
            return self.victor
        standing = None
        for unit in self.units.values():
            if unit.side != standing and unit.kind == "ship" and not (unit.destroyed or unit.escaped):
                if standing is not None:
                    return None
                standing = unit.side
        return standing


class Scene(Position):
    """A working copy of a position, with the dice and the record of what happens."""

    dice: Dice
    events: list[Event]
    actor: str = ""  # the ship whose order this is
    passed: bool = True  # that order's own test
    marks: frozenset[str] = frozenset()  # "complication" and "critical", on the actor's Wrath dice
    haste: int = 0  # a Multi-Action's extra DN

    @classmethod
    def of(cls, position: Position, dice: Dice, events: list[Event] | None = None) -> Self:
        return cls(
            {name: unit.__copy__() for name, unit in position.units.items()},  # type: ignore[attr-defined]
            *_setting(position),
            dice=dice,
            events=[] if events is None else events,
        )

    def position(self, before: Position | None = None) -> Position:
        """The position reached, which shares every unit that is still as it was `before`."""
        old = before.units if before else {}
        units = {
            name: old[name] if old.get(name) == unit else unit.__copy__()  # type: ignore[attr-defined]
            for name, unit in self.units.items()
        }
        return Position(units, *_setting(self))

    def then(self, stage: Callable[..., None], *args: Hashable) -> None:
        """Go on with `stage(scene, *args)`.

        Exact odds put stages off, to merge equal scenes between them. So pass names, not units, and let
        nothing but another `then` follow a `then`.
        """
        stage(self, *args)


def _setting(
    p: Position,
) -> tuple[
    int,
    str,
    Rulings,
    frozendict[str, Craft],
    tuple[Debris, ...],
    tuple[Body, ...],
    tuple[Goal, ...],
    str | None,
]:
    return p.round, p.active, p.rulings, p.craft, p.debris, p.bodies, p.goals, p.victor
