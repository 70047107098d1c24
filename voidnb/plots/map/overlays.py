"""What a caller lays over the map: the reach of a ship, waypoints, and where many rolls ended."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from voidnb.plots.style import ACCENT, GOOD, Json, tint
from voidnb.rules.geometry import Spot

from .canvas import GROUND, PREVIEW, Canvas, Label, Pen, Pin, arc, scatter, solid

# The least chance of each shade, how the key tells it, and how strong it is.
SHADES = (
    (0, "under 25%", 0.13),
    (0.25, "25%+", 0.26),
    (0.5, "50%+", 0.4),
    (0.75, "75%+", 0.55),
    (0.9995, "certain", 0.68),
)


def draw_reach(canvas: Canvas, reach: Any) -> list[Json]:
    """Shade each place by the chance of ending there. Gives the key and the hover."""
    x, y, chance = reach.x, reach.y, reach.chance.tolist()
    half = next(((each[1] - each[0]) / 2 for each in (x, y) if len(each) > 1), 0.5)
    floors = [floor for floor, _, _ in SHADES]
    for north, row in zip(y, chance, strict=True):
        shades = [bisect(floors, each) if each and each > 0 else 0 for each in row]
        for shade, run in groupby(zip(shades, x, strict=True), lambda cell: cell[0]):
            if shade:
                cells = [east for _, east in run]
                left, right, low, high = cells[0] - half, cells[-1] + half, north - half, north + half
                strip = [(left, low), (left, high), (right, high), (right, low)]
                canvas.draw(solid(tint(GOOD, SHADES[shade - 1][2]), GROUND), strip)
    rows = [[round(each, 2) if each and each > 0 else None for each in row] for row in chance]
    hover = {"type": "heatmap", "uid": "reach", "x": x, "y": y, "z": rows, "opacity": 0, "showscale": False}
    hover |= {"hoverongaps": False, "hovertemplate": "%{z:.0%} to end here<extra></extra>"}
    return [hover] + [
        scatter([(None, None)], "markers", name=told, showlegend=True)
        | {"marker": {"symbol": "square", "color": tint(GOOD, strength), "size": 11}}
        for _, told, strength in SHADES
    ]


def draw_marks(canvas: Canvas, marks: Iterable[Sequence[Any]]) -> None:
    for x, y, label, *radius in marks:
        canvas.stamp(solid(GOOD), Pin(x, y), "star", 14)
        canvas.labels.append(Label(x, y, str(label), GOOD, 1, 11, bold=True))
        ring = arc(Spot(x, y), radius[0]) if radius else [(x, y)]
        canvas.draw(Pen(GOOD, 1.2, "5px,4px", tint(GOOD, 0.1)), ring)


def draw_ends(canvas: Canvas, ends: Iterable[Sequence[float]]) -> None:
    """Discs whose areas are their weights."""
    ends = [end for end in ends if end[2] > 0]
    total = sum(weight for _, _, weight in ends)
    for x, y, weight in ends:
        size = round(max(4, 44 * math.sqrt(weight / total)), 1)
        canvas.stamp(Pen(ACCENT, 1, fill=tint(ACCENT, 0.25), layer=PREVIEW), Pin(x, y), "ring", size)
        canvas.framed.append((x, y))
