"""What a side's view cannot tell.

A view holds guesses where it knows nothing. So the order is played twice, against enemies as sturdy and as
frail as they could be, and whatever comes out differently is not told.
"""

from collections.abc import Mapping
from math import isclose
from typing import Any

from msgspec.structs import replace

from voidnb.battle.perspective import Perspective
from voidnb.rules import limits
from voidnb.rules.effects import STOCK_EFFECTS
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .walk import Walk, effect_field

SILENT = effect_field(STOCK_EFFECTS["silent"])
STURDY = {"max_wounds": 10**9, "scan_range": 0, "speed": 0}
FRAIL = {"scan_range": limits.DISTANCE * 10**6, "speed": limits.SPEED}


def extremes(battle: Perspective) -> tuple[Position, Position]:
    """A view's position with every guess at its sturdiest, and at its frailest."""
    position = battle.position
    sturdy, frail = dict(position.units), dict(position.units)
    margin = position.rulings.destroyed_at == "reaches"
    for name, unit in position.units.items():
        if not (unit.unknown and unit.in_play):
            continue
        wounds = unit.wounds_known_to(battle.side or "") if unit.scans else 0
        if "max_wounds" not in unit.unknown and unit.max_wounds:
            wounds = min(wounds, unit.max_wounds - margin)  # it is still there, so it has made repairs
        both = (sturdy, STURDY), (frail, FRAIL | {"max_wounds": wounds + margin})
        for (units, guesses), guessed in zip(both, position.rulings.game.extremes(unit), strict=True):
            units[name] = replace(
                guessed, wounds=wounds, **{f: guesses[f] for f in guesses if f in unit.unknown}
            )
    return replace(position, units=sturdy), replace(position, units=frail)


def agree(one: Mapping[Any, float], other: Mapping[Any, float]) -> bool:
    return one.keys() == other.keys() and all(isclose(one[key], other[key], rel_tol=1e-10) for key in one)


def unknown_fields(sturdy: Walk, frail: Walk) -> set[tuple[str, str]]:
    """Each unit's name with each of its fields whose odds depend on a guess."""
    changed = {
        (n, field)
        for walk in (sturdy, frail)
        for n, fields in walk.changed_fields.items()
        for field in fields
    }
    unknowns = {
        pair for pair in changed if not agree(sturdy.field_chances(*pair), frail.field_chances(*pair))
    }
    # A ship that the side has not seen may be near enough to notice one of its own.
    for name, field in changed:
        if field == SILENT and any(sturdy.field_chances(name, field)):
            unknowns |= {(name, field), (name, "effects")}
        if field in ("x", "y", SILENT) and any(sturdy.field_chances(name, "lurking")):
            unknowns |= {(name, "hidden"), (name, "lurking")}
    # Craft leave play with their ship, and a view does not know whose they are.
    units = sturdy.position.units
    sides_hit = {
        units[name].side for name, field in changed if field == "destroyed" and _is_enemy_ship(units[name])
    }
    craft = (
        unit.name
        for unit in units.values()
        if unit.side in sides_hit and unit.kind != "ship" and unit.in_play
    )
    return unknowns | {(name, "destroyed") for name in craft}


def _is_enemy_ship(unit: Unit) -> bool:
    return bool(unit.unknown) and unit.kind == "ship"
