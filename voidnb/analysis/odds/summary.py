"""What matters about an order's odds, picked from what its outcomes change, and put into words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from voidnb.battle.words import MODIFIER_NAMES, number, percent, place
from voidnb.rules.effects import MODIFIERS, Effect
from voidnb.rules.numbers import STATISTICS, amount_of
from voidnb.rules.units import Unit

from .unknowns import SILENT, agree
from .walk import Walk, effect_field

if TYPE_CHECKING:
    from .result import Odds

_AMOUNTS = MODIFIER_NAMES | {
    "screen": "Defence",
    "stealth": "Defence",
    "damage": "Damage",
    "dice": "Dice",
    "modifier": "Modifier",
}


class Measure(Struct, frozen=True):
    """The chance of each value of one thing: an amount, or where a unit ends."""

    title: str
    chances: Mapping[Any, float]
    kind: Literal["dealt", "taken", "gain", "place"]
    unit: str

    @property
    def mean(self) -> float:
        return mean(self.chances)


def mean(chances: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in chances.items())


def tidy(chance: float) -> float:
    """A chance without the rounding error that would print 0.4 as 0.4000000000000001."""
    return float(f"{chance:.14g}")


def one_place(value: float) -> str:
    return "<0.1" if 1e-12 < value < 0.05 else f"{round(value, 1) + 0:.1f}".replace("-", "−")


def whereabouts(unit: Unit) -> tuple[float, float, float, int]:
    # Rounded, so that two routes to one place count as one.
    return round(unit.x, 9) + 0, round(unit.y, 9) + 0, round(unit.heading, 9), unit.velocity


def wounds_on(walk: Walk, name: str, sign: int = 1) -> dict[int, float]:
    """The Wounds that a unit gains, or with a `sign` of −1 those that it sheds."""
    before = walk.position.units[name].wounds
    return walk.unit_chances(name, lambda unit: max(0, sign * (unit.wounds - before)))


def measures_of(odds: "Odds") -> list[Measure]:
    rank = {"dealt": 0, "taken": 1, "gain": 2, "place": 3}
    found = (m for name, fields in odds.walk.changed_fields.items() for m in _measures(odds, name, fields))
    told = [m for m in found if m.kind == "place" or any(m.chances)]
    return sorted(told, key=lambda measure: rank[measure.kind])


def _gain(before: Unit, field: str, after: Unit) -> int:
    return int((getattr(after, field) or 0) - (getattr(before, field) or 0))


def _own_gain(before: Unit, name: str, after: Unit) -> int:
    return round((amount_of(after.values.get(name)) or 0) - (amount_of(before.values[name]) or 0))


def _new_effects(walk: Walk, name: str) -> dict[str, Effect]:
    """One example of each effect that some outcome puts on a unit, by its field."""
    had = {effect_field(effect): effect for effect in walk.position.units[name].effects}
    ends = walk.field_chances(name, "effects") if "effects" in walk.changed_fields[name] else ()
    return {
        field: effect
        for effects in ends
        for effect in effects
        if (field := effect_field(effect)) not in had or had[field].but(turns=effect.turns) != effect
    }


def _measures(odds: "Odds", name: str, changed: set[str]) -> Iterator[Measure]:
    walk, side = odds.walk, odds.side
    unit = walk.position.units[name]
    told = {field for field in changed if (name, field) not in odds.unknowns}

    def measure(title: str, kind: Any, chances: Mapping[Any, float]) -> Measure:
        return Measure(title, dict(sorted(chances.items())), kind, name)

    game = walk.position.rulings.game
    harm = game.say("Wounds to ") + name
    if "wounds" in changed and unit.side != side:
        dealt = wounds_on(walk, name)
        lasts = odds.frail is not None and not agree(dealt, wounds_on(odds.frail, name))
        yield measure(harm + ", if it lasts" * lasts, "dealt", dealt)
    elif "wounds" in told:
        yield measure(harm, "taken", wounds_on(walk, name))
        yield measure("Wounds repaired", "gain", wounds_on(walk, name, -1))
    for field, effect in _new_effects(walk, name).items():
        if field not in told and field != SILENT:
            continue
        ends = walk.field_chances(name, field)
        for modifier in MODIFIERS:
            chances: dict[int, float] = defaultdict(float)
            for each, chance in ends.items():
                chances[getattr(each, modifier, 0)] += chance
            if modifier == "exposed":
                title = f"Bonus dice against {name}"
            else:
                title = f"{name}'s " * (unit.side != side) + f"{_AMOUNTS[modifier]} from {effect.name}"
            yield measure(title + ", unless betrayed" * (field not in told), "gain", chances)
    statistics = STATISTICS | ({} if "wounds" in changed else dict(game.statistics))
    for field in sorted(told & statistics.keys() - {"velocity", "probes", *unit.unknown}):
        gains = walk.unit_chances(name, partial(_gain, unit, field))
        yield measure(f"Change in {name}'s {statistics[field]}", "gain", gains)
    for value in unit.values if "values" in told else ():
        yield measure(
            f"Change in {name}'s {value}", "gain", walk.unit_chances(name, partial(_own_gain, unit, value))
        )
    moves = {"x", "y", "heading", "velocity"}
    if SILENT in changed:  # falling silent slows a ship without moving it
        moves.remove("velocity")
    if changed & moves and not any((name, field) in odds.unknowns for field in moves):
        yield measure(f"Where {name} ends", "place", walk.unit_chances(name, whereabouts))


def tell_place(end: tuple[float, float, float, int], is_ship: bool = True) -> str:
    """Only a ship's heading and velocity matter, as craft fly in any direction."""
    return place(end[0], end[1]) + f", heading {number(end[2])}°, velocity {end[3]}" * is_ship


def tell_outcomes(odds: "Odds") -> Iterator[str]:
    """A sentence for each measure, and for each other thing that can befall a unit."""
    walk = odds.walk
    for measure in odds.measures:
        if measure.kind != "place":
            yield f"{measure.title}: {one_place(measure.mean)} on average."
            continue
        end, chance = max(measure.chances.items(), key=lambda item: round(item[1], 12))
        where = tell_place(end, walk.position.units[measure.unit].kind == "ship")
        if len(measure.chances) == 1:
            yield f"{measure.unit} ends at {where}."
        else:
            yield f"{measure.unit}'s likeliest end is {where} ({percent(chance)})."

    changed, say = walk.changed_fields, walk.position.rulings.game.say
    for name, unit in walk.position.units.items():
        fields = changed.get(name, set())
        if (name, "destroyed") in odds.unknowns and "wounds" in fields:
            yield (
                f"Whether {name} is destroyed cannot be told without {say('its Wounds and Max Wounds')}."
                if unit.unknown
                else f"The harm to {name} cannot be told without its enemy's Max Wounds."
            )
        elif "destroyed" in fields and "wounds" in fields:
            chance = max(walk.field_chances(name, "destroyed")[True], 1e-9)  # it can happen, so never 0%
            stale = ", if it has repaired nothing since it was scanned" * bool(unit.unknown)
            yield f"{name} is destroyed {percent(chance)} of the time{stale}."
        for field, effect in _new_effects(walk, name).items() if fields else ():
            if (name, field) not in odds.unknowns and not any(getattr(effect, each) for each in MODIFIERS):
                chance = 1 - walk.field_chances(name, field).get(None, 0)
                yield f"{name} ends under {effect.name} {percent(chance)} of the time."
        if "shields" in fields:
            for state in sorted({"damaged", "inoperable"} - {unit.shields}):
                if chance := walk.field_chances(name, "shields").get(state, 0):
                    yield f"{name}'s shields end {state} {percent(chance)} of the time."
    if complication := odds.complication:
        yield f"Complication: {percent(complication)}."
