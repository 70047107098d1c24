"""The bridge's stations, with an officer's own orders first."""

from collections.abc import Callable

from voidnb.plots.cards import briefing_html
from voidnb.rules.actions.act import actions_of
from voidnb.rules.numbers import skill_key
from voidnb.rules.orders import ShipOrder
from voidnb.rules.ships import Officer
from voidnb.screens.base import Child, Handler, Node, button, column, html, row
from voidnb.screens.bridge.stations import ACTIONS, GUNS, HELM, OFF_TURN, SHIP, Stations, station_of
from voidnb.screens.parts import Log
from voidnb.screens.parts.dice_tray import Begin, Tray
from voidnb.screens.parts.order_controls import Reading
from voidnb.screens.parts.order_menu import Offer

from .view import SeatView

OWN, OTHER, LOG = "My orders", "Other", "Log"
STEPS_IN_LOG = 15


class SeatTray(Tray):
    """Its Roll button waits while its order would upset a crewmate's attack."""

    def __init__(self, view: SeatView, why_not_yet: Callable[[], str | None]) -> None:
        super().__init__(view)
        self._why_not_yet = why_not_yet

    def bar(
        self,
        label: str,
        begin: Begin,
        done: Handler | None,
        why: str | None = None,
        dice: bool = True,
        stamp: str = "",
    ) -> Node:
        if not (why or self.waiting) and (why := self._why_not_yet()):
            label = why.partition(".")[0]
        return super().bar(label, begin, done, why, dice, stamp)


class SeatStations(Stations):
    def __init__(self, view: SeatView, tray: Tray, on_done: Handler, last_roll: Callable[[], Child]) -> None:
        super().__init__(view, tray, on_done)
        self._last_roll = last_roll
        self.shows_roll = False  # in place of the next order, until the player has seen it
        self._seat, self._log = view.seat, Log(view, STEPS_IN_LOG)
        self._own_tabs: list[str] = []

    @property
    def _officer(self) -> Officer | None:
        ship = self.battle.position.units.get(self._seat.ship)
        return next(
            (each for each in (ship.officers if ship else ()) if each.name == self._seat.officer), None
        )

    def _role_of(self, offer: Offer) -> str | None:
        position = self.battle.position
        actions = actions_of(position, position.units[self._seat.ship]) if offer.fixed else ()
        own = next((action for action in actions if action.name == offer.fixed.get("action")), None)
        return (
            (own.role or skill_key(own.skill or ""))
            if own
            else offer.kind.role
            if issubclass(offer.kind, ShipOrder)
            else None
        )

    def _list_orders(self) -> None:
        self._own_tabs = self._tabs_of(officer) if (officer := self._officer) else []
        super()._list_orders()

    def _tabs_of(self, officer: Officer) -> list[str]:
        """Those for which an officer has dice of their own."""
        pools = set(officer.pools)
        roles = {skill: role for role, skill in self.battle.rulings.game.skills.items()}
        pools |= {roles.get(key, key) for key in map(skill_key, officer.skills)}
        flies = officer.pilot is not None or "piloting" in pools
        return [HELM] * flies + [GUNS] * ("gunnery" in pools) + [OWN] * bool(pools - {"gunnery"})

    def _tab_of(self, offer: Offer) -> str:
        tab, own, officer = station_of(offer.kind), self._own_tabs, self._officer
        if not (own and officer) or tab == HELM or tab in own:
            return tab
        return OWN if self._role_of(offer) in (*officer.pools, *map(skill_key, officer.skills)) else OTHER

    def tabs(self) -> list[str]:
        own = self._own_tabs
        orders = dict.fromkeys([*own, OTHER, HELM] if own else [HELM, GUNS, ACTIONS])
        offered = [tab for tab in orders if self._offers[tab]]
        return [*offered, SHIP, *[OFF_TURN] * bool(self._offers[OFF_TURN]), LOG]

    def _next_tab(self, tabs: list[str], can_move: bool, is_new_turn: bool) -> str:
        if not self.battle.owns(self.battle.position.active):
            return SHIP if self.tab == SHIP else LOG
        is_helm_back = can_move and self._own_tabs[:1] in ([], [HELM])  # after an Undo
        if not (is_new_turn or self.tab == HELM or is_helm_back):  # someone else has moved the ship
            return self.tab
        if own := [tab for tab in self._own_tabs if tab in tabs and (can_move or tab != HELM)]:
            return own[0]
        return super()._next_tab(tabs, can_move, is_new_turn)

    def _show(self, tab: str) -> None:
        """An officer's own orders open on one that can be given, short of one that takes the whole Turn."""
        is_first_look = tab == OWN and self._chosen.get(tab) is None
        super()._show(tab)
        menu = self.orders.menu
        if is_first_look and (first := menu.chosen):
            for offer in menu.offers:
                menu.choose(offer)
                order = menu.form and menu.form.order
                if order and "full-round" not in order.cost and not menu.obstacle(order):
                    return
            menu.choose(first)

    def turn_to(self, tab: str) -> None:
        self.shows_roll = False
        super().turn_to(tab)

    def describe(self, reading: Reading, selected: str | None) -> Node:
        is_free = not (self.battle.declared or self.orders.tray.waiting)
        if is_free and self.tab == LOG:
            self.shows_roll = False
            body = column(self._last_roll(), self._log, html(briefing_html(self.battle)), classes="scroll")
        elif is_free and self.shows_roll and (roll := self._last_roll()):
            onward = button("Carry on", lambda: self.turn_to(self.tab), "primary go")
            body = column(roll, column(row(onward), classes="foot"), classes="orders")
        else:
            self.shows_roll = self.shows_roll and not is_free
            return super().describe(reading, selected or self._seat.ship or None)
        return column(self._tab_strip(), None, body, classes="stations")
