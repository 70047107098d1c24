"""One player's station, for a phone."""

from voidnb.battle.declaring import upsets_an_attack
from voidnb.battle.history import Step
from voidnb.plots import cards
from voidnb.rules.actions.reactions import targets_of
from voidnb.rules.orders import Order
from voidnb.screens.base import (
    Child,
    Node,
    box,
    button,
    column,
    follow,
    html,
    note,
    notices,
    progress,
    row,
    stamp_of,
    text,
)
from voidnb.screens.bridge.stations import GUNS, HELM
from voidnb.screens.bridge.turn_strip import turn_strip
from voidnb.screens.parts import Result
from voidnb.screens.parts.live import Live
from voidnb.screens.parts.order_controls import Reading
from voidnb.screens.parts.points import points_line
from voidnb.screens.parts.status import ending, round_of
from voidnb.screens.table import Player, Seat, Table
from voidnb.screens.table.crew import crew_line, doings

from .pointing import PointingTactics
from .stations import LOG, SeatStations, SeatTray
from .turn_end import TurnEnd, names_of
from .view import SeatView

PAUSED = "The GM has paused the battle. What you have set up will still be here."
GONE = "This seat is no longer in the battle. Ask the GM for another."


class SeatScreen(Live):
    battle: SeatView

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(view := SeatView(table, seat))
        self._table, self._seat = table, seat
        self._tray = SeatTray(view, lambda: self._why_not_yet(self._lined_up))
        self._stations = SeatStations(view, self._tray, self._after_order)
        self._tactics = PointingTactics(table, view, self._stations)
        self._result = Result(view, self._after_order, self._tray)
        self._turn_end = TurnEnd(table, view, self._tray, self._run_captains)
        self._touched: object = None  # the Turn in which the controls were used, since this seat's last order
        self._read: list[Step] | None = None
        self._lined_up: Order | None = None
        self.player = Player(
            seat, self._is_mid_order, self._is_mid_attack, lambda: bool(view.choices), self._drop_order
        )

    # Taking turns with the others.

    def _is_mid_order(self) -> bool:
        return bool(self._tray.waiting or self.battle.is_attacking)

    def _drop_order(self) -> None:
        self._tray.drop()
        if self.battle.is_attacking:
            self.battle.withdraw()
        self._table.changed()

    def _is_mid_attack(self) -> bool:
        order = self._tray.waiting and self._tray.waiting.order
        return bool(order and targets_of(order))

    def _holders(self) -> list[Player]:
        """The crewmates who are in the middle of an order."""
        return [each for each in self._table.mid_order(self._seat.side) if each is not self.player]

    def _why_wait_for(self, holders: list[Player]) -> str | None:
        if holders:
            return f"{holders[0].seat.name} is rolling. Go ahead once those dice are in."
        return "An attack comes first. Go ahead once it is rolled." if self.battle.crewmates_attack else None

    def _why_not_yet(self, order: Order | None) -> str | None:
        """Only a crewmate's attack holds an order up, and only one that would upset it."""
        if not (self.battle.declared or (order and upsets_an_attack(order))):
            return None
        return self._why_wait_for([each for each in self._holders() if each.is_mid_attack()])

    def touch(self) -> None:
        """Call this before each event, so that the others hear only of orders that someone has set up."""
        self._read = self._last_step()
        self._touched = self.battle.round, self.battle.position.active

    def _after_order(self) -> None:
        self._touched = None
        self._turn_end.think_again()
        if not self.battle.choices:  # or the captain's next order would take away the chance to spend luck
            self._run_captains()

    def _run_captains(self) -> None:
        self._touched = None
        if self.battle.has_captain_to_play:
            progress("The computer is taking its Turns…")
            self._table.run_captains()

    def _doing(self, reading: Reading) -> str:
        view = self.battle
        if self._tray.waiting:
            return "is rolling"
        if view.is_attacking:
            return "is attacking"
        if self._touched != (view.round, view.position.active):
            return ""
        if view.declared:
            return "is choosing a reaction" * bool(view.reactions())
        return f"lines up {_in_brief(reading.order)}" if reading.order and not reading.refusal else ""

    # The picture.

    def describe(self) -> Node:
        follow(table := self._table)
        if self._seat not in table.seats.values():
            return box(note(GONE), classes="panel")
        self._tactics.catch_up()
        self._stations.catch_up()
        self._tactics.pointed = table.pointed(self._seat.side)
        reading = self._stations.orders.read()
        self._lined_up = reading.order
        if (doing := self._doing(reading)) != self.player.doing:
            self.player.doing = doing
            table.changed()
        controls = (
            note(PAUSED) if table.is_paused else self._stations.describe(reading, self._tactics.selected)
        )
        return box(
            self._top(),
            self._map(reading),
            column(not table.is_paused and self._way_on(), controls, classes="side"),
            classes="seat",
        )

    def _call(self) -> tuple[str, bool]:
        """What is going on, and whether it is this player's moment."""
        view, seat = self.battle, self._seat
        active, declared = view.position.active, view.declared
        if self._table.is_paused:
            return "Paused", False
        if self._tray.waiting or (declared and not declared.waiting and view.can_roll_declared):
            return f"Your roll, {seat.name}", True
        if declared and view.reactions():
            return f"Incoming, {seat.name}!", True
        if declared:
            return f"Waiting for {declared.waiting[0] if declared.waiting else declared.attacker}", False
        if ending(view):
            return f"Victory for {view.winner}" if view.winner else "A draw", False
        if view.has_captain_to_play and view.choices:
            return "Spend luck, or play on", True
        if not view.owns(active):
            return f"{active or 'Another side'}'s Turn", False
        if seat in self._table.done and (others := self._turn_end.undecided(online=True)):
            return f"Waiting for {names_of(others, self._table)}", False
        ship = view.position.units[active]
        if (
            ship.has_stations(view.rulings)
            and seat.officer in ship.officers_acted
            and not (ship.movement and self._stations.tab == HELM)
        ):
            return f"Finished, {seat.name}?", True
        what = {HELM: "helm", GUNS: "shot"}.get(self._stations.tab, "Turn")
        return f"Your {what}, {seat.name}", True

    def _top(self) -> Node:
        view, seat = self.battle, self._seat
        call, is_moment = self._call()
        ship = view.position.active if view.owns(view.position.active) else seat.ship
        about = dict.fromkeys(filter(None, [round_of(view), "" if is_moment else seat.name, ship]))
        end = not self._table.is_paused and self._turn_end.describe(self._why_wait_for(self._holders()))
        return column(
            row(
                box(
                    text(call, "title", role="status"),
                    box(points_line(view, seat.officer), text(" · ".join(about)), classes="aside about-seat"),
                    classes="grow",
                ),
                end,
                classes="nowrap",
            ),
            not seat.ship and turn_strip(view, self._tactics.show_ship),
            crew_line(self._table, seat.side, seat),
            notices(),
            classes="heading-bar" + " moment" * is_moment,
        )

    def _map(self, reading: Reading) -> Node:
        """Whatever others cause lies over the map, so that no control moves from under a finger."""
        view, tactics, table = self.battle, self._tactics, self._table
        tools = row(tactics.point_button(), tactics.tools(reading), classes="tools")
        messages = column(ending(view), notices(), doings(table, view.side, self._seat), classes="messages")
        last = view.last_rolled()
        is_held = table.is_paused or self._seat in table.done or self._why_not_yet(last and last[1].order)
        luck = not is_held and self._result.luck()
        return box(
            tactics.figure(reading),
            row(messages, tools, classes="over"),
            column(self._news() or tactics.advice(reading), luck, classes="under"),
            classes="map-area on-void",
        )

    def _news(self) -> Child:
        """The latest dice, or at first the briefing, until the player's next tap."""
        view, latest = self.battle, self._result.latest()
        if self._read == self._last_step() or (
            self._stations.tab == LOG and not (view.declared or view.choices)
        ):
            return None
        if not (view.steps or view.briefing):
            return None
        news = latest if view.steps else box(html(cards.briefing_html(view, titled=False)), classes="news")
        return row(news, button("Hide the news", lambda: None, "quiet", icon="✕"), classes="toast nowrap")

    def _last_step(self) -> list[Step]:
        return list(self.battle.steps[-1:])

    def _way_on(self) -> Child:
        """What the acting ship has left, or a button for whatever is holding the battle up."""
        view, holders = self.battle, self._holders()
        if holders and not any(each.is_online for each in holders):
            name = holders[0].seat.name
            return button(
                f"{name} is offline. Call off that order", holders[0].drop_order, key=f"Drop {name}"
            )
        if view.has_captain_to_play and not (view.declared or self._tray.waiting):
            lucky = [each for each in self._table.crew(view.side) if each.is_online and each.has_luck()]
            waits_for = holders or ([] if self.player in lucky else lucky)
            why = f"Wait for {waits_for[0].seat.name}, who has just rolled." if waits_for else None
            return button("Play on", self._run_captains, "primary", why=why, stamp=stamp_of(len(view.steps)))
        ship = view.active
        if ship and view.owns(ship.name) and view.rulings.actions:
            return html(cards.mark_terms(cards.actions_html(ship), self.battle.rulings.combat), "left")
        return None


def _in_brief(order: Order) -> str:
    title, targets = order.title, targets_of(order) or [getattr(order, "target", "")]
    return f"{title} on {targets[0]}" if targets[0] else title
