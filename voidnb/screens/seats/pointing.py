"""Pointing at the map."""

from voidnb.screens.base import Node, button
from voidnb.screens.bridge.tactics import Tactics
from voidnb.screens.table import Table

from .stations import SeatStations
from .view import SeatView

COVERED = 34, 60  # px, for the buttons and the news, which lie over a seat's map at any width


class PointingTactics(Tactics):
    """After Point is pressed, the next tap on the map is shown to the whole side."""

    is_pointing = False

    def __init__(self, table: Table, view: SeatView, stations: SeatStations) -> None:
        super().__init__(view, stations)
        self._table, self._seat = table, view.seat

    def _covered(self) -> tuple[int, int]:
        return COVERED

    @property
    def _is_picking(self) -> bool:
        return self.is_pointing or super()._is_picking

    def click(self, x: float, y: float, name: str | None) -> None:
        if self.is_pointing:
            self.is_pointing = False
            self._table.point(self._seat, (x, y))
        else:
            super().click(x, y, name)

    def point_button(self) -> Node:
        def press() -> None:
            self.is_pointing = not (self.is_pointing or self._table.is_pointing(self._seat))
            self._table.point(self._seat, None)

        is_on = self.is_pointing or self._table.is_pointing(self._seat)
        return button("Point", press, "quiet", pressed=is_on, hint="Show the others a place on the map")
