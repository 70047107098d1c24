"""The history in a `.void` file: one line of JSON for each thing that happened. Reading it runs no rule."""

import zlib
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import astuple

from ..battle.battle import Battle, Pending
from ..battle.history import Entry, History, Step
from ..dice.live import Roll
from ..dice.questions import MOST_DICE, Helm
from ..rules import limits
from ..rules.events import Attacked, Event, Moved, Swept
from ..rules.orders import Order
from ..rules.position import Position
from .changes import FAR, NOWHERE, Changes, apply, between, encode
from .outline import Mistake
from .scenarios import OPENING, WORDS, Head, captain_names, read_head, write_head

HISTORY = "history:\n"
MOST_LINES = 500_000
MOST_WORK = 30_000_000  # steps times units, which is what a history costs in memory

_NO_ORDER = Raw(b"null")

Count = Annotated[int, Meta(ge=0, le=MOST_LINES)]


class Line(Struct, tag_field="is", tag=str.lower, omit_defaults=True, forbid_unknown_fields=True):
    """One line of a history."""


class Opening(Line):
    """The whole first position. `check` is of the YAML above, and at least `lines` more lines follow."""

    check: int
    lines: Count
    position: Changes


class Did(Line, tag="step"):
    step: Count
    round: Annotated[int, Meta(ge=1, le=limits.ROUNDS)]
    ship: str
    title: str
    order: Raw = _NO_ORDER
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

    order: Raw = _NO_ORDER
    by: str | None = None
    waiting: tuple[str, ...] = ()


class About(Line):
    """What has changed in the YAML above since it was written."""

    title: str | None = None
    briefing: str | None = None
    notes: str | None = None
    seed: int | None = None
    captains: dict[str, str] | None = None


class OldStep(Step, frozen=True):
    """A step whose order this voidnb cannot make, such as a house rule that is not loaded."""

    written: bytes = b""


decode = msgspec.json.Decoder(Opening | Did | Correction | Undo | Redo | Declared | About).decode


def check_of(head: Head) -> int:
    """A checksum of the opening as typed, which comments, layout and later defaults leave alone."""
    typed = {key: head[key].plain() for key in OPENING if key in head}
    return zlib.crc32(msgspec.json.encode(typed, order="sorted"))


def _text(lines: list[Line]) -> str:
    return b"".join([b"- %b\n" % encode(line) for line in lines]).decode()


def _written(order: Order | None) -> Raw:
    return Raw(encode(order.to_plain())) if order else _NO_ORDER


def _turn_over(history: History, back: bool) -> int:
    """Undo or redo, and give the cost, which is high only for a correction of long ago."""
    before = len(history.steps)
    history.undo() if back else history.redo()
    entry = (history.undone if back else history.entries)[-1]
    return 10 * (before + len(history.steps) - 2 * entry.at)


class Journal:
    """A battle as text that only grows: `whole()` once, and then `more()` after each change."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._start()

    def _start(self) -> None:
        self._told = History(self._battle.position_at(0))  # the history as a reader of the text has it
        self._lines = self._work = 0
        self._pending: Pending | None = None
        self._about = self._about_now()

    def _about_now(self) -> dict[str, Any]:
        battle = self._battle
        return {name: getattr(battle, name) for name in (*WORDS, "seed")} | {
            "captains": captain_names(battle)
        }

    def whole(self) -> str:
        self._start()
        first = self._told.positions[0]
        head = write_head(self._battle, first, self._battle.seed)
        lines = self._within_limits(list(self._news()))
        opening = Opening(check_of(read_head(head)), len(lines), between(NOWHERE, first))
        return head + HISTORY + _text([opening, *lines])

    def more(self) -> str:
        return _text(self._within_limits(list(self._news())))

    def _within_limits(self, lines: list[Line]) -> list[Line]:
        """Never write what could not be opened again."""
        self._lines += len(lines)
        if self._lines >= MOST_LINES or self._work > MOST_WORK:
            raise ValueError(
                "This battle's history is too long for a file. Save its present position, with scenario=True."
            )
        return lines

    def _news(self) -> Iterator[Line]:
        told, history = self._told, self._battle.history
        kept = min(len(told.entries), len(history.entries))
        while kept and told.entries[kept - 1] is not history.entries[kept - 1]:
            kept -= 1
        moves = [*self._back(len(told.entries) - kept), *self._forward(history.entries[kept:])]
        if len(told.undone) != len(history.undone) or (
            told.undone and told.undone[0] is not history.undone[0]
        ):
            moves += [*self._forward(history.undone[::-1]), *self._back(len(history.undone))]
        yield from moves
        pending = self._battle.pending
        if pending is not (None if moves else self._pending):
            yield Declared(_written(pending.order), pending.by, pending.waiting) if pending else Declared()
        self._pending = pending
        if (about := self._about_now()) != self._about:
            yield About(**{name: value for name, value in about.items() if value != self._about[name]})
            self._about = about

    def _back(self, times: int) -> Iterator[Line]:
        for _ in range(times):
            self._work += _turn_over(self._told, back=True)
            yield Undo()

    def _forward(self, entries: list[Entry]) -> Iterator[Line]:
        told = self._told
        for entry in entries:
            if told.undone and told.undone[-1] is entry:
                self._work += _turn_over(told, back=False)
                yield Redo()
                continue
            if entry.at != len(told.steps) or len(entry.steps) != 1:
                yield Correction(entry.at, len(entry.steps))
            self._work += len(told.steps) - entry.at + sum(len(each.units) for each in entry.positions)
            told.add(entry)
            for index, step in enumerate(entry.steps, entry.at):
                order = Raw(step.written) if isinstance(step, OldStep) else _written(step.order)
                changes = between(told.positions[index], told.positions[index + 1])
                yield Did(
                    index + 1,
                    step.round,
                    step.ship,
                    step.title,
                    order,
                    step.by,
                    step.passed,
                    step.events,
                    changes,
                )


class Replay:
    """A history read back. `about` holds whatever its lines changed in the YAML above them."""

    history: History

    def __init__(self, head: Head, text: str, first_line: int) -> None:
        self.pending: Pending | None = None
        self.about: dict[str, Any] = {}
        self._head, self._number, self._work = head, first_line, 0
        self._orders: dict[bytes, Order | None] = {bytes(_NO_ORDER): None}
        if text.count("\n-") > MOST_LINES or text.count("\n") > 4 * MOST_LINES:
            raise ValueError(f"its history passes the limit of {MOST_LINES:,} lines. Open an earlier save.")
        self._read, self._steps = 0, text.count('"is":"step"')
        self._lines = self._decoded(text.split("\n"), first_line)
        try:
            self._replay()
        except Mistake:
            raise
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise Mistake(
                self._number,
                f"the history is damaged: {str(error).rstrip('.'):.200}. Open another copy or an autosave, "
                "or delete everything from 'history:' down to keep just the scenario.",
            ) from None

    def _decoded(self, lines: list[str], first: int) -> Iterator[Line]:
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
            yield line

    def _replay(self) -> None:
        first = next(self._lines, None)
        if not isinstance(first, Opening):
            raise ValueError("it does not start with the opening.")
        if first.check != check_of(self._head):
            raise Mistake(
                self._number,
                "the ships, features or rulings above were edited after this history was played, so it no "
                "longer follows from them. Undo that edit and make it in play (battle.edit), or delete "
                "everything from 'history:' down to start afresh from the edited scenario.",
            )
        self.history = History(apply(NOWHERE, first.position))
        if self._steps * len(self.history.positions[0].units) > MOST_WORK:
            self._spend(MOST_WORK + 1)  # before the memory is taken, rather than after
        for line in self._lines:
            self._follow(line)
        if self._read <= first.lines:
            raise ValueError(f"it stops {first.lines + 1 - self._read:,} lines short.")

    def _follow(self, line: Line) -> None:
        history = self.history
        if isinstance(line, About):
            self.about |= {k: v for k, v in msgspec.structs.asdict(line).items() if v is not None}
            return
        self.pending = None
        if isinstance(line, Did):
            history.add(self._entry(len(history.steps), [line]))
        elif isinstance(line, Correction) and line.keep <= len(history.steps):
            self._spend(len(history.steps) - line.keep)
            # A correction that was cut off never happened.
            if (
                len(steps := [each for _, each in zip(range(line.steps), self._lines, strict=False)])
                == line.steps
            ):
                history.add(self._entry(line.keep, steps))
        elif isinstance(line, Undo | Redo):
            self._spend(_turn_over(history, back=isinstance(line, Undo)))
        elif isinstance(line, Declared):
            if order := self._order(bytes(line.order)):
                _check_named(history.positions[-1:], *line.waiting, line.by or "")
                self.pending = Pending(order, line.by, line.waiting)
        else:
            raise ValueError("this line is out of place.")

    def _entry(self, at: int, lines: list[Line]) -> Entry:
        steps, positions = [], [self.history.positions[at]]
        for number, line in enumerate(lines, at + 1):
            if not isinstance(line, Did) or line.step != number:
                raise ValueError(f"step {number} should come here, so a line is missing or doubled.")
            positions.append(apply(positions[-1], line.changes))
            self._spend(len(positions[-1].units))
            _check_named(positions[-2:], line.ship, line.by or "")
            for event in line.events:
                _check_event(event, positions[-2:])
            order = self._order(written := bytes(line.order))
            step = Step(line.round, line.ship, line.title, order, line.by, line.events, line.passed)
            steps.append(OldStep(*astuple(step), written) if not order and line.order != _NO_ORDER else step)  # type: ignore[call-arg]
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
        sides, dice = (100, 1) if isinstance(test, Helm) else (6, test.dice)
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
