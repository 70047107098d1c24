"""A result that does not change: words above a figure."""

from typing import Any

from voidnb.plots.style import Json
from voidnb.screens.base import Node, Screen, column, figure, html

USUAL_HEIGHT = 400


class Captioned(Screen):
    def __init__(self, drawn: Json, summary: str, caption: str = "") -> None:
        """`caption` is safe markup."""
        layout = drawn.get("layout", {})
        self._drawn = drawn | {"layout": layout | {"height": layout.get("height") or USUAL_HEIGHT}}
        self._summary, self._caption = summary, caption

    def describe(self) -> Node:
        return column(html(self._caption), figure(self._drawn, self._summary))

    def summary(self) -> str:
        return self._summary

    def picture(self) -> Any:
        return self._drawn
