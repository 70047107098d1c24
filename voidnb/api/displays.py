"""The notebook output, and the `plot()`, of each value that a lower layer makes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from voidnb.battle.report import Report, Status
from voidnb.display import BUNDLES, HTML, PLOTS, Bundle, in_a_page
from voidnb.rules.own_actions import Action
from voidnb.rules.ships import Ship

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from voidnb.analysis.compare import Comparison
    from voidnb.analysis.debrief import Debrief
    from voidnb.analysis.odds import Odds
    from voidnb.analysis.planner import Reach
    from voidnb.analysis.simulator import Simulation, SweepReport
    from voidnb.screens.base import Screen


class Chart(NamedTuple):
    """A result's figure, with a `summary` for its `plot()`, and a `caption` if its repr will not do."""

    figure: dict[str, Any]
    summary: str
    caption: str = ""


def _shown(screen: "Screen") -> Bundle:
    from voidnb.hosts.output import ScreenWidget

    bundle: Bundle = ScreenWidget(screen)._repr_mimebundle_()
    return bundle


def _bridge(battle: Any) -> Any:
    from voidnb.files.saves import source_file
    from voidnb.screens.bridge import Bridge

    if battle.side is None and source_file(battle) and not in_a_page():
        from voidnb.screens.pages.gm_page import GmPage

        return _shown(GmPage(battle=battle))  # so that its scenario can be edited
    return _shown(Bridge(battle))


def _room(battle: Any) -> Bundle:
    from voidnb.screens.table.invite import InvitePanel

    return _shown(InvitePanel(battle))


def _figure(figure: "Figure") -> Bundle:
    from voidnb.plots.style import as_dict
    from voidnb.screens.parts.captioned import Captioned

    return _shown(Captioned(as_dict(figure), figure._summary or "A chart."))


def _debriefing(debrief: "Debrief") -> Bundle:
    from voidnb.screens.pages.debrief import DebriefPage

    return _shown(DebriefPage(debrief))


def _report(report: Report) -> str:
    from voidnb.plots.cards import standalone, step_html

    return standalone(step_html(report.step))


def _action(action: Action) -> str:
    from voidnb.plots.cards import clause_html

    return clause_html(action)


def _ship(ship: Ship | Status) -> Bundle:
    from voidnb.plots.cards import card, standalone

    return {"text/plain": repr(ship), "text/html": standalone(card(ship))}


def _odds(odds: "Odds") -> Chart:
    from voidnb.plots.odds import odds_figure

    return Chart(odds_figure(odds), odds.sentence)


def _comparison(comparison: "Comparison") -> Chart:
    from voidnb.plots.odds import comparison_figure, table_html

    table = table_html(comparison.cells(), comparison.note)
    return Chart(comparison_figure(comparison), repr(comparison), table)


def _reach(reach: "Reach") -> Chart:
    from voidnb.plots.map import figure, summary

    return Chart(figure(reach.battle, reach=reach), summary(reach.battle))


def _simulation(simulation: "Simulation", kind: str = "all") -> Chart:
    from voidnb.plots.simulation import headline, simulation_figure

    return Chart(simulation_figure(simulation, kind), simulation.verdict, headline(simulation))


def _sweep(sweep: "SweepReport") -> Chart:
    from voidnb.plots.simulation import headline, sweep_figure

    return Chart(sweep_figure(sweep), sweep.verdict, headline(sweep))


def _debrief(debrief: "Debrief") -> Chart:
    from voidnb.plots.debrief import debrief_figure

    return Chart(debrief_figure(debrief), debrief.verdict)


def _plot(chart: Callable[..., Chart], result: object, *options: str) -> "Figure":
    from voidnb.plots.figure import Figure

    figure, summary, _ = chart(result, *options)
    return Figure.of(figure, summary)


def _captioned(chart: Callable[..., Chart], result: object) -> Bundle:
    from voidnb.plots.cards import paragraphs
    from voidnb.screens.parts.captioned import Captioned

    (figure, _, caption), words = chart(result), repr(result)
    if not figure["data"]:
        return {"text/plain": words}
    return _shown(Captioned(figure, words, caption or paragraphs(words)))


_CHARTS: dict[str, Callable[..., Chart]] = {
    "odds": _odds,
    "comparison": _comparison,
    "reach": _reach,
    "simulation": _simulation,
    "sweep": _sweep,
    "debrief": _debrief,
}
PLOTS.update({name: partial(_plot, chart) for name, chart in _CHARTS.items()})
BUNDLES.update({name: partial(_captioned, chart) for name, chart in _CHARTS.items()})
BUNDLES.update(battle=_bridge, room=_room, figure=_figure, ship=_ship, debrief=_debriefing)
HTML.update(report=_report, action=_action)
