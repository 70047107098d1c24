"""Which part of the void is shown, and at what scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from voidnb.plots.style import FAINT, MUTED, Json

from .sheet import XY

SMALLEST = 9  # VU across
MARGIN = {"l": 44, "r": 6, "t": 28, "b": 22}
ROOM = 0.1  # of the frame, on each side, for labels
LOOSEST = 1.6  # how much larger than needed a frame may stay, so that it seldom jumps


class Frame(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def round_about(cls, points: Sequence[XY]) -> "Frame":
        xs, ys = zip(*points or [(0, 0)], strict=True)
        return cls(min(xs), max(xs), min(ys), max(ys))

    @property
    def span(self) -> XY:
        return self.right - self.left, self.top - self.bottom

    @property
    def centre(self) -> XY:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def resized(self, across: float, up: float) -> "Frame":
        x, y = self.centre
        return Frame(x - across / 2, x + across / 2, y - up / 2, y + up / 2)

    def padded(self, share: float = ROOM) -> "Frame":
        room = 2 * share * max(*self.span, SMALLEST)
        return self.resized(self.span[0] + room, self.span[1] + room)

    def holds(self, other: "Frame") -> bool:
        sideways = self.left <= other.left and other.right <= self.right
        return sideways and self.bottom <= other.bottom and other.top <= self.top

    def scale(self, size: XY) -> float:
        """Pixels to a VU, in a plot of that many pixels."""
        return min(size[0] / self.span[0], size[1] / self.span[1])


def plot_size(width: int, height: int) -> XY:
    return max(width - MARGIN["l"] - MARGIN["r"], 40), max(height - MARGIN["t"] - MARGIN["b"], 40)


def choose(points: Sequence[XY], size: XY, last: Frame | None, may_shrink: bool) -> Frame:
    """A frame for the points. The last one stays while it will do."""
    needed = Frame.round_about(points)
    across, up = needed.padded().span
    # Space that any screen would show anyway belongs to the frame, so that units can move into it.
    up = max(up, SMALLEST, across * size[1] / size[0] * 0.9)
    fresh = needed.resized(max(across, up * 0.9), up)
    if last is None or not last.holds(needed.padded(ROOM / 3)):
        return fresh
    return fresh if may_shrink and fresh.scale(size) > last.scale(size) * LOOSEST else last


def axes(frame: Frame, size: XY) -> dict[str, Json]:
    """Equal axes, with a square grid of whole VU."""
    rough = max(1, 26 / frame.scale(size))
    power = 10 ** math.floor(math.log10(rough))
    axis = {
        "dtick": next(step * power for step in (1, 2, 5, 10) if step * power >= rough),
        "tickfont": {"color": MUTED, "size": 10},
        "tickangle": 0,
        "ticks": "",
        "showgrid": True,
        "showline": True,
        "mirror": True,
        "linecolor": FAINT,
        "automargin": False,
        "fixedrange": False,
    }
    return {
        "xaxis": axis | {"range": [round(frame.left, 3), round(frame.right, 3)]},
        "yaxis": axis
        | {
            "range": [round(frame.bottom, 3), round(frame.top, 3)],
            "scaleanchor": "x",
            "ticksuffix": " VU",
            "showticksuffix": "last",
        },
    }
