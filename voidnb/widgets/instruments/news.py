"""What has happened: the latest result, and the log."""

from collections.abc import Sequence
from functools import partial

from voidnb.api import BattleOrView
from voidnb.battle import words
from voidnb.battle.choices import Choice
from voidnb.battle.history import Step
from voidnb.dice.questions import Helm
from voidnb.plots import cards
from voidnb.widgets.base.elements import Action, Buttons, Html
from voidnb.widgets.base.live import Live, battle_behind

from .dice_tray import Tray, after_dice, choice_label
from .order_words import foregone

MOST_NEWS = 12


def _told(steps: Sequence[Step]) -> str:
    lines = (f"{words.heading(step)}. {words.under_heading(step)}".rstrip() for step in steps)
    return "\n".join(lines) or "Nothing has happened yet."


class Result(Live):
    """What has just happened, with its dice, and the luck that can still be spent on them."""

    def __init__(self, table: BattleOrView, on_done: Action = lambda: None) -> None:
        super().__init__(table, "vn-result")
        self._count = len(table.steps)
        self._news: Sequence[Step] = ()
        self._told = Html(classes="vn-news")
        self.luck = Buttons()
        self.tray = Tray(self.guard, done=on_done)
        self.children = (self._told, self.luck, self.tray)
        self.redraw()

    def _spend(self, choice: Choice) -> None:
        rolling = self.table.reopen().choose(choice)
        if choice.roll.typed:
            self.tray.take(rolling)
        else:
            rolling.finish()

    def redraw(self) -> None:
        steps = self.table.steps
        if len(steps) != self._count or not (steps and self._news and steps[-1] is self._news[-1]):
            # Captains can play many steps for one click, and all of them are news.
            self._news = steps[max(0, min(self._count, len(steps) - 1), len(steps) - MOST_NEWS) :]
            self._count = len(steps)
        self._told.value = f'<div role="status">{"".join(map(cards.step_html, self._news))}</div>'
        self.tray.keep_up(self.table.position)
        choices = self.table.choices
        self.tray.same_course = any(isinstance(each.roll.question, Helm) for each in choices) and bool(
            # Not a view's own earlier position, which may lie before steps that it never saw.
            foregone(battle_behind(self.table).history.positions[-2], steps[-1].order, steps[-1].by)
        )
        self.luck.offer(
            (choice_label(each, choices, self.tray.same_course), after_dice(self, partial(self._spend, each)))
            for each in choices
        )

    def summary(self) -> str:
        return _told(self._news)


class Log(Live):
    """The `last` steps of the battle, newest first, with every modifier and its clause."""

    def __init__(self, table: BattleOrView, last: int = 40) -> None:
        super().__init__(table, "vn-logbook")
        self.last = last
        self._rows = Html()
        self._more = Buttons()
        self.children = (self._rows, self._more)
        self.redraw()

    def _lengthen(self) -> None:
        self.last *= 2
        self.redraw()

    def redraw(self) -> None:
        steps = self.table.steps
        self._rows.value = cards.log_html(steps, self.last)
        self._more.offer([("Show earlier steps", self.guard(self._lengthen))] * (len(steps) > self.last))

    def summary(self) -> str:
        return _told(self.table.steps[-self.last :])
