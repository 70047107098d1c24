"""Ships from a GM's own spreadsheet. Whatever is wrong is named by its row, column and value."""

import os
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from voidnb.rules import limits
from voidnb.rules.errors import plain, remedy
from voidnb.rules.fields import Field, Kind, Name, Real, Table, Text, Whole, fields_of
from voidnb.rules.geometry import ARCS
from voidnb.rules.ships import HULLS, ROLES, Officer, OwnValue, Ranges, Ship, Weapon

from ..catalogue import stock_ship
from ..disk import FilePath, as_path, check_size, read_bytes
from ..saves import loads
from ..words import means_nothing, own_value, same_sides
from . import sheets
from .columns import BANDS, OWN, Column, columns_of
from .sheets import LARGEST, Sheet

if TYPE_CHECKING:
    import pandas as pd

_DECIMAL_COMMA = re.compile(r"[+\-−]?[0-9]*,[0-9]+°?")
_THOUSANDS = re.compile(r"[+\-−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_HULLS = set(map(plain, HULLS))
_PARTS = {"weapon": Weapon, "officer": Officer}


class SeveralRosters(ValueError):
    def __init__(self, sheets: list[str]) -> None:
        names = " and ".join(map(repr, sheets))
        super().__init__(f"sheets {names} each look like a roster. Pick one: sheet={sheets[0]!r}.")
        self.sheets = sheets


class _Draft(Struct):
    """A ship, as far as its rows have been read."""

    where: str
    fields: dict[str, Any]
    parts: dict[str, list[Any]] = field(default_factory=lambda: {"weapon": [], "officer": []})


def read_ships(source: "FilePath | pd.DataFrame", sheet: str | None = None) -> list[Ship]:
    """The ships in a CSV, TSV, Excel or `.void` file, or a DataFrame. `sheet` picks one of a workbook's."""
    if isinstance(source, str | os.PathLike):
        path = as_path(source)
        return ships_from_bytes(read_bytes(path, LARGEST), path.name, sheet)
    import pandas as pd

    if not isinstance(source, pd.DataFrame):
        raise ValueError(f"Cannot read ships from {source!r:.80}. Give a file's name, or a DataFrame.")
    try:
        return _ships([sheets.from_frame(source)])
    except ValueError as error:
        raise _within("The DataFrame", error) from None


def ships_from_bytes(data: bytes, name: str, sheet: str | None = None) -> list[Ship]:
    """The ships in an uploaded file."""
    check_size(len(data), LARGEST, name)
    data, suffix = bytes(data), Path(name).suffix.lower()
    if suffix == ".void":
        return [ship.as_ship() for ship in loads(data, name).ships]
    try:
        if suffix in (".xls", ".ods", ".numbers"):
            raise ValueError(f"voidnb does not read {suffix} files. Save it as .xlsx or .csv.")
        if suffix in (".xlsx", ".xlsm"):
            return _ships(_chosen(sheets.from_workbook(data), sheet))
        return _ships([sheets.from_text(data)])
    except ValueError as error:
        raise _within(name, error) from None


def _within(place: str, error: ValueError) -> ValueError:
    said = f"{place}{',' if str(error).startswith(('row ', 'sheet ')) else ':'} {error}"
    if isinstance(error, SeveralRosters):
        error.args = (said,)
        return error
    return ValueError(said)


def _part_of(sheet: Sheet) -> str | None:
    """Whether this is a sheet of weapons or of officers."""
    part = plain(sheet.name).removesuffix("s")
    return part if part in _PARTS else None


def _chosen(book: list[Sheet], name: str | None) -> list[Sheet]:
    """The sheet of ships, followed by any of their weapons and officers."""
    parts = [sheet for sheet in book if _part_of(sheet) and sheet.rows]
    others = [sheet for sheet in book if not _part_of(sheet)]
    fleets = [sheet for sheet in others if sheet.heading_row() is not None]
    if name is None and len(fleets) > 1:
        raise SeveralRosters([sheet.name for sheet in fleets])
    if name is None:
        return [(fleets or others or [Sheet("", [])])[0], *parts]
    for sheet in others:
        if plain(sheet.name) == plain(str(name)):
            # The other fleets' weapons are not this one's mistakes.
            elsewhere = {cell for each in fleets if each is not sheet for cell in _texts(each)} - _texts(
                sheet
            )
            for part in parts:
                part.rows = [row for row in part.rows if row[1][0] not in elsewhere]
            return [sheet, *parts]
    raise ValueError(f"it has no sheet named {name!r:.80}. {remedy(name, (each.name for each in others))}")


def _texts(sheet: Sheet) -> set[str]:
    return {cell for _, cells in sheet.rows for cell in cells if isinstance(cell, str) and cell}


def _ships(book: list[Sheet]) -> list[Ship]:
    drafts: dict[str, _Draft] = {}
    for sheet in book:
        _SheetReader(sheet, drafts).read()
    if not drafts:
        raise ValueError("it has headings, but no ships. Add a row for each ship.")
    return same_sides(map(_ship, drafts.values()))


def _ship(draft: _Draft) -> Ship:
    fields = dict(draft.fields)
    fields = (fields.pop("stock").given() if "stock" in fields else {}) | fields
    for part, made in draft.parts.items():
        if made:
            fields[f"{part}s"] = (*draft.fields.get(f"{part}s", ()), *made)
    try:
        if missing := [name for name in ("hull", "speed") if name not in fields]:
            raise ValueError(
                f"{fields['name']!r} has no {' or '.join(missing)}. "
                "Fill that in, or start the row with # if it is not a ship."
            )
        return Ship(**_gathered(fields))
    except ValueError as error:
        raise ValueError(f"{draft.where}: {error}") from None


def _gathered(fields: dict[str, Any]) -> dict[str, Any]:
    """Put the columns of pools and of the GM's own values into their tables."""
    tables: dict[str, Any] = {
        "pools": {role: fields.pop(role) for role in ROLES if role in fields},
        "values": {key.removeprefix(OWN): fields.pop(key) for key in list(fields) if key.startswith(OWN)},
    }
    return fields | {name: {**fields.get(name, {}), **table} for name, table in tables.items() if table}


class _SheetReader:
    def __init__(self, sheet: Sheet, drafts: dict[str, _Draft]) -> None:
        self.sheet, self.drafts, self.part = sheet, drafts, _part_of(sheet)
        self.last: _Draft | None = None

    def where(self, number: object) -> str:
        return (f"sheet {self.sheet.name!r}, " if self.sheet.name else "") + f"row {number}"

    def read(self) -> None:
        top = self.sheet.heading_row()
        if top is None:
            raise ValueError(
                f"there is no row of headings{f' on sheet {self.sheet.name!r}' if self.sheet.name else ''}. "
                "Start with one such as name, hull, speed, and put each ship on a row below it. "
                "vn.roster_template() writes an example."
            )
        number, cells = self.sheet.rows[top]
        self.headings = [" ".join(str(cell).split()) for cell in cells]
        try:
            self.columns = columns_of([self._in_full(heading) for heading in self.headings])
            self._check_columns()
        except ValueError as error:
            raise ValueError(f"{self.where(number)}: {error}") from None
        rows = [row for row in self.sheet.rows[top + 1 :] if not self._is_aside(row[1], cells)]
        numbers = [i for i, each in enumerate(self.columns) if each and isinstance(_field(each).kind, Real)]
        typed = {str(row[index]) for _, row in rows for index in numbers if index < len(row)}
        self.has_commas = any(_DECIMAL_COMMA.fullmatch(t) and not _THOUSANDS.fullmatch(t) for t in typed)
        for number, row in rows:
            self._read_row(self.where(number), row)

    def _is_aside(self, row: list[Any], headings: list[Any]) -> bool:
        """Whether a row repeats the headings, or is a total or a # comment. A ship named "#2" has a hull."""
        if re.match(r"#|totals?:?$", str(row[0]), re.IGNORECASE):
            return not any(plain(str(cell)) in _HULLS for cell in row[1:])
        return len(row) == len(headings) and list(map(str, row)) == list(map(str, headings))

    def _in_full(self, heading: str) -> str:
        """On a sheet of weapons or officers, "name" and "pilot" are theirs and not the ship's."""
        theirs = ("name", "pilot", "pilotskill", *ROLES, *(f"{role}pool" for role in ROLES))
        if self.part and plain(heading) in theirs:
            return f"{self.part} {heading}"
        return "ship" if self.part and plain(heading) == "shipname" else heading

    def _check_columns(self) -> None:
        present = {column.field for column in self.columns if column and column.owner == "ship"}
        wanted = ("name",) if self.part or "stock" in present else ("name", "hull", "speed")
        if missing := [("ship" if self.part else name) for name in wanted if name not in present]:
            raise ValueError(f"no column is headed {' or '.join(map(repr, missing))}. Add or rename one.")
        for heading, column in zip(self.headings, self.columns, strict=True):
            if self.part and column and (column.owner == "own" or column == Column("ship", "hull")):
                raise ValueError(
                    f"{self.part}s have no {heading!r:.80}. Move that column to the ships' sheet."
                )

    def _read_row(self, where: str, row: list[Any]) -> None:
        groups: dict[tuple[str, int], dict[str, Any]] = {("ship", 0): {}}
        for index, cell in enumerate(row):
            if isinstance(cell, str) and not cell:
                continue
            column = self.columns[index] if index < len(self.columns) else None
            if column is None:
                if index == 0 and str(cell).isdigit():
                    continue  # the rows are numbered
                raise ValueError(
                    f"{where}: {cell!r:.80} is in column {index + 1}, which has no heading. Give it one. "
                    "Or a cell before it holds a comma, and needs quotes round it."
                )
            try:
                value = self._value(column, cell)
            except ValueError as error:
                raise ValueError(f"{where}, column {self.headings[index]!r:.80}: {error}") from None
            if value is not None:
                own = column.owner == "own"
                group = groups.setdefault(("ship" if own else column.owner, column.number), {})
                group[OWN * own + column.field] = value
        fields = groups.pop(("ship", 0))
        try:
            if fields or groups:
                draft = self.last = self._draft(where, fields, bool(groups))
                for (part, _), given in sorted(groups.items(), key=lambda group: abs(group[0][1])):
                    draft.parts[part].append(_part(part, given))
        except ValueError as error:
            raise ValueError(f"{where}: {error}") from None

    def _draft(self, where: str, fields: dict[str, Any], has_parts: bool) -> _Draft:
        """The ship that a row starts, or to which it adds a weapon or an officer."""
        name = fields.get("name")
        draft = self.last if name is None else self.drafts.get(name)
        if draft and has_parts and all(draft.fields.get(key) == value for key, value in fields.items()):
            return draft
        if name is None:
            raise ValueError(
                "this ship has no name. Fill that in, or leave only a weapon or an officer on the row, "
                "to add it to the ship above."
            )
        if self.part:
            if draft is None:
                raise ValueError(f"no ship is named {name!r}. {remedy(name, self.drafts)}")
            raise ValueError(f"this row must give {name!r} a {self.part}, and nothing else. Name one.")
        if draft:
            raise ValueError(f"{name!r} is on {draft.where} too. Rename one, say to '{name} II'.")
        if len(self.drafts) == limits.UNITS:
            raise ValueError(f"there are more than the limit of {limits.UNITS:,} ships. Split the roster.")
        return self.drafts.setdefault(name, _Draft(where, fields))

    def _value(self, column: Column, cell: Any) -> Any:
        """A cell as its field reads it, or None if it says that there is none."""
        field = _field(column)
        kind = field.kind
        if isinstance(cell, str):
            if means_nothing(cell, kind):
                return None
            if isinstance(kind, OwnValue):
                clear = self.has_commas or self.sheet.decimal_comma
                cell = own_value(cell.replace(",", ".") if clear and _DECIMAL_COMMA.fullmatch(cell) else cell)
            elif isinstance(kind, Real):
                cell = self._number(cell.removesuffix("%") if field.name == "pilot" else cell, kind)
            elif isinstance(kind, Ranges):
                cell = _ranges(cell)
            elif isinstance(kind, Table):
                pairs = [
                    re.fullmatch(r"(.+?)[\s:=]+(\S+)", pair.strip()) for pair in re.split("[,;]", cell[:2000])
                ]
                cell = {pair[1]: pair[2] for pair in pairs if pair} if all(pairs) else cell
            elif field.name == "traits" and ";" in cell:
                cell = [trait for trait in cell.split(";") if trait.strip()]
            elif field.name == "arcs" and plain(cell) in ("all", "any", "360"):
                cell = list(ARCS)
            elif field.name == "weapons":
                return _named_weapons(cell)
        elif isinstance(kind, Ranges) and isinstance(cell, date):
            raise _taken_for_date(cell)
        elif isinstance(kind, Text) and not isinstance(cell, int | float | Mapping | list | tuple):
            cell = str(cell).removesuffix(" 00:00:00")  # a date, most likely
        try:
            value = field.read(cell)
        except ValueError as error:
            # Other games have these too, as numbers.
            hint = f" If it is a value of your own, head it '{OWN}{field.name}'."
            raise ValueError(f"{error}{hint * (field.name in ('power', 'shields', 'hangar'))}") from None
        return stock_ship(value) if column == Column("ship", "stock") else value

    def _number(self, text: str, kind: Kind) -> str:
        text = re.sub(r"(?i)\s*(vu|km)$", "", text[:100]).replace("–", "-")
        text = re.sub(r"(?<=[+\-−])\s+|(?<=[0-9])\s(?=[0-9]{3}\b)", "", text)
        if _THOUSANDS.fullmatch(text):
            is_decimal = (self.has_commas or self.sheet.decimal_comma) if "," in text else not self.has_commas
            if not is_decimal:
                whole, _, rest = text.replace(",", ".").partition(".")
                raise ValueError(f"{text!r} could be {whole}{rest} or {whole}.{rest}0. Write one of those.")
        if _DECIMAL_COMMA.fullmatch(text) and not (isinstance(kind, Whole) and text.strip("0")[-1] != ","):
            return text.replace(",", ".")
        return text


def _field(column: Column) -> Field:
    if column.owner == "own":
        return Field(column.field, OwnValue(), False, None)
    if column.field in ROLES:
        return Field(column.field, Whole(1, limits.POOL), False, None)
    if column.field in BANDS:
        return Field(column.field, Real(0, limits.DISTANCE), False, None)
    if column.field == "stock":
        return Field(column.field, Name(), False, None)
    return fields_of(_PARTS.get(column.owner, Ship))[column.field]


def _taken_for_date(cell: object) -> ValueError:
    return ValueError(
        f"a spreadsheet has turned this range into the date {str(cell)[:10]!r}. Type it as 4; 8; 12."
    )


def _ranges(text: str) -> str:
    if re.fullmatch(
        r"[0-9]{1,2}([/.-])[0-9]{1,2}\1(19|20)[0-9]{2}|(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}.*", text
    ):
        raise _taken_for_date(text)
    return text.replace(",", ".") if re.search("[/;]", text) else text


def _named_weapons(text: str) -> tuple[Weapon, ...]:
    if re.search(r"[0-9]\s*[/+]\s*[0-9]|[{=:]", text):
        raise ValueError(
            f"{text!r:.80} holds a weapon's statistics. Give each its own column: weapon, damage, ed, range."
        )
    return tuple(Weapon(name) for name in re.split("[,;\n]", text) if name.strip())


def _part(part: str, given: dict[str, Any]) -> Any:
    if "name" not in given:
        raise ValueError(f"a {part} has {next(iter(given))}, but no name. Fill that in.")
    if bands := [given.pop(band) for band in BANDS if band in given]:
        given["range"] = bands
    return _PARTS[part](**_gathered(given))
