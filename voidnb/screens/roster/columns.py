"""The preview's list of columns: what each is taken for, and who will see it."""

from collections.abc import Callable, Iterator
from functools import partial

from voidnb.files.rosters.findings import IGNORE, SECRET, SHOWN, ColumnReading
from voidnb.files.rosters.headings import Column, Owner, fields_for
from voidnb.screens.base import Node, box, choice, text
from voidnb.screens.forms.control import label_for

Settle = Callable[[str, str], object]  # takes a column's key, and its new meaning

AUDIENCES = {"everyone": "Everyone", "side": "Its own side", "gm": "Only you", "nobody": "Nobody"}
_PARTS: tuple[Owner, ...] = ("weapon", "officer")


def _meanings(readings: list[ColumnReading]) -> Iterator[tuple[str, str]]:
    """Every field of a ship, of each weapon and officer that has columns, and the name of one more."""
    game = readings[0].game
    yield "Your own", SECRET
    yield "Leave it out", IGNORE
    yield from sorted((label_for(field), field) for field in fields_for("ship", game))
    for part in _PARTS:
        used = {each.column.slot[0] for each in readings if each.column and each.column.owner == part}
        for number in sorted({*used, 1, max(used, default=0) + 1}):
            title = part.capitalize() + f" {number}" * (number > 1)
            for field in fields_for(part, game) if number in used else ["name"]:
                yield f"{title}: {label_for(field)}", Column(part, field, number).heading


def _chosen(reading: ColumnReading) -> str | None:
    if (column := reading.column) and column.owner in _PARTS:
        return Column(column.owner, column.field, column.slot[0]).heading
    return None if reading.in_doubt else SECRET if reading.meaning == SHOWN else reading.meaning


def _line(reading: ColumnReading, meanings: list[tuple[str, str]], settle: Settle) -> Node:
    key, pick = reading.key, partial(settle, reading.key)
    name = key.replace("!", ": ", 1) if key != reading.heading else key
    if reading.heading and not key.endswith(reading.heading):
        name = f"{reading.heading} ({name})"
    audiences = [(AUDIENCES["gm"], SECRET), (AUDIENCES["side"], SHOWN)]
    return box(
        box(box(name, tag="b"), text(" · ".join(reading.examples), "aside"), classes="roster-heading"),
        choice(
            f"{name} is taken for",
            meanings,
            _chosen(reading),
            pick,
            "bare",
            blank="Choose…",
            problem="Choose its meaning." * reading.in_doubt,
        ),
        choice(f"{name} is seen by", audiences, reading.meaning, pick, "bare")
        if reading.meaning in (SHOWN, SECRET)
        else text(AUDIENCES[reading.audience], "roster-audience"),
        text(reading.why and f"{reading.why}.", "aside roster-why"),
        classes="roster-column",
        role="listitem",
    )


def column_list(readings: list[ColumnReading], most: int, settle: Settle) -> Node:
    meanings = list(_meanings(readings))
    titles = (text(title, "heading") for title in ("Column", "Taken for", "Seen by"))
    listed = [each for index, each in enumerate(readings) if index < most or each.in_doubt][: 2 * most]
    return box(
        box(*titles, classes="roster-column roster-titles", aria_hidden="true"),
        box(*(_line(each, meanings, settle) for each in listed), role="list", aria_label="Columns"),
        text(
            "Other sides learn a ship's statistics by scanning it, or by unpacking a players' link.", "aside"
        ),
        classes="column roster-columns",
    )
