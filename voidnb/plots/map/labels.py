"""Finding each label a spot that covers no other label and no unit, and as few lines as it can."""

import math
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise, product

from voidnb.plots.style import MUTED, Json, text, tint

from .canvas import TRACKS, XY, Canvas, Label, Pen, Pin, edged, pinned, scatter, solid
from .cover import Area, Cover, cells, gap_between, square
from .frame import Frame

LONGEST = 28  # characters; the hover has the whole name
NEEDED = 2  # the rank of ships' names and of a preview's outcomes
CROWD = 60  # labels, past which those with no spot nearby wait for the user to zoom in
MOST_WAITING = 200
MOST_LINES = 60  # with more lines than this on the map, labels stop avoiding them
DOUBT = 10  # px; a name must be this much nearer its own ship than any other, or be tied to it by a line
TIED = 14  # px further out than usual, from which a name has that line
NEAR, FAR = (0, 6, TIED, 2 * TIED, 3 * TIED), (4 * TIED, 6 * TIED, 8 * TIED, 11 * TIED)
AWAY = 3  # a pixel further out is as bad as covering so many cells of a line
BAR = 44, 3.5  # px, of the Wounds under a name
UNDER = 7  # px that the bar adds to a name's height
CORNER = 96, 34  # px, kept for the scale bar
KEY = 170, 24  # px, where the sides are listed
BUTTONS = 34, 124  # px, above it
WAYS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)  # right and down, from north
SLID = (0.6, 1), (-0.6, 1), (0.6, -1), (-0.6, -1)  # under or over a hull, but off its middle


def shortened(words: str) -> str:
    return words if len(words) <= LONGEST else f"{words[: LONGEST - 11]}…{words[-10:]}"


@lru_cache(maxsize=4096)
def _ems(words: str) -> float:
    """A generous guess at the width of some words, whatever the font."""

    def width(letter: str) -> float:
        if letter in "mwMW%@…" or unicodedata.east_asian_width(letter) in "WF":
            return 0.98
        return 0.34 if letter in " iljtfrI.,:;'()" else 0.7 if letter.isupper() else 0.61

    return sum(map(width, words))


def _size(label: Label) -> XY:
    width, height = _ems(label.words) * label.size * (1.12 if label.bold else 1), label.size + 1
    return (width, height) if label.health is None else (max(width, BAR[0]), height + UNDER)


@cache
def _ways(first: int) -> list[XY]:
    """That way, then the straight ways, which read best, then the corners and the rest."""
    return [*sorted(WAYS, key=lambda way: (way != WAYS[first], all(way), -way[1])), *SLID]


def _area(at: XY, size: XY, way: XY, gap: float) -> Area:
    (right, down), (width, height) = way, size
    gap *= 0.72 if abs(right * down) == 1 else 1
    left, top = at[0] + right * gap + (right - 1) * width / 2, at[1] + down * gap + (down - 1) * height / 2
    return left, top, left + width, top + height


class Spots:
    """The room that is left on a map."""

    def __init__(self, canvas: Canvas, frame: Frame) -> None:
        width, height, top, bottom = frame.box
        self.taken, self.lines = Cover((width, height)), Cover((width, height))
        self.written = Cover((width, height))
        self.ships = [frame.pixel(label[:2]) for label in canvas.labels if label.unit]
        self.roomy = len(canvas.labels) <= CROWD
        for x, y, radius in canvas.obstacles:
            self.taken.take(square(frame.pixel((x, y)), radius))
        self.taken.take((width - CORNER[0], height - CORNER[1], width, height))
        self.lines.take((width - BUTTONS[0], height - BUTTONS[1], width, height))
        self.lines.take((0, 0, width, top))
        self.lines.take((0, 0, *KEY))
        self.lines.take((0, height - bottom, width, height))
        paths = [path for pen, paths in canvas.paths.items() if pen.layer >= TRACKS for path in paths]
        for path in paths if len(paths) <= MOST_LINES else ():
            for start, end in pairwise(map(frame.pixel, path)):
                self.lines.trace(start, end)

    def needs(self, label: Label) -> bool:
        """Whether a label must show, however far from its place."""
        return label.rank <= (NEEDED if self.roomy else 0)

    def find(self, label: Label, at: XY) -> tuple[Area, bool] | None:
        """The best area, and whether it needs a line to say whose it is. Better over a hull than far off."""
        if not self.needs(label):
            return self._best(label, at, self.taken, NEAR[: 1 + self.roomy])
        tries = product((NEAR, FAR), (self.taken, self.written))
        return next(filter(None, (self._best(label, at, taken, gaps) for gaps, taken in tries)), None)

    def _best(self, label: Label, at: XY, taken: Cover, gaps: tuple[int, ...]) -> tuple[Area, bool] | None:
        size, (width, height) = _size(label), taken.size
        best, least = None, math.inf
        for further in gaps:
            for way in _ways(round(label.towards / 45) % 8):
                if least <= further * AWAY:
                    return best
                area = _area(at, size, way, label.gap + further)
                if area[0] < 2 or area[1] < 2 or area[2] > width - 2 or area[3] > height - 2:
                    continue
                if taken.touches(covered := cells(area)):
                    continue
                cost = self.lines.count(covered) + further * AWAY
                doubtful = cost < least and bool(label.unit) and self._doubtful(area, at)
                if (cost := cost + 45 * doubtful) < least:
                    best, least = (area, doubtful or further >= TIED), cost
        return best

    def _doubtful(self, area: Area, own: XY) -> bool:
        """Whether a name there might be taken for another ship's."""
        clear = gap_between(area, own) + DOUBT
        left, top, right, bottom = area[0] - clear, area[1] - clear, area[2] + clear, area[3] + clear
        near = [ship for ship in self.ships if top < ship[1] < bottom and left < ship[0] < right]
        return any(ship != own and gap_between(area, ship) < clear for ship in near)


def _tie(canvas: Canvas, label: Label, at: XY, area: Area) -> XY:
    """Draw a line from a ship's edge to its name, and give the pixel where it ends."""
    end = min(max(at[0], area[0]), area[2]), min(max(at[1], area[1]), area[3])
    right, up = end[0] - at[0], at[1] - end[1]
    start = 0.55 * label.gap / math.hypot(right, up)
    line = [(right * start, up * start), (right, up)]
    canvas.shapes[Pen(MUTED, 1, layer=TRACKS)].append((Pin(label.x, label.y, label.unit), line))
    return end


def _wounds(canvas: Canvas, label: Label, health: float, right: float, up: float) -> None:
    """A bar that empties as a ship is wounded, with the middle of its lower edge at that offset."""
    pin, length = Pin(label.x, label.y, label.unit), BAR[0] * canvas.shrink
    left, top = right - length / 2, up + BAR[1]
    for pen, share in (solid(tint(MUTED, 0.35), TRACKS), 1), (edged(label.colour), health):
        if share:
            end = left + length * share
            canvas.shapes[pen].append((pin, [(left, top), (end, top), (end, up), (left, up), (left, top)]))


def place_labels(canvas: Canvas, frame: Frame) -> list[Json]:
    """The labels that found a spot, then those left waiting until the user's zoom makes room for them.

    Ships' Wounds, and any lines to their names, are added to the canvas.
    """
    spots = Spots(canvas, frame)
    placed: list[tuple[Label, XY]] = []
    waiting: list[tuple[Label, XY]] = []
    for label in sorted(dict.fromkeys(canvas.labels), key=lambda label: label.rank):
        if len(label.words) > LONGEST:
            label = label._replace(words=shortened(label.words))
        at = frame.pixel(label[:2])
        found = spots.find(label, at)
        area, tied = found or (_area(at, _size(label), (0, 1), label.gap), False)
        offset = right, up = (area[0] + area[2]) / 2 - at[0], at[1] - area[1] - label.size / 2
        if not found and not spots.needs(label):
            waiting.append((label, offset))
            continue
        for cover in spots.taken, spots.written:
            cover.take((area[0] - 3, area[1], area[2] + 3, area[3]))
        placed.append((label, offset))
        if tied:
            spots.lines.trace(at, _tie(canvas, label, at, area))
        if label.health is not None:
            _wounds(canvas, label, label.health, right, up - label.size / 2 - UNDER)
    later = [_trace("waiting", waiting[:MOST_WAITING], frame) | {"visible": False}] if waiting else []
    return [_trace("labels", placed, frame), *later]


def _trace(uid: str, spots: list[tuple[Label, XY]], frame: Frame) -> Json:
    labels, scale = [label for label, _ in spots], frame.scale
    return scatter(
        [(label.x + right / scale, label.y + up / scale) for label, (right, up) in spots],
        "text",
        uid=uid,
        text=[text(label.words) for label in labels],
        textfont={
            "color": [label.colour for label in labels],
            "size": [label.size for label in labels],
            "weight": [600 if label.bold else 400 for label in labels],
        },
        meta={
            "pins": pinned(Pin(label.x, label.y, label.unit) for label in labels),
            "widths": [round(_size(label)[0]) for label in labels],
        },
    )
