"""The manoeuvres that a captain considers, with where each one ends and how likely that is."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.geometry import Course, lay_course
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from voidnb.rules.ships import HULLS, Power
from voidnb.rules.units import Unit

from .estimates import scores
from .models import Model, guessed_model

Floats = NDArray[np.float64]
Places = NDArray[np.complex128]  # VU ahead, plus i times VU to starboard
DIAGONAL = (1 + 1j) / 2**0.5
POWERS: tuple[Power, ...] = ("full", "half")
_NOT_FELT = dict.fromkeys(("side", "defence", "resilience", "max_wounds", "hangar")) | {"weapons": ()}


@lru_cache(maxsize=64)
def _candidates(largest: int, officer: str | None, few: bool) -> tuple[Manoeuvre, ...]:
    """Basic moves come first and Come to New Heading last, so that a slice can leave kinds out."""

    def turns(*sixths: int) -> list[float]:
        kept = [sixth for sixth in sixths if sixth in (0, 6) or not few]
        return list(dict.fromkeys(largest * sixth * side / 6 + 0.0 for sixth in kept for side in (1, -1)))

    def each() -> Iterator[Manoeuvre]:
        steps = range(7) if largest > 45 else (0, 3, 6)
        yield from (Move(power, turn, officer=officer) for power in POWERS for turn in turns(*steps))
        for power in POWERS:
            yield from (AdjustBearing(power, turn, officer=officer) for turn in turns(3, 6))
        for power, change in ("full", 4), ("half", -2), ("half", -5):
            yield from (AdjustSpeed(power, change, turn, officer=officer) for turn in turns(0, 3, 6))
        if not few:
            for power, change in ("full", 4), ("half", -3):
                yield from (AdjustSpeedAndBearing(power, change, turn, officer=officer) for turn in turns(6))
            for first in turns(3, 6):
                yield from (ComeToNewHeading(first, second, officer=officer) for second in turns(0, 6))

    return tuple(each())


class Manoeuvres:
    """For a ship at the origin, heading north. Most arrays have an entry for each way that a move can end.

    The first ending is to stay where it is. `few` is enough to foresee a later Turn.
    On a mat a diagonal square is the longer, so a ship that heads along a `diagonal` has endings of its own.
    """

    def __init__(self, model: Model, velocity: int, few: bool, diagonal: bool) -> None:
        ship, position = replace(model.unit, velocity=velocity, heading=45 * diagonal), model.rules.position
        self.orders: list[Manoeuvre] = []
        endings: dict[tuple[Course, bool], int] = {(lay_course(ship, ((0, 0),), velocity), False): 0}
        entries: list[tuple[int, int, float]] = []
        tests: dict[object, list[tuple[int, float]]] = {}
        for order in _candidates(HULLS[ship.hull].largest_turn, model.helmsman, few):
            try:
                order.check(position, ship)
            except IllegalOrder:
                continue
            if (kind := (type(order), order.setting)) not in tests:
                asked = order.helm_test(position, ship)
                tests[kind] = sorted(scores(asked[0]).items()) if asked else [(0, 1.0)]
            column, is_settled = -1, False
            for degrees, chance in tests[kind]:
                if not is_settled:  # once another Degree changes nothing, no more will
                    ending = order.course(ship, position.rulings, degrees), kind[0] is ComeToNewHeading
                    before, column = column, endings.setdefault(ending, len(endings))
                    is_settled = column == before
                entries.append((len(self.orders), column, chance))
            self.orders.append(order)
        self.chances = np.zeros((len(self.orders), len(endings)))  # of each ending, for each order
        rows, columns, shares = zip(*entries, strict=True)
        np.add.at(self.chances, (rows, columns), shares)
        self.basic = sum(isinstance(order, Move) for order in self.orders)
        self.after_firing = sum(not isinstance(order, ComeToNewHeading) for order in self.orders)
        self.full_power = np.array([order.setting == "full" for order in self.orders])

        courses = [course for course, _ in endings]
        corner = np.array([complex(course.legs[0].y, course.legs[0].x) for course in courses])
        self.end: Places = np.array([complex(course.end.y, course.end.x) for course in courses])
        if diagonal:
            corner, self.end = corner / DIAGONAL, self.end / DIAGONAL
        facing = np.exp(1j * np.radians([course.end.heading - ship.heading for course in courses]))
        self.to_bow: Places = facing.conj()  # multiplying by it turns the map to face the ship's way
        # On a mat, multiplying by this turns an offset to lie along the squares.
        self.on_mat = (DIAGONAL if diagonal else 1) if position.rulings.squares else None
        self.new_heading = np.array([turned for _, turned in endings], np.intp)
        speeds = np.array([course.velocity for course in courses])
        self.velocities = sorted({course.velocity for course in courses})
        self.velocity_index = np.searchsorted(self.velocities, speeds)
        self.next: Places = self.end + np.maximum(speeds, min(2, ship.top_speed)) * facing  # a Turn later
        self.moving = self.end != 0
        points = np.array([0 * corner, corner, self.end, self.next])
        self.end_and_next: Places = points[2:]
        self._starts, legs = points[:-1], np.diff(points, axis=0)
        self._lengths, self._along = np.abs(legs), np.exp(-1j * np.angle(legs))
        self.middle = complex(points.real.max() / 2)  # of a circle that holds every path
        self.spread = float(np.abs(points - self.middle).max())
        # Other things equal, it makes no test and turns little. No two are alike, so rounding breaks no tie.
        effort = [
            0.03 * bool(order.difficulty) + sum(map(abs, order.turns)) / 15_000 for order in self.orders
        ]
        self.effort: Floats = np.array(effort) + 1e-7 * np.arange(len(effort))

    def gaps(self, place: complex) -> Floats:
        """How near a place is to three lines: each ending's two legs, and its run in the Turn after."""
        offset = (place - self._starts) * self._along
        gaps: Floats = np.abs(offset - np.minimum(np.maximum(offset.real, 0), self._lengths))
        return gaps


_manoeuvres = lru_cache(maxsize=1024)(Manoeuvres)


@lru_cache(maxsize=4096)
def manoeuvres_of(model: Model, velocity: int, few: bool = False, diagonal: bool = False) -> Manoeuvres:
    """Ships that differ only by their guns, their defences or their side have the same."""
    felt = (e for e in model.unit.effects if e.speed or e.stealth or e.points("piloting", model.helmsman))
    ship = replace(model.unit, **_NOT_FELT, effects=tuple(felt))
    return _manoeuvres(guessed_model(ship, model.rules), velocity, few, diagonal)


def manoeuvres_now(model: Model, ship: Unit) -> Manoeuvres:
    return manoeuvres_of(model, ship.velocity, False, bool(model.rules.rulings.squares and ship.heading % 90))
