"""The manoeuvres that a captain considers, with where each one ends and how likely that is."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ...rules.errors import IllegalOrder
from ...rules.geometry import Course
from ...rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from ...rules.position import Position
from ...rules.ships import HULLS, Power
from . import estimates
from .outfit import Outfit

Scores = NDArray[np.int64]  # one for each manoeuvre, in thousandths, so that no rounding error breaks a tie
POWERS: tuple[Power, ...] = ("full", "half")


@lru_cache(maxsize=64)
def _manoeuvres(largest: int, officer: str | None) -> tuple[Manoeuvre, ...]:
    """Basic moves come first and Come to New Heading last, so that a slice can leave kinds out."""

    def turns(*sixths: int) -> list[float]:
        return list(dict.fromkeys(largest * sixth * side / 6 + 0.0 for sixth in sixths for side in (1, -1)))

    def each() -> Iterator[Manoeuvre]:
        steps = range(7) if largest > 45 else (0, 2, 4, 6)
        yield from (Move(power, turn, officer=officer) for power in POWERS for turn in turns(*steps))
        for power in POWERS:
            yield from (AdjustBearing(power, turn, officer=officer) for turn in turns(2, 4, 6))
        for power, change in ("full", 4), ("half", -2), ("half", -5):
            yield from (AdjustSpeed(power, change, turn, officer=officer) for turn in turns(0, 2, 4, 6))
        for power, change in ("full", 4), ("half", -3):
            yield from (AdjustSpeedAndBearing(power, change, turn, officer=officer) for turn in turns(4, 6))
        for first in turns(4, 6):
            yield from (ComeToNewHeading(first, second, officer=officer) for second in turns(0, 6))

    return tuple(each())


class Menu:
    """For a ship at the origin, heading north. Places are complex numbers: ahead + right × i."""

    def __init__(self, outfit: Outfit, velocity: int, silent: bool) -> None:
        self.outfit, self.zones = outfit, np.array(outfit.zones)
        ship = replace(outfit.model, velocity=velocity, silent=int(silent))
        alone = Position({"": ship}, 1, "", outfit.rulings, outfit.craft, (), (), (), None)
        self.orders: list[Manoeuvre] = []
        columns: dict[tuple[Course, bool], int] = {}
        entries: list[tuple[int, int, float]] = []
        for order in _manoeuvres(HULLS[ship.hull].largest_turn, outfit.helmsman):
            try:
                order.check(alone, ship)
            except IllegalOrder:
                continue
            asked = order.helm_test(alone, ship)
            for degrees, chance in (estimates.scores(asked[0]) if asked else {0: 1.0}).items():
                end = order.course(ship, outfit.rulings, degrees), isinstance(order, ComeToNewHeading)
                entries.append((len(self.orders), columns.setdefault(end, len(columns)), chance))
            self.orders.append(order)
        self.basic = sum(isinstance(order, Move) for order in self.orders)
        self.after_firing = sum(not isinstance(order, ComeToNewHeading) for order in self.orders)
        self._orders, self._endings, self._chances = map(np.array, zip(*entries, strict=True))

        # One row for each way that a manoeuvre can end.
        courses = [course for course, _ in columns]
        self.strained = np.array([[strained] for _, strained in columns], dtype=int)
        self.corner = np.array([[complex(course.legs[0].y, course.legs[0].x)] for course in courses])
        self.end = np.array([[complex(course.end.y, course.end.x)] for course in courses])
        self.facing = np.exp(1j * np.radians([[course.end.heading] for course in courses]))
        onward = np.array([[max(course.velocity, min(2, ship.speed))] for course in courses])
        self.next = self.end + onward * self.facing  # where the Turn after would take it
        # Other things equal, it makes no test and turns little.
        self.fuss: Scores = np.array(
            [30 * bool(order.difficulty) + round(sum(map(abs, order.turns)) / 15) for order in self.orders]
        )

    def expected(self, values: NDArray[np.float64] | NDArray[np.bool_]) -> Scores:
        """Each manoeuvre's score, from the value of each ending at each of some nearby places."""
        totals = np.bincount(self._orders, self._chances * values.sum(axis=1)[self._endings])
        scores: Scores = np.rint(totals * (1000 / values.shape[1]) + 1e-4).astype(np.int64)
        return scores

    def nearest(self, places: NDArray[np.complex128]) -> NDArray[np.float64]:
        """How near each ending's path comes to each place."""
        return np.minimum(gap(0 * self.end, self.corner, places), gap(self.corner, self.end, places))


def gap(
    start: NDArray[np.complex128], end: NDArray[np.complex128], places: NDArray[np.complex128]
) -> NDArray[np.float64]:
    """How near each straight run comes to each place."""
    leg, offset = end - start, places - start
    along = ((offset * leg.conj()).real / (np.abs(leg) ** 2 + 1e-12)).clip(0, 1)
    gaps: NDArray[np.float64] = np.abs(offset - along * leg)
    return gaps


menu_for = lru_cache(maxsize=1024)(Menu)
