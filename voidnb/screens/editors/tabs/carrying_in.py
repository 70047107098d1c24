"""For Balance: the battle whose survivors the players bring to this one."""

from collections.abc import Callable
from functools import partial

from voidnb.battle.battle import BaseBattle
from voidnb.battle.carrying import carry, changes
from voidnb.battle.players import players_of
from voidnb.files import saves
from voidnb.files.autosave import autosaves
from voidnb.rules.carrying import Rest
from voidnb.screens.afterwards.next_encounter import RESTS
from voidnb.screens.base import Node, Screen, choice, column, fold, text
from voidnb.screens.editors.opening import files_here

Source = Callable[[], BaseBattle]
MOST_AUTOSAVES = 10


class CarryingIn(Screen):
    def __init__(self) -> None:
        self._sources: list[tuple[str, Source]] | None = None  # listed only while the fold is open
        self._source: Source | None = None
        self.last: BaseBattle | None = None
        self.rest: Rest | None = None

    def _toggle(self, is_open: bool) -> None:
        self._source = self.last = self._sources = None
        if is_open:
            self._sources = [
                *((f"Autosave. {kept}", kept.open) for kept in autosaves()[:MOST_AUTOSAVES]),
                *((name, partial(saves.load, name)) for name in files_here()),
            ]

    def _choose(self, source: Source | None) -> None:
        self.last, self._source = source() if source else None, source

    def applied_to(self, battle: BaseBattle) -> tuple[BaseBattle, str]:
        """The battle to test, and in words how the players arrive in it."""
        if self.last is None:
            return battle, ""
        if (side := players_of(battle) or players_of(self.last)) is None:
            raise ValueError("Say whose side the players are, under Sides, so that it can be carried in.")
        side, carried = self.last.position.check_side(side), carry(self.last, side, battle, self.rest)
        return carried, " ".join(changes(self.last.position, side, carried.position))

    def _form(self) -> Node:
        if not self._sources:
            return column(text("No battle is saved in this folder, or autosaved.", "editor-aside"))
        return column(
            choice("Last battle", [("choose…", None), *self._sources], self._source, self._choose),
            choice("On the way", RESTS, self.rest, self.setter("rest"), style="buttons"),
        )

    def describe(self) -> Node:
        return fold("With damage carried from a battle", self._sources is not None, self._toggle, self._form)
