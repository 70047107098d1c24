"""A page shows one screen at a time, or why it cannot."""

from collections.abc import Callable
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import hand_over_the_rest
from voidnb.screens.base import Handler, Node, Screen, box, button, column, note, text
from voidnb.screens.bridge import Bridge


class Page(Screen):
    """Shows what `build` makes. If that is refused, it gives the reason and `advice`, and can try again."""

    def __init__(self, build: Callable[[], Screen], advice: str = "") -> None:
        self._build, self._advice = build, advice
        self.shown: Screen | None = None
        self._problem, self._turned = "", 0
        self._try()

    def _try(self) -> None:
        try:
            self.show(self._build())
        except ValueError as error:
            self._problem = str(error)

    def show(self, screen: Screen) -> None:
        self.close()
        self.shown = screen
        self._turned += 1

    def describe(self) -> Node:
        if self.shown:
            return box(self.shown, classes="page", key=f"Page {self._turned}")
        again = button("Try again", self._try, "start")
        return column(note(self._problem, "bad"), text(self._advice), again, classes="panel")

    def summary(self) -> str:
        return self.shown.summary() if self.shown else self._problem

    def picture(self) -> Any:
        return self.shown and self.shown.picture()

    def close(self) -> None:
        if self.shown:
            self.shown.close()


def against_the_computer(battle: BaseBattle, side: str, another: Handler | None = None) -> Bridge:
    view = battle.view(side, solo=True)
    hand_over_the_rest(battle, side)
    if battle.captains:
        view.run_enemy_turns()  # so that the page opens on the player's own Turn
    return Bridge(view, another=another)
