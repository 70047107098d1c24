"""Writing a battle's history, all at once or as it happens."""

from collections.abc import Iterator
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.battle.declaring import Pending
from voidnb.battle.history import Entry, History

from .changes import NOWHERE, between
from .head import captain_names, check_of, read_head, write_head
from .lines import (
    HISTORY,
    MOST_LINES,
    MOST_WORK,
    About,
    Correction,
    Declared,
    Opening,
    Redo,
    Undo,
    lines_of,
    text_of,
    turn_over,
    written,
)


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
        return "\n".join([head + HISTORY + text_of(opening), *lines, ""])

    def more(self) -> str:
        return "\n".join([*self._new_lines(), ""])

    def _new_lines(self) -> list[str]:
        lines = list(self._news())
        self._lines += len(lines)
        if self._lines >= MOST_LINES or self._work > MOST_WORK:  # it could not be opened again
            raise ValueError(
                "This battle's history is too long for a file. Save its present position as a scenario."
            )
        return lines

    def _news(self) -> Iterator[str]:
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
            yield text_of(
                Declared(written(pending.order), pending.by, pending.waiting, pending.rolls)
                if pending
                else Declared()
            )
        self._pending = pending
        if (about := self._about_now()) != self._about:
            yield text_of(About(**{key: now for key, now in about.items() if now != self._about[key]}))
            self._about = about

    def _back(self, times: int) -> Iterator[str]:
        for _ in range(times):
            self._work += turn_over(self._told, back=True)
            yield text_of(Undo())

    def _forward(self, entries: list[Entry]) -> Iterator[str]:
        told = self._told
        for entry in entries:
            if told.undone and told.undone[-1] is entry:
                self._work += turn_over(told, back=False)
                yield text_of(Redo())
                continue
            if entry.at != len(told.steps) or len(entry.steps) != 1:
                yield text_of(Correction(entry.at, len(entry.steps)))
            self._work += len(told.steps) - entry.at + sum(len(each.units) for each in entry.positions)
            yield from lines_of(entry, told.positions[entry.at])
            told.add(entry)
