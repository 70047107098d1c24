"""A side's view for the players to watch, on the bridge or in a window that has no line to the kernel."""

from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.battle.players import players_of
from voidnb.screens.base import Node, Screen, box, choice, column, note, row, second_window, text
from voidnb.screens.parts import Map, Result
from voidnb.screens.parts.live import Live
from voidnb.screens.parts.points import points_line
from voidnb.screens.parts.status import ending, round_of

from .turn_strip import turn_strip


class Watching(Live):
    """The Turn, the map and the latest dice, with no controls."""

    def __init__(self, view: Perspective) -> None:
        super().__init__(view)
        self.pointed: list[tuple[float, float, str]] = []
        self._map, self._result = Map(view, on_click=lambda *_: None), Result(view)

    def describe(self) -> Node:
        view = self.battle
        top = row(
            text(view.title, "strong"),
            text(round_of(view), "aside round-number"),
            points_line(view),
            turn_strip(view),
            classes="top nowrap",
        )
        void = box(
            self._map.showing(None, marks=self.pointed, height=None),
            ending(view),
            self._result.latest(),
            classes="map-area on-void",
        )
        return box(top, void, classes="watching")


class PlayersScreen(Screen):
    """It outlives the bridge's battle, so that its window stays open for the next."""

    def __init__(self, battle: BaseBattle) -> None:
        self.is_open = False
        self._side: str | None = None
        self.show(battle)

    def show(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._choose(self._side if self._side in battle.sides else players_of(battle))

    def _choose(self, side: str | None) -> None:
        self._side = side
        self._here, self._there = (Watching(self._battle.view(side)) if side else None for _ in range(2))

    def showing(self, is_in_sight: bool) -> Node:
        there = (
            box(self._there or note("Waiting for the GM."), classes="window", key="window")
            if self.is_open
            else None
        )
        return column(
            row(
                choice(
                    "As seen by", self._battle.sides, self._side, self._choose, "grow", blank="Choose a side"
                ),
                second_window("Open in a second window", there, self.setter("is_open")),
            ),
            text(
                "Drag the new window to the players' screen. It shows this picture and nothing else.", "aside"
            ),
            is_in_sight and box(self._here, key="preview"),
            classes="" if is_in_sight else "off",
        )
