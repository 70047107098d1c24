"""Finding each label a spot that covers no other label and no unit, and as few lines as it can."""

import math
import unicodedata
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from voidnb.plots.style import INK, PAPER, Json, text

from .cover import Box, Cover, cells, gap_between, square
from .frame import Frame
from .sheet import XY, Label, Mark, Sheet, scatter

LONGEST = 34  # characters; the hover has the whole name
NEEDED = 2  # the rank of ships' names and of a preview's outcomes
CROWD = 100
GRAZE = 2  # cells of line under an outcome's label that leave it easy to read
NARROWEST = 400  # px of plot, in a lesson at 1280 px with the file browser open
MOST_SPARE = 150
MOST_LINES = 150  # past so many, no label could keep clear of them
DOUBT = 10  # px; a name must be this much nearer its own ship than any other, or be tied to it by a line
DOUBT_COST = 6  # for each pixel short of that, against 1 for each cell of a line under the name
TIED = 13  # px further out than usual, from which a name has that line
FURTHER = 0, 5, TIED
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
SPOT_TOWARDS = sorted(
    SPOTS, key=lambda spot: math.atan2(SPOTS[spot][0], -SPOTS[spot][1]) % math.tau
)  # from north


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


class Spot(NamedTuple):
    side: str
    gap: float
    tie: XY | None = None  # pixels from a ship to the end of the line that leads to its name


def _spot(label: Label, at: XY, ships: list[XY], taken: Cover, lines: Cover, far: bool) -> Spot | None:
    """The nearest spot that is not `taken`, with fewest `lines` under it and no other ship to claim it."""
    (x, y), (width, height) = at, taken.size
    sides = {label.spot: (0, 0)} | SPOTS
    best, least = None, math.inf
    for further in (*FURTHER, 2 * TIED) if far and label.of_ship else FURTHER:
        tied = label.of_ship and further >= TIED
        for side, (right, down) in sides.items():
            if least <= further / 2:
                return best
            gap = (label.gap + further) * (0.8 if right and down else 1)
            box = _box(label, x, y, side, gap)
            if box[0] < 0 or box[1] < 0 or box[2] > width or box[3] > height:
                continue
            if taken.touches(area := cells(box)):
                continue
            doubt = _doubt(box, at, ships) if label.of_ship else 0
            if doubt and not tied:
                continue
            if tied and taken.touches(cells(square((x + right * gap * 0.75, y + down * gap * 0.75), 1))):
                continue
            if (cost := lines.count(area) + further / 2 + DOUBT_COST * doubt) < least:
                best, least = Spot(side, gap, (right * gap, down * gap) if tied else None), cost
    return best


def _doubt(box: Box, own: XY, ships: list[XY]) -> float:
    """How far a name there falls short of being plainly its own ship's. `ships` go from top to bottom."""
    clear = gap_between(box, own) + DOUBT
    first, last = (bisect(ships, y, key=itemgetter(1)) for y in (box[1] - clear, box[3] + clear))
    near = [ship for ship in ships[first:last] if box[0] - clear < ship[0] < box[2] + clear and ship != own]
    return max([0, *(clear - gap_between(box, ship) for ship in near)])


def _tie(label: Label, end: XY) -> Mark:
    """A line from a ship's edge to its name. As a mark, it keeps its length at any zoom."""
    near, far = label.gap - 6, math.hypot(*end)
    backwards = math.degrees(math.atan2(-end[0], end[1]))
    length = (far - near) / 1.4  # Plotly draws this symbol so much longer than its size
    return Mark(label.x, label.y, "line-ns", length, INK, backwards, (near + far) / 2, INK, 1)


def _obstacles(sheet: Sheet, size: XY, pixel: Callable[[Sequence[float]], XY]) -> tuple[Cover, Cover]:
    """What no label should cover, and what it would rather not."""
    units, lines = Cover(size), Cover(size)
    for token in sheet.tokens:
        x, y = pixel(token[:2])
        if token.symbol == "arrow":  # it is drawn behind its point
            turned, back = math.radians(token.angle), token.size / 2
            x, y = x - back * math.sin(turned), y + back * math.cos(turned)
        units.take(square((x, y), token.size * 0.4))
    for mark in sheet.marks:
        if mark.size <= 20:  # a larger one is a ring round a unit, which its name may touch
            lines.take(square(pixel(mark[:2]), mark.size * 0.5))
    paths = [path for pen, paths in sheet.paths.items() if not pen.fill for path in paths]
    for path in paths if len(paths) <= MOST_LINES else ():
        for start, end in pairwise(map(pixel, path)):
            lines.trace(start, end)
    return units, lines


def _all_fit(labels: list[Label], pixel: Callable[[Sequence[float]], XY], units: Cover, lines: Cover) -> bool:
    """Whether each has a spot that is clear of the others and of the lines."""
    taken = units.copy()
    for label in labels:
        at = pixel(label[:2])
        spot = _spot(label, at, [], taken, lines, far=False)
        if not spot or lines.count(cells(box := _box(label, *at, spot.side, spot.gap))) > GRAZE:
            return False
        taken.take(box)
    return True


def place_labels(sheet: Sheet, frame: Frame, size: XY, measured: bool) -> list[Json]:
    """The labels that found a spot, then the rest: unseen until the user's zoom makes room for them.

    Any lines from ships to their names are added to the sheet. Unless the `size` was `measured`, labels
    keep away from the edges that a narrower screen would cut off.
    """
    scale, (middle_x, middle_y) = frame.scale(size), frame.centre

    def pixel(point: Sequence[float]) -> XY:
        return size[0] / 2 + (point[0] - middle_x) * scale, size[1] / 2 - (point[1] - middle_y) * scale

    (taken, lines), written = _obstacles(sheet, size, pixel), Cover(size)
    ships = sorted((pixel(label[:2]) for label in sheet.labels if label.of_ship), key=itemgetter(1))
    roomy = len(sheet.labels) <= CROWD
    # Any screen shows the whole frame, but on a narrow one the map shrinks and its words do not.
    if not measured and (edge := (size[0] - max(frame.span[0] * scale * 0.96, NARROWEST)) / 2) > 0:
        lines.take((0, 0, edge, size[1]))
        lines.take((size[0] - edge, 0, *size))
    labels = sheet.labels
    if sheet.briefly and not _all_fit(list(sheet.briefly), pixel, taken, lines):
        # The shortest choose first, as a long one would take their only spots.
        briefs = sorted(sheet.briefly.values(), key=lambda label: len(label.words))
        labels = briefs + [label for label in labels if label not in sheet.briefly]
    placed, spare = [], []
    for label in sorted(dict.fromkeys(labels), key=lambda label: label.rank):
        label, at = label._replace(words=shortened(label.words)), pixel(label[:2])
        spot = _spot(label, at, ships, taken, lines, roomy)
        if not spot and label.rank <= NEEDED and roomy:
            spot = _spot(label, at, ships, written, taken, roomy)  # better over a unit's edge than unseen
        if not spot:
            spare.append((label, Spot(label.spot, label.gap)))
            if len(spare) == MOST_SPARE:
                break
            continue
        taken.take(box := _box(label, *at, spot.side, spot.gap))
        written.take(box)
        placed.append((label, spot))
        if spot.tie:
            sheet.marks.append(_tie(label, spot.tie))
            taken.trace(at, (at[0] + spot.tie[0], at[1] + spot.tie[1]))
    return [_trace("labels", placed), *([_trace("spare", spare) | {"opacity": 0}] if spare else [])]


def _trace(uid: str, spots: list[tuple[Label, Spot]]) -> Json:
    labels = [label for label, _ in spots]
    return scatter(
        labels,
        "markers+text",
        uid=uid,
        text=[text(label.words) for label in labels],
        textposition=[spot.side for _, spot in spots],
        textfont={
            "color": [label.colour for label in labels],
            "size": [label.size for label in labels],
            "weight": [600 if label.bold else 400 for label in labels],
            "shadow": HALO,
        },
        # Plotly keeps text clear of its marker, so an unseen marker sets the gap.
        marker={"size": [round(1.6 * (spot.gap - 1), 1) for _, spot in spots], "opacity": 0},
    )
