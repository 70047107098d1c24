"""The history in a `.void` file: one line of JSON for each thing that happened."""

from itertools import count
from typing import Annotated, cast

import msgspec
from msgspec import Meta, Raw, Struct

from voidnb.battle.history import Entry, History, Step
from voidnb.dice.live import Roll
from voidnb.rules import limits
from voidnb.rules.events import Event
from voidnb.rules.orders import Order
from voidnb.rules.position import Position

from .changes import Changes, between, encode

HISTORY = "history:\n"
MOST_LINES = 500_000
MOST_WORK = 30_000_000  # steps times units, which is what a history costs in memory

NO_ORDER = Raw(b"null")

Count = Annotated[int, Meta(ge=0, le=MOST_LINES)]


class Line(Struct, tag_field="is", tag=str.lower, omit_defaults=True, forbid_unknown_fields=True):
    """One line of a history."""


class Opening(Line):
    """The whole first position. `check` is of the YAML above, and at least `lines` more lines follow."""

    check: int
    lines: Count
    position: Changes
    identity: Annotated[str, Meta(pattern="^[0-9a-f]{0,32}$")] = ""  # format 1 has none


class Did(Line, tag="step"):
    step: Count
    round: Annotated[int, Meta(ge=1, le=limits.ROUNDS)]
    ship: str
    title: str
    order: Raw = NO_ORDER
    by: str | None = None
    passed: bool = True
    events: tuple[Event, ...] = ()
    changes: Changes = {}


class Correction(Line):
    """The next `steps` lines replace all but the first `keep` steps, and one Undo takes them all back."""

    keep: Count
    steps: Annotated[int, Meta(ge=1, le=MOST_LINES)]


class Undo(Line):
    pass


class Redo(Line):
    pass


class Declared(Line):
    """An attack that waits for reactions or dice. With no order, it has been called off."""

    order: Raw = NO_ORDER
    by: str | None = None
    waiting: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()


class About(Line):
    """What has changed in the YAML above since it was written."""

    title: str | None = None
    briefing: str | None = None
    notes: str | None = None
    seed: int | None = None
    players: str | None = None
    captains: dict[str, str] | None = None


class OldStep(Step, frozen=True):
    """A step whose order this voidnb cannot make, such as a house rule that is not loaded."""

    written: bytes = b""


decode = msgspec.json.Decoder(Opening | Did | Correction | Undo | Redo | Declared | About).decode


def text_of(line: Line) -> str:
    return f"- {encode(line).decode()}"


def written(order: Order | None) -> Raw:
    return Raw(encode(order.to_plain())) if order else NO_ORDER


def keep_lines(entry: Entry, lines: tuple[str, ...]) -> None:
    """An entry never changes, so its text is made once for every save, autosave and download."""
    vars(entry)["lines"] = lines


def lines_of(entry: Entry, before: Position) -> tuple[str, ...]:
    """A line for each of an entry's steps, which follow on from this position."""
    if "lines" not in vars(entry):
        changes = map(between, (before, *entry.positions), entry.positions)
        keep_lines(entry, tuple(map(_step_line, count(entry.at + 1), entry.steps, changes)))
    return cast(tuple[str, ...], vars(entry)["lines"])


def _step_line(number: int, step: Step, changes: Changes) -> str:
    order = Raw(step.written) if isinstance(step, OldStep) else written(step.order)
    return text_of(
        Did(number, step.round, step.ship, step.title, order, step.by, step.passed, step.events, changes)
    )


def turn_over(history: History, back: bool) -> int:
    """Undo or redo, and give the cost, which is high only for a correction of long ago."""
    before = len(history.steps)
    history.undo() if back else history.redo()
    entry = (history.undone if back else history.entries)[-1]
    return 10 * (before + len(history.steps) - 2 * entry.at)
