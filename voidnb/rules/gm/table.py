"""What a GM would otherwise keep on paper: points, limits, tracks, conditions and odd dice."""

from typing import Annotated, Any

from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Helm
from voidnb.rules import limits
from voidnb.rules.effects import Effect
from voidnb.rules.errors import IllegalOrder, plain, remedy
from voidnb.rules.events import OPEN_ROLL, Note
from voidnb.rules.kinds import Flag, Many, Name, Nested, OneOf, Text, Whole
from voidnb.rules.notation import read_dice, roll_any
from voidnb.rules.numbers import add_to_value, amount_of, value_named
from voidnb.rules.points import OFFICERS_POINTS, POINTS, Purse
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import note_effect
from voidnb.rules.terms import BOUNDS, COUNT, LAST_ROUND

from .board import GMOrder

UnitName = Annotated[str, Name(of="unit")]
Count = Annotated[int | None, COUNT]


class SetPoints(GMOrder, frozen=True):
    """Set a side's counts, or those of one of its officers. A count that is not named stays as it is."""

    title = "Set points"
    clause = "P1"

    side: Annotated[str, Name(of="side", help="Or, for an officer, their ship")]
    officer: Annotated[str | None, Name(help="With none, the side's own")] = None
    wrath: Count = None
    glory: Count = None
    ruin: Count = None
    fate: Count = None
    stop: Annotated[tuple[str, ...], Many(OneOf(POINTS), help="Points to stop counting")] = ()

    def _counts(self, position: Position) -> dict[Purse, int | None]:
        counts: dict[str, int | None] = {k: n for k in POINTS if (n := getattr(self, k)) is not None}
        counts |= dict.fromkeys(self.stop)
        if not counts:
            raise IllegalOrder("No count is named. Give one, such as wrath=2.")
        if self.officer is None:
            return {Purse(position.check_side(self.side), kind): n for kind, n in counts.items()}
        if counts.keys() - OFFICERS_POINTS:
            raise IllegalOrder("An officer has only Wrath and Fate (P1). Give the rest to their side.")
        if self.side in position.units:
            ships = [position.units[self.side]]
        else:
            side = position.check_side(self.side)
            ships = [unit for unit in position.units.values() if unit.side == side]
        berths = [(officer.name, ship.name) for ship in ships for officer in ship.officers]
        aboard = [ship for name, ship in berths if name == self.officer]
        if not aboard:
            advice = remedy(self.officer, dict(berths))
            raise IllegalOrder(f"{self.side} has no officer named {self.officer!r}. {advice}")
        if len(aboard) > 1:
            raise IllegalOrder(f"Two ships have a {self.officer}. Name the ship in place of the side.")
        return {Purse(self.officer, kind, aboard[0]): n for kind, n in counts.items()}

    def check(self, position: Position) -> None:
        self._counts(position)

    def resolve(self, scene: Scene) -> None:
        for purse, count in self._counts(scene).items():
            purse.fill(scene, count)
            # A note is for its unit's side, and any of that side's ships will do.
            teller = purse.ship or next(u.name for u in scene.units.values() if u.side == purse.holder)
            words = "$2 is no longer counted for $1." if count is None else "$2 is now $3 for $1."
            scene.events.append(
                Note(teller, "P1", words, (purse.holder, purse.kind.capitalize(), count or 0))
            )


class SetLimits(GMOrder, frozen=True):
    """Set the last Round and the battlefield's edge. One that is left out is lifted."""

    title = "Set the limits"
    clause = "G6"

    rounds: Annotated[int | None, LAST_ROUND] = None
    bounds: Annotated[tuple[float, float, float, float] | None, BOUNDS] = None

    def resolve(self, scene: Scene) -> None:
        scene.rounds, scene.bounds = self.rounds, self.bounds
        scene.drawn = scene.drawn and scene.round > (self.rounds or scene.round)
        edges = ", ".join(f"{edge:g}" for edge in self.bounds or ()) or "none"
        facts = self.rounds or "none", edges
        scene.events.append(Note("", "G6", "Last Round: $1. Edges: $2.", facts, "all"))


class AdjustTrack(GMOrder, frozen=True):
    """Add to one of a unit's own values. A track, such as Morale 80/100, stays from 0 to its maximum."""

    title = "Track"
    clause = "K1"

    unit: UnitName
    track: Annotated[str, Name(of="track")]
    amount: Annotated[int, Whole(-limits.DISTANCE, limits.DISTANCE)]

    def check(self, position: Position) -> None:
        unit = position.unit(self.unit)
        if value_named(unit, self.track) is None:
            known = [name for name, value in unit.values.items() if amount_of(value) is not None]
            raise IllegalOrder(f"{self.unit} has no track named {self.track!r}. {remedy(self.track, known)}")

    def resolve(self, scene: Scene) -> None:
        unit = scene.units[self.unit]
        name = value_named(unit, self.track) or ""
        before = amount_of(unit.values[name]) or 0
        change = (amount_of(now := add_to_value(unit, name, self.amount)) or 0) - before
        facts = name, f"{change:+g}".replace("-", "−"), now
        scene.events.append(Note(unit.name, "K1", "$unit: $1 $2, now $3.", facts))


class Condition(Nested, frozen=True):
    """An effect, where a bare name stands for one that changes no number."""

    def read(self, value: object) -> Any:
        return Effect(value) if isinstance(value, str) else super().read(value)


class AddCondition(GMOrder, frozen=True):
    """Put a condition on a unit, or renew it."""

    title = "Give a condition"
    clause = "K1"

    unit: UnitName
    condition: Annotated[Effect, Condition(Effect)]

    def check(self, position: Position) -> None:
        unit = position.unit(self.unit)
        replace(unit).put(self.condition)  # refuses one too many
        if any(each.key == self.condition.key and not each.is_condition for each in unit.effects):
            raise IllegalOrder(
                f"The rules have an effect named {self.condition.name!r}. Choose another name."
            )

    def resolve(self, scene: Scene) -> None:
        unit, effect = scene.units[self.unit], self.condition
        unit.effects = tuple(e for e in unit.effects if e.name.casefold() != effect.name.casefold())
        note_effect(scene, unit, scene.put(unit, effect), "$unit is under $effect.")


class RemoveCondition(GMOrder, frozen=True):
    """Take a condition off a unit."""

    title = "End a condition"
    clause = "K1"

    unit: UnitName
    condition: Annotated[str, Name(of="condition")]

    def _effects(self, position: Position) -> list[Effect]:
        effects = position.unit(self.unit).effects
        if named := [each for each in effects if plain(each.name) == plain(self.condition)]:
            return [each for each in named if each.name == self.condition] or named
        advice = remedy(self.condition, (each.name for each in effects))
        raise IllegalOrder(f"{self.unit} is not under {self.condition!r}. {advice}")

    def check(self, position: Position) -> None:
        self._effects(position)

    def resolve(self, scene: Scene) -> None:
        for effect in self._effects(scene):
            scene.units[self.unit].remove(effect.name)
            note_effect(scene, scene.units[self.unit], effect, "$unit is no longer under $1.")


class RollDice(GMOrder, frozen=True):
    """Roll any dice into the log, for all to see or in secret."""

    title = "Roll dice"
    clause = OPEN_ROLL

    dice: Annotated[str, Text(200, help="Such as 2d10+3, 1d5, d100 45 or 7 dn 3")]
    label: Annotated[str, Text(limits.NAME, help="What it is for")] = ""
    secret: Annotated[bool, Flag(help="Only the GM sees it")] = False

    def settle(self) -> None:
        read_dice(self.dice)

    def resolve(self, scene: Scene) -> None:
        question = read_dice(self.dice)
        if isinstance(question, Helm):
            question = scene.rulings.d100(question.target)
        roll_any(scene.dice, question, Attempt("", self.label, "GM" if self.secret else OPEN_ROLL))
