"""Reading a history back. It runs no rule, and trusts no value."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import astuple

from voidnb.battle.declaring import Pending
from voidnb.battle.history import Entry, History, Step
from voidnb.dice.live import Roll, sides_of
from voidnb.dice.questions import MOST_DICE, Helm
from voidnb.rules.events import Attacked, Event, Moved, Swept
from voidnb.rules.orders import Order
from voidnb.rules.position import Position

from . import format_1
from .changes import FAR, FORMAT, NOWHERE, Changes, apply
from .head import Head, check_of, read_format, read_seed
from .lines import (
    MOST_LINES,
    MOST_WORK,
    NO_ORDER,
    About,
    Correction,
    Declared,
    Did,
    Line,
    OldStep,
    Opening,
    Redo,
    Undo,
    decode,
    keep_lines,
    lines_of,
    turn_over,
)
from .outline import Mistake


class Replay:
    """A history read back. `about` holds whatever its lines changed in the YAML above them.

    Where it agrees with the history that it is read `beside`, it takes that one's entries. They are then
    neither built again nor, as they are the same objects, slow to compare.
    """

    history: History
    identity: str

    def __init__(self, head: Head, text: str, first_line: int, beside: History | None) -> None:
        self.pending: Pending | None = None
        self.about: dict[str, Any] = {}
        self._head, self._number, self._work = head, first_line, 0
        self._format = read_format(head)
        self._known: list[Entry] = []
        self._orders: dict[bytes, Order | None] = {bytes(NO_ORDER): None}
        if text.count("\n-") > MOST_LINES or text.count("\n") > 4 * MOST_LINES:
            raise ValueError(f"its history passes the limit of {MOST_LINES:,} lines. Open an earlier save.")
        self._read, self._steps = 0, text.count('"is":"step"')
        self._lines = self._decoded(text.split("\n"), first_line)
        try:
            self._replay(beside)
        except Mistake:
            raise
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise Mistake(
                self._number,
                f"the history is damaged: {str(error).rstrip('.'):.200}. Open another copy or an autosave, "
                "or delete everything from 'history:' down to keep just the scenario.",
            ) from None

    def _decoded(self, lines: list[str], first: int) -> Iterator[tuple[Line, str]]:
        for number, typed in enumerate(lines, first):
            if not (text := typed.strip()) or text.startswith("#"):
                continue
            self._number = number
            try:
                line = decode(text.removeprefix("-"))
            except msgspec.DecodeError:
                if number == first + len(lines) - 1:
                    return  # an append that was cut off before its line break
                raise
            self._read += 1
            yield line, text

    def _replay(self, beside: History | None) -> None:
        first, _ = next(self._lines, (None, ""))
        if not isinstance(first, Opening):
            raise ValueError("it does not start with the opening.")
        if first.check != check_of(self._head):
            raise Mistake(
                self._number,
                "the ships, features or rulings above were edited after this history was played, so it no "
                "longer follows from them. Undo that edit and make it in play (battle.edit), or delete "
                "everything from 'history:' down to start afresh from the edited scenario.",
            )
        self.history = History(self._apply(NOWHERE, first.position))
        if beside and beside.positions[0] == self.history.positions[0]:
            self._known = beside.entries + beside.undone[::-1]
        # A battle's format 1 save and its autosave share their opening and their seed.
        self.identity = first.identity or f"{first.check:08x}{(read_seed(self._head) or 0) % 2**64:x}"
        if self._steps * len(self.history.positions[0].units) > MOST_WORK:
            self._spend(MOST_WORK + 1)  # before the memory is taken, rather than after
        for line, text in self._lines:
            self._follow(line, text)
        if self._read <= first.lines:
            raise ValueError(f"it stops {first.lines + 1 - self._read:,} lines short.")

    def _apply(self, before: Position, changes: Changes, events: tuple[Event, ...] = ()) -> Position:
        return format_1.apply(before, changes, events) if self._format == 1 else apply(before, changes)

    def _follow(self, line: Line, text: str) -> None:
        history = self.history
        if isinstance(line, About):
            self.about |= {k: v for k, v in msgspec.structs.asdict(line).items() if v is not None}
            return
        self.pending = None
        if isinstance(line, Did):
            history.add(self._entry(len(history.steps), [(line, text)]))
        elif isinstance(line, Correction) and line.keep <= len(history.steps):
            self._spend(len(history.steps) - line.keep)
            steps = list(islice(self._lines, line.steps))
            if len(steps) == line.steps:  # a correction that was cut off never happened
                history.add(self._entry(line.keep, steps))
        elif isinstance(line, Undo | Redo):
            self._spend(turn_over(history, back=isinstance(line, Undo)))
        elif isinstance(line, Declared):
            if order := self._order(bytes(line.order)):
                _check_named(history.positions[-1:], *line.waiting, line.by or "")
                for roll in line.rolls:
                    _check_event(roll, history.positions[-1:])
                self.pending = Pending(order, line.by, line.waiting, line.rolls)
        else:
            raise ValueError("this line is out of place.")

    def _entry(self, at: int, read: list[tuple[Line, str]]) -> Entry:
        (lines, texts), entries = zip(*read, strict=True), self.history.entries
        place, before = len(entries), self.history.positions[at]
        if place < len(self._known) and (not entries or entries[-1] is self._known[place - 1]):
            known = self._known[place]
            if known.at == at and lines_of(known, before) == texts:
                return known
        entry = self._built(at, lines)
        if self._format == FORMAT:
            keep_lines(entry, texts)
        return entry

    def _built(self, at: int, lines: tuple[Line, ...]) -> Entry:
        steps, positions = [], [self.history.positions[at]]
        for number, line in enumerate(lines, at + 1):
            if not isinstance(line, Did) or line.step != number:
                raise ValueError(f"step {number} should come here, so a line is missing or doubled.")
            positions.append(self._apply(positions[-1], line.changes, line.events))
            self._spend(len(positions[-1].units))
            _check_named(positions[-2:], line.ship, line.by or "")
            for event in line.events:
                _check_event(event, positions[-2:])
            order = self._order(written := bytes(line.order))
            step = Step(line.round, line.ship, line.title, order, line.by, line.events, line.passed)
            steps.append(OldStep(*astuple(step), written) if not order and line.order != NO_ORDER else step)  # type: ignore[call-arg]
        return Entry(at, tuple(steps), tuple(positions[1:]))

    def _order(self, written: bytes) -> Order | None:
        if written not in self._orders:
            fields = msgspec.json.decode(written, type=dict[str, Any])
            try:
                self._orders[written] = Order.from_plain(fields)
            except ValueError:
                self._orders[written] = None  # what it did is recorded, so the battle opens without it
        return self._orders[written]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise Mistake(
                self._number,
                f"its steps times its units pass the limit of {MOST_WORK:,}. Open an earlier save.",
            )


def _check_named(positions: list[Position], *names: str) -> None:
    for name in names:
        if name and name not in positions[-1].units and name not in positions[0].units:
            raise ValueError(f"it has no unit named {name!r:.130}.")


def _check_event(event: Event, positions: list[Position]) -> None:
    """The types are right by now. Check the sizes, so that the log and the map can draw it."""
    numbers: list[float] = []
    if isinstance(event, Roll):
        test = event.question
        sides, dice = sides_of(test), 1 if isinstance(test, Helm) else test.dice
        for faces in event.faces, *(throw.faces for throw in event.throws):
            if not (event.throws and faces and min(faces) >= 1 and max(faces) <= sides):
                raise ValueError("a die shows a face that it does not have.")
        if not 0 < dice <= len(event.faces) <= 10 * MOST_DICE:
            raise ValueError("a roll has the wrong number of dice.")
        numbers = [
            event.score,
            event.shifts,
            *(term[1] for term in event.attempt.terms + event.attempt.against),
        ]
        numbers += [test.target if isinstance(test, Helm) else getattr(test, "dn", 0)]
        numbers += [sides, getattr(test, "add", 0)]
    elif isinstance(event, Moved):
        _check_named(positions, event.unit or "?")
        course = event.course
        if not course.legs:
            raise ValueError("a move has no legs.")
        numbers = [event.early, course.x, course.y, course.heading, course.velocity]
        for leg in course.legs:
            numbers += astuple(leg)
    elif isinstance(event, Attacked):
        _check_named(positions, event.unit or "?", event.target or "?")
        numbers = [*event.line, event.wounds, event.base or 0, event.resilience]
    elif isinstance(event, Swept):
        _check_named(positions, event.unit or "?")
        numbers = [event.x, event.y, event.radius]
    if numbers and max(map(abs, numbers)) > 10 * FAR:
        raise ValueError("a number is impossibly large.")
