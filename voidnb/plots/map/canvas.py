"""A canvas gathers what is drawn into a few Plotly traces, as each trace costs the browser time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from voidnb.plots.style import PAPER, Json, text, tint
from voidnb.rules.geometry import Course, Place, direction

from .outlines import XY as XY
from .outlines import outline

# Layers, from the back.
GROUND, TRACKS, SHOTS, PREVIEW, UNITS, TRIM = range(6)


class Pen(NamedTuple):
    """How a line or an area looks. Higher layers are drawn later."""

    colour: str
    width: float = 1.5
    dash: str = "solid"
    fill: str = ""
    layer: int = GROUND


def solid(colour: str, layer: int = UNITS) -> Pen:
    return Pen(colour, 0, fill=colour, layer=layer)


def edged(colour: str) -> Pen:
    """Solid, with an edge that parts two hulls where they overlap."""
    return Pen(tint(PAPER, 0.55), 0.7, fill=colour, layer=UNITS)


class Pin(NamedTuple):
    """The place that a shape or label belongs to. At any zoom, it stays as many pixels from there.

    It glides with its `unit`, and if it `turns` it follows that unit's heading too.
    """

    x: float
    y: float
    unit: str = ""
    turns: bool = False


class Label(NamedTuple):
    """Plain words beside a place. Low ranks choose their spots first. `gap` is the room left for a shape."""

    x: float
    y: float
    words: str
    colour: str
    rank: int
    gap: float = 7
    size: int = 12
    bold: bool = False
    towards: float = 90  # the bearing of the spot to try first
    unit: str = ""  # whose name it is
    health: float | None = None  # the share of its Wounds that a ship can still take


class Tip(NamedTuple):
    """What is said of a place on hover or tap. One with a `name` can be clicked."""

    x: float
    y: float
    lines: Sequence[str]
    size: float = 16  # pixels across
    name: str = ""


class Canvas:
    def __init__(self, shrink: float = 1) -> None:
        self.shrink = shrink  # hulls are smaller on a small or crowded map
        self.paths: dict[Pen, list[Sequence[XY]]] = defaultdict(list)  # in VU
        self.shapes: dict[Pen, list[tuple[Pin, Sequence[XY]]]] = defaultdict(list)  # in pixels from a pin
        self.labels: list[Label] = []
        self.tips: list[Tip] = []
        self.obstacles: list[tuple[float, float, float]] = []  # x, y and pixels round it that labels avoid
        self.targets: set[str] = set()  # units that the preview has ringed
        self.framed: list[XY] = []  # what the frame must hold

    def draw(self, pen: Pen, points: Sequence[XY], framed: bool = True) -> None:
        self.paths[pen].append(points)
        if framed:
            self.framed += points

    def stamp(self, pen: Pen, pin: Pin, shape: str, size: float, heading: float = 0) -> None:
        self.shapes[pen].append((pin, outline(shape, size, heading)))

    def traces(self, scale: float) -> list[Json]:
        """What was drawn, at `scale` pixels to a VU."""
        pens = sorted(self.paths | self.shapes, key=lambda pen: pen.layer)
        drawn = [_pen_trace(pen, self.paths.get(pen, []), self.shapes.get(pen, []), scale) for pen in pens]
        return [*drawn, _tip_trace(self.tips)]


def _rounded(values: Iterable[float | None]) -> list[float | None]:
    return [value and (value * 1000 + 0.5) // 1 / 1000 for value in values]  # thrice as quick as round()


def scatter(points: Sequence[Sequence[Any]], mode: str, **rest: Any) -> Json:
    """A trace through points, each of which starts with its x and y. None leaves a gap."""
    x, y = _rounded([point[0] for point in points]), _rounded([point[1] for point in points])
    return {"type": "scatter", "x": x, "y": y, "mode": mode, "hoverinfo": "skip", "showlegend": False} | rest


def pinned(pins: Iterable[Pin]) -> list[list[Any]]:
    return [[round(x, 3), round(y, 3), unit, turns] for x, y, unit, turns in pins]


def _pen_trace(
    pen: Pen, paths: list[Sequence[XY]], shapes: list[tuple[Pin, Sequence[XY]]], scale: float
) -> Json:
    """Shapes come first, so that the nth run of points belongs to the nth pin."""
    points: list[Sequence[float | None]] = []
    for (x, y, _, _), offsets in shapes:
        points += [(x + right / scale, y + up / scale) for right, up in offsets]
        points.append((None, None))
    for path in paths:
        points += (*path, (None, None))
    line = {"color": pen.colour, "width": pen.width, "dash": pen.dash, "simplify": False}
    trace = scatter(points, "lines", line=line, meta={"pins": pinned(pin for pin, _ in shapes)})
    return trace | {"fill": "toself", "fillcolor": pen.fill} if pen.fill else trace


def _tip_trace(tips: list[Tip]) -> Json:
    told = [[text(line) for line in tip.lines if line] for tip in tips]
    return scatter(
        tips,
        "markers",
        uid="tips",
        marker={"size": [round(tip.size) for tip in tips], "opacity": 0},
        customdata=[tip.name for tip in tips],
        hovertext=["<br>".join([f"<b>{first}</b>", *rest]) for first, *rest in told],
        hoverinfo="text",
    )


def at(place: Place) -> XY:
    return place.x, place.y


def ahead(place: Place, heading: float, length: float) -> XY:
    east, north = direction(heading)
    return place.x + east * length, place.y + north * length


def arc(centre: Place, radius: float, start: float = 0, sweep: int = 360) -> list[XY]:
    """Points clockwise round a circle, from the heading `start`."""
    return [ahead(centre, start + step, radius) for step in range(0, sweep + 1, 5)]


def at_range(place: Place, heading: float, vu: float, squares: bool) -> XY:
    """The edge of a range. On a mat, that is the far side of the last square that it reaches (G5)."""
    return ahead(place, heading, (vu // 1 + 0.5) / max(map(abs, direction(heading))) if squares else vu)


def range_edge(centre: Place, vu: float, squares: bool, start: float = 0, sweep: int = 360) -> list[XY]:
    return [at_range(centre, start + step, vu, squares) for step in range(0, sweep + 1, 5)]


def corners(course: Course) -> list[XY]:
    return [at(course), *map(at, course.legs)]
