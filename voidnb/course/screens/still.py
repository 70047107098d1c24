"""Screens that do not change: a map as it was drawn, and a sheet to print."""

from typing import Any

from voidnb.battle.perspective import Perspective
from voidnb.course.printed.card import card_page
from voidnb.course.printed.page import page
from voidnb.course.printed.reference import TITLE, sheet_html, sheet_text
from voidnb.course.wording import tell_order
from voidnb.plots import map as maps
from voidnb.plots.style import Json
from voidnb.rules.orders import Order, ShipOrder
from voidnb.screens.base import Node, Screen, button, column, figure, html, request

WIDTH, HEIGHT = 720, 400
PHONE, NARROW = 350, 480  # px: in a box narrower than NARROW, the map is drawn PHONE wide


class PictureScreen(Screen):
    """The map as it is now, at the size of an illustration. It takes the options of `battle.plot`."""

    def __init__(self, battle: Perspective, order: Order | None = None, **options: Any) -> None:
        self._drawn = maps.figure(battle, order, **{"width": WIDTH, "height": HEIGHT} | options)
        # Drawn now, since the battle may have moved on by the time that the box is known.
        self._for_a_phone = maps.figure(battle, order, **{"height": HEIGHT} | options | {"width": PHONE})
        self._shown = self._drawn
        self._told = maps.summary(battle)
        if order:
            self._told += f"\nPreview: {tell_order(order) if isinstance(order, ShipOrder) else order.title}"

    def _resize(self, width: int, _: int) -> None:
        self._shown = self._for_a_phone if width < NARROW else self._drawn

    def describe(self) -> Node:
        return figure(self._shown, self._told, "illustration", resize=self._resize)

    def picture(self) -> Json:
        return self._drawn

    def summary(self) -> str:
        return self._told


class ReferenceScreen(Screen):
    def describe(self) -> Node:
        sheet = sheet_html()
        return column(
            button("Print this sheet", lambda: request("print", data=page(TITLE, sheet)), "primary start"),
            html(sheet),
        )

    def summary(self) -> str:
        return sheet_text()


class CardScreen(Screen):
    def __init__(self, station: str) -> None:
        self._page = card_page(station)

    def describe(self) -> Node:
        return button("Print this briefing as one card", lambda: request("print", data=self._page), "primary")

    def summary(self) -> str:
        return "A button that prints this briefing as one card."
