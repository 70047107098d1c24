"""The bridge: the whole battle on one screen."""

from typing import Any, cast

from voidnb.api import Battle, BattleOrView, View
from voidnb.plots.cards import briefing_html, fleet_html
from voidnb.rules.orders import Order
from voidnb.rules.turns import EndTurn
from voidnb.widgets.base.elements import Button, Column, Fold, Html, Row, mark, show
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.instruments.dice_tray import after_dice, dice_come_first
from voidnb.widgets.instruments.map import Map
from voidnb.widgets.instruments.news import Result
from voidnb.widgets.instruments.status import ending_html, turn_html

from .drawers import Drawers
from .filing import Filing
from .stations import Stations
from .tactics import Tactics

MAP_WIDTH = 545  # px, until the browser has measured it


class Bridge(Live):
    """The map, the controls and the dice, for the GM's battle or for one side's view of it."""

    def __init__(self, table: BattleOrView, *, autosave: bool = True) -> None:
        super().__init__(table, "vn-bridge")
        self._turn, self._ending, self._fleet, self._briefing = Html(), Html(), Html(), Html()
        self._about = Fold("Briefing", lambda: self._briefing, "vn-grow vn-about")
        self._about.unfold()  # so that the fold holds the briefing, and frees it
        self._about.unfold(not table.steps)
        self.undo = Button("Undo", after_dice(self, self._undo), "vn-repeats")
        self.redo = Button("Redo", after_dice(self, self._redo), "vn-repeats")
        self.run = Button("Run enemy Turns", after_dice(self, self._run_captains), "vn-primary")
        self.end = Button("End Turn", self.guard(self._end_turn))
        self.filing = Filing(self, autosave)
        self.map = self.lead(Map(table, on_click=self._click, width=MAP_WIDTH))
        self.stations = self.lead(Stations(table, lambda: self.tactics.preview(), self._after_roll))
        self.orders = self.stations.orders
        self.drawers = self.lead(Drawers(table))
        self.tactics = Tactics(self)
        self.result = self.lead(Result(table, self._after_turn))
        self.children = (
            Row(self._about, self.filing.buttons, classes="vn-masthead"),
            self.filing.panel,
            Row(self._turn, self.undo, self.redo, self.run, self.end, classes="vn-top"),
            self._ending,
            Row(Column(self.map, self.tactics.bar), self.stations, classes="vn-deck"),
            self.alert,
            self.result,
            self._fleet,
            self.drawers,
        )
        self.filing.begin()
        self.redraw()

    @property
    def is_solo(self) -> bool:
        return bool(getattr(self.table, "solo", False))

    @property
    def is_own_battle(self) -> bool:
        """Whether whoever is at this bridge may undo and save."""
        return self.table.side is None or self.is_solo

    def load(self, order: Order, by: str | None = None) -> None:
        """Fill the controls with an order, ready to roll."""
        self.stations.load(order, by)

    def play(self, battle: Battle) -> None:
        """Play another battle here. A side's bridge stays that side's."""
        side = self.table.side
        self.attach(battle if side is None else battle.view(side, solo=self.is_solo))
        self.filing.begin()

    def _undo(self) -> None:
        cast(Battle | View, self.table).undo()

    def _redo(self) -> None:
        cast(Battle | View, self.table).redo()

    def _click(self, x: float, y: float, name: str | None) -> None:
        if not dice_come_first(self):
            self.tactics.click(x, y, name)

    def _end_turn(self) -> None:
        if not dice_come_first(self, unentered=True):
            self.result.tray.take(self.table.begin(EndTurn()))

    def _after_turn(self) -> None:
        if self.is_solo and self.table.has_captain_to_play:
            self._run_captains()

    def _after_roll(self) -> None:
        # Someone who reacted may want to spend luck before the captain goes on.
        if not self.table.choices:
            self._after_turn()

    def _run_captains(self) -> None:
        self.say("The computer is taking its Turns…")
        account = self.table.run_enemy_turns()
        self.say(account.prompt if account.stopped == "limit" else "")

    def redraw(self) -> None:
        table, history = self.table, battle_behind(self.table).history
        self.tactics.redraw()
        self.stations.redraw()  # which redraws the map, with its order
        self._turn.value, self._ending.value = turn_html(table), ending_html(table, self._what_next())
        self.result.redraw()
        self._fleet.value = fleet_html(table)
        ship, computer = table.active, table.has_captain_to_play
        show(self.undo, self.is_own_battle)
        show(self.redo, self.is_own_battle)
        self.undo.disabled = not (any(step.order for step in table.steps) if table.side else history.entries)
        self.redo.disabled = not (self.is_own_battle and history.undone)
        show(self.run, computer)
        refusal = (
            "An attack has been declared. Roll it first." if table.declared else table.why_not(EndTurn())
        )
        with self.end.hold_sync():
            self.end.disabled, self.end.tooltip = bool(refusal), refusal
            spent = ship and not ship.movement and not (ship.combat and table.rulings.actions)
            mark(self.end, "vn-primary", spent and not refusal and not computer)
        self._redraw_briefing()
        self.drawers.redraw()
        self.filing.redraw()

    def _what_next(self) -> str:
        told = "The Log, under the map, tells the whole story."
        if self.is_own_battle:
            told += " Download keeps a copy, Undo takes back the last step, and Open… starts another battle."
        if self.table.side is None:
            told += " You can also play on, or call a Respite or Port on the GM tab."
        return told

    def _redraw_briefing(self) -> None:
        table = self.table
        self._briefing.value = briefing_html(table)
        self._about.rename(getattr(table, "title", "") or "Briefing")
        mark(self._about, "vn-unseen", not self._briefing.value)

    def summary(self) -> str:
        return f"The bridge. {self.table!r}"

    def picture(self) -> Any:
        return self.map.picture()


def bridge_bundle(table: BattleOrView) -> Any:
    """How a battle shows as the last line of a cell."""
    return Bridge(table)._repr_mimebundle_()
