"""The Balance tab: the simulator and its two most useful dials, with no code."""

from functools import cached_property, partial
from typing import NamedTuple

from voidnb.analysis.simulator import Simulation, SweepReport
from voidnb.analysis.simulator.balance import SKILLS, Variable, check_balance, dials, with_gunnery
from voidnb.battle.battle import BaseBattle
from voidnb.plots.simulation import headline, overview, sweep_figure
from voidnb.rules.ships import Ship
from voidnb.screens.base import (
    Child,
    Node,
    box,
    button,
    choice,
    column,
    figure,
    html,
    row,
    say,
    text,
)
from voidnb.screens.editors.draft import Draft
from voidnb.screens.parts.simulating import battles_progress

from .carrying_in import CarryingIn
from .tab import Tab

INTRO = "Computer captains fly every side, many times over. Aim for the players to win about two in three."
RUNS = 50, 200, 1000


class Tested(NamedTuple):
    draft: Draft
    dial: Variable
    report: Simulation | SweepReport
    arrival: str  # of the ships that were carried in, if any


class Balance(Tab):
    title = "Balance"
    shows_results = True
    runs = 200
    tested: Tested | None = None
    _dial: Variable | None = None

    @cached_property
    def _carrying(self) -> CarryingIn:
        return CarryingIn()

    def describe(self) -> Node:
        offered = dials(BaseBattle.from_position(self.editor.draft.position))
        dial = self._dial if self._dial in offered else offered[0]
        runs = [(f"{runs:,}", runs) for runs in RUNS]
        return column(
            self.whose_side(),
            choice("Vary", [(each.label, each) for each in offered], dial, partial(setattr, self, "_dial")),
            choice("Battles", runs, self.runs, partial(setattr, self, "runs"), style="buttons"),
            self._carrying,
            button("Test the balance", partial(self._test, dial), "primary"),
            box(self._verdict(), role="status"),
        )

    def _verdict(self) -> Child:
        if self.tested is None:
            return text(INTRO, "editor-aside")
        draft, dial, report, arrival = self.tested
        if draft != self.editor.draft:
            return column(
                text("The scenario has changed, so test it again."),
                text(f"Before: {report.verdict}", "editor-aside"),
            )
        values = report.simulations if dial.side and isinstance(report, SweepReport) else ()
        settings = (
            button(
                f"Give them {SKILLS[draft.rulings.combat].amount.format(dice)}",
                partial(self._train, dial.side or "", dice),
                "small",
            )
            for dice in values
        )
        return column(html(headline(report)), text(arrival, "editor-aside"), row(*settings))

    def over_map(self) -> Child:
        if self.tested is None or self.tested.draft != self.editor.draft:
            return None
        report = self.tested.report
        drawn = overview(report) if isinstance(report, Simulation) else sweep_figure(report)
        return figure(drawn, report.verdict, "editor-chart", key="Charts")

    def _test(self, dial: Variable) -> None:
        draft, tell = self.editor.draft, battles_progress()
        battle = self.editor.battle if draft.sides else BaseBattle.from_position(draft.position)
        battle, arrival = self._carrying.applied_to(battle)
        self.tested = Tested(draft, dial, check_balance(battle, dial, self.runs, tell), arrival)

    def _train(self, side: str, dice: int) -> None:
        draft = self.editor.draft
        for ship in with_gunnery(draft.all(Ship), side, dice, draft.rulings.combat):
            draft = draft.replacing(ship.name, ship)
        self.editor.change(draft)
        amount = SKILLS[draft.rulings.combat].amount.format(dice).replace("dice", "gunnery dice")
        say(f"Every ship of {side} now has {amount}.", "good")
