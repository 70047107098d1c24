"""From a sheet's rows to ships. Whatever is wrong is named by its row, column and value."""

import re
from collections.abc import Container
from typing import Any

from voidnb.files.catalogue import stock_ships
from voidnb.files.words import NOTHING, same_sides
from voidnb.rules import limits
from voidnb.rules.errors import plain, remedy
from voidnb.rules.ships import HULLS, ROLES, Ship

from .cells import PARTS, CellReader
from .columns import BANDS, OWN, Column, columns_of
from .sheets import Sheet

Given = dict[str, Any]


def part_of(sheet: Sheet) -> str | None:
    """Whether this is a sheet of weapons or of officers."""
    part = plain(sheet.name).removesuffix("s")
    return part if part in PARTS else None


def ships_in(book: list[Sheet], elsewhere: Container[str] = ()) -> list[Ship]:
    """The ships on a sheet, with the weapons and officers on the rest, except those of ships `elsewhere`."""
    drafts: dict[str, _Draft] = {}
    for sheet in book:
        _SheetReader(sheet, drafts, elsewhere).read()
    if not drafts:
        raise ValueError("it has headings, but no ships. Add a row for each ship.")
    return same_sides(draft.ship() for draft in drafts.values())


MOST_FAULTS = 5  # in one message


class _Draft:
    """A ship, as far as its rows have been read."""

    def __init__(self, where: str, fields: Given) -> None:
        self.where, self.fields = where, fields
        self.parts: dict[str, list[Any]] = {part: [] for part in PARTS}

    def add(self, part: str, given: Given) -> None:
        if "name" not in given:
            raise ValueError(f"a {part} has {next(iter(given))}, but no name. Fill that in.")
        if bands := [given.pop(band) for band in BANDS if band in given]:
            given["range"] = bands
        self.parts[part].append(PARTS[part](**_gathered(given)))

    def ship(self) -> Ship:
        fields = dict(self.fields)
        fields = (fields.pop("stock").given() if "stock" in fields else {}) | fields
        for part, made in self.parts.items():
            if made:
                fields[f"{part}s"] = (*self.fields.get(f"{part}s", ()), *made)
        try:
            if missing := [name for name in ("hull", "speed") if name not in fields]:
                raise ValueError(
                    f"{fields['name']!r} has no {' or '.join(missing)}. "
                    "Fill that in, or start the row with # if it is not a ship."
                )
            return Ship(**_gathered(fields))
        except ValueError as error:
            raise ValueError(f"{self.where}: {error}") from None


def _gathered(fields: Given) -> Given:
    """Put the columns of pools and of the GM's own values into their tables."""
    tables: Given = {
        "pools": {role: fields.pop(role) for role in ROLES if role in fields},
        "values": {key.removeprefix(OWN): fields.pop(key) for key in list(fields) if key.startswith(OWN)},
    }
    return fields | {name: {**fields.get(name, {}), **table} for name, table in tables.items() if table}


class _SheetReader:
    def __init__(self, sheet: Sheet, drafts: dict[str, _Draft], elsewhere: Container[str]) -> None:
        self.sheet, self.part, self.drafts, self.elsewhere = sheet, part_of(sheet), drafts, elsewhere
        self.last: _Draft | None = None
        top = sheet.heading_row()
        if top is None:
            raise ValueError(
                f"there is no row of headings{f' on sheet {sheet.name!r}' if sheet.name else ''}. "
                "Start with one such as name, hull, speed, and put each ship on a row below it. "
                "vn.roster_template() writes an example."
            )
        (number, first), *below = sheet.rows[top:]
        self.headings = [" ".join(str(cell).split()) for cell in first]
        try:
            self.columns = columns_of([self._in_full(heading) for heading in self.headings])
            self._check_columns()
        except ValueError as error:
            raise ValueError(f"{self._where(number)}: {error}") from None
        self.rows = [(number, row) for number, row in below if not self._is_aside(row, first)]
        headed = (pair for _, row in self.rows for pair in zip(self.columns, row, strict=False))
        self.cells = CellReader(((column, cell) for column, cell in headed if column), sheet.has_semicolons)

    def _where(self, number: object) -> str:
        return (f"sheet {self.sheet.name!r}, " if self.sheet.name else "") + f"row {number}"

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
        if {"wounds", "resilience"} <= present and present.isdisjoint(("max_wounds", "stock")):
            raise ValueError(
                "'Wounds' are those already taken, and no column says how many a ship can take. "
                "Rename it 'Max Wounds', or add that column beside it."
            )
        for heading, column in zip(self.headings, self.columns, strict=True):
            if self.part and column and (column.owner == "own" or column == Column("ship", "hull")):
                raise ValueError(
                    f"{self.part}s have no {heading!r:.80}. Move that column to the ships' sheet."
                )

    def _is_aside(self, row: list[Any], headings: list[Any]) -> bool:
        """Whether a row repeats the headings, or is a total or a # comment. A ship may be named "#2"."""
        if re.match(r"#|totals?:?$", first := str(row[0]), re.IGNORECASE):
            kinds = set(map(plain, (*HULLS, *(ship.name for ship in stock_ships()))))
            is_known = first in self.drafts or first in self.elsewhere
            return not is_known and kinds.isdisjoint(plain(str(cell)) for cell in row[1:])
        return len(row) == len(headings) and list(map(str, row)) == list(map(str, headings))

    def read(self) -> None:
        for where, fields, parts in self._all_values():
            try:
                if fields or parts:
                    self.last = self._draft(where, fields, bool(parts))
                    for part, given in parts:
                        self.last.add(part, given)
            except ValueError as error:
                raise ValueError(f"{where}: {error}") from None

    def _all_values(self) -> list[tuple[str, Given, list[tuple[str, Given]]]]:
        """Bad cells on several rows are named together, so that one visit to the spreadsheet mends them."""
        values, faults = [], list[str]()
        for number, row in self.rows:
            try:
                values.append((where := self._where(number), *self._values(where, row)))
            except ValueError as error:
                faults.append(str(error))
                if len(faults) == MOST_FAULTS:
                    break
        if faults:
            raise ValueError(" Also ".join(faults))
        return values

    def _values(self, where: str, row: list[Any]) -> tuple[Given, list[tuple[str, Given]]]:
        """What a row says of its ship, and of each of its weapons and officers."""
        fields: Given = {}
        parts: dict[tuple[int, str], Given] = {}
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
                value = self.cells.read(column, cell)
            except ValueError as error:
                raise ValueError(f"{where}, column {self.headings[index]!r:.80}: {error}") from None
            if value is not None:
                given = (
                    parts.setdefault((column.number, column.owner), {}) if column.owner in PARTS else fields
                )
                given[OWN * (column.owner == "own") + column.field] = value
        in_order = sorted(parts.items(), key=lambda each: abs(each[0][0]))
        return fields, [(part, given) for (_, part), given in in_order if not _is_empty_slot(given)]

    def _draft(self, where: str, fields: Given, has_parts: bool) -> _Draft:
        """The ship that a row starts, or to which it adds a weapon or an officer."""
        name = fields.get("name")
        draft = self.last if name is None else self.drafts.get(name)
        if draft and (has_parts or self.part) and fields.items() <= draft.fields.items():
            return draft
        if name is None:
            raise ValueError(
                "this ship has no name. Fill that in, or leave only a weapon or an officer on the row, "
                "to add it to the ship above."
            )
        if self.part:
            if draft:
                raise ValueError(f"this row must give {name!r} a {self.part}, and nothing else. Name one.")
            if name not in self.elsewhere:
                raise ValueError(f"no ship is named {name!r}. {remedy(name, self.drafts)}")
            return _Draft(where, fields)  # another fleet's, which is read and not kept
        if draft:
            raise ValueError(f"{name!r} is on {draft.where} too. Rename one, say to '{name} II'.")
        if len(self.drafts) == limits.UNITS:
            raise ValueError(f"there are more than the limit of {limits.UNITS:,} ships. Split the roster.")
        return self.drafts.setdefault(name, _Draft(where, fields))


def _is_empty_slot(part: Given) -> bool:
    """Whether a weapon or an officer is only a "none" or a dash, perhaps with noughts beside it."""
    return (
        str(part.get("name")).casefold() in NOTHING and "name" in part and sum(map(bool, part.values())) == 1
    )
