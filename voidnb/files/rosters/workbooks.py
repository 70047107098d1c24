"""The sheets of Excel and OpenDocument workbooks, with what is hidden, merged or shown as a percentage.

python-calamine reads both formats, but tells nothing of hidden rows and columns, or of percentages.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any
from zipfile import ZipFile

from .sheets import LARGEST, MOST_COLUMNS, CellCount, Sheet, TooMuch, rows_of

MOST_SHEETS = 100
MOST_MERGED = 200_000  # cells


def from_workbook(data: bytes, suffix: str) -> list[Sheet]:
    try:
        with warnings.catch_warnings(), ZipFile(io.BytesIO(data)) as archive:
            warnings.simplefilter("ignore")  # about styles and add-ins, which are not read
            if sum(part.file_size for part in archive.infolist()) > LARGEST:
                raise TooMuch(f"{LARGEST / 1e6:g} MB, once it is unpacked")
            return READERS[suffix](data, archive)
    except TooMuch:
        raise
    except Exception as error:  # the libraries pass on whatever their zip and XML readers raise
        raise ValueError(
            f"it cannot be read as a workbook ({error!s:.150}). "
            "Save it again as .xlsx, .ods or .csv, with no password."
        ) from None


def _counted(sheets: list[Any]) -> list[Any]:
    if len(sheets) > MOST_SHEETS:
        raise TooMuch(f"{MOST_SHEETS} sheets")
    return sheets


def _percentage(fraction: float) -> str:
    return f"{fraction * 100:.10g}%"


def _excel(data: bytes, archive: ZipFile) -> list[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    # Only a workbook that is loaded whole tells its layout, and openpyxl then makes each cell of a range.
    covered = 0
    for part in archive.namelist():
        for cells in re.findall(
            rb"(?:mergeCell|hyperlink)\s[^<>]*?\bref=.([$\w]+:[$\w]+)", archive.read(part)
        ):
            left, top, right, bottom = range_boundaries(cells.decode())
            covered += ((right or 2**14) - (left or 1) + 1) * ((bottom or 2**20) - (top or 1) + 1)
            if covered > MOST_MERGED:
                raise TooMuch(f"{MOST_MERGED:,} merged cells")

    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets, tally = [], CellCount()
    for each in _counted(results.worksheets):
        each.reset_dimensions()  # some programs record them wrongly
        rows = rows_of(enumerate(([*map(_excel_value, row)] for row in each.iter_rows()), 1), tally)
        sheets.append(Sheet(each.title, rows, hidden=each.sheet_state != "visible"))
    whole = load_workbook(io.BytesIO(data), keep_links=False)
    for sheet in sheets:
        _add_layout(sheet, whole[sheet.name])
    return sheets


_NO_RESULT = object()  # a cell with only a style, or with a formula that nothing has worked out


def _excel_value(cell: Any) -> Any:
    if cell.value is None:
        return _NO_RESULT if hasattr(cell, "row") and cell.data_type == "n" else None
    is_percentage = cell.data_type == "n" and "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format)
    return _percentage(cell.value) if is_percentage else cell.value


def _add_layout(sheet: Sheet, whole: Any) -> None:
    def filled(number: int, cells: list[Any]) -> list[Any]:
        # A formula with no result stays as its text, rather than passing for a blank.
        return [
            whole.cell(number, n).value if cell is _NO_RESULT else cell for n, cell in enumerate(cells, 1)
        ]

    sheet.rows = rows_of(((number, filled(number, cells)) for number, cells in sheet.rows), CellCount())
    sheet.merges = [merge.bounds for merge in whole.merged_cells.ranges]
    sheet.hidden_rows = {number for number, row in whole.row_dimensions.items() if row.hidden or row.ht == 0}
    for run in whole.column_dimensions.values():
        if run.hidden or run.width == 0:
            sheet.hidden_columns.update(range(run.min, min(run.max, MOST_COLUMNS) + 1))


def _open_document(data: bytes, archive: ZipFile) -> list[Sheet]:
    from odfdo import Document

    if any(b"<!ENTITY" in archive.read(part) for part in archive.namelist() if part.endswith(".xml")):
        raise ValueError("it defines XML entities")
    document, sheets, tally = Document(io.BytesIO(data)), [], CellCount()
    for table in _counted(document.body.tables):
        sheet = Sheet(table.name or "", [], hidden=not document.get_table_displayed(table))
        for numbers, column in _runs(table.get_elements("descendant::table:table-column")):
            if _is_hidden(column):
                sheet.hidden_columns.update(range(numbers.start, min(numbers.stop, MOST_COLUMNS + 1)))
        sheet.rows = rows_of(_open_rows(table, sheet, tally), tally)
        sheets.append(sheet)
    return sheets


def _runs(elements: list[Any]) -> Iterator[tuple[range, Any]]:
    """Each row, column or cell with the numbers that it stands for. One blank may stand for a million."""
    numbers = range(1)
    for element in elements:
        yield (numbers := range(numbers.stop, numbers.stop + max(element.repeated or 1, 1))), element


def _is_hidden(line: Any) -> bool:
    in_closed_group = line.get_elements("ancestor::*[@table:display='false']")
    return bool(in_closed_group) or line.get_attribute("table:visibility") in ("collapse", "filter")


def _open_rows(table: Any, sheet: Sheet, tally: CellCount) -> Iterator[tuple[int, list[Any]]]:
    for numbers, row in _runs(table.get_elements("descendant::table:table-row")):
        cells: list[Any] = []
        for columns, cell in _runs(row.get_elements("table:table-cell|table:covered-table-cell")):
            if (value := _open_value(cell)) is None:
                continue
            if columns.stop > MOST_COLUMNS + 1:
                raise TooMuch(f"{MOST_COLUMNS:,} columns")
            cells += [None] * (columns.start - 1 - len(cells)) + [value] * len(columns)
            across, down = (
                int(cell.get_attribute(f"table:number-{way}-spanned") or 1) for way in ("columns", "rows")
            )
            if across * down > 1:
                tally.count(across * down)
                left, top = columns.start, numbers.start
                sheet.merges.append((left, top, left + across - 1, top + down - 1))
        for number in numbers if cells else ():
            if _is_hidden(row):
                sheet.hidden_rows.add(number)
            yield number, cells


def _open_value(cell: Any) -> Any:
    if cell.tag == "table:covered-table-cell":
        return None  # what a merge covers is out of the GM's sight
    if cell.type in (None, "string"):
        text = "\n".join(paragraph.inner_text for paragraph in cell.get_elements("text:p"))
        return text or (None if cell.type or cell.get_elements("text:p") else cell.formula)
    value = cell.value
    value = float(value) if isinstance(value, Decimal) else value
    return _percentage(value) if cell.type == "percentage" else value


READERS: dict[str, Callable[[bytes, ZipFile], list[Sheet]]] = {
    ".xlsx": _excel,
    ".xlsm": _excel,
    ".ods": _open_document,
}
