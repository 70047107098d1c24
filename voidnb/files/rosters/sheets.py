"""Rows of cells, and how delimited text and DataFrames become them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from .headings import likeness

if TYPE_CHECKING:
    import pandas as pd

LARGEST = 20_000_000  # bytes, of a file and of what a workbook unpacks to
MOST_ROWS = 20_000
MOST_COLUMNS = 2_000
MOST_CELLS = 2_000_000  # blank ones too
TITLE_ROWS = 50  # how far down the headings may be

FORMULA = re.compile(r"'*[=+\-@\t\r]")  # what a spreadsheet would run, or text that looks like its guard

Row = tuple[int, list[Any]]  # its number, and its cells, where a blank is ""


def letter(number: int) -> str:
    """A column as spreadsheets name it: 1 is A, and 27 is AA."""
    return letter((number - 1) // 26) + chr(65 + (number - 1) % 26) if number else ""


class Sheet(Struct):
    """Rows and columns are numbered from 1. On a sheet that was `turned`, the GM sees each as the other."""

    name: str
    rows: list[Row]  # only those with something in them
    has_semicolons: bool = False  # between its cells, as where commas are decimal
    hidden: bool = False
    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    merges: list[tuple[int, int, int, int]] = []  # left, top, right, bottom
    labels: list[Any] = []  # a DataFrame's names for its rows
    turned: bool = False

    def heading_row(self) -> int | None:
        """The index of the row of headings, below any title."""
        scores = self._scores()
        return scores.index(max(scores)) if max(scores, default=0) > 1 else None

    def _scores(self) -> list[int]:
        return [likeness(cells) for _, cells in self.rows[:TITLE_ROWS]]

    def row_name(self, number: int) -> str:
        if self.turned:
            return f"column {letter(number)}"
        return f"row {self.labels[number - 1] if self.labels else number}"

    def column_name(self, number: int, heading: str = "") -> str:
        kind, mark = ("row", number) if self.turned else ("column", letter(number))
        return f"{kind} {heading!r:.80}" if heading else f"{kind} {mark}"

    def upright(self) -> "Sheet":
        """This sheet with a ship to each row, and with a cell that is merged down in each row it covers."""
        sheet = self
        if self.rows and self.rows[-1][0] <= MOST_COLUMNS:
            first = islice(zip_longest(*(cells for _, cells in self.rows)), 5)
            if max(map(likeness, first)) > max(self._scores()):
                sheet = self._turned()
        rows = dict(sheet.rows)
        for left, top, _, bottom in sheet.merges:
            for number in range(top + 1, bottom + 1) if len(rows.get(top, ())) >= left else ():
                if cells := rows.get(number):
                    cells += [""] * (left - len(cells))
                    cells[left - 1] = rows[top][left - 1]
        return sheet

    def _turned(self) -> "Sheet":
        rows = dict(self.rows)
        grid = (rows.get(number, []) for number in range(1, max(rows) + 1))
        return replace(
            self,
            rows=rows_of(enumerate(zip_longest(*grid), 1), CellCount()),
            hidden_rows=self.hidden_columns,
            hidden_columns=self.hidden_rows,
            merges=[(top, left, bottom, right) for left, top, right, bottom in self.merges],
            turned=True,
        )


def _tidy(cell: Any) -> Any:
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b")
    if isinstance(cell, float) and cell.is_integer() and abs(cell) <= 1e15:
        return int(cell)  # a ship named 77 is not "77.0"
    return "" if cell is None else cell


def is_blank(cell: Any) -> bool:
    return isinstance(cell, str) and not cell


class TooMuch(ValueError):
    def __init__(self, limit: str) -> None:
        super().__init__(f"it passes the limit of {limit}. Copy just the ships to a new file.")


class CellCount:
    """The cells read so far, over all of a file's sheets."""

    cells = 0

    def count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MOST_CELLS:
            raise TooMuch(f"{MOST_CELLS:,} cells, counting blank ones")


def rows_of(numbered: Iterable[tuple[int, Sequence[Any]]], tally: CellCount) -> list[Row]:
    rows: list[Row] = []
    for number, row in numbered:
        tally.count(len(row) + 1)
        cells = [_tidy(cell) for cell in row]
        while cells and is_blank(cells[-1]):
            cells.pop()
        if cells:
            rows.append((number, cells))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise TooMuch(f"{MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns")
    return rows


def from_text(text: str) -> Sheet:
    end = "\ufffe"  # an extra last row, which goes missing if a quote is left open

    def split(text: str, separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> int:
        top = list(islice(filter(any, split(text[:100_000], separator)), TITLE_ROWS))
        return max(map(likeness, (*top, *islice(zip_longest(*top), 5))), default=0)

    separator = max(",;\t|", key=fit)
    try:
        *rows, (number, last) = rows_of(enumerate(split(f"{text}\n{end}", separator), 1), CellCount())
    except csv.Error:
        raise ValueError('a cell runs on and on. Look for a " that is never closed.') from None
    if last != [end]:
        raise ValueError(f'row {number} has a " that is never closed. Close it, or remove it.')
    for _, cells in rows:
        cells[:] = [cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells]
    return Sheet("", rows, has_semicolons=separator == ";")


def from_frame(frame: "pd.DataFrame") -> Sheet:
    CellCount().count(frame.size)
    labels = frame.index.to_flat_index().tolist()
    is_named = any(frame.index.names) and set(frame.columns).isdisjoint(frame.index.names)
    if is_named or likeness(labels) > 1:
        frame = frame.reset_index(names=None if is_named else "name")
    values = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    rows = rows_of(enumerate([list(map(str, frame.columns)), *values], 1), CellCount())
    return Sheet("", rows, labels=["of headings", *labels])
