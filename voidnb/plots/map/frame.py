"""Which part of the void is shown, and at what scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from voidnb.plots.style import MUTED, Json

from .canvas import XY, scatter

SMALLEST = 8  # VU across
ROOM = 0.11  # of the map's shorter side, kept round the action for hulls and names
NAME = 38  # px, the least of that room: a name must fit beyond the outermost hull
HULL = 20  # px, the least beside a screen's controls, under whose edges a name can still find room
LOOSEST = 1.45  # how much larger than needed a frame may stay, so that it seldom jumps
SQUARE = 5  # px, the least at which a mat's squares are drawn
CELL = 44  # px, the least between grid lines


class Box(NamedTuple):
    """The map's size in pixels, and how much of its top and bottom lies under a screen's controls."""

    width: int
    height: int
    top: int = 0
    bottom: int = 0

    @property
    def clear(self) -> float:
        return max(self.height - self.top - self.bottom, self.height / 2)

    def inside(self, share: float = 1) -> XY:
        """The pixels that the action may fill, with that share of the usual room round it."""
        side = min(self.width, self.clear)
        room = 2 * share * max(ROOM * side, min(NAME, side / 5))
        spare = max(room - self.top - self.bottom, min(room, 2 * share * HULL))
        return self.width - 1.4 * room, self.clear - spare


class Frame(NamedTuple):
    """The place at the middle of a box's clear part, and its pixels to a VU."""

    x: float
    y: float
    scale: float
    box: Box

    def pixel(self, point: Sequence[float]) -> XY:
        """From the top left."""
        x, y, scale, box = self
        middle = (box.height + box.top - box.bottom) / 2
        return box.width / 2 + (point[0] - x) * scale, middle - (point[1] - y) * scale

    def place(self, right: float, down: float) -> XY:
        left, top = self.pixel((0, 0))
        return (right - left) / self.scale, (top - down) / self.scale

    @property
    def cell(self) -> float:
        """VU between grid lines."""
        rough = max(1, CELL / self.scale)
        power: int = 10 ** math.floor(math.log10(rough))
        return next(step * power for step in (1, 2, 5, 10) if step * power >= rough)


def extent(points: Sequence[XY]) -> tuple[float, float, float, float]:
    """West, south, east and north."""
    xs, ys = zip(*points or [(0, 0)], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def choose(points: Sequence[XY], box: Box, last: Frame | None, may_shrink: bool) -> Frame:
    """A frame for the points. The last one stays while it will do."""
    west, south, east, north = extent(points)
    across, up = box.inside()
    scale = min(across / max(east - west, SMALLEST), up / max(north - south, SMALLEST))
    fresh = Frame((west + east) / 2, (south + north) / 2, scale, box)
    if last is None or last.box != box or (may_shrink and scale > last.scale * LOOSEST):
        return fresh
    across, up = (pixels / 2 / last.scale for pixels in box.inside(0.5))
    holds = max(east - last.x, last.x - west) <= across and max(north - last.y, last.y - south) <= up
    return last if holds else fresh


def axes(frame: Frame, squares: bool = False) -> Json:
    """Equal axes with a square grid, and no numbers."""
    (west, north), (east, south) = frame.place(0, 0), frame.place(frame.box.width, frame.box.height)
    axis = {"dtick": frame.cell, "showticklabels": False, "showgrid": True, "fixedrange": False}
    if squares and frame.scale >= SQUARE:
        axis |= {"dtick": 1, "tick0": 0.5}  # units stand in the squares
    return {
        "xaxis": axis | {"range": [round(west, 4), round(east, 4)]},
        "yaxis": axis | {"range": [round(south, 4), round(north, 4)], "scaleanchor": "x"},
    }


def scale_bar(frame: Frame) -> Json:
    """One cell of the grid, in the bottom right corner."""
    (x, y), tick = frame.place(frame.box.width - 16, frame.box.height - 14), 5 / frame.scale
    start = x - frame.cell
    return scatter(
        [(start, y + tick), (start, y), ((start + x) / 2, y), (x, y), (x, y + tick)],
        "lines+text",
        uid="scale",
        text=["", "", f"{frame.cell:g} VU", "", ""],
        textposition="top center",
        textfont={"color": MUTED, "size": 11},
        line={"color": MUTED, "width": 1},
    )
