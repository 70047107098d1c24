"""What the course's screens have in common."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from voidnb.battle.perspective import Perspective
from voidnb.course import progress
from voidnb.course.scoring import Verdict
from voidnb.plots.cards import escape, mark_terms, note_html
from voidnb.plots.map import Chart
from voidnb.plots.style import Json
from voidnb.rules.orders import Order
from voidnb.screens.base import Child, Node, box, button, column, figure, fold, html, row

LONGEST_IN_A_ROW = 16  # letters; longer answers go one above another
MAP_HEIGHT = 380


def progress_so_far() -> progress.Progress:
    """A lesson opens even if progress cannot be read. The next answer says what is wrong."""
    with suppress(ValueError):
        return progress.load()
    return progress.Progress()


def panel(*children: Child) -> Node:
    return column(*children, classes="panel lesson")


def title(words: str) -> Node:
    return box(words, classes="lesson-title")


def prose(*lines: str, classes: str = "", game: str = "") -> Node | None:
    return html(mark_terms("<br>".join(map(escape, lines)), game), classes)


def verdict_note(verdict: Verdict | None, game: str = "") -> Node | None:
    if verdict is None:
        return None
    return html(mark_terms(note_html(repr(verdict), "good" if verdict.right else "bad"), game))


def beside(picture: Child, *controls: Child) -> Node:
    return box(picture, column(*controls), classes="beside") if picture else column(*controls)


def answers(labels: list[str], picked: str | None, press: Callable[[str], object], stamp: str = "") -> Node:
    buttons = (button(each, partial(press, each), pressed=each == picked, stamp=stamp) for each in labels)
    is_wordy = any(len(label) > LONGEST_IN_A_ROW for label in labels)
    return (column if is_wordy else row)(*buttons, classes="answers", key="Answers")


def check_offered(label: str, labels: Iterable[str]) -> None:
    if label not in labels:
        raise ValueError(f"{label:.80} is not on offer. Choose from: {'; '.join(labels)}.")


class Spoiler:
    """Words that reach the page only when they are asked for."""

    def __init__(self, label: str, words: Callable[[], str], game: str = "") -> None:
        self._label, self._words, self._game, self.is_open = label, words, game, False

    def draw(self) -> Node:
        return fold(
            self._label,
            self.is_open,
            partial(setattr, self, "is_open"),
            lambda: prose(self._words(), game=self._game),
        )


class LessonMap:
    """A map beside an exercise, which keeps its frame while the order changes."""

    def __init__(self, battle: Perspective, **options: Any) -> None:
        self._chart, self._options = Chart(battle), {"height": MAP_HEIGHT, **options}

    def figure(self, battle: Perspective, order: Order | None = None, **options: Any) -> Json:
        self._chart.battle = battle
        return self._chart.figure(order, **self._options | options)

    def keeping_frame(self, battle: Perspective, drawn: Json) -> Json:
        """Another position, framed as `drawn` is, so that the map does not zoom in on a roll's result."""
        (left, right), (low, high) = (drawn["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
        margin = min(right - left, high - low) * 0.2
        return self.figure(battle, around=[(left + margin, low + margin), (right - margin, high - margin)])

    def node(self, drawn: Json, click: Callable[[float, float, str | None], object] | None = None) -> Node:
        return figure(drawn, f"Map: {self._chart.battle!r}", click=click, resize=self._chart.resize)
