"""A side's view for the players to watch, mirrored into a window that has no line to the kernel."""

from pathlib import Path

import anywidget

from voidnb.api import BattleOrView
from voidnb.plots.cards import fleet_html
from voidnb.widgets.base.elements import Column, Html, Row, Select, mark
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.instruments.map import Map
from voidnb.widgets.instruments.news import Result
from voidnb.widgets.instruments.status import ending_html, turn_html


class Mirror(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("mirror.js").read_text("utf-8")


class Screen(Live):
    """The Turn, the map, the fleet and the latest dice."""

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table, "vn-screen")
        self._turn, self._fleet = Html(), Html()
        self._map, self._result = self.lead(Map(table, height=470, width=960)), self.lead(Result(table))
        self.children = (self._turn, self._map, self._fleet, self._result)
        self.redraw()

    def redraw(self) -> None:
        self._turn.value = turn_html(self.table) + ending_html(self.table)
        self._fleet.value = fleet_html(self.table)
        self._map.redraw()
        self._result.redraw()


class PlayersScreen(Live):
    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table, "vn-players")
        self.side = Select("As seen by", self.guard(self.redraw))
        self._holder = Column()
        about = "Drag the new window to the players' screen. It shows this picture and nothing else."
        self._controls = Column(Row(self.side, Mirror(), classes="vn-narrow"), Html(about, "vn-aside"))
        self.children = (self._controls, self._holder)

    def set_aside(self, aside: bool) -> None:
        """Out of the GM's way, but still drawn, as the second window copies it."""
        mark(self, "vn-offstage", aside)

    def redraw(self) -> None:
        self.side.offer((side, side) for side in self.table.sides)
        if not self._holder.children or self._holder.children[0].table.side != self.side.chosen:
            self._holder.fill(Screen(battle_behind(self.table).view(self.side.chosen)))
