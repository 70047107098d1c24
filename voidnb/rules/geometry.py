"""Places, bearings, arcs and courses on the map (G1 to G4)."""

import math
from collections.abc import Iterable
from functools import lru_cache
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
    lengthwise = ("fore",) if ahead >= abeam else ("aft",) if -ahead >= abeam else ()
    crosswise = ("starboard",) if right >= along else ("port",) if -right >= along else ()
    if not (lengthwise and crosswise):
        return lengthwise or crosswise
    return tuple(compress(ARCS, (ahead >= abeam, right >= along, -ahead >= abeam, -right >= along)))


def lay_course(start: Facing, runs: Iterable[tuple[float, float]], velocity: int) -> Course:
    """Follow each (length, turn) from `start`."""
    x, y, heading = start.x, start.y, start.heading
    legs = []
    for length, turn in runs:
        east, north = direction(heading)
        x, y, heading = x + east * length, y + north * length, (heading + turn) % 360 % 360
        legs.append(Leg(length, turn, x, y, heading))
    return Course(start.x, start.y, start.heading, tuple(legs), velocity)


def straight_to(start: Facing, end: Place, velocity: int, heading: float | None = None) -> Course:
    """A straight line in any direction, which ends on `heading` or else along the line."""
    length = distance(start, end)
    along = bearing(start, end) if length else start.heading
    heading = along if heading is None else heading
    leg = Leg(length, swing(heading - along), end.x, end.y, heading)
    return Course(start.x, start.y, along, (leg,), velocity)


def closest_approach(course: Course, place: Place) -> tuple[float, float]:
    """How near a course comes to a place, and how far along it that first happens."""
    nearest, when, travelled = distance(course, place), 0.0, 0.0
    start: Facing = course
    for leg in course.legs:
        east, north = direction(start.heading)
        dx, dy = place.x - start.x, place.y - start.y
        run = min(max(dx * east + dy * north, 0), leg.length)
        gap = math.hypot(dx - east * run, dy - north * run)
        if gap < nearest - SLACK:
            nearest, when = gap, travelled + run
        start, travelled = leg, travelled + leg.length
    return nearest, when


def split(course: Course, after: float) -> tuple[Course, Course]:
    """A course cut `after` some VU. A turn at the cut belongs to the second part."""
    runs = [(leg.length, leg.turn) for leg in course.legs]
    index = 0
    while index < len(runs) - 1 and after > runs[index][0] + SLACK:
        after -= runs[index][0]
        index += 1
    length, turn = runs[index]
    after = min(after, length)
    first = lay_course(course, [*runs[:index], (after, 0)], course.velocity)
    return first, lay_course(first.end, [(length - after, turn), *runs[index + 1 :]], course.velocity)
