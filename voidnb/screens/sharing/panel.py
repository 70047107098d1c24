"""The GM's Share panel. It asks first what the GM wants to do."""

from voidnb.battle.battle import BaseBattle
from voidnb.screens.base import Node, Option, Screen, choice, column, follow
from voidnb.screens.table import Invite

from .game import SendGame
from .record import SendRecord


class SharePanel(Screen):
    """`battle.host`, `battle.link`, `battle.share` and `battle.export` do the same from code."""

    def __init__(self, battle: BaseBattle, classes: str = "") -> None:
        if not isinstance(battle, BaseBattle):
            raise ValueError("Only the GM's own battle can be shared. Give it, rather than a side's view.")
        self._battle, self._classes, self._game = battle, classes, SendGame(battle)
        self._aims = [
            Option("Play together", Invite(battle), "One battle, with each player on their own phone"),
            Option("Send a game", self._game, "Each player fights it alone, against the computer"),
            Option("Send a record", SendRecord(battle), "One page that replays the battle, to read or print"),
        ]
        self._aim: Screen = self._game

    def describe(self) -> Node:
        follow(self._battle)
        aims = choice("What to send", self._aims, self._aim, self.setter("_aim"), "aims", style="tiles")
        return column(aims, self._aim, classes=f"share {self._classes}", key="Share")

    def summary(self) -> str:
        return self._game.summary()
