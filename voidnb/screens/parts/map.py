"""The live map."""

from collections.abc import Callable
from typing import Any

from voidnb.battle.perspective import Perspective
from voidnb.plots.map import WIDTH, Chart, summary
from voidnb.rules.orders import Order
from voidnb.screens.base import Node, column, figure, notices, say

from .live import Live


def tell_sighting(battle: Perspective, name: str | None) -> str:
    """A unit's range and bearing from the ship whose Turn it is, if there are both."""
    sighted = name in battle and battle.position.active not in ("", name)
    return repr(battle.sight(name)) if name and sighted else ""


class Map(Live):
    """The map, which follows the battle. `options` are those of `battle.plot`."""

    def __init__(
        self,
        battle: Perspective,
        order: Order | None = None,
        *,
        on_click: Callable[[float, float, str | None], object] | None = None,
        on_drag: Callable[[float, float], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(battle)
        self.order, self._options, self._previewed = order, options, dict[str, Any]()
        self.width = WIDTH
        self._chart, self._click, self._drag = Chart(battle), on_click or self._sight, on_drag

    def _resize(self, width: int, height: int) -> None:
        self.width = width
        self._chart.resize(width, height)

    def _sight(self, x: float, y: float, name: str | None) -> None:
        if told := tell_sighting(self.battle, name):
            say(told)

    def preview(self, order: Order | None, **options: Any) -> None:
        """Draw an order's outcomes, until the next call."""
        self.order, self._previewed = order, options
        self.changed()

    def showing(self, order: Order | None, **options: Any) -> Node:
        """The figure alone, for a screen that says at each drawing what to preview."""
        drawn = self._chart.figure(order, **self._options | options)
        label = summary(self.battle).partition("\n")[0]
        return figure(drawn, label, "map", click=self._click, drag=self._drag, resize=self._resize, key="Map")

    def describe(self) -> Node:
        return column(self.showing(self.order, **self._previewed), notices())

    def summary(self) -> str:
        return summary(self.battle) + (f"\nPreview: {self.order!r}" if self.order else "")

    def picture(self) -> Any:
        return Chart(self.battle).figure(self.order, **self._options | self._previewed)
