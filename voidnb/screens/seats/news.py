"""What a seat is told: a few lines over the map, and its own last dice in full."""

from voidnb.battle import words
from voidnb.battle.history import Step
from voidnb.plots import cards
from voidnb.screens.base import Child, Node, box, button, column, html, notices, row, text
from voidnb.screens.parts import Result

from .view import SeatView

MOST_NEWS = 12


class SeatNews:
    def __init__(self, view: SeatView, result: Result) -> None:
        self._view, self._result = view, result
        self._read: tuple[int, list[Step]] | None = None  # how many steps, and the last of them

    def _now(self) -> tuple[int, list[Step]]:
        return len(self._view.steps), list(self._view.steps[-1:])

    def mark_read(self) -> None:
        self._read = self._now()

    def toast(self) -> Node | None:
        """What has happened since the player's last tap, or at first the briefing."""
        view, steps = self._view, self._view.steps
        if self._read == self._now() or not (steps or view.briefing):
            return None
        if steps:
            first = min(self._read[0] if self._read else 0, len(steps) - 1)
            lines = (" ".join(words.sentences(each, rolls=False)) for each in steps[first:][-MOST_NEWS:])
            news = box(box(*map(text, lines)), classes="news", role="status", tabindex="0")
        else:
            news = box(view.briefing, classes="news opening")
        return row(news, button("Hide the news", lambda: None, "quiet", icon="✕"), classes="toast nowrap")

    def last_roll(self, with_luck: bool) -> Child:
        """This seat's last dice in this Turn, with the luck that it can still spend on them."""
        if not (last := self._view.last_rolled()):
            return None
        told = cards.step_html(self._view.steps[last[0] - 1], brief=True)
        return column(
            html(cards.mark_terms(told, self._view.rulings.combat)),
            with_luck and self._result.luck(),
            notices(),
            classes="last-roll",
        )
