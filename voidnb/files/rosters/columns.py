"""What each heading of a roster means."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from voidnb.files.words import spelling
from voidnb.rules.errors import nearest, plain
from voidnb.rules.fields import SPELLINGS, fields_of
from voidnb.rules.ships import ROLES, Ship, Weapon

Owner = Literal["ship", "weapon", "officer", "own"]

BANDS = ("short", "medium", "long")
OWN = "own: "  # marks a heading as the GM's, however like one of ours it is

_POOLS = {role + suffix: role for role in ROLES for suffix in ("", "pool", "dice")}
_POOLS |= {"pools" + role: role for role in ROLES}  # as pandas flattens a table
_FIELDS: dict[Owner, dict[str, str]] = {
    "ship": {plain(name): name for name in (*fields_of(Ship), "stock")}
    | _POOLS
    | {
        "pilotskill": "pilot",
        "pilotpercent": "pilot",
        "woundsmax": "max_wounds",
        "maximumwounds": "max_wounds",
    },
    "weapon": {plain(name): name for name in fields_of(Weapon)}
    | {"": "name", "arc": "arcs", "pointdefense": "point_defence"}
    | {word: band for band in BANDS for word in (band, band + "range", "range" + band)},
    "officer": {"": "name", "name": "name", "pilot": "pilot", "pilotskill": "pilot"} | _POOLS,
}
# What GMs also call a column. It counts only where none has the proper heading.
_STAND_INS = dict.fromkeys(("ship", "shipname", "vessel"), "name")
_STAND_INS |= dict.fromkeys(("class", "type", "hulltype", "hullclass", "shiptype", "shipclass"), "hull")
_STAND_INS |= dict.fromkeys(("faction", "team", "allegiance"), "side")
# One of the GM's own values is shown to its ship's players, so these must never be taken for one.
_SECRET = re.compile(
    r"([gd]m|gamemaster|secret|private|hidden)s?(only)?(notes?|comments?|info|secrets?)"
    r"|(notes?(for(the)?)?)?[gd]m(s?eyes)?only|notes?(for(the)?)?[gd]m|secrets?"
)
_UNIT = re.compile(r"[(\[]\s*(vu|km|°|deg|degrees|d100|dice)\s*[)\]]", re.IGNORECASE)
# "Weapon 2 damage", "Weapon damage 2" or "Damage 2".
_NUMBERED = re.compile(r"(weapon|officer)?([0-9]{1,2})?([a-z]*)([0-9]{1,2})?")


class Column(Struct, frozen=True):
    """A field of the ship, of its `number`th weapon or officer, or one of the GM's own values."""

    owner: Owner
    field: str
    number: int = 0


def _word(heading: str) -> str:
    return spelling(_UNIT.sub("", heading[:200]).replace("%", "percent"))  # "Crew %" is not a pool of dice


def known_column(heading: str) -> Column | None:
    word = _word(heading)
    if word in _FIELDS["ship"]:
        return Column("ship", _FIELDS["ship"][word])
    if _SECRET.fullmatch(word):
        return Column("ship", "notes")
    if word and (match := _NUMBERED.fullmatch(word)) and (match[1] or match[3] not in ("", "name")):
        owner: Owner = "officer" if match[1] == "officer" else "weapon"
        if match[3] in _FIELDS[owner]:
            return Column(owner, _FIELDS[owner][match[3]], int(match[2] or match[4] or 0))
    return None


def likeness(row: Iterable[object]) -> int:
    """How much a row looks like headings."""
    texts = {cell for cell in row if isinstance(cell, str) and len(cell) < 60}
    return sum(bool(known_column(text)) or _word(text) in _STAND_INS for text in texts)


def near_miss(heading: str) -> str | None:
    """The heading of ours that this one may be a slip or a short form of."""
    word = _word(heading)
    ours = [name for name in (*fields_of(Ship), *ROLES) if name not in ("values", "pools")]
    ours += ["weapon", "officer", "damage", "range", "battery", "point_defence", "ordnance", "concealed"]
    if match := re.fullmatch(r"(weapon|officer)([0-9]{0,2})([a-z]+)", word):
        owner: Owner = "officer" if match[1] == "officer" else "weapon"
        field = _slip(match[3], list(dict.fromkeys(_FIELDS[owner].values())))
        return field and " ".join(filter(None, (owner, match[2], field)))
    if match := re.fullmatch(r"([a-z]{4,8})([0-9]{1,2})([a-z]*)", word):
        group = _slip(match[1], ["weapon", "officer"])
        if group:
            return " ".join(filter(None, (group, match[2], match[3])))
    return _slip(word, ours) or SPELLINGS.get(nearest(word, SPELLINGS, 0.8) or "") or _SHORT.get(word)


_SHORT = {"dmg": "damage", "spd": "speed", "hdg": "heading", "maneuver": "manoeuvrability"}


def _slip(word: str, ours: list[str]) -> str | None:
    for name in ours:
        spelt = plain(name)
        shortened = len(word) > 2 and spelt.startswith(word[:8])
        swapped = sorted(word) == sorted(spelt) and sum(a != b for a, b in zip_longest(word, spelt)) == 2
        if (shortened and (len(word) < len(spelt))) or swapped:
            return name
    near = nearest(word, ours, 0.8)
    # A short word has innocent neighbours: "Hull no." is not hull, nor "Owner" power.
    innocent = near and len(near) <= 6 and (word[:-2] == near or word[0] != near[0])
    return None if innocent else near


def own_heading(name: str) -> str:
    """The heading under which one of the GM's own values reads back as theirs."""
    ours = known_column(name) or near_miss(name) or _word(name) in _STAND_INS
    return OWN + name if ours or re.match(r"(?i)own\s*:|unnamed: ", name) else name


def columns_of(headings: list[str]) -> list[Column | None]:
    """The meaning of each heading, or None where it is blank."""
    columns: list[Column | None] = []
    first: dict[Column, str] = {}
    repeats = {"weapon": 0, "officer": 0}
    known = [known_column(heading) for heading in headings]
    headed = {column.field for column in known if column and column.owner == "ship"}
    if "stock" in headed:
        headed.add("hull")
    for heading, column in zip(headings, known, strict=True):
        if own := re.fullmatch(r"(?i)own\s*:\s*(.+)", heading):
            column = Column("own", own[1])
        elif (field := _STAND_INS.get(_word(heading))) and field not in headed:
            column = Column("ship", field)
            headed.add(field)
        elif column == Column("ship", "weapons") and Column("weapon", "damage") in known:
            column = Column("weapon", "name")
        elif column is None and heading and not re.fullmatch(r"Unnamed: [0-9]+", heading):
            if near := near_miss(heading):
                raise ValueError(
                    f"there is no column {heading!r:.80}. Did you mean {near!r}? "
                    f"If it is a value of your own, head it {OWN + heading!r:.90}."
                )
            column = Column("own", heading)
        if column and column.owner in repeats and not column.number:
            # Weapon, Damage, Range, Weapon, Damage, Range: each name starts another.
            repeats[column.owner] += column.field == "name" and column in first
            column = Column(column.owner, column.field, -repeats[column.owner])
        if column in first:
            raise ValueError(f"columns {first[column]!r:.80} and {heading!r:.80} are the same. Keep one.")
        if column:
            first[column] = heading
        columns.append(column)
    named = {(column.owner, column.number) for column in first if column.field == "name"}
    for column, heading in first.items():
        if column.owner in repeats and (column.owner, column.number) not in named:
            wanted = f"{column.owner} {column.number}" if column.number > 0 else column.owner
            raise ValueError(
                f"column {heading!r:.80} belongs to a {column.owner}, but no column names it. Add one headed "
                f"{wanted!r}. If it is a value of your own, head it {OWN + heading!r:.90}."
            )
    return columns
