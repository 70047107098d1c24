"""The bridge: the whole battle on one screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeGuard

from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.battle.players import hand_over_the_rest
from voidnb.display import in_a_page
from voidnb.plots import cards
from voidnb.plots.map import figure
from voidnb.rules.orders import Order
from voidnb.rules.turns import EndTurn
from voidnb.screens.base import (
    Child,
    Handler,
    Node,
    Screen,
    box,
    button,
    column,
    follow,
    html,
    menu,
    notices,
    progress,
    row,
    say,
    text,
)
from voidnb.screens.filing import Filing
from voidnb.screens.parts import Log, Result
from voidnb.screens.parts.dice_tray import Tray
from voidnb.screens.parts.live import Live, as_battle
from voidnb.screens.parts.news import NOTHING
from voidnb.screens.parts.points import points_line
from voidnb.screens.parts.status import ending, round_of
from voidnb.screens.table import Invite, Table, tables
from voidnb.screens.table.crew import crew_line, doings

from .drawers import (
    Briefing,
    Cards,
    Comparing,
    RulesDrawer,
    debrief_drawer,
    next_drawer,
    roster_drawer,
    share_drawer,
)
from .players_screen import PlayersScreen
from .stations import Stations
from .tactics import Tactics
from .turn_strip import turn_strip

BRIEFING, LOG, COMPARISON, PLAYERS = "Briefing", "Log", "Comparison", "Players' screen"
INVITE = "Invite players"
DEBRIEF, NEXT = "Debrief", "Next encounter"
WIDTHS = {"": "off", LOG: "slim", BRIEFING: "slim", DEBRIEF: "wide"}


def _is_the_gms(battle: Perspective) -> TypeGuard[BaseBattle]:
    """Whether there is a table to run. On a web page, a whole battle is one player flying both sides."""
    return isinstance(battle, BaseBattle) and not in_a_page()


class Bridge(Live):
    """The map, the controls and the dice, for the GM's battle or for one side's view of it.

    It has a button for each of these that it is given: `edit` the scenario, and choose `another` battle.
    """

    def __init__(
        self,
        battle: Perspective,
        *,
        autosave: bool = True,
        edit: Handler | None = None,
        another: Handler | None = None,
    ) -> None:
        self._edit, self._another = edit, another
        self._invites = autosave and _is_the_gms(battle)  # a throwaway battle needs no such button
        self._players = PlayersScreen(battle) if _is_the_gms(battle) else None
        self._start(as_battle(battle))
        self.filing = Filing(battle, self.play, autosave, lambda: self.tray.insist())

    def _start(self, battle: Perspective) -> None:
        self.battle, self.tray = battle, Tray(battle)
        self.stations = Stations(battle, self.tray, self._after_roll)
        self.orders = self.stations.orders
        self.tactics = Tactics(battle, self.stations, self._compare)
        self.result = Result(battle, self._after_roll, self.tray)
        self._comparing, self._rules = Comparing(battle, self.orders), RulesDrawer(battle)
        self._drawers: dict[str, Callable[[], Screen]] = {
            BRIEFING: partial(Briefing, battle),
            LOG: partial(Log, battle),
            COMPARISON: lambda: self._comparing,
            "Ships": partial(Cards, battle),
            "Rules": lambda: self._rules,
        }
        if battle.can_save:
            self._drawers[DEBRIEF] = partial(debrief_drawer, battle, self._go_on_to)
            self._drawers[NEXT] = partial(next_drawer, battle, self._go_on_to)
        if _is_the_gms(battle):
            self._drawers[INVITE] = partial(Invite, battle)
            self.orders.is_seated = lambda name: bool(self._table and self._table.is_seated(name))
            self._drawers["Share"] = partial(share_drawer, battle)
            self._drawers["Bring in ships"] = partial(roster_drawer, battle)
        self._drawer: tuple[str, Screen | None] = "", None

    @property
    def _table(self) -> Table | None:
        """The players who have been invited to this battle."""
        return tables.of(self.battle)

    @property
    def _why_wait_for_players(self) -> str | None:
        return self._table.why_wait() if self._table else None

    def load(self, order: Order, by: str | None = None) -> None:
        """Fill the controls with an order, ready to roll."""
        self.tactics.catch_up()
        self.stations.load(order, by)
        self.changed()

    def play(self, battle: BaseBattle) -> None:
        """Play another battle here. A side's bridge stays that side's."""
        side = self.battle.side
        shown = battle if side is None else battle.view(side, solo=self.battle.solo)
        self._start(as_battle(shown))
        self.filing.attach(shown)
        if self._players:
            self._players.show(battle)
        self.changed()

    def close(self) -> None:
        self.filing.close()

    # What the buttons do.

    def _end_turn(self) -> None:
        self.tray.insist(unentered=True)
        self.tray.take(self.battle.begin(EndTurn()), self._after_turn)

    def _after_turn(self) -> None:
        if self.battle.solo and self.battle.has_captain_to_play:
            self._run_captains()

    def _after_roll(self) -> None:
        # Someone who reacted may want to spend luck before the captain goes on.
        if not self.battle.choices:
            self._after_turn()

    def _run_captains(self) -> None:
        progress("The computer is taking its Turns…")
        account = self.battle.run_enemy_turns()
        if account.stopped == "limit":
            say(account.prompt)

    def _play_again(self) -> None:
        self.play(self.battle.battle_to_save().anew())
        self._after_turn()

    def _go_on_to(self, battle: BaseBattle) -> None:
        if self.battle.side:
            hand_over_the_rest(battle, self.battle.side)
        self.filing.go_on_to(battle)
        self._after_turn()

    def _compare(self) -> None:
        self._comparing.add()
        self._open(COMPARISON)

    def _open(self, name: str) -> None:
        self._drawer = name, self._drawers[name]() if name in self._drawers else None

    def _opener(self, name: str, classes: str = "", label: str = "") -> Node:
        is_open = self._drawer[0] == name
        return button(
            label or name, partial(self._open, "" if is_open else name), classes, pressed=is_open, key=name
        )

    # The picture.

    def describe(self) -> Node:
        self.tactics.catch_up()
        self.stations.catch_up()
        follow(tables)
        table = self._table
        self.tactics.pointed = table.pointed() if table else []
        reading, battle = self.orders.read(), self.battle
        messages = ending(battle, *self._next_steps()), self.filing, self.filing.panel(), notices()
        players = [crew_line(table, None), doings(table, None)] if table else []
        over = row(
            column(*messages, *players, self.tactics.advice(reading), classes="messages"),
            self.tactics.tools(reading),
            classes="over nowrap",
        )
        news = self.result.latest(prompts=battle.side is None) if battle.steps else self._briefing()
        luck = self.result.luck(points_line(battle))
        void = box(self.tactics.figure(reading), over, news, luck, classes="map-area on-void")
        side = column(self._ship(), self.stations.describe(reading, self.tactics.selected), classes="side")
        return box(self._top(), void, self._open_drawer(), side, classes="bridge")

    def _briefing(self) -> Node:
        told = html(cards.briefing_html(self.battle, titled=False)) or text(NOTHING, "aside")
        return box(told, classes="news opening", tabindex="0", role="region", aria_label=BRIEFING)

    def _top(self) -> Node:
        battle, wait = self.battle, self.tray.why_wait
        undo_why = wait or (None if battle.can_undo else "There is nothing to undo.")
        redo_why = wait or (None if battle.can_redo else "There is nothing to redo.")
        seen = str(len(battle.steps)) if self._table else ""  # a player may give an order at the same moment
        drawers = [name for name in self._drawers if name not in (LOG, COMPARISON)]
        drawers += [PLAYERS] * bool(self._players)
        return row(
            self._opener(BRIEFING, "quiet named", battle.title or BRIEFING),
            text(round_of(battle) + f" · as {battle.side}" * bool(battle.side), "aside round-number"),
            turn_strip(battle, self.tactics.show_ship),
            row(
                battle.can_save and button("Undo", battle.undo, why=undo_why, repeats=True, stamp=seen),
                battle.can_save and button("Redo", battle.redo, why=redo_why, repeats=True),
                self._opener(LOG),
                self._invites and self._opener(INVITE, "inviting", self._seated()),
                menu(
                    "Battle",
                    *self.filing.menu(),
                    *map(self._opener, drawers),
                    self._edit and button("Edit", self._edit, why=wait),
                ),
                classes="nowrap commands",
            ),
            classes="top",
        )

    def _seated(self) -> str:
        if not (table := self._table):
            return INVITE
        return (
            "Players: paused"
            if table.is_paused
            else f"Players: {sum(each.is_online for each in table.crew(None))}"
        )

    def _next_steps(self) -> list[Child]:
        afterwards = [DEBRIEF, NEXT] * self.battle.can_save
        return [
            self.battle.solo and button("Play again", self._play_again, "primary"),
            *(button(name, partial(self._open, name), key=f"Then {name}") for name in afterwards),
            self._another and button("Another battle", self._another),
        ]

    def _ship(self) -> Node:
        """Whose Turn it is, what is left of it, and the button that passes it on."""
        battle, ship = self.battle, self.battle.active
        acts = (
            ship
            and ship.in_play
            and battle.rulings.actions
            and (ship.weapons or ship.crew or ship.pools or ship.officers)
        )
        why = "An attack has been declared. Roll it first." if battle.declared else battle.why_not(EndTurn())
        is_spent = ship and not ship.movement and not (ship.combat and battle.rulings.actions)
        computer, is_over = battle.has_captain_to_play, battle.winner or battle.drawn
        wait = self.tray.why_wait or self._why_wait_for_players
        run = computer and button("Run enemy Turns", self._run_captains, "primary", why=wait)
        end = button(
            "End Turn",
            self._end_turn,
            "lit" if is_spent and not computer else "",
            why=wait or why,
            stamp=f"{battle.round} {battle.position.active}",
        )
        return column(
            row(
                text(
                    ship.name if ship else "The battle is over" if is_over else "Another side's Turn",
                    "title grow",
                ),
                not (computer and why) and end,
                classes="nowrap",
            ),
            run,
            html(cards.mark_terms(cards.actions_html(ship), self.battle.rulings.combat), "left")
            if ship and acts
            else None,
            classes="whose",
        )

    def _open_drawer(self) -> Node:
        name, drawer = self._drawer
        if drawer is self._rules and self.orders.menu.chosen:
            self._rules.turn_to(
                self.orders.menu.chosen.fixed.get("action") or self.orders.menu.chosen.kind.clause
            )
        players = self._players
        # The second window lives on while its drawer is shut.
        window = (
            players.showing(name == PLAYERS) if players and (name == PLAYERS or players.is_open) else None
        )
        close = button("Close", partial(self._open, ""), "small", shortcut="Escape")
        heading = bool(name) and row(text(name, "title grow"), close, classes="nowrap")
        body = box(
            drawer,
            window,
            bool(name) and notices(),
            classes="column scroll",
            tabindex="0",
            role="region",
            aria_label=name,
        )
        return box(heading, body, classes=f"drawer {WIDTHS.get(name, '')}")

    def summary(self) -> str:
        return f"The bridge. {self.battle!r}"

    def picture(self) -> Any:
        return figure(self.battle)
