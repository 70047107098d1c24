"""Choosing the next encounter, and seeing how a side would arrive in it."""

from collections.abc import Callable
from functools import partial

from voidnb.analysis.simulator.balance import AS_IT_STANDS, check_balance
from voidnb.battle.battle import BaseBattle
from voidnb.battle.carrying import carry, changes
from voidnb.battle.perspective import Perspective
from voidnb.battle.players import players_of
from voidnb.files.encounters import Encounter, encounters, following
from voidnb.files.void import SUFFIXES, loads
from voidnb.rules.carrying import Rest
from voidnb.screens.base import (
    Child,
    Node,
    Option,
    box,
    button,
    choice,
    column,
    note,
    notices,
    row,
    text,
    upload,
)
from voidnb.screens.parts import Map
from voidnb.screens.parts.live import Live
from voidnb.screens.parts.simulating import battles_progress

RUNS = 200
MAP = 330  # px
RESTS = (
    Option("No rest", None),
    Option("A Respite", "respite", hint="Replaces some lost squadrons, and mends nothing"),
    Option("Port", "port", hint="Restores the ships in full"),
)


class NextEncounter(Live):
    """For the GM or a solo player. `play` gets the new battle."""

    def __init__(self, battle: Perspective, play: Callable[[BaseBattle], object]) -> None:
        super().__init__(battle)
        self._play, self._whole = play, battle.battle_to_save()
        self._side = battle.side or players_of(self._whole) or self._whole.sides[0]
        self._listed = encounters(self._whole)
        self._chosen = following(self._whole, self._listed)
        self._rest: Rest | None = None
        self._made_from: object = None
        self._next: BaseBattle | str = ""  # or why there is none
        self._map: Map | None = None
        self._verdict = ""

    def _upload(self, data: bytes, name: str) -> None:
        self._chosen = Encounter(f"{name.removesuffix('.void')}.void", loads(data, name))
        self._listed.insert(0, self._chosen)

    def _catch_up(self) -> None:
        made_from = self._whole.position, self._side, self._chosen, self._rest
        if made_from == self._made_from:
            return
        self._made_from, self._verdict, self._map = made_from, "", None
        self._next = "Choose the scenario that comes next."
        if self._chosen:
            try:
                self._next = battle = carry(self._whole, self._side, self._chosen.battle, self._rest)
                self._map = Map(battle.view(self._side) if self.battle.side else battle, height=MAP)
            except ValueError as error:
                self._next = str(error)

    def _test(self, battle: BaseBattle) -> None:
        self._verdict = check_balance(battle, AS_IT_STANDS, RUNS, battles_progress()).verdict

    def describe(self) -> Node:
        self._catch_up()
        scenarios = [
            (f"{each.title} ({'stock' if each.is_stock else each.name})", each)
            for each in self._listed
            if each.has(self._side) or each == self._chosen
        ]
        choices = column(
            choice("Go on to", [("choose…", None), *scenarios], self._chosen, self.setter("_chosen")),
            not self.battle.side and choice("Side", self._whole.sides, self._side, self.setter("_side")),
            choice("On the way", RESTS, self._rest, self.setter("_rest"), style="buttons"),
            *self._arrival(),
        )
        return box(choices, self._map and self._map.showing(None), classes="beside", key="Next encounter")

    def _arrival(self) -> list[Child]:
        uploading = upload("Upload a scenario", ",".join(SUFFIXES), self._upload)
        if isinstance(battle := self._next, str):
            return [note(battle, "bad" if self._chosen else "info"), row(uploading), notices()]
        lines = changes(self._whole.position, self._side, battle.position, self.battle.side)
        hint = "Computer captains fight it many times, with the damage carried"
        return [
            row(
                button("Carry them forward", partial(self._play, battle), "primary"),
                not self.battle.side and button("Test its balance", partial(self._test, battle), hint=hint),
                uploading,
            ),
            notices(),
            note(self._verdict),
            box(*map(text, lines), classes="column", role="status"),
        ]
