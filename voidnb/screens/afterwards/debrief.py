"""The debrief: a chart of the side's chances, beside the map of any moment on it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from voidnb.analysis.debrief import Debrief, Moment, debrief
from voidnb.analysis.debrief.report import RUNS
from voidnb.analysis.simulator.progress import giving_up
from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.plots.debrief import debrief_figure
from voidnb.screens.base import Node, Screen, box, button, choice, column, figure, notices, row, text
from voidnb.screens.parts import Map
from voidnb.screens.parts.simulating import battles_progress

PATIENCE = 20  # seconds
CHART, MAP = 285, 250  # px


class Debriefing(Screen):
    """`play` gets the copy of the battle that is to be tried again."""

    def __init__(self, report: Debrief, play: Callable[[BaseBattle], object]) -> None:
        self.report, self._play = report, play
        self._show(report.turning_point[0].step)

    @classmethod
    def of(cls, played: Perspective, play: Callable[[BaseBattle], object]) -> "Debriefing":
        return cls(debrief(played, progress=giving_up(battles_progress(), RUNS, PATIENCE)), play)

    def _show(self, step: int) -> None:
        battle, side = self.report.battle_at(step), self.report.shown.side
        self._step, self._map = step, Map(battle.view(side, solo=True) if side else battle, height=MAP)

    def _click(self, x: float, y: float, unit: str | None) -> None:
        self._show(min(self.report.moments, key=lambda moment: abs(moment.round - x)).step)

    def _again(self) -> None:
        self._play(self.report.battle_at(self._step))

    def describe(self) -> Node:
        report, moments, sides = self.report, self.report.moments, self.report.sides
        chosen = next(moment for moment in moments if moment.step == self._step)
        chart = figure(
            debrief_figure(report, chosen, CHART), report.verdict, click=self._click, key="Chances"
        )
        return column(
            text(report.verdict, "strong"),
            box(chart, self._moment(moments, chosen), classes="beside"),
            *map(text, report.luck_told),
            text(f"{chosen} {report.method}", "aside"),
            len(sides) > 1 and choice("Side", sides, report.side, partial(setattr, report, "side"), "narrow"),
            key="Debrief",
        )

    def _moment(self, moments: list[Moment], chosen: Moment) -> Node:
        listed = [(moment.title, moment.step) for moment in moments]
        why = None if chosen.runs else "The battle was over by then. Choose an earlier moment."
        hint = "Start a copy of the battle at this moment, with new dice"
        return column(
            row(
                choice("Moment", listed, chosen.step, self._show, "bare"),
                button("Try it again from here", self._again, "primary", why=why, hint=hint),
            ),
            notices(),
            self._map.showing(None),
        )

    def summary(self) -> str:
        return repr(self.report)

    def picture(self) -> Any:
        return debrief_figure(self.report)
