"""The row of drawers under the bridge. Each is built when it is first opened."""

from collections.abc import Callable
from typing import Any

from voidnb.api import Battle, BattleOrView
from voidnb.rules.clauses import clauses
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Column, Toggle, show
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.instruments.news import Log

from .comparing import Comparing
from .players_screen import PlayersScreen
from .small_drawers import Cards, Notes, Rules, Sharing

FOR_ALL: dict[str, Callable[[BattleOrView], Live]] = {
    "Ships": Cards,
    "Log": Log,
    "Rules": Rules,
    "Comparison": Comparing,
}
FOR_THE_GM: dict[str, Callable[[BattleOrView], Live]] = {
    "GM's notes": Notes,
    "Players' screen": PlayersScreen,
    "Share": Sharing,
}


class Drawers(Live):
    """One is open at a time, and only that one is redrawn."""

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table, "vn-drawers")
        self.tabs = Toggle("", self.guard(self.redraw), "vn-tabs")
        self.opened: dict[str, Any] = {}
        self._body = Column()
        self._of, self._clause = table, ""
        self.children = (self.tabs, self._body)

    def redraw(self) -> None:
        table = self.table
        if table is not self._of:
            self._of, self.opened = table, {}
            self._body.fill()
        makers = FOR_ALL | (FOR_THE_GM if isinstance(table, Battle) else {})
        names = [name for name in makers if makers[name] is not Notes or battle_behind(table).notes]
        chosen = self.tabs.chosen if self.tabs.chosen in names else None
        self.tabs.offer(
            [(name, name) for name in names] + [("✕ Close", "")] * bool(chosen), chosen, blank=True
        )
        if chosen and chosen not in self.opened:
            self.opened[chosen] = self.lead(makers[chosen](table))
            self._body.children += (self.opened[chosen],)
        for name, drawer in self.opened.items():
            if isinstance(drawer, PlayersScreen):
                drawer.set_aside(name != chosen)
            else:
                show(drawer, name == chosen)
        if chosen == "Rules":
            self.opened[chosen].clause.chosen = self._clause
        if chosen:
            self.opened[chosen].redraw()

    def turn_to(self, clause: str) -> None:
        """Keep the rules open at the clause of the order on the controls."""
        if clause != self._clause and clause in clauses():
            self._clause = clause
            if self.tabs.chosen == "Rules":
                self.redraw()

    def compare(self, order: Order, by: str | None) -> None:
        self.tabs.chosen = "Comparison"
        self.redraw()
        self.opened["Comparison"].add(order, by)
