"""Charts of odds: one order's, several side by side, and heat maps."""

from collections.abc import Mapping, Sequence
from textwrap import shorten, wrap
from typing import TYPE_CHECKING, Any

from voidnb.analysis.compare import MEANS, Comparison
from voidnb.analysis.odds import Measure, Odds, TooLarge
from voidnb.analysis.odds.summary import one_place, tell_place
from voidnb.battle.words import number, percent, place

from .cards import escape
from .style import ACCENT, BAD, FAINT, GOOD, INK, MUTED, SCALE, SERIES, WARN, Json, layout, text

if TYPE_CHECKING:
    import pandas as pd

COLOURS = {"dealt": SERIES[0], "taken": BAD, "gain": GOOD, "place": ACCENT}
COLUMN_COLOURS = {"success": ACCENT, "hit": ACCENT, "saves": GOOD, "complication": WARN}
COLUMN_COLOURS |= dict.fromkeys(("taken", "loss", "wounds", "destroyed"), BAD)
RARE = 0.005  # a tail less likely than this shares one bar
MOST_BARS = 24
MOST_PLACES = 8


def _bars(labels: Sequence[str], chances: Sequence[float], colour: Any, hovers: Sequence[str]) -> Json:
    return {
        "type": "bar",
        "x": list(range(len(labels))),
        "y": list(chances),
        "marker": {"color": colour},
        "text": [percent(chance) if chance else "" for chance in chances],
        "textposition": "outside" if len(labels) <= MOST_PLACES else "none",
        "cliponaxis": False,
        "hovertext": [f"{hover}: {percent(chance)}" for hover, chance in zip(hovers, chances, strict=True)],
        "hoverinfo": "text",
        "customdata": list(labels),
    }


def _amounts(chances: Mapping[int, float]) -> dict[str, float]:
    """A bar for each amount, or for each span of amounts if there are many. The last takes the rare tail."""
    low, high, tail = min(chances), max(chances), 0.0
    for amount in sorted(chances, reverse=True):
        tail, top = tail + chances[amount], amount
        if tail >= RARE or amount <= low + 1:
            break
    top = max(top, min(low + 1, high))
    width = (top - low) // MOST_BARS + 1
    bars = dict.fromkeys(range(low, top + 1, width), 0.0)
    for amount, chance in chances.items():
        bars[low + (min(amount, top) - low) // width * width] += chance
    return {
        f"{start}+"
        if start + width > top and high >= start + width
        else str(start)
        if width == 1
        else f"{start}–{start + width - 1}": chance
        for start, chance in bars.items()
    }


def _measure_bars(measure: Measure) -> Json:
    if measure.kind != "place":
        bars = _amounts(measure.chances)
        return _bars(list(bars), list(bars.values()), COLOURS[measure.kind], list(bars))
    likeliest = sorted(measure.chances, key=lambda end: -round(measure.chances[end], 12))
    ends = sorted(likeliest[: MOST_PLACES - (len(likeliest) > MOST_PLACES)])
    labels = [place(round(end[0], 1), round(end[1], 1)) for end in ends]
    if len(set(labels)) < len(labels):
        labels = [f"{label}<br>{number(round(end[2]))}°" for label, end in zip(labels, ends, strict=True)]
    chances, hovers = [measure.chances[end] for end in ends], list(map(tell_place, ends))
    if len(ends) < len(likeliest):
        labels, chances, hovers = [*labels, "other"], [*chances, 1 - sum(chances)], [*hovers, "elsewhere"]
    return _bars(labels, chances, COLOURS["place"], hovers)


def _panels(odds: Odds) -> list[tuple[str, Json]]:
    # A measure that is all but certain makes a poor chart, and the sentence has it.
    if varied := [m for m in odds.measures if max(m.chances.values()) < 0.98]:
        return [(measure.title, _measure_bars(measure)) for measure in varied[:2]]
    try:
        success = odds.success
    except TooLarge:
        return []
    if success is None or success == 1:
        return []
    labels = ["success", "failure"]
    return [(odds.question.title, _bars(labels, [success, 1 - success], [GOOD, FAINT], labels))]


def _title(words: str, middle: float, width: int) -> Json:
    place = {"x": middle, "y": 1, "xref": "paper", "yref": "paper", "xanchor": "center", "yanchor": "bottom"}
    lines = wrap(words, width, max_lines=2, placeholder="…")
    return place | {"text": "<br>".join(map(text, lines)), "showarrow": False, "font": {"color": INK}}


def _domains(count: int, gap: float) -> list[list[float]]:
    width = (1 + gap) / count
    return [[index * width, min(1.0, (index + 1) * width - gap)] for index in range(count)]


def odds_figure(odds: Odds) -> Json:
    """Up to two bar charts of what matters for an order. With nothing left to chance, it has no data."""
    panels = _panels(odds)
    if not panels:
        hidden = {"visible": False}
        return {"data": [], "layout": layout(height=10, xaxis=hidden, yaxis=hidden, margin={"t": 0, "b": 0})}
    frame = layout(height=190, showlegend=False, bargap=0.15, margin={"t": 36}, annotations=[])
    across, up = frame["xaxis"], frame["yaxis"] | {"tickformat": ".0%", "nticks": 4}
    for index, ((title, bars), domain) in enumerate(zip(panels, _domains(len(panels), 0.12), strict=True), 1):
        labels, suffix = bars.pop("customdata"), str(index) if index > 1 else ""
        every = (len(labels) * len(panels) - 1) // 14 + 1 if len(labels) > MOST_PLACES else 1
        marked = [*bars["x"][:-every:every], bars["x"][-1]]  # the last bar's label says what it gathers
        ticks = {"tickvals": marked, "ticktext": [labels[bar] for bar in marked]}
        frame[f"xaxis{suffix}"] = across | ticks | {"domain": domain, "anchor": f"y{suffix}"}
        frame[f"yaxis{suffix}"] = up | {"range": [0, 1.2 * max(bars["y"])], "anchor": f"x{suffix}"}
        frame["annotations"].append(_title(title, sum(domain) / 2, 48 // len(panels)))
        bars |= {"xaxis": f"x{suffix}", "yaxis": f"y{suffix}"}
    return {"data": [bars for _, bars in panels], "layout": frame}


def comparison_figure(comparison: Comparison) -> Json:
    """A bar for each choice, in a panel for each of the columns that best tell them apart."""

    def is_telling(name: str) -> bool:
        values = [value for row in comparison.rows if (value := row[name]) is not None]
        return bool(values) and max(values) - min(values) >= RARE

    first, *others = comparison.columns
    names = [first, *filter(is_telling, others)][:3]
    rows = list(range(len(comparison.labels)))
    labels = [text(shorten(label, 44, placeholder="…")) for label in comparison.labels]
    yaxis = {"tickvals": rows, "ticktext": labels, "showgrid": False, "range": [len(rows) - 0.5, -0.5]}
    frame = layout(
        height=60 + 30 * len(rows), showlegend=False, margin={"t": 38}, yaxis=yaxis, annotations=[]
    )
    frame["yaxis"]["tickfont"] = {"color": INK}
    axis, data = frame["xaxis"], []
    for index, (name, domain) in enumerate(zip(names, _domains(len(names), 0.04), strict=True), 1):
        values, suffix = [row[name] for row in comparison.rows], str(index) if index > 1 else ""
        told = [value or 0.0 for value in values]
        tell = one_place if name in MEANS else percent
        longest = max(map(abs, told)) or 1
        room = longest * (1.1 + 0.25 * len(names))  # for the number at a bar's end
        span = [-room * (min(told) < 0), room]
        frame[f"xaxis{suffix}"] = axis | {"domain": domain, "anchor": "y", "visible": False, "range": span}
        frame["annotations"].append(
            _title(comparison.heading(name), domain[0], 36 // len(names) - 1) | {"xanchor": "left"}
        )
        bars = {
            "type": "bar",
            "orientation": "h",
            "x": told,
            "y": rows,
            "xaxis": f"x{suffix}",
            "hoverinfo": "skip",
        }
        words = {
            "text": ["?" if value is None else tell(value) for value in values],
            "textposition": "outside",
        }
        data.append(
            bars | words | {"marker": {"color": COLUMN_COLOURS.get(name, SERIES[0])}, "cliponaxis": False}
        )
    return {"data": data, "layout": frame}


def table_html(cells: Sequence[Sequence[str]], note: str) -> str:
    """Rows of text under their headings, with a label first in each."""

    def row(texts: Sequence[str], tag: str) -> str:
        sides = ["left"] + ["right"] * (len(texts) - 1)
        return "".join(
            f'<{tag} style="padding:2px 10px;text-align:{side}">{escape(cell)}</{tag}>'
            for cell, side in zip(texts, sides, strict=True)
        )

    body = "".join(f"<tr>{row(texts, 'td')}</tr>" for texts in cells[1:])
    return f"<table><tr>{row(cells[0], 'th')}</tr>{body}</table>" + f"<p>{escape(note)}</p>" * bool(note)


def heat_map(table: "pd.DataFrame", title: str, across: str, down: str) -> Json:
    """A table of chances, with each written in its cell if there is room."""
    chances = table.to_numpy().tolist()
    cells = {
        "type": "heatmap",
        "x": list(map(str, table.columns)),
        "y": list(map(str, table.index)),
        "z": chances,
        "text": [[percent(chance) if chance else "–" for chance in row] for row in chances],
        "texttemplate": "%{text}" if len(table.columns) <= 20 and len(table) <= 24 else "",
        "textfont": {"color": INK, "size": 12},
        "hovertemplate": f"{across} %{{x}}, {down} %{{y}}: %{{text}}<extra></extra>",
        "colorscale": SCALE,
        "zmin": 0,
        "zmax": 1,
        "xgap": 1,
        "ygap": 1,
        "showscale": len(table.columns) > 20 or len(table) > 24,
        "colorbar": {"tickformat": ".0%", "tickfont": {"color": MUTED}},
    }
    yaxis = {"type": "category", "autorange": "reversed", "showgrid": False}
    height = 100 + 26 * min(len(table), 24)
    return {
        "data": [cells],
        "layout": layout(title, across, down, height, xaxis={"type": "category"}, yaxis=yaxis),
    }
