"""The chart of a debrief."""

from typing import TYPE_CHECKING

from voidnb.battle import words

from . import style
from .style import Json

if TYPE_CHECKING:
    from voidnb.analysis.debrief import Debrief, Moment

MOST_TICKS = 12


def debrief_figure(debrief: "Debrief", chosen: "Moment | None" = None, height: int = 260) -> Json:
    moments, colour = debrief.moments, style.side_colours(debrief.shown)[debrief.side]
    rounds = [moment.round for moment in moments]
    band = {
        "type": "scatter",
        "mode": "lines",
        "x": rounds + rounds[::-1],
        "y": [moment.high for moment in moments] + [moment.low for moment in reversed(moments)],
        "fill": "toself",
        "fillcolor": style.tint(colour, 0.2),
        "line": {"width": 0},
        "hoverinfo": "skip",
    }
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": rounds,
        "y": [moment.chance for moment in moments],
        "line": {"color": colour, "width": 2},
        "marker": {
            "size": [14 if moment == chosen else 7 for moment in moments],
            "opacity": 1,
            "line": {"color": style.INK, "width": [2 * (moment == chosen) for moment in moments]},
        },
        "cliponaxis": False,
        "hovertext": [words.percent(moment.chance) for moment in moments],
        "hoverinfo": "text",
    }
    ticks = rounds[:: 1 + (len(rounds) - 1) // MOST_TICKS]
    layout = style.layout(
        style.text(f"Chance of victory for {debrief.side}"),
        "After Round",
        height=height,
        showlegend=False,
        hovermode="x",
        hoverdistance=-1,  # so that a click anywhere picks the nearest Round
        xaxis={"tickvals": ticks, "tickangle": 0},
        yaxis={"tickformat": ".0%", "range": [-0.04, 1.04], "tickvals": [0, 0.25, 0.5, 0.75, 1]},
    )
    return {"data": [band, line], "layout": layout}
