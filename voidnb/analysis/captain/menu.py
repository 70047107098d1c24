"""The manoeuvres that a captain considers, with where each one ends and how likely that is."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.geometry import Course
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from voidnb.rules.position import Position
from voidnb.rules.ships import HULLS, Power

from . import estimates
from .outfit import Outfit

Scores = NDArray[np.int64]  # one for each manoeuvre, in thousandths, so that no rounding error breaks a tie
Floats = NDArray[np.float64]
Places = NDArray[np.complex128]  # ahead + right × i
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


class Runs:
    """Straight runs, each from a start to an end."""

    def __init__(self, start: Places, end: Places) -> None:
        self._start, self._length = start, np.abs(end - start)
        self._to_run = np.exp(-1j * np.angle(end - start))

    def gaps(self, places: Places) -> Floats:
        """How near each comes to each place."""
        offset = (places - self._start) * self._to_run
        gaps: Floats = np.abs(offset - np.minimum(np.maximum(offset.real, 0), self._length))
        return gaps


class Menu:
    """For a ship at the origin, heading north."""

    def __init__(self, outfit: Outfit, velocity: int, silent: bool) -> None:
        self.outfit, self.zones = outfit, np.array(outfit.zones)
        ship = replace(outfit.model, velocity=velocity)
        ship.silent = int(silent)
        alone = Position({"": ship}, 1, "", outfit.rulings, outfit.craft, (), (), (), None)
        self.orders: list[Manoeuvre] = []
        columns: dict[tuple[Course, bool], int] = {}
        entries: list[tuple[int, int, float]] = []
        for order in _manoeuvres(HULLS[ship.hull].largest_turn, outfit.helmsman):
            try:
                order.check(alone, ship)
            except IllegalOrder:
                continue
            asked, number = order.helm_test(alone, ship), len(self.orders)
            strains = isinstance(order, ComeToNewHeading)
            for degrees, chance in (estimates.scores(asked[0]) if asked else {0: 1.0}).items():
                end = order.course(ship, outfit.rulings, degrees), strains
                entries.append((number, columns.setdefault(end, len(columns)), chance))
            self.orders.append(order)
        self.basic = sum(isinstance(order, Move) for order in self.orders)
        self.after_firing = sum(not isinstance(order, ComeToNewHeading) for order in self.orders)
        self.at_half_power = np.array([order.setting == "half" for order in self.orders])
        self._orders, self._endings, self._chances = map(np.array, zip(*entries, strict=True))

        # One column for each way that a manoeuvre can end. Charts have a row for each of some nearby places.
        rows = [
            (c.legs[0].y, c.legs[0].x, c.end.y, c.end.x, c.end.heading, c.velocity, strained)
            for c, strained in columns
        ]
        corner_ahead, corner_right, ahead, right, heading, velocity_after, strained = np.array(rows).T
        self.strained = strained.astype(np.intp)
        corner, self.end = corner_ahead + 1j * corner_right, ahead + 1j * right
        facing = np.exp(1j * np.radians(heading))
        self.to_bow = facing.conj()  # multiplying by it turns the map to face the ship's way
        # Where the Turn after would take it.
        self.next = self.end + np.maximum(velocity_after, min(2, ship.speed)) * facing
        self.path = Runs(np.array([0 * corner, corner])[:, None], np.array([corner, self.end])[:, None])
        self.onward = Runs(self.end, self.next)
        # Other things equal, it makes no test and turns little.
        self.fuss: Scores = np.array(
            [30 * bool(order.difficulty) + round(sum(map(abs, order.turns)) / 15) for order in self.orders]
        )

    def expected(self, values: Floats | NDArray[np.bool_]) -> Scores:
        """Each manoeuvre's score, from the value of each ending at each of some nearby places."""
        totals = np.bincount(self._orders, self._chances * np.add.reduce(values, dtype=float)[self._endings])
        scores: Scores = (totals * (1000 / len(values)) + 1e-4).round().astype(np.int64)
        return scores

    def nearest(self, places: Places) -> Floats:
        """How near each ending's path comes to each place."""
        nearest: Floats = np.minimum(*self.path.gaps(places))
        return nearest


menu_for = lru_cache(maxsize=1024)(Menu)
