"""What opens over the map: cards, rules, notes and comparisons."""

from collections.abc import Callable, Sequence

from voidnb.analysis.compare import compare
from voidnb.battle.action_card import action_clause
from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.display import in_a_page
from voidnb.plots import cards
from voidnb.plots.odds import comparison_figure, table_html
from voidnb.rules.clauses import clauses
from voidnb.rules.fields import fields_of
from voidnb.rules.gm import changes_between
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.ships import Ship
from voidnb.screens.base import (
    Child,
    Node,
    Screen,
    box,
    button,
    choice,
    column,
    download,
    figure,
    html,
    note,
    row,
)
from voidnb.screens.parts import OrderControls
from voidnb.screens.parts.live import Live
from voidnb.screens.parts.status import card_of

MOST_CARDS = 12


class Briefing(Live):
    def describe(self) -> Node:
        notes = self.battle.notes if isinstance(self.battle, BaseBattle) else ""
        return column(
            html(cards.briefing_html(self.battle)) or note("This battle has no briefing."),
            bool(notes) and box("GM's notes", classes="heading"),
            bool(notes) and html(cards.paragraphs(notes)),
        )


class Cards(Live):
    _start = 0

    def _download(self) -> None:
        from voidnb.files.rosters import roster_bytes
        from voidnb.files.saves import file_name

        battle = self.battle.battle_to_save()
        download(file_name(battle).removesuffix(".void") + ".csv", roster_bytes(battle, ".csv"))

    def describe(self) -> Node:
        units = list(self.battle)
        starts = range(0, len(units), MOST_CARDS)
        start = self._start if self._start in starts else 0
        pages = ((f"{units[n].name} to {units[n : n + MOST_CARDS][-1].name}", n) for n in starts)
        hint = self.battle.rulings.game.say("As they stand, with their Wounds")
        return column(
            len(starts) > 1 and choice("Units", pages, start, self.setter("_start"), "narrow"),
            box(*(card_of(self.battle, unit) for unit in units[start:][:MOST_CARDS]), classes="cards"),
            not self.battle.side
            and not in_a_page()
            and button("Download as a roster", self._download, "start", hint=hint),
        )


def debrief_drawer(battle: Perspective, play: Callable[[BaseBattle], object]) -> Screen:
    from voidnb.screens.afterwards import Debriefing  # the simulator is slow to load

    return Debriefing.of(battle, play)


def next_drawer(battle: Perspective, play: Callable[[BaseBattle], object]) -> Screen:
    from voidnb.screens.afterwards import NextEncounter

    return NextEncounter(battle, play)


def share_drawer(battle: BaseBattle) -> Screen:
    from voidnb.screens.sharing import SharePanel  # a web page does not carry it

    return SharePanel(battle)


def roster_drawer(battle: BaseBattle) -> Screen:
    from voidnb.screens.roster import RosterPreview  # its readers are slow to load

    def take(ships: Sequence[Ship], replace: bool) -> None:
        with battle.all_or_nothing():
            for ship in ships:
                if replace and ship.name in battle:
                    old = battle[ship.name].as_ship()
                    kept = ("x", "y", "heading", "velocity")  # it stays where the battle has brought it
                    new = {name: getattr(ship, name) for name in fields_of(Ship) if name not in kept}
                    if changes := changes_between({name: getattr(old, name) for name in new}, new):
                        battle.edit(ship.name, **changes)
                else:
                    battle.add(ship)

    return RosterPreview(take, lambda: [ship.as_ship() for ship in battle.ships])


class RulesDrawer(Live):
    """Any clause, with the origin of each part. It turns to the order that is chosen."""

    _clause, _of_order = "M1", ""

    def _rules(self) -> dict[str, str | Action]:
        return {
            **{code: code for code in clauses() if self.battle.rulings.game.has_clause(code)},
            **{each.name: each for each in self.battle.position.actions},
        }

    def turn_to(self, rule: str) -> None:
        """Take a clause's code, or the name of one of the scenario's actions."""
        rule = self.battle.rulings.game.clauses.get(rule, rule)
        if rule != self._of_order and rule in self._rules():
            self._clause = self._of_order = rule

    def describe(self) -> Node:
        rules = self._rules()
        listed = (
            (f"{name} {clauses()[name].title}" if rule is name else name, name)
            for name, rule in rules.items()
        )
        chooser = choice("Rule", listed, self._clause, self.setter("_clause"), "narrow")
        chosen = rules.get(self._clause, "H1")
        shown = action_clause(chosen, self.battle.rulings.game) if isinstance(chosen, Action) else chosen
        return column(chooser, html(cards.mark_terms(cards.clause_html(shown), self.battle.rulings.combat)))


class Comparing(Live):
    """Orders that were set aside with Compare. They last until the battle moves on."""

    def __init__(self, battle: Perspective, orders: OrderControls) -> None:
        super().__init__(battle)
        self._orders = orders
        self._rows: list[list[Order]] = []
        self._position, self._by = battle.position, ""
        self._table, self._chart = "", dict[str, object]()

    def add(self) -> None:
        """Add the order that is on the controls."""
        (order, refusal, *_), by = self._orders.read(), self._orders.by
        if refusal or not isinstance(order, ShipOrder):
            raise ValueError(refusal or "Set up one of the ship's orders first.")
        kept = self._rows if self._position is self.battle.position and self._by == (by or "") else []
        self._position, self._by = self.battle.position, by or ""
        self._show([*kept, [order]])

    def _show(self, rows: list[list[Order]]) -> None:
        if rows:
            compared = compare(
                self.battle, [each if each[1:] else each[0] for each in rows], self._by or None
            )
            self._table = table_html(compared.cells(), compared.note)
            self._chart = comparison_figure(compared)
        self._rows = rows

    def describe(self) -> Node:
        rows = self._rows if self._position is self.battle.position else []
        add = button("Add the order on the controls", self.add, "primary start")
        if not rows:
            return column(note("Set up each order that you have in mind, and add it here."), add)
        join: Child = len(rows) > 1 and button(
            "Give the last two one after the other", lambda: self._show([*rows[:-2], rows[-2] + rows[-1]])
        )
        return column(
            html(self._table),
            row(add, join, button("Clear", lambda: self._show([]))),
            figure(self._chart, "A chart of the orders compared"),
        )
