"""A sheet gathers what is drawn into a few Plotly traces, as each trace costs the browser time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from voidnb.plots.style import CLEAR, Json
from voidnb.rules.geometry import Course, Place, direction

XY = tuple[float, float]


class Pen(NamedTuple):
    """How a line or an area looks. Higher layers are drawn later."""

    colour: str
    width: float = 1.5
    dash: str = "solid"
    fill: str = ""
    hatching: str = ""
    layer: int = 1


class Mark(NamedTuple):
    """A symbol, `size` pixels across. `shift` moves it that many pixels against the way that it is turned."""

    x: float
    y: float
    symbol: str
    size: float
    colour: str
    angle: float = 0
    shift: float = 0
    edge: str = CLEAR
    edge_width: float = 0


class Label(NamedTuple):
    """Plain words beside a place. Low ranks choose their spots first. `gap` is the room left for a marker."""

    x: float
    y: float
    words: str
    colour: str
    rank: int
    gap: float = 7
    size: int = 11
    bold: bool = False
    spot: str = "middle right"  # the one to try first
    of_ship: bool = False  # so it must not be taken for another ship's


class Piece(NamedTuple):
    """Something with a name, which can be pointed at and clicked."""

    x: float
    y: float
    name: str
    hover: str
    size: float


class Sheet:
    def __init__(self) -> None:
        self.paths: dict[Pen, list[Sequence[XY]]] = defaultdict(list)
        self.marks: list[Mark] = []
        self.tokens: list[Mark] = []  # units, which lie over every mark
        self.labels: list[Label] = []
        self.briefly: dict[Label, Label] = {}  # each outcome's label, for when they do not all fit
        self.pieces: list[Piece] = []
        self.shading: list[Json] = []
        self.framed: list[XY] = []  # what the frame must hold

    def draw(self, pen: Pen, points: Sequence[XY], framed: bool = True) -> None:
        self.paths[pen].append(points)
        if framed:
            self.framed += points

    def traces(self) -> list[Json]:
        lines = [_path_trace(pen, self.paths[pen]) for pen in sorted(self.paths, key=lambda pen: pen.layer)]
        marks = [_mark_trace(marks)] if (marks := self.marks + self.tokens) else []
        return [*self.shading, *lines, *marks, _piece_trace(self.pieces)]


def scatter(points: Iterable[Sequence[Any]], mode: str, **rest: Any) -> Json:
    """A trace through points, each of which starts with its x and y. None leaves a gap."""
    points = list(points)
    x, y = ([point[axis] and round(point[axis], 3) for point in points] for axis in (0, 1))
    return {"type": "scatter", "x": x, "y": y, "mode": mode, "hoverinfo": "skip", "showlegend": False} | rest


def _path_trace(pen: Pen, paths: list[Sequence[XY]]) -> Json:
    points = (point for path in paths for point in (*path, (None, None)))
    trace = scatter(points, "lines", line={"color": pen.colour, "width": pen.width, "dash": pen.dash})
    if pen.fill:
        trace |= {"fill": "toself", "fillcolor": pen.fill}
    if pen.hatching:
        pattern = {
            "shape": pen.hatching,
            "fgcolor": pen.colour,
            "bgcolor": pen.fill,
            "size": 7,
            "solidity": 0.1,
        }
        trace["fillpattern"] = pattern
    return trace


def _mark_trace(marks: list[Mark]) -> Json:
    _, _, symbol, size, colour, angle, shift, edge, width = map(list, zip(*marks, strict=True))
    marker = {
        "symbol": symbol,
        "size": _tenths(size),
        "color": colour,
        "angle": _tenths((each + 180) % 360 - 180 for each in angle),
        "standoff": _tenths(shift),
        "line": {"color": edge, "width": _tenths(width)},
        "opacity": 1,
    }
    return scatter(marks, "markers", marker=marker, uid="marks")


def _tenths(values: Iterable[float]) -> list[float]:
    return [round(value, 1) for value in values]


def _piece_trace(pieces: list[Piece]) -> Json:
    return scatter(
        pieces,
        "markers",
        uid="pieces",
        marker={"size": _tenths(piece.size for piece in pieces), "opacity": 0},
        customdata=[piece.name for piece in pieces],
        hovertext=[piece.hover for piece in pieces],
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


def corners(course: Course) -> list[XY]:
    return [at(course), *map(at, course.legs)]
