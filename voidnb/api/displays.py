"""The notebook output, and the `plot()`, of each value that a lower layer makes."""

from typing import TYPE_CHECKING, Any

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


def _result(text: str, figure: object, html: str = "", caption: bool = True) -> Bundle:
    """`html`, or else the text, above the figure."""
    if figure is None:
        return {"text/plain": text} | ({"text/html": html} if html else {})
    from voidnb.plots.cards import paragraphs
    from voidnb.plots.style import as_dict
    from voidnb.screens.parts.captioned import Captioned

    return _shown(Captioned(as_dict(figure), text, (html or paragraphs(text)) if caption else ""))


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
    return _result(figure._summary or "A chart.", figure, caption=False)


def _report(report: Report) -> str:
    from voidnb.plots.cards import report_html

    return report_html(report.step)


def _action(action: Action) -> str:
    from voidnb.plots.cards import clause_html

    return clause_html(action)


def _ship(ship: Ship | Status) -> Bundle:
    from voidnb.plots.cards import card_bundle

    return card_bundle(ship)


def _odds(odds: "Odds") -> Bundle:
    from voidnb.plots.odds import odds_figure

    figure = odds_figure(odds)
    return _result(odds.sentence, figure if figure["data"] else None)


def _plot_odds(odds: "Odds") -> "Figure":
    from voidnb.plots.odds import odds_figure
    from voidnb.plots.style import as_figure

    return as_figure(odds_figure(odds), odds.sentence)


def _comparison(comparison: "Comparison") -> Bundle:
    from voidnb.plots.odds import comparison_figure, table_html

    html = table_html(comparison.cells(), comparison.note)
    return _result(repr(comparison), comparison_figure(comparison), html)


def _plot_comparison(comparison: "Comparison") -> "Figure":
    from voidnb.plots.odds import comparison_figure
    from voidnb.plots.style import as_figure

    return as_figure(comparison_figure(comparison), repr(comparison))


def _reach(reach: "Reach") -> Bundle:
    from voidnb.plots.map import figure

    return _result(reach.sentence, figure(reach.battle, reach=reach))


def _plot_reach(reach: "Reach") -> "Figure":
    from voidnb.plots.map import plot

    return plot(reach.battle, reach=reach)


def _simulation(simulation: "Simulation") -> Bundle:
    from voidnb.plots.simulation import headline, overview

    return _result(repr(simulation), overview(simulation), headline(simulation))


def _plot_simulation(simulation: "Simulation", kind: str) -> "Figure":
    from voidnb.plots.simulation import plot

    return plot(simulation, kind)


def _sweep(sweep: "SweepReport") -> Bundle:
    from voidnb.plots.simulation import headline, sweep_figure

    return _result(repr(sweep), sweep_figure(sweep), headline(sweep))


def _plot_sweep(sweep: "SweepReport") -> "Figure":
    from voidnb.plots.simulation import plot_sweep

    return plot_sweep(sweep)


def _debrief(debrief: "Debrief") -> Bundle:
    from voidnb.screens.pages.debrief import DebriefPage

    return _shown(DebriefPage(debrief))


def _plot_debrief(debrief: "Debrief") -> "Figure":
    from voidnb.plots.debrief import debrief_figure
    from voidnb.plots.style import as_figure

    return as_figure(debrief_figure(debrief), debrief.verdict)


HTML.update(report=_report, action=_action)
BUNDLES.update(
    battle=_bridge,
    room=_room,
    figure=_figure,
    ship=_ship,
    odds=_odds,
    comparison=_comparison,
    reach=_reach,
    simulation=_simulation,
    sweep=_sweep,
    debrief=_debrief,
)
PLOTS.update(
    odds=_plot_odds,
    comparison=_plot_comparison,
    reach=_plot_reach,
    simulation=_plot_simulation,
    sweep=_plot_sweep,
    debrief=_plot_debrief,
)
