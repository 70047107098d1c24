"""The difference between two positions, as plain data that is checked when it is read back."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from types import NoneType
from typing import Any, Literal, get_args, get_type_hints

import msgspec
from frozendict import frozendict
from msgspec.structs import asdict, astuple, replace

from voidnb.rules import limits
from voidnb.rules.actions.sensors import FACTS
from voidnb.rules.effects import Effect, in_order
from voidnb.rules.errors import remedy
from voidnb.rules.fields import Field, fields_of
from voidnb.rules.game import GAME_NAMES, GAMES
from voidnb.rules.geometry import ARCS
from voidnb.rules.kinds import Flag, Many, Name, Nested, OneOf, Real, Whole
from voidnb.rules.opening import SETTING
from voidnb.rules.position import Position
from voidnb.rules.ships import HULLS, STOCK_CRAFT, Ship
from voidnb.rules.terms import TERMS
from voidnb.rules.units import Unit

FORMAT = 2  # a new key or field with a default needs no new format; a changed one needs a migration
FAR = 10**9  # play can carry a number past the limit for typing it, but never past this
NOWHERE = Position({}, 0, "", None, frozendict(), (), (), (), None)  # type: ignore[arg-type]

Changes = dict[str, Any]


def _as_dict(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{value!r:.80} cannot be saved. Have a house rule keep to numbers and text.")
    return dict(value)


encode = msgspec.json.Encoder(enc_hook=_as_dict).encode

_UNIT_NAME = Name(longest=2 * limits.NAME)  # craft are named after their ship
_SETTING = {
    "round": Field("round", Whole(1, limits.ROUNDS)),
    "active": Field("active", Name()),
    **SETTING,
    "victor": Field("victor", Name(), False, None),
    "drawn": Field("drawn", Flag()),
    "lost": Field("lost", Many(Name(), limits.UNITS)),
    **TERMS,
}
_WIDER = {
    "name": _UNIT_NAME,
    "hull": OneOf((*HULLS, *STOCK_CRAFT)),
    "x": Real(-FAR, FAR),
    "y": Real(-FAR, FAR),
    **dict.fromkeys(("wounds", "crew"), Whole(0, FAR)),
}
_STATE = {
    "criticals": Many(Whole(1, FAR)),
    "effects": Many(Nested(Effect)),
    "arcs_seen": Many(OneOf(tuple(ARCS))),
}


def _converter(hint: Any) -> Callable[[Any], Any]:
    """As `msgspec.convert`, which would work the type out afresh for each value."""
    decode = msgspec.json.Decoder(hint).decode
    return lambda value: decode(encode(value))


def _unit_readers() -> dict[str, Callable[[Any], Any]]:
    readers: dict[str, Callable[[Any], Any]] = {}
    for name, hint in get_type_hints(Unit).items():
        if field := fields_of(Ship).get(name):
            default = None if NoneType in get_args(hint) else ...
            readers[name] = Field(name, _WIDER.get(name, field.kind), True, default).read
        elif hint is int:
            readers[name] = Field(name, Whole(0, FAR)).read
        elif name in _STATE:
            readers[name] = Field(name, _STATE[name]).read
        else:
            readers[name] = _converter(hint)
    return readers


_READERS = _unit_readers()
_read_units = _converter(dict[str, dict[str, Any]])


def between(before: Position, after: Position) -> Changes:
    """What to change in one position to reach the other."""
    changes = {name: now for name in _SETTING if (now := getattr(after, name)) != getattr(before, name)}
    if "rulings" in changes:
        changes["rulings"] = asdict(after.rulings)  # all of them, in case a default changes
    old, new = before.units, after.units
    names = list(new)
    if names[: len(old)] == list(old):
        # Positions share the units that a step left alone, which in a large battle is nearly all of them.
        touched = [*compress(names, map(is_not, new.values(), old.values())), *names[len(old) :]]
    else:
        touched = changes["roster"] = names
    if units := {name: fields for name in touched if (fields := _unit_changes(old.get(name), new[name]))}:
        changes["units"] = units
    return changes


def _unit_changes(old: Unit | None, new: Unit) -> Any:
    if old is None:
        return new
    fields = compress(Unit.__struct_fields__, map(is_not, astuple(old), astuple(new)))
    return {name: now for name in fields if (now := getattr(new, name)) != getattr(old, name)}


def apply(before: Position, changes: Mapping[str, Any]) -> Position:
    """The position that `between` described. Whatever play could not have led to is a ValueError."""
    if unknown := [key for key in changes if key not in _SETTING and key not in ("units", "roster")]:
        raise ValueError(f"a position has no {unknown[0]!r:.80}. {remedy(unknown[0], _SETTING)}")
    setting = {name: _SETTING[name].read(value) for name, value in changes.items() if name in _SETTING}
    changed = _read_units(changes.get("units", {}))
    units = before.units | {name: _unit(before.units.get(name), name, new) for name, new in changed.items()}
    if "roster" in changes:
        roster = msgspec.convert(changes["roster"], list[str])
        units = {name: _named(units, name) for name in roster}
    after = replace(before, units=units, **setting)
    if len(units) > limits.UNITS:
        raise ValueError(f"it has more than {limits.UNITS:,} units.")
    if not after.round or after.rulings is None or len(after.craft) != len(STOCK_CRAFT):
        raise ValueError("it lacks its Round, its rulings or its craft.")
    _named(units, after.active, "ship")
    for name in units if "roster" in changes else changed:
        if units[name].kind != "ship":
            _named(units, units[name].mother, "ship")
    return after


def _named(units: dict[str, Unit], name: str, kind: Literal["ship", "unit"] = "unit") -> Unit:
    if name not in units or kind not in ("unit", units[name].kind):
        raise ValueError(f"it has no {kind} named {name!r:.130}.")
    return units[name]


def _unit(old: Unit | None, name: str, changes: dict[str, Any]) -> Unit:
    try:
        fields = {key: _READERS[key](value) for key, value in changes.items()}
    except KeyError as error:
        raise ValueError(f"a unit has no {error!s:.80}.") from None
    if old is None and not fields.keys() >= {"name", "hull", "speed", "side", "velocity", "squadrons"}:
        raise ValueError(f"it has no unit named {name!r:.130}.")
    unit = Unit(**fields) if old is None else replace(old, **fields)
    if unit.name != name or (unit.kind == "ship") != (unit.hull in HULLS) or unit.unknown:
        raise ValueError(f"{name!r:.130} has the wrong name, kind or hull.")
    if "effects" in fields:
        unit.effects = in_order(unit.effects)
    if "scans" in fields:
        for scan in unit.scans:
            for key, value in asdict(scan).items():
                if key in _READERS and key != "wounds_seen":
                    _READERS[key](value)
            for key, value in scan.numbers:
                if not any(key in GAMES[game].scanned for game in GAME_NAMES):
                    raise ValueError(f"{name!r:.130} has a scan that cannot be.")
                _READERS[key](value)
            if not (FACTS.keys() >= set(scan.learnt) and abs(scan.wounds_seen) <= FAR):
                raise ValueError(f"{name!r:.130} has a scan that cannot be.")
    return unit
