"""Rows of cells, from delimited text, an Excel workbook or a DataFrame."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from voidnb.files.disk import as_text

from .columns import likeness

if TYPE_CHECKING:
    import pandas as pd

LARGEST = 20_000_000  # bytes, of a file and of what a workbook unpacks to
MOST_ROWS = 20_000
MOST_COLUMNS = 2_000
MOST_CELLS = 2_000_000  # blank ones too
MOST_SHEETS = 100
TITLE_ROWS = 50  # how far down the headings may be

FORMULA = re.compile(r"'*[=+\-@\t\r]")  # what a spreadsheet would run, or text that looks like its guard

Row = tuple[Any, list[Any]]  # its number as the GM sees it, and its cells, where a blank is ""


class Sheet(Struct):
    name: str
    rows: list[Row]  # only those with something in them
    has_semicolons: bool = False  # between its cells, as where commas are decimal

    def heading_row(self) -> int | None:
        """The index of the row of headings, below any title."""
        scores = [likeness(cells) for _, cells in self.rows[:TITLE_ROWS]]
        return scores.index(max(scores)) if max(scores, default=0) > 1 else None


def _tidy(cell: Any) -> Any:
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b")
    if isinstance(cell, float) and cell.is_integer() and abs(cell) <= 1e15:
        return int(cell)  # a ship named 77 is not "77.0"
    return "" if cell is None else cell


class _TooMuch(ValueError):
    def __init__(self, limit: str) -> None:
        super().__init__(f"it passes the limit of {limit}. Copy just the ships to a new file.")


class _Tally:
    """The cells read so far, over all of a file's sheets."""

    cells = 0

    def count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MOST_CELLS:
            raise _TooMuch(f"{MOST_CELLS:,} cells, counting blank ones")


def _rows(numbered: Iterable[tuple[Any, Sequence[Any]]], tally: _Tally) -> list[Row]:
    rows: list[Row] = []
    for number, row in numbered:
        tally.count(len(row) + 1)
        cells = [_tidy(cell) for cell in row]
        while cells and isinstance(cells[-1], str) and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise _TooMuch(f"{MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns")
    return rows


def from_text(data: bytes) -> Sheet:
    text = as_text(data)
    end = "\ufffe"  # an extra last row, which goes missing if a quote is left open

    def split(text: str, separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> int:
        top = islice(filter(any, split(text[:100_000], separator)), TITLE_ROWS)
        return max(map(likeness, top), default=0)

    separator = max(",;\t|", key=fit)
    try:
        *rows, (number, last) = _rows(enumerate(split(f"{text}\n{end}", separator), 1), _Tally())
    except csv.Error:
        raise ValueError('a cell runs on and on. Look for a " that is never closed.') from None
    if last != [end]:
        raise ValueError(f'row {number} has a " that is never closed. Close it, or remove it.')
    for _, cells in rows:
        cells[:] = [cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells]
    return Sheet("", rows, has_semicolons=separator == ";")


def from_workbook(data: bytes) -> list[Sheet]:
    """Each sheet that is not hidden."""
    from openpyxl import load_workbook
    from openpyxl.reader.excel import ExcelReader

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and add-ins, which are not read
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if sum(part.file_size for part in reader.archive.infolist()) > LARGEST:
                raise _TooMuch(f"{LARGEST / 1e6:g} MB, once it is unpacked")
            reader.read()
            if len(reader.wb.worksheets) > MOST_SHEETS:
                raise _TooMuch(f"{MOST_SHEETS} sheets")
            formulas = cache(lambda: load_workbook(io.BytesIO(data), read_only=True, keep_links=False))
            sources = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            tally = _Tally()
            return [
                _from_worksheet(sheet, reader.archive.read(sources[sheet.title]), formulas, tally)
                for sheet in reader.wb.worksheets
                if sheet.sheet_state == "visible"
            ]
    except _TooMuch:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise ValueError(
            f"it cannot be read as an Excel workbook ({error!s:.150}). "
            "Save it again as .xlsx or .csv, with no password."
        ) from None


def _from_worksheet(results: Any, xml: bytes, book_of_formulas: Callable[[], Any], tally: _Tally) -> Sheet:
    results.reset_dimensions()  # some programs record them wrongly
    cells = results.iter_rows(values_only=True)
    if re.search(rb"</f>(<v ?/>|<v></v>)?</c>", xml):
        # A formula that no spreadsheet has worked out stays as its text, rather than passing for a blank.
        formulas = book_of_formulas()[results.title]
        formulas.reset_dimensions()
        cells = (
            [
                f.value if r.value is None and r.data_type == "n" else r.value
                for r, f in zip(*pair, strict=True)
            ]
            for pair in zip(results.iter_rows(), formulas.iter_rows(), strict=True)
        )
    rows = _rows(enumerate(cells, 1), tally)
    _fill_merged(rows, xml, tally)
    return Sheet(results.title, rows)


def _fill_merged(rows: list[Row], xml: bytes, tally: _Tally) -> None:
    """A cell merged down several rows, such as their side, holds for each of them.

    openpyxl lists merges only if it loads the sheet whole, which makes a cell for each that they cover.
    """
    from openpyxl.utils import column_index_from_string

    merged = re.findall(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})"', xml)
    ends = {
        (int(top), column_index_from_string(column.decode()) - 1): int(end) for column, top, end in merged
    }
    running: dict[int, tuple[int, Any]] = {}
    for number, cells in rows if ends else ():
        running = {index: merge for index, merge in running.items() if number <= merge[0]}
        tally.count(max(running, default=0))
        for index, (_, value) in running.items():
            cells += [""] * (index + 1 - len(cells))
            cells[index] = value
        running |= {i: (ends[number, i], cell) for i, cell in enumerate(cells) if (number, i) in ends}


def from_frame(frame: "pd.DataFrame") -> Sheet:
    _Tally().count(frame.size)
    labels = frame.index.to_flat_index().tolist()
    if any(frame.index.names) and set(frame.columns).isdisjoint(frame.index.names):
        frame = frame.reset_index()
    values = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    headings = "of headings", list(map(str, frame.columns))
    return Sheet("", _rows([headings, *zip(labels, values, strict=True)], _Tally()))
