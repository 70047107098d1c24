"""The controls for choosing an order."""

from collections.abc import Collection, Iterable
from typing import Any

from voidnb.api import BattleOrView
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Action, Column, Select
from voidnb.widgets.base.figure_view import Click
from voidnb.widgets.forms import OrderForm


class OrderPicker(Column):
    """The form for an order, under a menu if there are several kinds to choose from."""

    def __init__(
        self,
        table: BattleOrView,
        order: Order,
        kinds: Iterable[type[Order]],
        on_change: Action,
        skip: Collection[str] = (),
        reactions: bool = False,
    ) -> None:
        super().__init__()
        self._table, self._changed = table, on_change
        self._options: dict[str, Any] = {"skip": skip, "reactions": reactions}
        offered = list(dict.fromkeys(kinds))
        if type(order) not in offered:
            offered.insert(0, type(order))
        self.menu = Select("Order", self._switch, "vn-off" * (len(offered) == 1))
        self.menu.offer((kind.title, kind) for kind in offered)
        self._show(order)

    def _show(self, order: Order | type[Order]) -> None:
        self.form = OrderForm(self._table, order, on_change=self._changed, **self._options)
        self.menu.chosen = self.form.kind
        self.fill(self.menu, self.form)

    def _switch(self) -> None:
        # Power and turn carry over, so that two manoeuvres can be compared like for like.
        before = self.form.order
        self._show(self.menu.chosen)
        given = before.given() if before else {}
        self.form.set(**{name: value for name, value in given.items() if name in self.form.controls})
        self._changed()

    def load(self, order: Order) -> None:
        if type(order) not in self.menu.choices:
            titles = ", ".join(kind.title for kind in self.menu.choices)
            raise ValueError(f"{order!r:.80} is not on offer here. Choose from: {titles}.")
        if type(order) is self.form.kind:
            self.form.load(order)
        else:
            self._show(order)

    def attach(self, table: BattleOrView) -> None:
        self._table = table
        self.form.attach(table)

    def take(self, click: Click) -> None:
        """Use a click on the map for a target or a place, if the order has one."""
        if (click.unit and self.form.aim(click.unit)) or self.form.point(click.x, click.y):
            self._changed()
