"""A cell as people and spreadsheets write it, as the value of its column's field."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from voidnb.files.catalogue import stock_ship
from voidnb.files.words import means_nothing, own_value
from voidnb.rules import limits
from voidnb.rules.errors import plain
from voidnb.rules.fields import Field, fields_of
from voidnb.rules.geometry import ARCS
from voidnb.rules.kinds import Kind, Name, Real, Table, Text, Whole
from voidnb.rules.ships import ROLES, Officer, OwnValue, Ranges, Ship, Weapon

from .columns import BANDS, OWN, Column

PARTS = {"weapon": Weapon, "officer": Officer}

_DECIMAL_COMMA = re.compile(r"[+\-−]?[0-9]*,[0-9]+°?")
_THOUSANDS = re.compile(r"[+\-−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DATE = re.compile(r"[0-9]{1,2}([/.-])[0-9]{1,2}\1(19|20)[0-9]{2}|(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}.*")


@lru_cache(maxsize=1024)
def _field(column: Column) -> Field:
    kind: Kind
    if column.owner == "own":
        kind = OwnValue()
    elif column.field in ROLES:
        kind = Whole(1, limits.POOL)
    elif column.field in BANDS:
        kind = Real(0, limits.DISTANCE)
    elif column.field == "stock":
        kind = Name()
    else:
        return fields_of(PARTS.get(column.owner, Ship))[column.field]
    return Field(column.field, kind, False, None)


class CellReader:
    """Reads the cells of one sheet, which between them show what a comma in a number means."""

    def __init__(self, cells: Iterable[tuple[Column, Any]], has_semicolons: bool) -> None:
        numbers = {str(cell) for column, cell in cells if isinstance(_field(column).kind, Real)}
        self._has_commas = any(_DECIMAL_COMMA.fullmatch(n) and not _THOUSANDS.fullmatch(n) for n in numbers)
        self._comma_is_decimal = self._has_commas or has_semicolons

    def read(self, column: Column, cell: Any) -> Any:
        """A cell's value, or None if it says that there is none."""
        field = _field(column)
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
            # Other games have these too, as numbers.
            hint = f" If it is a value of your own, head it '{OWN}{field.name}'."
            raise ValueError(f"{error}{hint * (field.name in ('power', 'shields', 'hangar'))}") from None
        return stock_ship(value) if column == Column("ship", "stock") else value

    def _from_text(self, field: Field, text: str) -> Any:
        match field.kind:
            case OwnValue():
                is_decimal = self._comma_is_decimal and _DECIMAL_COMMA.fullmatch(text)
                return own_value(text.replace(",", ".") if is_decimal else text)
            case Real():
                return self._number(text.removesuffix("%") if field.name == "pilot" else text, field.kind)
            case Ranges():
                return _ranges(text)
            case Table():
                return _pairs(text)
        if field.name == "traits" and ";" in text:
            return [trait for trait in text.split(";") if trait.strip()]
        if field.name == "arcs" and plain(text) in ("all", "any", "360"):
            return list(ARCS)
        return _named_weapons(text) if field.name == "weapons" else text

    def _number(self, text: str, kind: Kind) -> str:
        text = re.sub(r"(?i)\s*(vu|km)$", "", text[:100]).replace("–", "-")
        text = re.sub(r"(?<=[+\-−])\s+|(?<=[0-9])\s(?=[0-9]{3}\b)", "", text)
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
