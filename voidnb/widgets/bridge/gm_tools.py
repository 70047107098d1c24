"""The GM's tab. Most of its tools are orders like any other; the rest have a panel each."""

from itertools import count
from typing import Any

from voidnb.api import BattleOrView
from voidnb.rules.gm import Add, Edit, GiveTurn, GMOrder, SetRulings, features_of
from voidnb.rules.orders import ORDERS, Order
from voidnb.rules.ships import Ship
from voidnb.rules.turns import EndTurn
from voidnb.widgets.base.elements import Action, Select, show
from voidnb.widgets.base.live import Live
from voidnb.widgets.forms.menus import stock_choices
from voidnb.widgets.instruments.dice_tray import after_dice, dice_come_first
from voidnb.widgets.instruments.order_controls import OrderControls

from .gm_panels import Captains, Correction, Panel, TableStyle

TITLES: dict[Any, str] = {
    Edit: "Edit or move",
    Add: "Add to the battle",
    GiveTurn: "Choose who acts now",
    EndTurn: "End the Turn, and choose who is next",
    SetRulings: "Rulings",
}


PANELS: tuple[Any, ...] = Correction, TableStyle, Captains


class GMTools(Live):
    def __init__(self, table: BattleOrView, orders: OrderControls, on_change: Action) -> None:
        super().__init__(table, "vn-scroll")
        self._orders, self._on_change = orders, on_change
        self._panels: dict[Any, Panel] = {}
        self.chooser = Select("Tool", self.guard(self._pick), "vn-chooser")
        kinds: Any = dict.fromkeys([Edit, *(k for k in ORDERS.values() if issubclass(k, GMOrder)), EndTurn])
        self.chooser.offer((TITLES.get(tool, tool.title), tool) for tool in (*kinds, *PANELS))
        self.stock = Select("Start from", after_dice(self, self._copy_stock))
        self._tool: Any = None

    def _pick(self) -> None:
        if dice_come_first(self):
            self.chooser.chosen = self._tool
        else:
            self.display(True)

    def choose(self, tool: type[Order]) -> None:
        self.chooser.chosen = tool
        self.display(True)

    def display(self, on: bool) -> None:
        """Show the chosen tool, or put them all away."""
        tool: Any = self.chooser.chosen if on else None
        self._tool = tool
        show(self.chooser, on)
        show(self.stock, tool is Add)
        show(self, tool in PANELS)
        if tool in PANELS and tool not in self._panels:
            self._panels[tool] = self.lead(tool(self.table))
            self.children += (self._panels[tool],)
        for each, panel in self._panels.items():
            show(panel, each is tool)
            if each is not tool and isinstance(panel, Correction):
                panel.tray.lapse()  # or dice that nobody can see would hold up the bridge
        if tool is None:
            return
        show(self._orders, tool not in PANELS)
        if tool in PANELS:
            self._on_change()
            self._panels[tool].redraw()
            return
        if tool is Add and not self.stock.choices:
            self.stock.offer([("a blank ship", None), *stock_choices()])
        self._orders.offer([tool])

    def _copy_stock(self) -> None:
        ship: Ship | None = self.stock.chosen
        if ship is None:
            return
        position = self.table.position
        names = (ship.name if number == 1 else f"{ship.name} {number}" for number in count(1))
        taken = {*position.units, *features_of(position)}
        self.stock.chosen = None
        self._orders.load(Add(ship.but(name=next(name for name in names if name not in taken))))
