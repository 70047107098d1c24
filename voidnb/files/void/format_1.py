"""Reading the positions of format 1, which kept each of the rules' own effects as a number."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from voidnb.rules.effects import STOCK_EFFECTS, scan_effect, stock_effect
from voidnb.rules.events import Attacked, Event, Note
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Whole
from voidnb.rules.position import Position
from voidnb.rules.sight import witness_shot, witness_wounds
from voidnb.rules.units import Unit, copy_of

from . import changes as current

_AMOUNT = Field("a bonus", Whole(0, 1000))
_Lapsed = tuple[int, bool, int, int, int, tuple[str, ...], bool, bool]


def apply(before: Position, changes: Mapping[str, Any], events: Iterable[Event] = ()) -> Position:
    """As `changes.apply`, giving the position that today's rules would have reached."""
    old = msgspec.convert(changes.get("units", {}), dict[str, dict[str, Any]])
    after = current.apply(before, {**changes, "units": {name: _fields(each) for name, each in old.items()}})
    units = dict(after.units)

    def edited(name: str) -> Unit:
        if units[name] is after.units[name]:
            units[name] = copy_of(units[name])
        return units[name]

    if after.round != before.round:
        for name in [name for name, unit in units.items() if unit.effects]:
            edited(name).end_effects("end of round")
    # A renamed unit is written whole, as if it were new.
    gone = [unit for name, unit in before.units.items() if name not in units]
    for name in old.keys() & units.keys():
        was = before.units.get(name) or (gone[0] if gone else None)
        _carry_over(edited(name), old[name], was, after.round)
    for event in events:
        if isinstance(event, Attacked) and {event.unit, event.target} <= units.keys():
            if event.how == "fire":
                witness_shot(edited(event.unit), units[event.target])
            witness_wounds(edited(event.target), event.wounds)
        elif isinstance(event, Note) and _is_scan(event) and {event.unit, event.other} <= units.keys():
            _scanned(edited(event.other), units[event.unit].side)
    return replace(after, units=units)


def _fields(old: dict[str, Any]) -> dict[str, Any]:
    """A unit's changes, without its effects."""
    fields = {name: value for name, value in old.items() if name not in STOCK_EFFECTS}
    if "scans" in old:
        fields["scans"] = [{k: v for k, v in scan.items() if k != "assist"} for scan in _scans(old)]
    if old.get("lapsed"):
        last_round, reflexive, evading, hardened, screen, *rest = msgspec.convert(old["lapsed"], _Lapsed)
        amounts = {"evading": evading, "screen": screen, "hardened": hardened}
        effects = [stock_effect(name, amount) for name, amount in amounts.items() if amount]
        fields["lapsed"] = [last_round, reflexive, effects, *rest]
    return fields


def _scans(old: dict[str, Any]) -> list[dict[str, Any]]:
    return msgspec.convert(old["scans"], list[dict[str, Any]])


def _carry_over(unit: Unit, old: dict[str, Any], was: Unit | None, round: int) -> None:
    """Turn a unit's bonuses into effects, and keep what format 1 did not record of it."""
    for name in old.keys() & STOCK_EFFECTS.keys():
        setattr(unit, name, _AMOUNT.read(old[name]))
    if was:
        unit.wounds_seen, unit.arcs_seen = was.wounds_seen, was.arcs_seen
    if "scans" not in old:
        return
    seen = {scan.side: scan.wounds_seen for scan in was.scans} if was else {}
    unit.scans = tuple(replace(scan, wounds_seen=seen.get(scan.side, 0)) for scan in unit.scans)
    unit.effects = tuple(effect for effect in unit.effects if not effect.side)
    for scan, written in zip(unit.scans, _scans(old), strict=True):
        if (dice := _AMOUNT.read(written.get("assist", 0))) and scan.round == round:
            unit.put(scan_effect(scan.side, dice))


def _is_scan(note: Note) -> bool:
    return note.words.startswith("$unit scans $other")


def _scanned(unit: Unit, side: str) -> None:
    unit.scans = tuple(replace(s, wounds_seen=unit.wounds_seen) if s.side == side else s for s in unit.scans)
