"""Places, bearings, arcs and courses on the map (G1 to G4)."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import compress
from typing import Protocol

from msgspec import Struct

SLACK = 1e-9  # so that rounding error never decides a range or an arc (G3)
ARCS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}


class Place(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Facing(Place, Protocol):
    @property
    def heading(self) -> float: ...


class Spot(Struct, frozen=True, gc=False):
    x: float
    y: float


class Leg(Struct, frozen=True, array_like=True, gc=False):
    """A straight run, then a turn. It ends at (x, y), on `heading`."""

    length: float
    turn: float
    x: float
    y: float
    heading: float


class Course(Struct, frozen=True, array_like=True, gc=False):
    """One move: where it starts, its legs, and the velocity that it leaves."""

    x: float
    y: float
    heading: float
    legs: tuple[Leg, ...]
    velocity: int
    squares: bool = False  # its lengths count squares of a mat, straight or diagonal (G5)

    @property
    def end(self) -> Leg:
        return self.legs[-1]

    @property
    def length(self) -> float:
        return sum([leg.length for leg in self.legs])


@lru_cache(maxsize=4096)
def direction(heading: float) -> tuple[float, float]:
    """One VU along a heading. Rounding keeps due east exactly east."""
    radians = math.radians(heading)
    return round(math.sin(radians), 15), round(math.cos(radians), 15)


def distance(a: Place, b: Place) -> float:
    return math.hypot(b.x - a.x, b.y - a.y)


def squares_between(a: Place, b: Place) -> float:
    return max(abs(b.x - a.x), abs(b.y - a.y))


@lru_cache(maxsize=16)
def square_ahead(heading: float) -> tuple[float, float]:
    """One square along a heading that is a multiple of 45°."""
    east, north = direction(heading)
    return round(east), round(north)


def nearest_multiple(value: float, step: int = 1) -> float:
    """Halfway rounds up (G5)."""
    return float(step * math.floor(value / step + 0.5))


def bearing(a: Place, b: Place) -> float:
    """The heading from `a` to `b`."""
    return math.degrees(math.atan2(b.x - a.x, b.y - a.y)) % 360 % 360


def swing(angle: float) -> float:
    """An angle as the shorter turn, from −180 to 180."""
    return (angle + 180) % 360 - 180


def arcs_of(ship: Facing, target: Place) -> tuple[str, ...]:
    """The arcs of `ship` that hold `target`: two on a boundary, and all four at the same point."""
    east, north = direction(ship.heading)
    dx, dy = target.x - ship.x, target.y - ship.y
    ahead, right = dx * east + dy * north, dx * north - dy * east
    abeam, along = abs(right) - SLACK, abs(ahead) - SLACK
    if abs(right) < along:
        return ("fore",) if ahead > 0 else ("aft",)
    if abs(ahead) < abeam:
        return ("starboard",) if right > 0 else ("port",)
    return tuple(compress(ARCS, (ahead >= abeam, right >= along, -ahead >= abeam, -right >= along)))


def lay_course(
    start: Facing, runs: Iterable[tuple[float, float]], velocity: int, squares: bool = False
) -> Course:
    """Follow each (length, turn) from `start`."""
    x, y, heading = start.x, start.y, start.heading
    legs = []
    for length, turn in runs:
        east, north = square_ahead(heading) if squares else direction(heading)
        x, y, heading = x + east * length, y + north * length, (heading + turn) % 360 % 360
        legs.append(Leg(length, turn, x, y, heading))
    return Course(start.x, start.y, start.heading, tuple(legs), velocity, squares)


def straight_to(
    start: Facing, end: Place, velocity: int, heading: float | None = None, squares: bool = False
) -> Course:
    """A straight line in any direction, which ends on `heading` or else along the line."""
    length = squares_between(start, end) if squares else distance(start, end)
    # Rounded, as a browser's arctangent differs from other systems' in its last digit.
    along = round(bearing(start, end), 10) % 360 if length else start.heading
    if heading is None:
        heading = nearest_multiple(along, 45) % 360 if squares else along
    leg = Leg(length, swing(heading - along), end.x, end.y, heading)
    return Course(start.x, start.y, along, (leg,), velocity, squares)


def closest_approach(course: Course, place: Place) -> tuple[float, float]:
    """How near a course comes to a place, and how far along it that first happens, in a straight line."""
    nearest, when, travelled = distance(course, place), 0.0, 0.0
    start: Facing = course
    for leg in course.legs:
        east, north = direction(start.heading)
        dx, dy = place.x - start.x, place.y - start.y
        length = distance(start, leg) if course.squares else leg.length
        run = min(max(dx * east + dy * north, 0), length)
        gap = math.hypot(dx - east * run, dy - north * run)
        if gap < nearest - SLACK:
            nearest, when = gap, travelled + run
        start, travelled = leg, travelled + length
    return nearest, when


def closest_range(course: Course, place: Place) -> tuple[float, float]:
    """As `closest_approach`, but on a mat it counts squares, from each square that the course enters."""
    if not course.squares:
        return closest_approach(course, place)
    nearest, travelled = (math.inf, 0.0), 0.0
    start: Place = course
    for leg in course.legs:
        if leg.length:
            gap = partial(_squares_after, start, leg, place)
            # Along a line the range falls and then rises, so search for where it stops falling.
            step = 1 + bisect_left(
                range(1, int(leg.length)), True, key=lambda n: gap(n + 1) >= gap(n) - SLACK
            )
            nearest = min(nearest, (gap(step), travelled + step))
        start, travelled = leg, travelled + leg.length
    gap_now = squares_between(course, place)
    return (gap_now, 0.0) if gap_now < nearest[0] or not closest_approach(course, place)[1] else nearest


def _squares_after(start: Place, leg: Leg, place: Place, steps: int) -> float:
    x, y = (a + (b - a) * steps / leg.length for a, b in ((start.x, leg.x), (start.y, leg.y)))
    return squares_between(Spot(x, y), place)


def split(course: Course, after: float) -> tuple[Course, Course]:
    """A course cut `after` some VU. A turn at the cut belongs to the second part."""
    runs = [(leg.length, leg.turn) for leg in course.legs]
    index = 0
    while index < len(runs) - 1 and after > runs[index][0] + SLACK:
        after -= runs[index][0]
        index += 1
    length, turn = runs[index]
    after = min(after, length)
    first = lay_course(course, [*runs[:index], (after, 0)], course.velocity, course.squares)
    rest = [(length - after, turn), *runs[index + 1 :]]
    return first, lay_course(first.end, rest, course.velocity, course.squares)
