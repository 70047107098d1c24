"""Reading and changing a ship's numbers by name: its statistics, and the GM's own values."""

import re
from functools import lru_cache

from frozendict import frozendict

from voidnb.dice.questions import Term

from .errors import IllegalOrder, plain
from .fields import SPELLINGS, fields_of
from .game import Game
from .kinds import Whole
from .ships import Ship
from .units import Unit

STATISTICS = {
    "defence": "Defence",
    "resilience": "Resilience",
    "max_wounds": "Max Wounds",
    "speed": "Speed",
    "velocity": "velocity",
    "manoeuvrability": "Manoeuvrability",
    "pilot": "pilot skill",
    "crew": "crew",
    "probes": "probes",
}
_TRACK = re.compile(r"\s*(-?[0-9]{1,9})\s*/\s*([0-9]{1,9})\s*")


def statistic_named(word: str) -> str | None:
    spelt = SPELLINGS.get(plain(word), plain(word))
    return next((field for field in STATISTICS if plain(field) == spelt), None)


def own_statistic(unit: Unit, word: str) -> str | None:
    """The statistic of its own game that is meant, if the unit has it."""
    field = _statistic_in(unit.game, word)
    return field if field and getattr(unit, field) is not None else None


@lru_cache(maxsize=1024)
def _statistic_in(game: Game, word: str) -> str | None:
    return next((field for field in game.statistics if plain(field) == plain(word)), None)


def value_named(unit: Unit, word: str) -> str | None:
    """The unit's own spelling of a value that is a number, or a track such as "80/100"."""
    named = (name for name in unit.values if plain(name) == plain(word))
    return next((name for name in named if amount_of(unit.values[name]) is not None), None)


def amount_of(value: object) -> float | None:
    if isinstance(value, str):
        return int(track[1]) if (track := _TRACK.fullmatch(value)) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def tracks_of(unit: Unit) -> dict[str, tuple[int, int]]:
    """Each of a unit's own values that is written as current/maximum (K1)."""
    written = ((name, _TRACK.fullmatch(v)) for name, v in unit.values.items() if isinstance(v, str))
    return {name: (int(track[1]), int(track[2])) for name, track in written if track}


def label_of(word: str) -> str:
    return STATISTICS[field] if (field := statistic_named(word)) else word


def add_to(unit: Unit, word: str, amount: int) -> float | str | None:
    """Change a number, within its limits, and give what it becomes. One that the unit lacks stays so."""
    if field := statistic_named(word) or own_statistic(unit, word):
        if (old := getattr(unit, field)) is None:
            return None
        kind = fields_of(Ship)[field].kind
        assert isinstance(kind, Whole)
        whole = unit.game.most(unit, field)
        high = kind.high if whole is None else max(old, whole)
        setattr(unit, field, number := int(max(kind.low, min(high, old + amount))))
        return number
    if (name := value_named(unit, word)) is None:
        return None
    return add_to_value(unit, name, amount)


def add_to_value(unit: Unit, name: str, amount: int) -> float | str:
    old = unit.values[name]
    track = _TRACK.fullmatch(old) if isinstance(old, str) else None
    new: float | str
    if track:
        new = f"{max(0, min(int(track[2]), int(track[1]) + amount))}/{track[2]}"
    else:
        new = max(-(10**15), min(10**15, old + amount))
    unit.values = frozendict({**unit.values, name: new})
    return new


def skill_of(ship: Unit, skill: str, officer: str | None) -> Term:
    """The target of a d100 test before its modifiers: the officer's skill, else the ship's or its crew's."""
    if term := _skill(ship, skill, officer):
        return term
    advice = "a crew rating" if ship.morale is not None else "one, as a number such as 40"
    raise IllegalOrder(f"{ship.name} has no {skill} to test (T9). Give it {advice}.")


def has_skill(ship: Unit, skill: str, officer: str | None) -> bool:
    return _skill(ship, skill, officer) is not None


@lru_cache(maxsize=1024)
def skill_key(name: str) -> str:
    """One spelling for "Ballistic Skill", "BS" and "ballistic"."""
    word = plain(name.partition("(")[0]).removesuffix("skill")
    return "ballistic" if word == "bs" else word


def _skill(ship: Unit, skill: str, officer: str | None) -> Term | None:
    for name, own in ship.officer(officer).skills.items() if officer else ():
        if skill_key(name) == skill_key(skill):
            return f"{officer}'s {skill}", own, "R1"
    if skill.casefold() == "pilot":
        if officer and (pilot := ship.officer(officer).pilot) is not None:
            return f"{officer}'s pilot", pilot, "D7"
        if ship.pilot is not None:
            return "pilot", ship.pilot, "D1"
    elif value := value_named(ship, skill):
        return value, int(max(0, min(200, amount_of(ship.values[value]) or 0))), "H1"
    elif (field := own_statistic(ship, skill)) is not None:
        return skill, getattr(ship, field), "H1"
    return None if ship.crew_rating is None else ("crew rating", ship.crew_rating, "R1")
