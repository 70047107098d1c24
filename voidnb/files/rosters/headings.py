"""What a heading says by itself. The fields of ships and weapons are the list of headings."""

import re
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any, Literal

from msgspec import Struct

from voidnb.files.words import spelling
from voidnb.rules.errors import nearest, plain
from voidnb.rules.fields import SPELLINGS, fields_of
from voidnb.rules.game import GAMES, ROGUE_TRADER, TWELVE_ACTIONS
from voidnb.rules.ships import ROLES, Officer, Ship, Weapon

from .dialect import Dialect
from .rogue_trader import StatBlocks

Owner = Literal["ship", "weapon", "officer", "own", "secret"]

BANDS = ("short", "medium", "long")
OWN = "own: "  # marks a heading as a value that players see, however like one of ours it is

_POOLS = {role + suffix: role for role in ROLES for suffix in ("", "pool", "dice")}
_POOLS |= {"pools" + role: role for role in ROLES}  # as pandas flattens a table
_FIELDS: dict[Owner, dict[str, str]] = {
    "ship": {plain(name): name for name in (*fields_of(Ship), "stock")}
    | _POOLS
    | {
        "crewdice": "crew",
        "crewpool": "crew",
        "pilotskill": "pilot",
        "pilotpercent": "pilot",
        "woundsmax": "max_wounds",
        "maximumwounds": "max_wounds",
    },
    "weapon": {"": "name", "pointdefense": "point_defence", "ranges": "range"}
    | dict.fromkeys(("arc", "firingarc", "firingarcs", "firearc", "firearcs", "arcoffire", "mount"), "arcs")
    | dict.fromkeys(("extradamage", "extradamagedice", "extradice"), "ed")
    | dict.fromkeys(("armourpiercing", "armorpiercing", "armourpenetration", "armorpenetration"), "ap")
    | dict.fromkeys(("basedamage", "dmg"), "damage")
    | {plain(name): name for name in fields_of(Weapon) if name != "mount"}
    | {word: band for band in BANDS for word in (band, band + "range", "range" + band)},
    "officer": {"": "name", "name": "name", "pilot": "pilot", "pilotskill": "pilot"}
    | {"wrath": "wrath", "fate": "fate"}
    | _POOLS,
}
_CLASSES = {"ship": Ship, "weapon": Weapon, "officer": Officer}
DIALECTS = {TWELVE_ACTIONS: Dialect(), ROGUE_TRADER: StatBlocks()}
# What GMs also call a column. It counts only where none has the proper heading.
STAND_INS = dict.fromkeys(("ship", "shipname", "vessel"), "name")
STAND_INS |= dict.fromkeys(("class", "type", "hulltype", "hullclass", "shiptype", "shipclass"), "hull")
STAND_INS |= dict.fromkeys(("faction", "team", "allegiance"), "side")
_NOTES = re.compile(
    r"([gd]m|gamemaster|secret|private|hidden)s?(only)?(notes?|comments?|info|secrets?)"
    r"|(notes?(for(the)?)?)?[gd]m(s?eyes)?only|notes?(for(the)?)?[gd]m|secrets?|note"
)
_UNIT = re.compile(r"[(\[]\s*(vus?|km|°|deg|degrees|d100|dice|ed|ap|s/m/l)\s*[)\]]", re.IGNORECASE)
# "Weapon 2 damage", "Weapon damage 2" or "Damage 2".
_NUMBERED = re.compile(r"(weapon|officer)?([0-9]{1,2})?([a-z]*)([0-9]{1,2})?")


class Column(Struct, frozen=True):
    """A field of the ship, of its `number`th weapon or officer, or an own value or a secret, by its name."""

    owner: Owner
    field: str
    number: int = 0  # below 0 for repeated headings, which have no numbers of their own

    @property
    def slot(self) -> tuple[int, str]:
        """Which of a row's weapons or officers this is, counting from 1."""
        return 1 - self.number if self.number <= 0 else self.number, self.owner

    @property
    def heading(self) -> str:
        """The heading that a field's column has in a roster that voidnb writes."""
        if self.owner == "ship":
            return self.field
        number = self.number and self.slot[0]
        return " ".join(map(str, filter(None, (self.owner, number, self.field != "name" and self.field))))

    @property
    def is_dice(self) -> bool:
        return self.owner in ("ship", "officer") and self.field in ("crew", *ROLES)


def word_of(heading: str) -> str:
    return spelling(_UNIT.sub("", heading[:200]).replace("%", "percent"))  # "Crew %" is not a pool of dice


@cache
def _fields(game: str, owner: Owner) -> dict[str, str]:
    """The field that each heading stands for, in a sheet of one game's ships."""
    cls: Any = _CLASSES[owner]
    unused = fields_of(cls).keys() - GAMES[game].fields_of(cls).keys()
    unused |= {*ROLES, *BANDS} if GAMES[game].skills else set()
    kept = {word: field for word, field in _FIELDS[owner].items() if field not in unused}
    return kept | DIALECTS[game].headings.get(owner, {})


def game_of(headings: Iterable[object]) -> str:
    words = [word_of(str(heading)) for heading in headings]
    return next((game for game, each in DIALECTS.items() if each.is_its_sheet(words)), TWELVE_ACTIONS)


def known_column(heading: str, game: str = TWELVE_ACTIONS) -> Column | None:
    word = word_of(heading)
    if field := _fields(game, "ship").get(word):
        return Column("ship", field)
    if _NOTES.fullmatch(word):
        return Column("ship", "notes")
    if word and (match := _NUMBERED.fullmatch(word)) and (match[1] or match[3] not in ("", "name")):
        owner: Owner = "officer" if match[1] == "officer" else "weapon"
        if field := _fields(game, owner).get(match[3]):
            return Column(owner, field, int(match[2] or match[4] or 0))
    return None


def likeness(row: Iterable[object]) -> int:
    """How much a row looks like headings."""
    meanings = {_meaning(cell) for cell in row if isinstance(cell, str) and len(cell) < 60}
    return len(meanings - {None})


@lru_cache(maxsize=4096)  # the top rows are weighed for each separator, each way up and each sheet's purpose
def _meaning(text: str) -> Hashable:
    """What a cell would mean as a heading. Guns named "Battery 1" to "Battery 6" all mean the same."""
    if column := known_column(text):
        return column.owner, column.field
    return word if (word := word_of(text)) in STAND_INS else None


def near_miss(heading: str, game: str = TWELVE_ACTIONS) -> str | None:
    """The heading of ours that this one may be a slip or a short form of."""
    word = word_of(heading)
    ours = [name for name in fields_for("ship", game) if name not in ("values", "pools", "stock")]
    ours += ["weapon", "officer", "damage", "range", "battery", "point_defence", "ordnance", "concealed"]
    if match := re.fullmatch(r"(weapon|officer)([0-9]{0,2})([a-z]+)", word):
        owner: Owner = "officer" if match[1] == "officer" else "weapon"
        field = _slip(match[3], fields_for(owner, game))
        return field and " ".join(filter(None, (owner, match[2], field)))
    if match := re.fullmatch(r"([a-z]{4,8})([0-9]{1,2})([a-z]*)", word):
        group = _slip(match[1], ["weapon", "officer"])
        if group:
            return " ".join(filter(None, (group, match[2], match[3])))
    return _slip(word, ours) or SPELLINGS.get(nearest(word, SPELLINGS, 0.8) or "") or _SHORT.get(word)


_SHORT = {"spd": "speed", "hdg": "heading", "maneuver": "manoeuvrability"}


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


def fields_for(owner: Owner, game: str = TWELVE_ACTIONS) -> list[str]:
    return list(dict.fromkeys(_fields(game, owner).values()))
