"""Reading a roster from code: its ships, or one error that names every fault."""

import logging
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from voidnb.files.disk import FilePath, as_path, read_bytes
from voidnb.rules.errors import remedy
from voidnb.rules.ships import Ship

from .books import Book, open_book
from .findings import Finding, HiddenRows
from .sheets import LARGEST, from_frame

if TYPE_CHECKING:
    import pandas as pd

MOST_NAMED = 200  # faults in one message

_log = logging.getLogger(__name__)


def read_ships(
    source: "FilePath | pd.DataFrame",
    sheet: str | None = None,
    *,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    hidden_rows: HiddenRows = "omit",
    side: str | None = None,
) -> list[Ship]:
    """The ships in a CSV, TSV, Excel, OpenDocument, `.void` or Foundry JSON file, or a DataFrame.

    `sheet` picks one of a workbook's, and `encoding` names a text file's. `columns` says what a heading
    means: one of ours, "shown" to the ship's side, "secret" or "ignore". A workbook's `hidden_rows` are left
    out, or come in as hidden ships ("hide"), or as any others ("show"). Ships with no side join `side`.
    """
    choices: dict[str, Any] = {"sheet": sheet, "columns": columns, "hidden_rows": hidden_rows, "side": side}
    if isinstance(source, str | os.PathLike):
        path = as_path(source)
        return ships_from_bytes(read_bytes(path, LARGEST), path.name, encoding=encoding, **choices)
    import pandas as pd

    if not isinstance(source, pd.DataFrame):
        raise ValueError(f"Cannot read ships from {source!r:.80}. Give a file's name, or a DataFrame.")
    try:
        book = Book([from_frame(source).upright()])
    except ValueError as error:
        raise ValueError(f"The DataFrame: {error}") from None
    return _ships(book, "The DataFrame", choices)


def ships_from_bytes(data: bytes, name: str, encoding: str | None = None, **choices: Any) -> list[Ship]:
    """The ships in a file's contents, with the choices that `read_ships` takes."""
    return _ships(open_book(data, name, encoding), name, choices)


def _ships(book: Book, name: str, choices: dict[str, Any]) -> list[Ship]:
    try:
        roster = book.read(**choices)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    keys = [each.key for each in roster.columns]
    for key in map(str, choices.get("columns") or ()):
        is_unread = roster.faults and (not keys or "!" in key)
        if not is_unread and key.casefold() not in map(str.casefold, keys):
            raise ValueError(f"{name} has no column {key!r:.80}. {remedy(key, keys)}")
    if roster.faults:
        raise ValueError(_listed(name, roster.faults, "From code"))
    if roster.doubts:
        _log.warning("%s", _listed(name, roster.doubts, "For another reading"))
    return roster.ships


def _listed(name: str, findings: list[Finding], lead_in: str) -> str:
    lines = [
        f"{name}{',' if each.where else ':'} {each}"
        + f" {lead_in}, add {each.argument}." * bool(each.argument)
        for each in findings[:MOST_NAMED]
    ]
    if len(findings) > MOST_NAMED:
        lines.append(f"There are {len(findings) - MOST_NAMED:,} more.")
    return "\n".join(lines)
