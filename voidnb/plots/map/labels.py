"""Finding each label a spot that covers no other label and no unit, and as few lines as it can."""

import math
import unicodedata
from functools import lru_cache
from itertools import pairwise

from ..style import PAPER, Json, text
from .frame import Frame
from .sheet import XY, Label, Sheet, scatter

CELL = 3  # pixels
LONGEST = 34  # characters; the hover has the whole name
NEEDED = 2  # the rank of ships' names and of a preview's outcomes
CROWD = 100
MOST_SPARE = 150
MOST_LINES = 150  # past so many, no label could keep clear of them
HALO = ", ".join(f"{x}px {y}px 1px {PAPER}" for x, y in ((1, 1), (-1, 1), (1, -1), (-1, -1)))
# Plotly's name for each spot, and which way it lies: right and down.
SPOTS = {
    "middle right": (1, 0),
    "middle left": (-1, 0),
    "top center": (0, -1),
    "bottom center": (0, 1),
    "top right": (1, -1),
    "top left": (-1, -1),
    "bottom right": (1, 1),
    "bottom left": (-1, 1),
}
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Cover:
    """Which cells of the plot are taken. Each row is the bits of one number."""

    def __init__(self, size: XY) -> None:
        self.size = size
        self.rows = [0] * (int(size[1] / CELL) + 1)

    def _cells(self, box: Box) -> tuple[range, int]:
        left, right = int(max(box[0], 0) / CELL), int(min(box[2], self.size[0]) / CELL)
        rows = range(int(max(box[1], 0) / CELL), int(min(box[3], self.size[1]) // CELL) + 1)
        return rows, (2 << right) - (1 << left) if box[2] >= 0 and left <= right else 0

    def take(self, box: Box) -> None:
        rows, mask = self._cells(box)
        for row in rows:
            self.rows[row] |= mask

    def under(self, box: Box) -> int:
        rows, mask = self._cells(box)
        return sum([(row & mask).bit_count() for row in self.rows[rows.start : rows.stop]])

    def trace(self, start: XY, end: XY) -> None:
        steps = min(int(math.dist(start, end) / (2 * CELL)) + 1, 200)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            if 0 <= x < self.size[0] and 0 <= y < self.size[1]:
                self.rows[int(y / CELL)] |= 1 << int(x / CELL)


def shortened(words: str) -> str:
    return words if len(words) <= LONGEST else f"{words[: LONGEST - 13]}…{words[-12:]}"


@lru_cache(maxsize=4096)
def _ems(words: str) -> float:
    """A generous guess at the width of some words, whatever the font."""

    def width(letter: str) -> float:
        if letter in "mwMW%@…" or unicodedata.east_asian_width(letter) in "WF":
            return 1
        return 0.34 if letter in " iljtfrI.,:;'()" else 0.72 if letter.isupper() else 0.62

    return sum(map(width, words))


def _box(label: Label, x: float, y: float, spot: str, gap: float) -> Box:
    """Where Plotly puts text that keeps `gap` pixels from its point."""
    right, down = SPOTS[spot]
    width, size = _ems(label.words) * label.size * (1.12 if label.bold else 1), label.size
    left = x + right * gap + (right - 1) * width / 2
    baseline = y + down * gap + (0.25 + down / 2) * size
    return left, baseline - 0.9 * size, left + width, baseline + 0.2 * size


def _spot(label: Label, x: float, y: float, taken: Cover, lines: Cover) -> tuple[str, float] | None:
    best, least = None, math.inf
    for further in (0, 5, 13):
        for spot, (right, down) in ({label.spot: (0, 0)} | SPOTS).items():
            gap = (label.gap + further) * (0.8 if right and down else 1)
            box = _box(label, x, y, spot, gap)
            inside = box[0] >= 0 and box[1] >= 0 and box[2] <= taken.size[0] and box[3] <= taken.size[1]
            if inside and not taken.under(box) and (cost := lines.under(box) + further / 2) < least:
                best, least = (spot, gap), cost
                if cost <= further / 2:
                    return best
    return best


def label_traces(sheet: Sheet, frame: Frame, size: XY) -> list[Json]:
    """The labels that found a spot, then the rest: unseen until the user's zoom makes room for them."""
    scale, (middle_x, middle_y) = frame.scale(size), frame.centre

    def pixel(point: tuple[float, ...]) -> XY:
        return size[0] / 2 + (point[0] - middle_x) * scale, size[1] / 2 - (point[1] - middle_y) * scale

    taken, written, lines = Cover(size), Cover(size), Cover(size)
    for cover, marks, share in (taken, sheet.tokens, 0.4), (lines, sheet.marks, 0.5):
        for mark in marks:
            if cover is lines and mark.size > 20:
                continue  # a ring round a unit, which its name may touch
            (x, y), half = pixel(mark[:2]), mark.size * share
            cover.take((x - half, y - half, x + half, y + half))
    paths = [path for pen, paths in sheet.paths.items() if not pen.fill for path in paths]
    for path in paths if len(paths) <= MOST_LINES else ():
        for start, end in pairwise(map(pixel, path)):
            lines.trace(start, end)

    placed, spare = [], []
    for label in sorted(dict.fromkeys(sheet.labels), key=lambda label: label.rank):
        label, (x, y) = label._replace(words=shortened(label.words)), pixel(label[:2])
        spot = _spot(label, x, y, taken, lines)
        if not spot and label.rank <= NEEDED and len(sheet.labels) <= CROWD:
            spot = _spot(label, x, y, written, taken)  # better over the edge of a unit than unseen
        if spot:
            taken.take(box := _box(label, x, y, *spot))
            written.take(box)
            placed.append((label, *spot))
        else:
            spare.append((label, label.spot, label.gap))
            if len(spare) == MOST_SPARE:
                break
    return [_trace("labels", placed), *([_trace("spare", spare) | {"opacity": 0}] if spare else [])]


def _trace(uid: str, spots: list[tuple[Label, str, float]]) -> Json:
    labels = [label for label, _, _ in spots]
    return scatter(
        labels,
        "markers+text",
        uid=uid,
        text=[text(label.words) for label in labels],
        textposition=[spot for _, spot, _ in spots],
        textfont={
            "color": [label.colour for label in labels],
            "size": [label.size for label in labels],
            "weight": [600 if label.bold else 400 for label in labels],
            "shadow": HALO,
        },
        # Plotly keeps text clear of its marker, so an unseen marker sets the gap.
        marker={"size": [round(1.6 * (gap - 1), 1) for _, _, gap in spots], "opacity": 0},
    )
