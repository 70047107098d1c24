"""Rows that are not ships, such as a section's title, and the sides that rows above give to those below."""

import re
from collections.abc import Container
from itertools import pairwise
from typing import Any

from voidnb.files.catalogue import stock_ships
from voidnb.rules.errors import plain
from voidnb.rules.ships import HULLS

from .cells import is_unticked
from .headings import STAND_INS, Column, known_column, word_of
from .sheets import Row, Sheet, is_blank

SIDE = Column("ship", "side")


def filled(cells: list[Any]) -> dict[int, Any]:
    """A row's cells by index. Boxes run on down a sheet, so an unticked one is as good as blank."""
    return {n: cell for n, cell in enumerate(cells) if not is_blank(cell) and not is_unticked(cell)}


def is_aside(cells: list[Any], names: Container[str]) -> bool:
    """Whether a row is empty, a total, a # comment or a table's ruled line. A ship may be named "#2"."""
    said = [str(cell) for cell in filled(cells).values()]
    if all(re.fullmatch(r"[-=_:`\s]+", text) for text in said):
        return True
    if not re.match(r"(?i)#|(sub|grand )?totals?:?$", said[0]) or said[0] in names:
        return False
    kinds = set(map(plain, (*HULLS, *(ship.name for ship in stock_ships()))))
    return not any(plain(text).endswith(kind) for text in said[1:] for kind in kinds)


def repeats(cells: list[Any], headings: list[Any]) -> bool:
    return len(cells) == len(headings) and list(map(str, cells)) == list(map(str, headings))


def without_titles(sheet: Sheet, top: int, rows: list[Row]) -> tuple[list[Row], dict[int, tuple[int, str]]]:
    """The other rows, and each section's title with its column, by the number of its row.

    A name alone on a row may also be a ship that is not finished, so a title needs some other sign.
    """
    headings = sheet.rows[top][1]
    filled_in = {number: filled(cells) for number, cells in sheet.rows}
    alone = {n: next(iter(said.items())) for n, said in filled_in.items() if len(said) == 1}
    meanings = [known_column(str(heading)) or STAND_INS.get(word_of(str(heading))) for heading in headings]
    for number, _ in rows if SIDE in meanings else ():
        # A side with only a remark beside it heads a section as surely as one that is alone.
        said = {n: cell for n, cell in filled_in[number].items() if n < len(meanings) and meanings[n]}
        if list(said) == [meanings.index(SIDE)]:
            alone[number] = said.popitem()
    over_headings = [n for (n, _), (_, cells) in pairwise(sheet.rows) if repeats(cells, headings)]
    titles = {n for n in over_headings if n in alone and (n > sheet.rows[top][0] or len(over_headings) > 1)}
    across = {row for left, row, right, _ in sheet.merges if right > left}
    words = set(map(plain, {str(cell) for n, cells in rows if n not in alone for cell in cells}))
    for number, _ in rows[:-1]:
        if number in alone:
            index, cell = alone[number]
            column = known_column(str(headings[index])) if index < len(headings) else None
            if column and (column.owner != "ship" or column.field in ("weapons", "officers", "notes")):
                continue
            text = str(cell)
            is_set_off = number in across or (text.isupper() and len(text) > 2) or text != _bare(text)
            is_first = number == rows[0][0]
            is_side = column == SIDE or plain(text) in words
            if isinstance(cell, str) and (titles or is_first or is_set_off or is_side):
                titles.add(number)
    return [row for row in rows if row[0] not in titles], {
        number: (alone[number][0], _bare(str(alone[number][1]))) for number in sorted(titles)
    }


def _bare(title: str) -> str:
    return title.strip(" -–—=*:[]")


def shared_sides(
    written: dict[int, str | None], titles: dict[int, tuple[int, str]], side_index: int | None
) -> dict[int, str]:
    """The side of each ship whose cell is blank, by its row. `written` has each ship's own cell.

    Where two neighbours both give their side, sides are not written once for a group, and a blank is a blank.
    """
    is_by_group = not any(a and b and plain(a) == plain(b) for a, b in pairwise(written.values()))
    spellings = {plain(side): side for side in reversed(written.values()) if side}
    sides: dict[int, str] = {}
    section = current = None
    for number in sorted({*written, *titles}):
        if number in titles:
            index, title = titles[number]
            if index == side_index or not spellings or plain(title) in spellings:
                section = current = spellings.get(plain(title), title)
        elif side := written[number]:
            current = side if is_by_group else section
        elif current:
            sides[number] = current
    return sides
