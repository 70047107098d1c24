"""Charts of a simulation and of a sweep."""

from itertools import cycle
from typing import TYPE_CHECKING, Any

from voidnb.analysis.simulator.report import CAVEAT, DRAW
from voidnb.battle import words
from voidnb.rules.errors import remedy

from . import style
from .cards import escape
from .style import Json

if TYPE_CHECKING:
    from voidnb.analysis.simulator import Simulation, SweepReport

MOST_BARS = 12
LONGEST_LABEL = 34
ROW = 24  # px for each bar
PERCENT = {"tickformat": ".0%", "range": [0, 1.28], "tickvals": [0, 0.5, 1]}
GAP = 62  # px between the overview's rows, for a scale and a title
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star")


def _colours(simulation: "Simulation") -> dict[str, str]:
    return dict(zip(simulation.sides, cycle(style.SERIES))) | {DRAW: style.FAINT}


def _label(name: str) -> str:
    return style.text(name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…")


def _bars(
    simulation: "Simulation", rows: list[Any], names: list[str], column: str, title: str, axis: Json
) -> Json:
    """A bar for each row, top down, with its value at its end and its confidence interval if it has one."""
    colours, places = _colours(simulation), list(range(len(rows)))
    values = [row[column] for row in rows]
    ranged = bool(rows) and "low" in rows[0]
    said = [words.percent(value) if ranged else words.number(round(value, 1)) for value in values]
    bars: Json = {
        "type": "bar",
        "orientation": "h",
        "x": values,
        "y": places,
        "width": 0.65,
        "marker": {"color": [colours[row["side"]] for row in rows]},
        "hovertext": [style.text(f"{name}: {value}") for name, value in zip(names, said, strict=True)],
        "hoverinfo": "text",
    }
    if ranged:
        bars["error_x"] = _errors(rows, column) | {"color": style.INK}
    figures = {
        "type": "scatter",
        "mode": "text",
        "x": [row.get("high", row[column]) for row in rows],
        "y": places,
        "text": [f"  {style.text(value)}" for value in said],
        "textposition": "middle right",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    layout = style.layout(
        title,
        height=90 + ROW * max(len(rows), 3),
        showlegend=False,
        xaxis={"showgrid": True} | axis,
        yaxis={
            "showgrid": False,
            "tickvals": places,
            "ticktext": [f"{_label(name)} " for name in names],
            "range": [max(len(rows), 1) - 0.5, -0.5],
        },
    )
    return {"data": [bars, figures], "layout": layout}


def _errors(rows: list[Any], column: str) -> Json:
    return {
        "array": [row["high"] - row[column] for row in rows],
        "arrayminus": [row[column] - row["low"] for row in rows],
        "symmetric": False,
        "thickness": 1.2,
        "width": 3,
    }


def _wins(simulation: "Simulation") -> Json:
    rows = _largest(simulation.win_rows(), "rate")
    return _bars(simulation, rows, [row["side"] for row in rows], "rate", "Who wins", PERCENT)


def _largest(rows: list[Any], column: str) -> list[Any]:
    return rows if len(rows) <= MOST_BARS else sorted(rows, key=lambda row: -row[column])[:MOST_BARS]


def _losses(simulation: "Simulation") -> Json:
    rows = _largest(simulation.loss_rows(), "lost")
    title = "Chance of being destroyed" + f" (top {MOST_BARS})" * (len(rows) < len(simulation.loss_rows()))
    rows = sorted(rows, key=lambda row: simulation.sides.index(row["side"]))
    return _bars(simulation, rows, [f"{row['ship']} ({row['side']})" for row in rows], "lost", title, PERCENT)


def _damage(simulation: "Simulation") -> Json:
    rows = _largest(simulation.damage_rows(), "wounds")
    title = simulation.rulings.game.say("Wounds dealt") + f" (top {MOST_BARS})" * (
        len(rows) < len(simulation.damage_rows())
    )
    axis = {"range": [0, 1.28 * max([1, *(row["wounds"] for row in rows)])]}
    return _bars(simulation, rows, [f"{row['ship']}: {row['weapon']}" for row in rows], "wounds", title, axis)


def _rounds(simulation: "Simulation") -> Json:
    rounds, shares = ([row[column] for row in simulation.length_rows()] for column in ("rounds", "share"))
    bars = {
        "type": "bar",
        "x": rounds,
        "y": shares,
        "width": 0.8,
        "marker": {"color": style.ACCENT},
        "hovertext": [
            f"{words.count(n, 'Round')}: {words.percent(share)}"
            for n, share in zip(rounds, shares, strict=True)
        ],
        "hoverinfo": "text",
    }
    xaxis = {"dtick": 1 + rounds[-1] // 14, "range": [0.4, rounds[-1] + 0.6]}
    layout = style.layout("Length in Rounds", height=200, xaxis=xaxis, yaxis={"tickformat": ".0%"})
    return {"data": [bars], "layout": layout}


def overview(simulation: "Simulation") -> Json:
    """The four charts. Those that name ships have a row each, so that the names leave room for the bars."""
    charts = [chart(simulation) for chart in (_wins, _rounds, _losses, _damage)]
    heights = [chart["layout"]["height"] - 90 for chart in (charts[0], *charts[2:])]
    inner = sum(heights) + 2 * GAP
    data, more, titles = [], {}, []
    for place, chart in enumerate(charts):
        n = str(place + 1) if place else ""
        row, across = ((0, [0, 0.4]), (0, [0.56, 1]), (1, [0, 1]), (2, [0, 1]))[place]
        below = sum(heights[row + 1 :]) + GAP * (2 - row)
        down = [below / inner, (below + heights[row]) / inner]
        data += [trace | {"xaxis": f"x{n}", "yaxis": f"y{n}"} for trace in chart["data"]]
        more[f"xaxis{n}"] = chart["layout"]["xaxis"] | {"domain": across, "anchor": f"y{n}"}
        more[f"yaxis{n}"] = chart["layout"]["yaxis"] | {"domain": down, "anchor": f"x{n}"}
        titles.append(
            {"text": f"<b>{chart['layout']['title']['text']}</b>", "showarrow": False}
            | {"xref": "paper", "x": across[0], "xanchor": "left"}
            | {"yref": "paper", "y": down[1], "yanchor": "bottom", "yshift": 4}
        )
    margin = {"t": 32, "b": 28}
    layout = style.layout(height=inner + 60, showlegend=False, annotations=titles, margin=margin, **more)
    return {"data": data, "layout": layout}


_CHARTS = {"all": overview, "wins": _wins, "rounds": _rounds, "losses": _losses, "damage": _damage}


def simulation_figure(simulation: "Simulation", kind: str) -> Json:
    if not isinstance(kind, str) or kind not in _CHARTS:
        raise ValueError(f"There is no chart named {kind!r:.80}. {remedy(kind, _CHARTS)}")
    return _CHARTS[kind](simulation)


def sweep_figure(sweep: "SweepReport") -> Json:
    table, values = sweep.rows(), list(sweep.simulations)
    numeric = all(isinstance(value, int | float) and not isinstance(value, bool) for value in values)
    colours = _colours(max(sweep.simulations.values(), key=lambda each: len(each.sides)))
    data = []
    for side, symbol in zip(dict.fromkeys(row["side"] for row in table), cycle(SYMBOLS)):
        rows = [row for row in table if row["side"] == side]
        rows = sorted(rows, key=lambda row: row["value"]) if numeric else rows
        colour = colours.get(side, style.MUTED)
        data.append(
            {
                "type": "scatter",
                "mode": "lines+markers" if numeric and side != DRAW else "markers",
                "name": _label(side),
                "x": [row["value"] if numeric else style.text(row["value"]) for row in rows],
                "y": [row["rate"] for row in rows],
                "error_y": _errors(rows, "rate") | {"color": colour},
                "line": {"color": colour},
                "marker": {"color": colour, "symbol": symbol, "size": 9},
                "hovertext": [style.text(f"{side}: {words.percent(row['rate'])}") for row in rows],
                "hoverinfo": "text",
            }
        )
    even = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": 0.5, "y1": 0.5, "layer": "below"}
    layout = style.layout(
        "Win rate, with 95% confidence intervals",
        x=style.text(words.capital(sweep.label)),
        height=340,
        showlegend=True,
        xaxis={"tickvals": values} if numeric else {"type": "category"},
        yaxis=PERCENT | {"range": [-0.04, 1.04], "tickvals": [0, 0.25, 0.5, 0.75, 1]},
        shapes=[even | {"line": {"color": style.FAINT, "dash": "dash", "width": 1}}],
    )
    return {"data": data, "layout": layout}


def headline(report: object) -> str:
    """A report's words as HTML: the verdict, then the small print."""
    verdict, *rest = repr(report).removesuffix(CAVEAT).splitlines()
    small = " ".join([*rest, CAVEAT])
    return f'<p><b>{escape(verdict)}</b></p><p style="opacity: 0.75">{escape(small)}</p>'
