"""An order's odds, small enough to sit above the Roll button. HTML bars repaint far sooner than a plot."""

from collections.abc import Mapping

from voidnb.analysis.odds import Odds
from voidnb.battle.words import percent
from voidnb.dice.questions import Helm
from voidnb.dice.tables import helm_table, pool_table
from voidnb.plots.cards import escape
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.orders import Order
from voidnb.rules.position import Position

MOST_BARS = 10


def degree_chances(position: Position, order: Order | None, by: str | None) -> dict[int, float]:
    """The chance of each number of Degrees, for a legal order that makes a helm test."""
    asked = isinstance(order, Manoeuvre) and order.helm_test(position, position.units[by or position.active])
    if not asked:
        return {}
    if isinstance(test := asked[0], Helm):
        return dict(helm_table(test))
    chances: dict[int, float] = {}
    for result, chance in pool_table(test).items():
        chances[result.score] = chances.get(result.score, 0) + chance
    return chances


def bars_html(title: str, chances: Mapping[int, float], failure: int | None = None) -> str:
    """A bar for each whole number, one of which may stand for `failure`. The last holds the tail."""
    values = [value for value in sorted(chances) if chances[value] >= 0.005][:MOST_BARS] or [min(chances)]
    bars = {"fail" if value == failure else str(value): chances[value] for value in values}
    if max(chances) > values[-1] != failure:
        del bars[str(values[-1])]
        bars[f"{values[-1]}+"] = sum(chance for value, chance in chances.items() if value >= values[-1])
    tallest = max(bars.values())
    columns = "".join(
        f'<span class="vn-stick{" vn-nought" * (label == "fail")}"><small>{escape(percent(chance))}</small>'
        f'<i style="height:{max(1, round(34 * chance / tallest))}px"></i><b>{label}</b></span>'
        for label, chance in bars.items()
    )
    return f'<div class="vn-aside">{escape(title)}</div><div class="vn-sticks">{columns}</div>'


def odds_html(odds: Odds, degrees: Mapping[int, float]) -> str:
    if degrees:
        return bars_html("Degrees", degrees, failure=0)
    amounts = [each for each in odds.measures if each.kind != "place" and len(each.chances) > 1]
    charts = "".join(bars_html(each.title, each.chances) for each in amounts[:1])
    return f'{charts}<div class="vn-aside">{escape(odds.sentence)}</div>'
