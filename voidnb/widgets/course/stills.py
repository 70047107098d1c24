"""Outputs that stay as they were made: a map, and a chance."""

from typing import Any

from ...battle import words
from ...battle.table import Table
from ...plots.map import figure, summary
from ...rules.orders import Order
from ..base.figure_view import FigureView
from ..base.output import close_on_rerun

WIDTH, HEIGHT = 720, 400


class chance(float):
    """A probability, which shows as a percentage."""

    def __repr__(self) -> str:
        return words.percent(self)


def picture(table: Table, order: Order | None = None, **options: Any) -> FigureView:
    """The map as it is now, at the size of an illustration. It takes the options of `battle.plot`."""
    drawn = figure(table, order, **{"width": WIDTH, "height": HEIGHT} | options)
    view = FigureView(drawn, summary(table) + (f"\nPreview: {order!r}" if order else ""))
    view.layout.max_width = f"{WIDTH}px"
    close_on_rerun(view)
    return view
