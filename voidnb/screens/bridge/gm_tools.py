"""The GM's tab. Most of its tools are orders like any other; the rest have a panel each."""

from itertools import count
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.rules.gm import (
    Add,
    AddCondition,
    AdjustTrack,
    Edit,
    GiveTurn,
    GMOrder,
    RollDice,
    SetLimits,
    SetPoints,
    SetRulings,
    features_of,
)
from voidnb.rules.orders import ORDERS
from voidnb.rules.ships import Ship
from voidnb.rules.turns import EndTurn
from voidnb.screens.base import Child, choice, column, notices
from voidnb.screens.forms.menus import stock_choices
from voidnb.screens.parts.order_controls import OrderControls
from voidnb.screens.parts.order_menu import Offer, offer_of

from .gm_panels import CaptainsPanel, CorrectionPanel, Panel, PointsPanel, TableStylePanel

TITLES: dict[Any, str] = {
    Edit: "Edit or move",
    Add: "Add to the battle",
    GiveTurn: "Choose who acts now",
    EndTurn: "End the Turn, and choose who is next",
    SetRulings: "Rulings",
    SetLimits: "Last Round and edges",
    AdjustTrack: "Move a track",
    AddCondition: "Add a condition",
    RollDice: "Roll any dice",
}
PANELS: tuple[type[Panel], ...] = PointsPanel, CorrectionPanel, TableStylePanel, CaptainsPanel


class GMTools:
    def __init__(self, battle: BaseBattle, orders: OrderControls) -> None:
        self._battle, self._orders = battle, orders
        self._tool: Any = Edit
        self._panel: Panel | None = None

    def choose(self, tool: Any) -> None:
        self._tool = tool
        self._panel = tool(self._battle, self._orders.tray) if tool in PANELS else None

    def offers(self) -> list[Offer]:
        return [] if self._panel else [offer_of(self._tool)]

    def describe(self) -> tuple[Child, Child]:
        """The choice of tool, and its panel if it is not an order."""
        kinds = dict.fromkeys(
            [Edit, *(kind for kind in ORDERS.values() if issubclass(kind, GMOrder)), EndTurn]
        )
        # A panel sets points, so their order is listed only if code has put it on the controls.
        tools: list[Any] = [*(kind for kind in kinds if kind is not SetPoints or kind is self._tool), *PANELS]
        game = self._battle.rulings.game
        chooser = choice(
            "Tool",
            ((game.say(TITLES.get(tool, tool.title)), tool) for tool in tools),
            self._tool,
            self.choose,
        )
        stock = self._tool is Add and choice(
            "Start from", stock_choices(game), None, self._copy, blank="A blank ship"
        )
        return column(chooser, stock), self._panel and column(self._panel, notices(), classes="scroll")

    def _copy(self, ship: Ship) -> None:
        position = self._battle.position
        names = (ship.name if number == 1 else f"{ship.name} {number}" for number in count(1))
        taken = {*position.units, *features_of(position)}
        self._orders.load(Add(ship.but(name=next(name for name in names if name not in taken))))
