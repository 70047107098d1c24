"""The tabs beside the map. Each offers the orders that the ship has the statistics for."""

from voidnb.api import Battle, BattleOrView
from voidnb.rules.helm import Reposition
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.units import Unit
from voidnb.widgets.base.elements import Action, Column, Select, Toggle, show
from voidnb.widgets.base.live import Live
from voidnb.widgets.forms.form import kind_of
from voidnb.widgets.forms.menus import ship_orders
from voidnb.widgets.forms.scope import Scope
from voidnb.widgets.instruments.dice_tray import dice_come_first
from voidnb.widgets.instruments.order_controls import OrderControls

from .gm_tools import GMTools

HELM, GUNS, ACTIONS, OUT_OF_TURN, GM = "Helm", "Guns", "Actions", "Out of Turn", "GM"


def station_of(kind: type[Order]) -> str:
    if not issubclass(kind, ShipOrder):
        return GM
    if kind.is_helm:
        return HELM
    return GUNS if kind.role == "gunnery" or kind.clause in ("A1", "A9") else ACTIONS


def _place_in_list(kind: type[ShipOrder]) -> str:
    """Manoeuvres and shots keep the order of the rules, and the other actions go by the alphabet."""
    return "" if kind is Reposition else " " if kind.is_helm or kind.clause == "A9" else kind.title


class Stations(Live):
    def __init__(self, table: BattleOrView, on_change: Action, on_done: Action) -> None:
        super().__init__(table, "vn-helm")
        self._on_change = on_change
        self.tabs = Toggle("", self.guard(self._pick), "vn-tabs")
        self.ship = Select("Ship", self.guard(self._pick), "vn-off")
        self.orders = self.lead(OrderControls(table, on_change=on_change, on_done=on_done))
        self.gm: GMTools | None = None
        self._top = Column(self.ship, classes="vn-fixed")
        self._chosen: dict[str, type[Order]] = {}  # what each tab was left on
        self._tab, self._phase, self._coasting = "", object(), True
        self.children = (self.tabs, self._top, self.alert, self.orders)

    @property
    def tab(self) -> str:
        return str(self.tabs.chosen)

    def _is_ours(self, ship: Unit) -> bool:
        return self.table.side in (None, ship.side)

    def _kinds(self, tab: str) -> list[type[ShipOrder]]:
        position = self.table.position
        ship = position.units.get(self.ship.chosen if tab == OUT_OF_TURN else position.active)
        if ship is None or not self._is_ours(ship):
            return []
        kinds = sorted(ship_orders(Scope(position, ship)), key=_place_in_list)
        if tab == OUT_OF_TURN:
            return [kind for kind in kinds if kind.may_be_reflexive(ship)]
        return [kind for kind in kinds if station_of(kind) == tab]

    def redraw(self) -> None:
        table = self.table
        position = table.position
        others = [
            s for s in position.ships() if s.name != position.active and self._is_ours(s) and s.reflexive
        ]
        self.ship.offer((ship.name, ship.name) for ship in others)
        tabs = [HELM, *(tab for tab in (GUNS, ACTIONS, OUT_OF_TURN) if self._kinds(tab))]
        tabs += [GM] * isinstance(table, Battle)
        # Follow the Turn: the helm while it can move, and then the guns. A GM at work is left in peace.
        ship = position.units.get(position.active)
        phase = position.round, position.active, bool(ship and ship.movement)
        wanted = self.tabs.chosen
        if phase != self._phase and wanted != GM:
            if phase[2]:
                wanted = HELM
            elif wanted != ACTIONS:
                wanted = next((tab for tab in (GUNS, ACTIONS) if tab in tabs), HELM)
        if self._coasting != position.rulings.coasting:
            self._chosen.pop(HELM, None)  # Reposition leads the list while a table uses its own movement
        self._phase, self._coasting = phase, position.rulings.coasting
        self.tabs.offer(((tab, tab) for tab in tabs), HELM if table.declared else wanted)
        self._switch()

    def _pick(self) -> None:
        if dice_come_first(self):
            self.tabs.chosen, self.ship.chosen = self._tab, self.orders.by or self.ship.chosen
        else:
            self._switch()

    def _switch(self) -> None:
        table, tab, orders = self.table, self.tab, self.orders
        if orders.menu.kind:
            self._chosen[self._tab] = orders.menu.kind
        self._tab = tab
        show(self.tabs, not table.declared)
        show(self.ship, tab == OUT_OF_TURN)
        show(self._top, tab in (OUT_OF_TURN, GM))
        orders.by = self.ship.chosen if tab == OUT_OF_TURN else None
        if tab == GM and self.gm is None:
            self.gm = self.lead(GMTools(table, orders, self._on_change))
            self._top.children += (self.gm.chooser, self.gm.stock)
            self.children += (self.gm,)
        if self.gm:
            self.gm.display(tab == GM)
        if tab != GM:
            show(orders)
            orders.offer(self._kinds(tab), self._chosen.get(tab))

    def load(self, order: Order, by: str | None = None) -> None:
        """Go to an order's tab, and fill its controls."""
        kind, position = kind_of(order), self.table.position
        tab = OUT_OF_TURN if by not in (None, position.active) else station_of(kind)
        if tab not in self.tabs.choices or (tab == OUT_OF_TURN and by not in self.ship.choices):
            raise ValueError(self.table.why_not(order, by) or f"{kind.title} cannot be given here. Use do().")
        self.tabs.chosen, self.ship.chosen = tab, by or self.ship.chosen
        self._switch()
        if self.gm and tab == GM:
            self.gm.choose(kind)
        self.orders.load(order)
