"""The scenario editor's Balance tab: the simulator and its two most useful dials, with no code."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from voidnb.analysis.simulator import Simulation, SweepReport, simulate, sweep
from voidnb.api import Battle
from voidnb.plots.cards import escape
from voidnb.plots.simulation import headline, overview, sweep_figure
from voidnb.rules import limits
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Button, Buttons, Html, Select
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.editors.draft import Draft

from .tab import Tab

PATIENCE = 30  # seconds; a tab has no stop button, so a large fleet reports on the battles so far
GUNNERY = "Gunnery dice of "
INTRO = "Computer captains fly every side, many times over. Aim for the players to win about two in three."


def _sweep_gunnery(side: str, battle: Battle, **options: Any) -> SweepReport:
    ships = [ship.as_ship() for ship in battle.ships if ship.side == side]
    now = max(ship.pools.get("gunnery") or ship.crew or 1 for ship in ships)
    dice = [n for n in range(now - 2, now + 5, 2) if 1 <= n <= limits.POOL]
    return sweep(battle, dice, ship=side, field="gunnery", **options)


def _dials(draft: Draft) -> dict[str, Callable[..., Simulation | SweepReport]]:
    dials: dict[str, Callable[..., Simulation | SweepReport]] = {"Nothing: as it stands": simulate}
    for side in draft.sides:
        dials[GUNNERY + side] = partial(_sweep_gunnery, side)
    for ship in draft.all(Ship):
        dials[f"Number of {ship.name}"] = partial(sweep, values=[1, 2, 3], copies=ship.name)
    return dials


class Balance(Tab):
    report: Simulation | SweepReport | None = None
    _tested: Draft | None = None

    def build(self) -> tuple[Any, ...]:
        self.dial, self.runs, self._words = Select("Vary"), Select("Battles"), Html()
        self.runs.offer(((f"{runs:,}", runs) for runs in (50, 200, 1000)), 200)
        button = Button("Test the balance", self.editor.guard(self._test), "vn-primary vn-start")
        self._settings = Buttons()
        return self.dial, self.runs, button, self._words, self._settings

    def redraw(self, typed: bool) -> None:
        self.dial.offer((label, label) for label in _dials(self.editor.draft))
        if self.report is None:
            words = INTRO
        elif self._tested == self.editor.draft:
            words = headline(self.report)
        else:
            words = (
                f"<b>The scenario has changed, so test it again.</b> Before: {escape(self.report.verdict)}"
            )
        self._words.value = f'<div class="vn" role="status">{words}</div>'
        if self._tested != self.editor.draft:
            self._settings.offer(())

    def _test(self) -> None:
        draft = self.editor.draft
        if len(draft.sides) < 2:
            raise ValueError("A fight needs ships on two sides. Put them in from the Add tab.")
        deadline = time.monotonic() + PATIENCE

        def progress(done: int, total: int) -> None:
            bar = f'<progress max="{total}" value="{done}"></progress>'
            self._words.value = f'<div class="vn">{bar} {done:,} of {total:,} battles</div>'
            if time.monotonic() > deadline and done * self.runs.chosen >= total:  # each value has had a run
                raise KeyboardInterrupt

        try:
            report = _dials(draft)[self.dial.chosen](
                self.editor.battle, runs=self.runs.chosen, progress=progress
            )
            self.report, self._tested = report, draft
        finally:
            self.redraw(False)
        figure = overview(report) if isinstance(report, Simulation) else sweep_figure(report)
        self.editor.charts.fill(FigureView(figure, report.verdict))
        side = next((side for side in draft.sides if self.dial.chosen == GUNNERY + side), None)
        values = report.simulations if side and isinstance(report, SweepReport) else ()
        self._settings.offer(
            (f"Give them {dice} dice", self.editor.guard(partial(self._train, side, dice))) for dice in values
        )

    def _train(self, side: str | None, dice: int) -> None:
        draft = self.editor.draft
        for ship in draft.all(Ship):
            if ship.side == side:
                draft = draft.replacing(ship.name, ship.but(pools=ship.pools | {"gunnery": dice}))
        self.editor.change(draft, self.editor.selected)
        self.editor.say(f"Every ship of {side} now has {dice} gunnery dice.", "good")
