"""The manoeuvres open to the active ship, and the shapes of the courses that they can give."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from voidnb.battle.perspective import Perspective
from voidnb.dice.exact import Branching
from voidnb.rules import limits
from voidnb.rules.errors import remedy
from voidnb.rules.geometry import Course, direction
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from voidnb.rules.orders import commander
from voidnb.rules.position import Scene
from voidnb.rules.ships import HULLS

Floats = NDArray[np.float64]
OPTIONS = ("officer", "modifier", "reroll", "buy", "hold")
STEPS = (0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 25, 100)  # between the values of `turn_after` that are tried


class Family(Struct, frozen=True):
    """A manoeuvre with its turn still open. Each result of its test has a chance, length and first leg."""

    order: Manoeuvre
    chances: tuple[float, ...]
    lengths: tuple[float, ...]
    runs: tuple[float, ...]

    @property
    def can_wait(self) -> bool:
        return hasattr(self.order, "turn_after")

    def turning(self, turn: float, after: float = 0) -> Manoeuvre:
        if isinstance(self.order, ComeToNewHeading):
            return self.order.but(first_turn=turn + 0)
        return self.order.but(turn=turn + 0, **{"turn_after": after} if after else {})


class Shapes(Struct, frozen=True):
    """Orders as arrays. A shape is a `run` ahead, a turn, then an `arm`.

    A row is a family with one `after` (its `turn_after`). Its results are the shapes in `index`, by `weight`.
    """

    run: Floats
    arm: Floats
    family: NDArray[np.intp]
    after: Floats
    index: NDArray[np.intp]
    weight: Floats


class Helmsman:
    """The active ship at its helm. It raises `IllegalOrder` if the ship cannot manoeuvre at all."""

    def __init__(self, battle: Perspective, options: Mapping[str, Any]) -> None:
        self.battle, self.options = battle, dict(options)
        self.ship = commander(battle.position, None)
        # Debris can forbid some courses and not others, so it is left to the check of each finished order.
        self._alone = replace(battle.position, units={self.ship.name: self.ship}, debris=())
        Move("half", **options).admit(self._alone)
        self.largest = float(HULLS[self.ship.hull].largest_turn)

    @staticmethod
    def check(battle: Perspective, options: Mapping[str, Any], others: Sequence[str] = ()) -> None:
        """Refuse a question that is wrong whatever the ship has left of its Turn."""
        for name in options.keys() - OPTIONS:
            raise ValueError(f"The planner has no {name!r:.80}. {remedy(name, [*others, *OPTIONS])}")
        active = battle.active
        if active is None or battle.side not in (None, active.side):
            battle.check(Move("half"))
        elif officer := Move("half", **options).officer:
            active.unit.officer(officer)

    def courses(self, order: Manoeuvre) -> dict[Course, float]:
        """The chance of each course, by the order's own rule."""
        dice, ship = Branching(), copy(self.ship)
        scene = Scene.of(self._alone, dice)
        scene.dice = dice  # the gate has checked that its luck can be paid for, and a plan spends none
        chances: dict[Course, float] = defaultdict(float)
        for _ in dice.branches():
            course = order.steer(scene, ship)
            chances[course] += dice.chance
        return chances

    def _family(self, order: Manoeuvre) -> Family:
        shapes: dict[tuple[float, float], float] = defaultdict(float)
        for course, chance in self.courses(order).items():
            shapes[course.length, course.legs[0].length] += chance
        lengths, runs = zip(*shapes, strict=True)
        return Family(order, tuple(shapes.values()), lengths, runs)

    def _changes(self, make: Callable[[int], Manoeuvre]) -> Iterator[Family]:
        """Each change of speed, either way, until asking for more gains nothing."""
        for sign in -1, 1:
            reached: set[float] = set()
            for change in range(sign, sign * (limits.SPEED + 1), sign):
                if not (order := make(change)).is_legal(self._alone):
                    break
                family = self._family(order)
                if reached >= set(family.lengths):
                    break
                reached.update(family.lengths)
                yield family

    @cached_property
    def families(self) -> list[Family]:
        """Simplest first. Each is laid with some turn, as a course with none has only one leg."""
        turn, options = self.largest, self.options
        powers: tuple[Any, ...] = ("full", "half")
        fixed = [kind(power, turn, **options) for kind in (Move, AdjustBearing) for power in powers]
        families = [self._family(order) for order in fixed if order.is_legal(self._alone)]
        for kind in AdjustSpeed, AdjustSpeedAndBearing:
            for power in powers:
                families += self._changes(lambda change: kind(power, change, turn, **options))  # noqa: B023
        if (order := ComeToNewHeading(turn, **options)).is_legal(self._alone):
            families.append(self._family(order))
        return families

    def shapes(self, step: float, most: int, solved: Callable[[Floats], Floats] | None = None) -> Shapes:
        """Every family, with a `turn_after` at each `step`, or further apart if that makes over `most`.

        `solved` gives further values to try, for the lengths that a family's courses can have.
        """
        families = self.families
        span = sum(max(f.lengths) - min(f.runs) for f in families if f.can_wait)
        step = next((wider for wider in STEPS if wider >= step and span / wider <= most), STEPS[-1])
        width = max(len(family.chances) for family in families)
        afters, ends, weights = [], [], []
        for family in families:
            spare = width - len(family.chances)
            lengths, runs = (
                np.array(part + part[:1] * spare, float) for part in (family.lengths, family.runs)
            )
            after = np.zeros(1)
            if family.can_wait:
                first, last = runs.min(), lengths.max()
                tried = np.round(np.arange(first // step, last / step) * step, 9)
                tried = np.concatenate([tried, solved(np.unique(lengths))]) if solved else tried
                after = np.unique([0, *tried[(tried > first) & (tried < last)]])
            afters.append(after)
            ends.append(lengths + 1j * np.minimum(np.maximum(runs, after[:, None]), lengths))
            weights.append(np.broadcast_to(family.chances + (0.0,) * spare, (len(after), width)))
        distinct, index = np.unique(np.concatenate(ends), return_inverse=True)
        return Shapes(
            run=distinct.imag,
            arm=distinct.real - distinct.imag,
            family=np.repeat(np.arange(len(families)), [len(after) for after in afters]),
            after=np.concatenate(afters),
            index=index.reshape(-1, width),
            weight=np.concatenate(weights),
        )

    def to_ship(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Places on the map, as VU ahead and to starboard."""
        east, north = direction(self.ship.heading)
        dx, dy = x - self.ship.x, y - self.ship.y
        return dx * east + dy * north, dx * north - dy * east

    def to_map(self, ahead: Any, abeam: Any) -> tuple[Any, Any]:
        east, north = direction(self.ship.heading)
        return self.ship.x + ahead * east + abeam * north, self.ship.y + ahead * north - abeam * east

    def groups(self, shapes: Shapes) -> Iterator[NDArray[np.intp]]:
        """The rows of each manoeuvre at each power."""
        members = defaultdict(list)
        for number, family in enumerate(self.families):
            members[type(family.order), family.order.setting].append(number)
        return (np.flatnonzero(np.isin(shapes.family, numbers)) for numbers in members.values())


def ends_of(run: Any, arm: Any, turn: Any) -> tuple[Floats, Floats]:
    """Where shapes end for a turn in degrees: VU ahead, and to starboard."""
    radians = np.radians(turn)
    return run + arm * np.cos(radians), arm * np.sin(radians)
