"""The drawer that holds orders side by side."""

from voidnb.api import BattleOrView
from voidnb.plots import cards
from voidnb.plots.odds import comparison_figure, table_html
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Buttons, Html, show
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.base.live import Live


class Comparing(Live):
    """Orders that were set aside with Compare. They last until the battle moves on."""

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self.rows: list[list[Order]] = []
        self._for: tuple[object, str | None] = table.position, None
        self._table, self._chart, self._buttons = Html(), FigureView(), Buttons()
        self.children = (self._table, self._buttons, self._chart)

    def add(self, order: Order, by: str | None) -> None:
        if self._for != (self.table.position, by):
            self.rows, self._for = [], (self.table.position, by)
        self._show([*self.rows, [order]])

    def _show(self, rows: list[list[Order]]) -> None:
        if rows:
            compared = self.table.compare(*(row if row[1:] else row[0] for row in rows), by=self._for[1])
            self._table.value = table_html(compared.cells(), compared.note)
            self._chart.show(comparison_figure(compared), repr(compared))
        if len(rows) < 2:
            hint = cards.note_html("Set up another order above, and press Compare to put it beside these.")
            self._table.value = self._table.value + hint if rows else hint.replace("another", "an")
        self.rows = rows
        show(self._chart, rows)
        join = (
            "Give the last two one after the other",
            self.guard(lambda: self._show([*rows[:-2], rows[-2] + rows[-1]])),
        )
        self._buttons.offer(
            [join] * (len(rows) > 1) + [("Clear", self.guard(lambda: self._show([])))] * bool(rows)
        )

    def redraw(self) -> None:
        if self._for[0] is not self.table.position or not self.rows:
            self._show([])
