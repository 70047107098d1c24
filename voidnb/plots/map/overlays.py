"""What a caller lays over the map: the reach of a ship, waypoints, and where many rolls ended."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from voidnb.plots.style import ACCENT, GOOD, MUTED, PAPER, tint
from voidnb.rules.geometry import Spot

from .sheet import Label, Mark, Pen, Sheet, arc


def draw_reach(sheet: Sheet, reach: Any) -> None:
    """Shade a grid of chances, given as `x`, `y`, and `chance` in a row for each y."""
    x, y, chance = (_listed(reach, name) for name in ("x", "y", "chance"))
    rows = [[round(each, 3) if each and each > 0 else None for each in row] for row in chance]
    for north, row in zip(y, rows, strict=True):
        if reached := [east for east, each in zip(x, row, strict=True) if each is not None]:
            sheet.framed += [(reached[0], north), (reached[-1], north)]
    colorbar = {
        "orientation": "h",
        "x": 0.98,
        "xanchor": "right",
        "y": 0,
        "yanchor": "bottom",
        "len": 170,
        "lenmode": "pixels",
        "thickness": 7,
        "outlinewidth": 0,
        "bgcolor": tint(PAPER, 0.8),
        "tickvals": [0.1, 0.5, 0.9],
        "tickformat": ".0%",
        "tickfont": {"size": 10, "color": MUTED},
        "title": {"text": "Chance to end here", "side": "top", "font": {"size": 10, "color": MUTED}},
        "ypad": 3,
    }
    sheet.shading.append(
        {"type": "heatmap", "x": x, "y": y, "z": rows, "zmin": 0, "zmax": 1, "hoverongaps": False}
        | {"colorscale": [[0, tint(GOOD, 0.06)], [1, tint(GOOD, 0.6)]], "colorbar": colorbar}
        | {"hovertemplate": "%{z:.0%} to end here<extra></extra>"}
    )


def _listed(reach: Any, name: str) -> Any:
    values = reach[name] if isinstance(reach, Mapping) else getattr(reach, name)
    return values.tolist() if hasattr(values, "tolist") else list(values)


def draw_marks(sheet: Sheet, marks: Iterable[Sequence[Any]]) -> None:
    for x, y, label, *radius in marks:
        sheet.marks.append(Mark(x, y, "star", 12, GOOD, 0, 0, PAPER, 1))
        sheet.labels.append(Label(x, y, str(label), GOOD, 1, 10, 11, True))
        ring = arc(Spot(x, y), radius[0]) if radius else [(x, y)]
        sheet.draw(Pen(GOOD, 1.2, "dash", tint(GOOD, 0.1), layer=0), ring)


def draw_ends(sheet: Sheet, ends: Iterable[Sequence[float]]) -> None:
    """Discs whose areas are their weights."""
    ends = [end for end in ends if end[2] > 0]
    total = sum(weight for _, _, weight in ends)
    for x, y, weight in ends:
        size = max(4, 44 * math.sqrt(weight / total))
        sheet.marks.append(Mark(x, y, "circle", round(size, 1), tint(ACCENT, 0.25), 0, 0, ACCENT, 1))
        sheet.framed.append((x, y))
