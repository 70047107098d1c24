"""A map that stays as it was drawn, while the battle goes on."""

from typing import Any

from voidnb.api import BattleOrView
from voidnb.plots.map import figure, summary
from voidnb.rules.orders import Order
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.base.output import close_on_rerun

WIDTH, HEIGHT = 720, 400


def picture(table: BattleOrView, order: Order | None = None, **options: Any) -> FigureView:
    """The map as it is now, at the size of an illustration. It takes the options of `battle.plot`."""
    drawn = figure(table, order, **{"width": WIDTH, "height": HEIGHT} | options)
    view = FigureView(drawn, summary(table) + (f"\nPreview: {order!r}" if order else ""))
    view.layout.max_width = f"{WIDTH}px"
    close_on_rerun(view)
    return view
