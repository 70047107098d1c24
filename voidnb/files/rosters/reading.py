"""Ships from a GM's own spreadsheet: which kind of file it is, and which of its sheets to read."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from voidnb.files.disk import FilePath, as_path, check_size, read_bytes
from voidnb.files.void import SUFFIXES, loads
from voidnb.rules.errors import plain, remedy
from voidnb.rules.ships import Ship

from .rows import part_of, ships_in
from .sheets import LARGEST, Sheet, from_frame, from_text, from_workbook

if TYPE_CHECKING:
    import pandas as pd


class SeveralRosters(ValueError):
    def __init__(self, sheets: list[str]) -> None:
        names = " and ".join(map(repr, sheets))
        super().__init__(f"sheets {names} each look like a roster. Pick one: sheet={sheets[0]!r}.")
        self.sheets = sheets


def read_ships(source: "FilePath | pd.DataFrame", sheet: str | None = None) -> list[Ship]:
    """The ships in a CSV, TSV, Excel or `.void` file, or a DataFrame. `sheet` picks one of a workbook's."""
    if isinstance(source, str | os.PathLike):
        path = as_path(source)
        return ships_from_bytes(read_bytes(path, LARGEST), path.name, sheet)
    import pandas as pd

    if not isinstance(source, pd.DataFrame):
        raise ValueError(f"Cannot read ships from {source!r:.80}. Give a file's name, or a DataFrame.")
    try:
        return ships_in([from_frame(source)])
    except ValueError as error:
        raise _within("The DataFrame", error) from None


def ships_from_bytes(data: bytes, name: str, sheet: str | None = None) -> list[Ship]:
    """The ships in an uploaded file."""
    check_size(len(data), LARGEST, name)
    data, suffix = bytes(data), Path(name).suffix.lower()
    if suffix in SUFFIXES:
        return [ship.as_ship() for ship in loads(data, name).ships]
    try:
        if suffix in (".xls", ".ods", ".numbers"):
            raise ValueError(f"voidnb does not read {suffix} files. Save it as .xlsx or .csv.")
        if suffix in (".xlsx", ".xlsm"):
            return _in_workbook(from_workbook(data), sheet)
        return ships_in([from_text(data)])
    except ValueError as error:
        raise _within(name, error) from None


def _within(place: str, error: ValueError) -> ValueError:
    said = f"{place}{',' if str(error).startswith(('row ', 'sheet ')) else ':'} {error}"
    if isinstance(error, SeveralRosters):
        error.args = (said,)
        return error
    return ValueError(said)


def _in_workbook(book: list[Sheet], name: str | None) -> list[Ship]:
    parts = [sheet for sheet in book if part_of(sheet) and sheet.rows]
    others = [sheet for sheet in book if not part_of(sheet)]
    fleets = [sheet for sheet in others if sheet.heading_row() is not None]
    if name is None:
        if len(fleets) > 1:
            raise SeveralRosters([sheet.name for sheet in fleets])
        return ships_in([(fleets or others or [Sheet("", [])])[0], *parts])
    chosen = next((sheet for sheet in others if plain(sheet.name) == plain(str(name))), None)
    if chosen is None:
        raise ValueError(
            f"it has no sheet named {name!r:.80}. {remedy(name, (each.name for each in others))}"
        )
    rows = (row for sheet in fleets if sheet is not chosen for _, row in sheet.rows)
    return ships_in([chosen, *parts], elsewhere={" ".join(str(cell).split()) for row in rows for cell in row})
