"""The views of a battle that can stand alone: the map, a ship's card, the last result and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from voidnb.battle import words
from voidnb.battle.choices import Choice
from voidnb.battle.history import Step
from voidnb.battle.table import Table, as_name
from voidnb.plots import cards
from voidnb.plots.map import Chart, summary
from voidnb.plots.style import side_colours
from voidnb.rules.orders import Order

from ..base.elements import Action, Buttons, Html
from ..base.figure_view import FigureView
from ..base.part import Live
from .tray import Tray, choice_label

MOST_NEWS = 12


def turn_html(table: Table) -> str:
    """The Round, whose Turn it is, and what is left of that Turn."""
    ship, winner = table.active, len(table.sides) > 1 and table.winner
    whose = f"<b>{cards.escape(ship.name)}</b>" if ship else "waiting"
    whose += f" ({cards.escape(ship.side)})" if ship and ship.side != ship.name else ""
    parts = [f"<span>Round {table.round} · {whose}</span>"]
    if (
        ship
        and ship.in_play
        and table.rulings.actions
        and (ship.weapons or ship.crew or ship.pools or ship.officers)
    ):
        parts.append(cards.actions_html(ship))
    if table.side:
        parts.append(f'<span class="vn-chip vn-quiet">as {cards.escape(table.side)} sees it</span>')
    if winner:
        tone = "vn-good" if table.side in (None, winner) else "vn-bad"
        parts.append(f'<b class="vn-chip {tone}" role="status">★ Victory for {cards.escape(winner)}</b>')
    return f'<div class="vn-turn">{"".join(parts)}</div>'


class Map(Live):
    """The map, which follows the battle. `options` are those of `battle.plot`."""

    def __init__(
        self,
        table: Table,
        order: Order | None = None,
        *,
        on_click: Callable[[float, float, str | None], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(table, "vn-map")
        self.order, self._options, self._previewed = order, options, dict[str, Any]()
        self._chart = Chart(table)
        self.view = FigureView(self._figure(), summary(table))
        click = self.guard(on_click or self._sight)
        self.view.on_click(lambda where: click(*where))
        self.children = (self.view,)

    def _sight(self, x: float, y: float, name: str | None) -> None:
        sighted = name in self.table and self.table.position.active not in ("", name)
        self.say(repr(self.table.sight(name)) if name and sighted else "")

    def _figure(self) -> Any:
        if self._chart.table is not self.table:
            self._chart = Chart(self.table)
        return self._chart.figure(self.order, **self._options | self._previewed)

    def preview(self, order: Order | None, **options: Any) -> None:
        """Draw an order's outcomes, until the next call."""
        self.order, self._previewed = order, options
        self.redraw()

    def redraw(self) -> None:
        self.view.show(self._figure(), summary(self.table))

    def summary(self) -> str:
        return summary(self.table) + (f"\nPreview: {self.order!r}" if self.order else "")

    def picture(self) -> Any:
        return self.view.figure


class ShipCard(Live):
    """A ship's card, kept up to date. With no name it shows the ship whose Turn it is."""

    def __init__(self, table: Table, name: str | None = None) -> None:
        if name is not None:
            table[name]
        super().__init__(table)
        self.name = as_name(name)
        self._card = Html()
        self.children = (self._card,)
        self.redraw()

    def _status(self) -> Any:
        name = self.name or self.table.position.active
        return next((unit for unit in self.table if unit.name == name), None)

    def redraw(self) -> None:
        if ship := self._status():
            active = ship.name == self.table.position.active
            self._card.value = cards.card(ship, side_colours(self.table)[ship.side], active)
        else:
            self._card.value = cards.note_html(self.summary())

    def summary(self) -> str:
        return repr(ship) if (ship := self._status()) else "That ship is not in sight."


class Log(Live):
    """The `last` steps of the battle, newest first, with every modifier and its clause."""

    def __init__(self, table: Table, last: int = 40) -> None:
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


def _told(steps: Sequence[Step]) -> str:
    return (
        "\n".join(f"{words.heading(step)}. {words.tell(step)}" for step in steps)
        or "Nothing has happened yet."
    )


class Result(Live):
    """What has just happened, with its dice, and the luck that can still be spent on them."""

    def __init__(self, table: Table, on_done: Action = lambda: None) -> None:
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
        self.tray.drop()
        choices = self.table.choices
        self.luck.offer(
            (choice_label(each, choices), self.guard(partial(self._spend, each))) for each in choices
        )

    def summary(self) -> str:
        return _told(self._news)
