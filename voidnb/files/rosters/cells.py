"""A cell as people and spreadsheets write it, as the value of its column's field."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from voidnb.files.catalogue import stock_ship
from voidnb.files.phrases import damage_parts, in_our_words
from voidnb.files.words import means_nothing, own_value
from voidnb.rules import limits
from voidnb.rules.fields import Checked, Field
from voidnb.rules.kinds import Keyed, Kind, Name, Rating, Real, Text, Whole
from voidnb.rules.ships import ROLES, Officer, OwnValue, Ranges, Ship, Weapon

from .headings import BANDS, DIALECTS, Column

PARTS: dict[str, type[Checked]] = {"weapon": Weapon, "officer": Officer}

_DECIMAL_COMMA = re.compile(r"[+\-−]?[0-9]*,[0-9]+°?")
_THOUSANDS = re.compile(r"[+\-−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DATE = re.compile(r"[0-9]{1,2}([/.-])[0-9]{1,2}\1(19|20)[0-9]{2}|(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}.*")


@lru_cache(maxsize=1024)
def _field(column: Column, game: str) -> Field:
    kind: Kind
    if column.owner == "own":
        kind = OwnValue()
    elif column.owner == "secret":
        kind = Text()
    elif column.field in ROLES:
        kind = Whole(1, limits.POOL)
    elif column.field in DIALECTS[game].skills:
        kind = Rating(0, 200)
    elif column.field in BANDS:
        kind = Real(0, limits.DISTANCE)
    elif column.field == "stock":
        kind = Name()
    else:
        return PARTS.get(column.owner, Ship).fields_in(game)[column.field]
    return Field(column.field, kind, False, None)


def is_unticked(cell: Any) -> bool:
    return cell is False or (isinstance(cell, str) and cell.casefold() in ("false", "☐"))


class CellReader:
    """Reads the cells of one sheet, which between them show what a comma in a number means."""

    def __init__(self, cells: Iterable[tuple[Column, Any]], has_semicolons: bool, game: str) -> None:
        self.game = game
        self._known: dict[tuple[Column, type, Any], dict[str, Any]] = {}  # most of a column repeats
        numbers = {
            str(c) for column, c in cells if "," in str(c) and isinstance(_field(column, game).kind, Real)
        }
        self._has_commas = any(_DECIMAL_COMMA.fullmatch(n) and not _THOUSANDS.fullmatch(n) for n in numbers)
        self._comma_is_decimal = self._has_commas or has_semicolons

    def read(self, column: Column, cell: Any) -> dict[str, Any]:
        """The fields that a cell gives: none for a dash, and two for "12 +3 ED"."""
        if not isinstance(cell, str | int):
            return self._fields(column, cell)
        if (key := (column, type(cell), cell)) not in self._known:
            self._known[key] = self._fields(column, cell)
        return self._known[key]

    def _fields(self, column: Column, cell: Any) -> dict[str, Any]:
        is_damage = (column.owner, column.field) == ("weapon", "damage") and isinstance(cell, str)
        if is_damage and len(parts := damage_parts(cell)) > 1:
            return {name: self._value(Column("weapon", name), part) for name, part in parts.items()}
        if column.owner == "ship" and (parts := DIALECTS[self.game].parts(column.field, cell)):
            return {name: self._value(Column("ship", name), part) for name, part in parts.items()}
        is_share = column.owner == "ship" and column.field in ("crew_population", "morale")
        if is_share and isinstance(cell, float) and 0 < cell <= 1:
            cell = round(100 * cell)  # as a workbook keeps a percentage
        return {} if (value := self._value(column, cell)) is None else {column.field: value}

    def fits(self, column: Column, cells: Iterable[Any]) -> bool:
        """Whether all these cells could be that column's, and some of them say something."""
        try:
            return any([self.read(column, cell) for cell in cells])  # noqa: C419  (each must be read)
        except ValueError:
            return False

    def _value(self, column: Column, cell: Any) -> Any:
        field = _field(column, self.game)
        if column.owner == "secret":
            cell = "yes" if cell is True else "" if is_unticked(cell) else str(cell).removesuffix(" 00:00:00")
        if isinstance(cell, str):
            if means_nothing(cell, field):
                return None
            cell = self._from_text(field, cell)
        elif isinstance(field.kind, Ranges) and isinstance(cell, date):
            raise _taken_for_date(cell)
        elif isinstance(field.kind, Text) and not isinstance(cell, int | float | Mapping | list | tuple):
            cell = str(cell).removesuffix(" 00:00:00")  # a date, most likely
        try:
            value = field.read(cell)
        except ValueError as error:
            raise ValueError(str(error).replace(field.name, field.name.replace("_", " "), 1)) from None
        return stock_ship(value) if column == Column("ship", "stock") else value

    def _from_text(self, field: Field, text: str) -> Any:
        if isinstance(field.kind, OwnValue):
            figure = text.removesuffix("%").rstrip()
            is_decimal = self._comma_is_decimal and _DECIMAL_COMMA.fullmatch(figure)
            value = own_value(figure.replace(",", ".") if is_decimal else figure)
            return text if isinstance(value, str) else value
        if isinstance(field.kind, Text):
            return text
        text = in_our_words(field, text)
        match field.kind:
            case Real():
                return self._number(text, field.kind)
            case Ranges():
                return _ranges(text)
            case Keyed():
                return _pairs(text)
        if field.name == "traits" and ";" in text:
            return [trait for trait in text.split(";") if trait.strip()]
        return _named_weapons(text) if field.name == "weapons" else text

    def _number(self, text: str, kind: Kind) -> str:
        text = re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", text[:100])
        if _THOUSANDS.fullmatch(text) and not (
            self._comma_is_decimal if "," in text else not self._has_commas
        ):
            whole, _, rest = text.replace(",", ".").partition(".")
            raise ValueError(f"{text!r} could be {whole}{rest} or {whole}.{rest}0. Write one of those.")
        if _DECIMAL_COMMA.fullmatch(text) and not (isinstance(kind, Whole) and text.strip("0")[-1] != ","):
            return text.replace(",", ".")
        return text


def _taken_for_date(cell: object) -> ValueError:
    return ValueError(
        f"a spreadsheet has turned this range into the date {str(cell)[:10]!r}. Type it as 4; 8; 12."
    )


def _ranges(text: str) -> str:
    if _DATE.fullmatch(text):
        raise _taken_for_date(text)
    return text.replace(",", ".") if re.search("[/;]", text) else text


def _pairs(text: str) -> dict[str, str] | str:
    """A table written as "gunnery 9, tech: 7". Anything else is left for its field to refuse."""
    pairs = [re.fullmatch(r"(.+?)[\s:=]+(\S+)", pair.strip()) for pair in re.split("[,;]", text[:2000])]
    return {pair[1]: pair[2] for pair in pairs if pair} if all(pairs) else text


def _named_weapons(text: str) -> tuple[Weapon, ...]:
    if re.search(r"[0-9]\s*[/+]\s*[0-9]|[{=:]", text):
        raise ValueError(
            f"{text!r:.80} holds a weapon's statistics. Give each its own column: weapon, damage, ed, range."
        )
    return tuple(Weapon(name) for name in re.split("[,;\n]", text) if name.strip())
