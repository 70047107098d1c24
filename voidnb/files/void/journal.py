"""Writing a battle's history, all at once or as it happens."""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw

from voidnb.battle.battle import BaseBattle
from voidnb.battle.declaring import Pending
from voidnb.battle.history import Entry, History
from voidnb.rules.orders import Order

from .changes import NOWHERE, between, encode
from .head import captain_names, check_of, read_head, write_head
from .lines import (
    HISTORY,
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
    turn_over,
)


def _text(line: Line) -> str:
    return f"- {encode(line).decode()}\n"


def _written(order: Order | None) -> Raw:
    return Raw(encode(order.to_plain())) if order else NO_ORDER


class Journal:
    """A battle as text that only grows: `whole()` once, and then `more()` after each change."""

    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._start()

    def _start(self) -> None:
        self._told = History(self._battle.position_at(0))  # the history as a reader of the text has it
        self._lines = self._work = 0
        self._pending: Pending | None = None
        self._about = self._about_now()

    def _about_now(self) -> dict[str, Any]:
        battle = self._battle
        return {**battle.about, "seed": battle.seed, "captains": captain_names(battle)}

    def whole(self) -> str:
        self._start()
        first = self._told.positions[0]
        head = write_head(self._battle, first, self._battle.seed)
        lines = self._new_lines()
        opening = Opening(
            check_of(read_head(head)), len(lines), between(NOWHERE, first), self._battle.identity
        )
        return "".join([head, HISTORY, _text(opening), *lines])

    def more(self) -> str:
        return "".join(self._new_lines())

    def _new_lines(self) -> list[str]:
        lines = list(map(_text, self._news()))
        self._lines += len(lines)
        if self._lines >= MOST_LINES or self._work > MOST_WORK:  # it could not be opened again
            raise ValueError(
                "This battle's history is too long for a file. Save its present position as a scenario."
            )
        return lines

    def _news(self) -> Iterator[Line]:
        told, history = self._told, self._battle.history
        kept = min(len(told.entries), len(history.entries))
        while kept and told.entries[kept - 1] is not history.entries[kept - 1]:
            kept -= 1
        has_moved = not kept == len(told.entries) == len(history.entries)
        yield from self._back(len(told.entries) - kept)
        yield from self._forward(history.entries[kept:])
        if len(told.undone) != len(history.undone) or (
            told.undone and told.undone[0] is not history.undone[0]
        ):
            has_moved = True
            yield from self._forward(history.undone[::-1])
            yield from self._back(len(history.undone))
        pending = self._battle.pending
        if pending is not (None if has_moved else self._pending):
            yield (
                Declared(_written(pending.order), pending.by, pending.waiting, pending.rolls)
                if pending
                else Declared()
            )
        self._pending = pending
        if (about := self._about_now()) != self._about:
            yield About(**{name: value for name, value in about.items() if value != self._about[name]})
            self._about = about

    def _back(self, times: int) -> Iterator[Line]:
        for _ in range(times):
            self._work += turn_over(self._told, back=True)
            yield Undo()

    def _forward(self, entries: list[Entry]) -> Iterator[Line]:
        told = self._told
        for entry in entries:
            if told.undone and told.undone[-1] is entry:
                self._work += turn_over(told, back=False)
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
