"""Choosing a stock scenario, and who flies what."""

from collections.abc import Callable
from functools import partial

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of, with_luck_counted
from voidnb.files.autosave import Kept, autosaves
from voidnb.files.catalogue import scenario, scenarios
from voidnb.plots.cards import briefing_html
from voidnb.screens.base import Node, Screen, box, button, choice, column, html, notices, row, text
from voidnb.screens.parts import Map


class Chooser(Screen):
    """`start` gets the battle, and the side that the player flies, or None for the GM."""

    def __init__(self, start: Callable[[BaseBattle, str | None], object]) -> None:
        self._start, self._titles = start, scenarios()
        self._side: str | None = ""
        self._last = next(iter(autosaves()), None)
        self._choose("duel")

    def _choose(self, name: str) -> None:
        self._name, self._battle = name, scenario(name)
        self._fly(None if self._side is None else players_of(self._battle) or self._battle.sides[0])

    def _fly(self, side: str | None) -> None:
        self._side = side
        self._map = Map(self._battle.view(side) if side else self._battle, height=None)

    def _begin(self) -> None:
        battle, side = self._battle, self._side
        if side:
            counted = with_luck_counted(battle.position, side)
            battle = BaseBattle.from_position(counted, None, captains=battle.captains, **battle.about)
        self._start(battle, side)

    def _pick_up(self, kept: Kept) -> None:
        """A game with one side left to a person opens as that side, unless the GM asks for it."""
        battle = kept.open()
        flown = [side for side in battle.sides if side not in battle.captains]
        self._start(battle, flown[0] if len(flown) == 1 and self._side else None)

    def _offer(self, kept: Kept) -> Node:
        again = button("Pick it up again", partial(self._pick_up, kept))
        return row(text(f"Last played: {kept}.", "aside grow"), again, classes="nowrap")

    def describe(self) -> Node:
        battles = [(title, name) for name, title in self._titles.items()]
        sides = [(f"{side}, against the computer", side) for side in self._battle.sides]
        choices = column(
            self._offer(self._last) if self._last else None,
            text("Choose a battle", "title"),
            choice("Battle", battles, self._name, self._choose, "bare", style="buttons"),
            choice("You fly", [*sides, ("Every side, as the GM", None)], self._side, self._fly),
            button("Start the battle", self._begin, "primary"),
            notices(),
            html(briefing_html(self._map.battle)),
            text("To fight a scenario of your own, double-click its .void file.", "aside"),
        )
        return box(choices, self._map.showing(None), classes="chooser")
