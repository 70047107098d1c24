"""What typed words mean, in a scenario and a spreadsheet alike."""

import re
from collections.abc import Iterable

from voidnb.rules.errors import plain
from voidnb.rules.fields import SPELLINGS, Field
from voidnb.rules.kinds import Text
from voidnb.rules.ships import Ship

NOTHING = {"", "-", "–", "—", "none", "n/a"}  # how people leave a value out


def means_nothing(text: str, field: Field) -> bool:
    """Whether this leaves a field out. A ship may well be named "None", and its notes may say so."""
    word = text.strip().casefold()
    is_free_text = isinstance(field.kind, Text) and field.name not in ("side", "stock")
    return not word if is_free_text else word in NOTHING


def own_value(text: str) -> str | float | bool:
    """One of the GM's own values, as a number if it looks like one. "007" stays as it is."""
    if re.fullmatch(r"[+-]?(0|[1-9][0-9]{0,14})(\.[0-9]+(e[+-][0-9]+)?)?|-?10{15}", text):
        return float(text)
    return text[0] in "tT" if re.fullmatch("[Tt]rue|TRUE|[Ff]alse|FALSE", text) else text


def same_sides(ships: Iterable[Ship]) -> list[Ship]:
    """Give each side its first spelling, so that "navy" does not go to war with "Navy"."""
    spellings: dict[str, str] = {}
    agreed = []
    for ship in ships:
        word = ship.side.casefold().rstrip(".")
        side = spellings.setdefault(word, ship.side) if ship.side != ship.name else ship.side
        agreed.append(ship if side == ship.side else ship.but(side=side))
    return agreed


def spelling(word: str) -> str:
    return SPELLINGS.get(plain(word), plain(word))
