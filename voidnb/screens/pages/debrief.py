"""A debrief on its own, which gives way to the bridge when the battle is tried again."""

from typing import Any

from voidnb.analysis.debrief import Debrief
from voidnb.battle.battle import BaseBattle
from voidnb.screens.afterwards import Debriefing
from voidnb.screens.base import Node, Screen, button, column
from voidnb.screens.bridge import Bridge

from .page import against_the_computer


class DebriefPage(Screen):
    def __init__(self, report: Debrief) -> None:
        self._debriefing, self._side = Debriefing(report, self._play), report.shown.side
        self._bridge: Bridge | None = None

    def _play(self, battle: BaseBattle) -> None:
        self._bridge = against_the_computer(battle, self._side) if self._side else Bridge(battle)

    def close(self) -> None:
        if self._bridge:
            self._bridge.close()
        self._bridge = None

    def describe(self) -> Node:
        if self._bridge:
            return column(button("Back to the debrief", self.close, "start"), self._bridge)
        return column(self._debriefing, classes="panel")

    def summary(self) -> str:
        return self._debriefing.summary()

    def picture(self) -> Any:
        return self._debriefing.picture()
