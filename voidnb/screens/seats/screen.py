"""One player's station, for a phone."""

from voidnb.battle.declaring import upsets_an_attack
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

from .news import SeatNews
from .pointing import PointingTactics
from .stations import LOG, SeatStations, SeatTray
from .turn_end import TurnEnd, names_of
from .view import SeatView

PAUSED = "The GM has paused the battle. What you have set up will still be here."
HELD = "The ship gave up this Turn's Movement to evade."
GONE = "This seat is no longer in the battle. Ask the GM for another."


class SeatScreen(Live):
    battle: SeatView

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(view := SeatView(table, seat))
        self._table, self._seat = table, seat
        self._tray = SeatTray(view, lambda: self._why_not_yet(self._lined_up))
        self._stations = SeatStations(view, self._tray, self._after_order, self._last_roll)
        self._tactics = PointingTactics(table, view, self._stations)
        self._news = SeatNews(view, Result(view, self._after_order, self._tray))
        self._turn_end = TurnEnd(table, view, self._tray, self._run_captains)
        self._touched: object = None  # the Turn in which the controls were used, since this seat's last order
        self._lined_up: Order | None = None
        self.player = Player(
            seat, self._is_mid_order, self._moves_or_attacks, self._has_luck, self._drop_order
        )

    # Taking turns with the others.

    def _is_mid_order(self) -> bool:
        return bool(self._tray.waiting or self.battle.is_attacking)

    def _has_just_rolled(self) -> bool:
        return bool((last := self.battle.last_rolled()) and last[0] == len(self.battle.steps))

    def _has_luck(self) -> bool:
        return self._has_just_rolled() and bool(self.battle.choices)

    def _drop_order(self) -> None:
        self._tray.drop()
        if self.battle.is_attacking:
            self.battle.withdraw()
        self._table.changed()

    def _moves_or_attacks(self) -> bool:
        order = self._tray.waiting and self._tray.waiting.order
        return bool(order and upsets_an_attack(order))

    def _holders(self) -> list[Player]:
        """The crewmates who are in the middle of an order."""
        return [each for each in self._table.mid_order(self._seat.side) if each is not self.player]

    def _why_wait_for(self, holders: list[Player]) -> str | None:
        if holders:
            return f"{holders[0].seat.name} is rolling. Go ahead once those dice are in."
        return "An attack comes first. Go ahead once it is rolled." if self.battle.crewmates_attack else None

    def _why_not_yet(self, order: Order | None) -> str | None:
        """Moves and attacks go one at a time, as each could upset the next. Nothing else is held up."""
        if not (self.battle.declared or (order and upsets_an_attack(order))):
            return None
        return self._why_wait_for([each for each in self._holders() if each.moves_or_attacks()])

    def touch(self) -> None:
        """Call this before each event, so that the others hear only of orders that someone has set up."""
        self._news.mark_read()
        self._touched = self.battle.round, self.battle.position.active

    def _after_order(self) -> None:
        self._touched = None
        self._turn_end.think_again()
        if self._has_just_rolled():
            self._stations.shows_roll = True
            self._news.mark_read()
        if not self._has_luck():  # or the captain's next order would take away the chance to spend luck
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
            self._top(reading),
            self._map(reading),
            column(not table.is_paused and self._way_on(), controls, classes="side"),
            classes="seat",
        )

    def _call(self, reading: Reading) -> tuple[str, bool]:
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
        if view.has_captain_to_play and self._has_luck():
            return "Spend luck, or play on", True
        if view.has_captain_to_play and (rolling := self._still_rolling()):
            return f"Waiting for {names_of([rolling[0].seat], self._table)}", False
        if not view.owns(active):
            return f"{active or 'Another side'}'s Turn", False
        if seat in self._table.done and (others := self._turn_end.undecided(online=True)):
            return f"Waiting for {names_of(others, self._table)}", False
        ship = view.position.units[active]
        has_more = {HELM: ship.movement, GUNS: reading.order and not reading.refusal}.get(self._stations.tab)
        has_acted = ship.has_stations(view.rulings) and seat.officer in ship.officers_acted
        if (has_acted and not has_more) or not ship.in_play:
            return f"Finished, {seat.name}?", True
        if self._stations.tab == GUNS and reading.refusal and not self._stations.shows_roll:
            return f"No shot{' yet' * ship.movement}, {seat.name}", True
        what = {HELM: "helm", GUNS: "shot"}.get(self._stations.tab, "Turn")
        return f"Your {what}, {seat.name}", True

    def _top(self, reading: Reading) -> Node:
        view, seat = self.battle, self._seat
        call, is_moment = self._call(reading)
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
        is_in_log = self._stations.tab == LOG and not view.declared
        return box(
            tactics.figure(reading),
            row(messages, tools, classes="over"),
            column((not is_in_log and self._news.toast()) or tactics.advice(reading), classes="under"),
            classes="map-area on-void",
        )

    def _last_roll(self) -> Child:
        last = self.battle.last_rolled()
        return self._news.last_roll(with_luck=not self._why_not_yet(last and last[1].order))

    def _still_rolling(self) -> list[Player]:
        """Those whose dice the computer's next order would cut short, unless this seat has rolled too."""
        lucky = [each for each in self._table.crew(self._seat.side) if each.is_online and each.has_luck()]
        return self._holders() or ([] if self.player in lucky else lucky)

    def _way_on(self) -> Child:
        """What the acting ship has left, or a button for whatever is holding the battle up."""
        view, holders = self.battle, self._holders()
        if holders and not any(each.is_online for each in holders):
            name = holders[0].seat.name
            return button(
                f"{name} is offline. Call off that order", holders[0].drop_order, key=f"Drop {name}"
            )
        if view.has_captain_to_play and not (view.declared or self._tray.waiting):
            waits_for = self._still_rolling()
            why = f"Wait for {waits_for[0].seat.name}, who has just rolled." if waits_for else None
            return button("Play on", self._run_captains, "primary", why=why, stamp=stamp_of(len(view.steps)))
        ship = view.active
        if ship and view.owns(ship.name) and view.rulings.actions:
            left = html(cards.mark_terms(cards.actions_html(ship), self.battle.rulings.combat))
            return box(left, ship.held and text(HELD, "aside"), classes="left")
        return None


def _in_brief(order: Order) -> str:
    title, targets = order.title, targets_of(order) or [getattr(order, "target", "")]
    return f"{title} on {targets[0]}" if targets[0] else title
