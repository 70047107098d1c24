"""The live map."""

from collections.abc import Callable
from typing import Any

from voidnb.api import BattleOrView
from voidnb.plots.map import WIDTH, Chart, summary
from voidnb.rules.orders import Order
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.base.live import Live


def tell_sighting(table: BattleOrView, name: str | None) -> str:
    """A unit's range and bearing from the ship whose Turn it is, if there are both."""
    sighted = name in table and table.position.active not in ("", name)
    return repr(table.sight(name)) if name and sighted else ""


class Map(Live):
    """The map, which follows the battle. `options` are those of `battle.plot`."""

    def __init__(
        self,
        table: BattleOrView,
        order: Order | None = None,
        *,
        on_click: Callable[[float, float, str | None], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(table, "vn-map")
        self.order, self._options, self._previewed = order, options, dict[str, Any]()
        self._chart = Chart(table)
        self.view = FigureView()
        self.view.on_resize(options.get("width", WIDTH), self.redraw)
        self.redraw()
        click = self.guard(on_click or self._sight)
        self.view.on_click(lambda where: click(*where))
        self.children = (self.view,)

    def _sight(self, x: float, y: float, name: str | None) -> None:
        self.say(tell_sighting(self.table, name))

    def preview(self, order: Order | None, **options: Any) -> None:
        """Draw an order's outcomes, until the next call."""
        self.order, self._previewed = order, options
        self.redraw()

    def redraw(self) -> None:
        if self._chart.table is not self.table:
            self._chart = Chart(self.table)
        options: dict[str, Any] = {**self._options, **self._previewed, "width": self.view.width}
        self.view.show(self._chart.figure(self.order, **options), summary(self.table))

    def summary(self) -> str:
        return summary(self.table) + (f"\nPreview: {self.order!r}" if self.order else "")

    def picture(self) -> Any:
        return self.view.figure
