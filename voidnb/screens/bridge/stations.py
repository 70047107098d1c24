"""The tabs beside the map. Each offers the orders that the ship has the statistics for."""

from collections import defaultdict

from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.rules.actions.act import Act, actions_of
from voidnb.rules.helm import Reposition
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.units import Unit
from voidnb.screens.base import Child, Handler, Node, choice, column, note
from voidnb.screens.forms.form import kind_of
from voidnb.screens.forms.menus import ship_orders
from voidnb.screens.forms.scope import Scope
from voidnb.screens.parts.dice_tray import Tray
from voidnb.screens.parts.order_controls import OrderControls, Reading
from voidnb.screens.parts.order_menu import MOST_IN_A_ROW, Offer, offer_of, offer_of_action
from voidnb.screens.parts.status import OUT_OF_SIGHT, card_of
from voidnb.screens.parts.upkeep import Upkeep

from .gm_tools import GMTools

HELM, GUNS, ACTIONS, SHIP, OFF_TURN, GM = "Helm", "Guns", "Actions", "Ship", "Off Turn", "GM"


def station_of(kind: type[Order]) -> str:
    if not issubclass(kind, ShipOrder):
        return GM
    if kind.is_helm:
        return HELM
    return GUNS if kind.role == "gunnery" or kind.clause in ("A1", "A9") else ACTIONS


def _place_in_list(kind: type[ShipOrder]) -> str:
    """Manoeuvres and shots keep the order of the rules, and the other actions go by the alphabet."""
    return "" if kind is Reposition else " " if kind.is_helm or kind.clause == "A9" else kind.title


class Stations:
    def __init__(self, battle: Perspective, tray: Tray, on_done: Handler) -> None:
        self.battle, self.tab = battle, HELM
        self.orders = OrderControls(battle, on_done=on_done, tray=tray)
        self._gm = GMTools(battle, self.orders) if isinstance(battle, BaseBattle) else None
        self._upkeep = Upkeep(battle) if isinstance(battle, BaseBattle) else None
        self._off_turn_ship: str | None = None
        self._chosen: dict[str, Offer | None] = {}  # what each tab was left on, this Turn
        self._offers = defaultdict[str, list[Offer]](list)  # by tab, as of the last `catch_up`
        self._turn: object = None
        self._could_move = False

    def _others(self) -> list[Unit]:
        """The ships that could act outside their Turns."""
        position = self.battle.position
        return [
            s
            for s in position.ships()
            if s.name != position.active and s.reflexive and self.battle.owns(s.name)
        ]

    def _list_orders(self) -> None:
        self._offers = defaultdict(
            list, {OFF_TURN: self._orders_of(self._off_turn_ship or "", off_turn=True)}
        )
        for offer in self._orders_of(self.battle.position.active):
            self._offers[self._tab_of(offer)].append(offer)

    def _orders_of(self, name: str, off_turn: bool = False) -> list[Offer]:
        position = self.battle.position
        if (ship := position.units.get(name)) is None or not self.battle.owns(name):
            return []
        kinds = sorted(ship_orders(Scope(position, ship)), key=_place_in_list)
        own = actions_of(position, ship)
        if off_turn:
            kinds = [kind for kind in kinds if kind.may_be_reflexive(ship)]
            own = [action for action in own if "reflexive" in action.cost]
        return [
            *(offer_of_action(action, position.rulings.game) for action in own),
            *(offer_of(kind) for kind in kinds if kind is not Act),
        ]

    def _tab_of(self, offer: Offer) -> str:
        return station_of(offer.kind)

    def tabs(self) -> list[str]:
        tabs = [HELM, *(tab for tab in (GUNS, ACTIONS) if self._offers[tab]), SHIP]
        return tabs + [OFF_TURN] * bool(self._offers[OFF_TURN]) + [GM] * bool(self._gm)

    def catch_up(self) -> None:
        """Follow the Turn: the helm while it can move, and then the guns. A GM at work is left in peace."""
        position, others = self.battle.position, [ship.name for ship in self._others()]
        if self._off_turn_ship not in others:
            self._off_turn_ship = next(iter(others), None)
        self._list_orders()
        ship = position.units.get(position.active)
        turn = (position.round, position.active, position.rulings.coasting)
        can_move = bool(ship and ship.movement)
        tabs, tab, is_new = self.tabs(), self.tab, turn != self._turn
        self._chosen[tab] = self.orders.menu.chosen
        if is_new:
            self._chosen.clear()
        if tab != GM and (is_new or can_move != self._could_move):
            tab = self._next_tab(tabs, can_move or ship is None, is_new)
        self._turn, self._could_move = turn, can_move
        self._show(tab if tab in tabs else tabs[0])

    def _next_tab(self, tabs: list[str], can_move: bool, is_new_turn: bool) -> str:
        if can_move:
            return HELM
        if self.tab == ACTIONS and not is_new_turn:
            return ACTIONS
        return next((each for each in (GUNS, ACTIONS) if each in tabs), HELM)

    def turn_to(self, tab: str) -> None:
        self._chosen[self.tab] = self.orders.menu.chosen
        self._show(tab)

    def _show(self, tab: str) -> None:
        self.tab, menu = tab, self.orders.menu
        menu.by = self._off_turn_ship if tab == OFF_TURN else None
        menu.offers = offers = self._gm.offers() if self._gm and tab == GM else self._offers[tab]
        chosen = self._chosen.get(tab)
        if chosen not in offers:
            chosen = offers[0] if offers and (tab == HELM or len(offers) <= MOST_IN_A_ROW) else None
        menu.choose(chosen)

    def _pick_ship(self, name: str) -> None:
        self._off_turn_ship = name

    def _card(self, name: str) -> Node | None:
        return self._upkeep.describe(name) if self._upkeep else card_of(self.battle, self.battle[name])

    def _why_no_order(self) -> str:
        battle = self.battle
        if battle.owns(battle.position.active):
            return "There is no order to give here."
        if battle.has_captain_to_play:
            return "It is the computer's Turn. Press Run enemy Turns."
        if battle.solo and not (battle.winner or battle.drawn):
            return "No computer captain flies the side that is to act. Hand it to one from the GM's bridge."
        if battle.drawn:
            return "The battle is over: a draw."
        return (
            f"The battle is over: victory for {battle.winner}."
            if battle.winner
            else "It is another side's Turn."
        )

    def describe(self, reading: Reading, selected: str | None) -> Node:
        battle, orders = self.battle, self.orders
        if battle.declared or orders.tray.waiting:
            return column(None, None, orders.showing(reading), classes="stations")
        top: Child = None
        body: Child = None
        if self.tab == SHIP:
            name = (
                selected
                or battle.position.active
                or next((s.name for s in battle if battle.owns(s.name)), "")
            )
            body = column(self._card(name) if name in battle else note(OUT_OF_SIGHT), classes="scroll")
        elif self.tab == OFF_TURN:
            top = choice(
                "Ship",
                ((ship.name, ship.name) for ship in self._others()),
                self._off_turn_ship,
                self._pick_ship,
            )
        elif self._gm and self.tab == GM:
            top, body = self._gm.describe()
        elif not orders.menu.offers:
            body = note(self._why_no_order())
        return column(self._tab_strip(), top, body or orders.showing(reading), classes="stations")

    def _tab_strip(self) -> Node:
        return choice("Station", ((tab, tab) for tab in self.tabs()), self.tab, self.turn_to, style="tabs")

    def load(self, order: Order, by: str | None = None) -> None:
        """Go to an order's tab, and fill its controls."""
        self.catch_up()
        kind, position = kind_of(order), self.battle.position
        tab = OFF_TURN if by not in (None, position.active) else self._tab_of(offer_of(kind))
        if tab == OFF_TURN and any(ship.name == by for ship in self._others()):
            self._off_turn_ship = by
        if tab != GM and not (
            any(offer.holds(order) for offer in self._offers[tab])
            and by in (None, position.active, self._off_turn_ship)
        ):
            raise ValueError(
                self.battle.why_not(order, by) or f"{kind.title} cannot be given from the bridge."
            )
        if tab == GM:
            self.battle.check(order) if self._gm is None else self._gm.choose(kind)
        self.turn_to(tab)
        self.orders.load(order)
