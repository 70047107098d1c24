"""Solving for the turn that ends near a place.

As the turn varies, a shape's end swings along a circle, so the turns that end near enough are one interval.
An order's chance is greatest where the most intervals overlap, and one of them starts there.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from voidnb.rules.geometry import SLACK, Spot, distance, swing
from voidnb.rules.helm import Manoeuvre

from .helm import Floats, Helmsman, Shapes, ends_of

TIE = 1e-12


class Trials(Struct, frozen=True):
    """The turns worth trying for some places: the `place` of each, and its `chance` in each of `rows`."""

    place: NDArray[np.intp]
    turn: Floats
    rows: NDArray[np.intp]
    chance: Floats


def _intervals(run: Any, arm: Any, ahead: Any, abeam: Any, within: float) -> tuple[Floats, Floats]:
    """The middle of the turns that will do, and how far they reach either way (negative if none will)."""
    gap = np.hypot(ahead - run, abeam)
    room = (within + SLACK / 2) ** 2 - (gap - arm) ** 2
    sine = np.sqrt(np.clip(room / np.maximum(4 * gap * arm, 1e-200), 0, 1))
    return np.degrees(np.arctan2(abeam, ahead - run)), np.where(room < 0, -1, 2 * np.degrees(np.arcsin(sine)))


def _covers(middle: Floats, half: Floats, turn: Floats) -> NDArray[np.bool_]:
    off = np.abs(turn - middle)
    return np.minimum(off, 360 - off) <= half + 1e-11  # type: ignore[no-any-return]


def trials(shapes: Shapes, ahead: Floats, abeam: Floats, within: float, largest: float) -> Trials:
    middle, half = _intervals(shapes.run, shapes.arm, ahead[:, None], abeam[:, None], within)
    usable = np.abs(middle) - half <= largest + 1e-11
    usable &= half >= 0
    alive = np.flatnonzero(usable.any(axis=0))
    middle, half, usable = middle[:, alive], half[:, alive], usable[:, alive]

    # An interval that starts beyond the hardest turn to port is tried from there.
    place, shape = np.nonzero(usable)
    starts = swing(middle[place, shape] - half[place, shape])  # type: ignore[arg-type]
    inside = np.abs(starts) <= largest
    anywhere = np.unique(place)
    place = np.concatenate([place[inside], anywhere, anywhere])
    turn = np.concatenate([starts[inside], *(np.full(len(anywhere), edge) for edge in (-largest, largest))])  # type: ignore[index]

    slot = np.full(len(shapes.run), len(alive))  # the last slot takes every shape that ends too far off
    slot[alive] = np.arange(len(alive))
    slots = slot[shapes.index]
    rows = np.flatnonzero((slots < len(alive)).any(axis=1))
    cells = slots[rows] * len(rows) + np.arange(len(rows))[:, None]
    weights = np.bincount(cells.ravel(), shapes.weight[rows].ravel(), (len(alive) + 1) * len(rows))
    covered = _covers(middle[place], half[place], turn[:, None])
    chance: Any = covered @ weights.reshape(len(alive) + 1, len(rows))[:-1]
    return Trials(place, turn, rows, chance)


def shapes_for(helm: Helmsman, spot: Spot, within: float) -> Shapes:
    """The helm's shapes, with each `turn_after` that meets the place exactly, or just meets its circle."""
    ahead, abeam = helm.to_ship(spot.x, spot.y)
    hard = np.exp(1j * np.radians(np.copysign(helm.largest, abeam)))  # complex: ahead + i × abeam
    rim = within * (1 - 1e-6)

    def solved(lengths: Floats) -> Floats:
        reaches = (lengths[:, None] + [-rim, 0, rim]).ravel()
        # With the hardest turn, the end slides along a line as the turn is put off.
        along = (complex(ahead, abeam) - lengths * hard) / (1 - hard)
        with np.errstate(divide="ignore", invalid="ignore"):
            free = (reaches**2 - ahead**2 - abeam**2) / (2 * (reaches - ahead))
            chord = np.sqrt((rim / abs(1 - hard)) ** 2 - along.imag**2)
        return np.concatenate([free, along.real, along.real - chord, along.real + chord])

    return helm.shapes(0.05, 5000, solved)


def nearest_place(helm: Helmsman, spot: Spot) -> Spot:
    """The place nearest to `spot` where some order can end."""
    shapes = shapes_for(helm, spot, 0)
    ahead, abeam = helm.to_ship(spot.x, spot.y)
    turn = np.clip(np.degrees(np.arctan2(abeam, ahead - shapes.run)), -helm.largest, helm.largest)
    x, y = helm.to_map(*ends_of(shapes.run, shapes.arm, turn))
    best = np.hypot(x - spot.x, y - spot.y).argmin()
    return Spot(float(x[best]), float(y[best]))


def chance_near(helm: Helmsman, order: Manoeuvre, spot: Spot, within: float) -> float:
    courses = helm.courses(order)
    near = sum(chance for course, chance in courses.items() if distance(course.end, spot) <= within + SLACK)
    return near / sum(courses.values())


def orders_to(helm: Helmsman, spot: Spot, within: float) -> Iterator[Manoeuvre]:
    """The best order of each manoeuvre at each power."""
    shapes = shapes_for(helm, spot, within)
    ahead, abeam = helm.to_ship(spot.x, spot.y)
    tried = trials(shapes, np.array([ahead]), np.array([abeam]), within, helm.largest)
    if not len(tried.rows):
        return
    chance, start = np.zeros((2, len(shapes.after)))
    chance[tried.rows], start[tried.rows] = tried.chance.max(axis=0), tried.turn[tried.chance.argmax(axis=0)]
    for rows in helm.groups(shapes):
        if (best := chance[rows].max()) <= 0:
            continue
        rows = rows[chance[rows] >= best * (1 - TIE)]
        turns, misses = _aim(shapes, rows, start[rows], (ahead, abeam), within, helm.largest)
        after = shapes.after[rows]
        # Between equal chances, trade a little accuracy for numbers that are easy to measure.
        pick = (misses + within * (0.1 * (after > 0) + 0.2 * (after % 0.5 > 0))).round(9).argmin()
        family = helm.families[shapes.family[rows[pick]]]
        turn, wait = float(turns[pick]), float(after[pick])
        for digits in 0, 1, 2, 4, 15:
            order = family.turning(round(turn, digits), round(wait, digits + 2))
            if chance_near(helm, order, spot, within) >= best * (1 - TIE):
                break
        if turn or not family.can_wait:  # with no turn, a simpler manoeuvre does as well
            yield order


def _aim(
    shapes: Shapes,
    rows: NDArray[np.intp],
    start: Floats,
    place: tuple[float, float],
    within: float,
    largest: float,
) -> tuple[Floats, Floats]:
    """For each row, the turn that keeps its chance and ends nearest, and its average miss."""
    run, arm = shapes.run[shapes.index[rows]], shapes.arm[shapes.index[rows]]
    middle, half = _intervals(run, arm, *place, within)
    near = _covers(middle, half, start[:, None])
    free = ~near | (half >= 180)
    off = swing(start[:, None] - middle)  # type: ignore[arg-type]
    low = np.maximum(start - np.where(free, 360, half + off).min(axis=1), -largest)
    high = np.minimum(start + np.where(free, 360, half - off).min(axis=1), largest)
    weight = shapes.weight[rows] * near
    pull = weight * arm
    wish = (pull * middle).sum(axis=1) / np.maximum(pull.sum(axis=1), 1e-200)
    margin = (high - low) / 10
    turn = np.clip(wish, low + margin * (low > -largest), high - margin * (high < largest))
    turn = np.clip(turn, -largest, largest)
    ahead, abeam = ends_of(run, arm, turn[:, None])
    return turn, (weight * np.hypot(ahead - place[0], abeam - place[1])).sum(axis=1) / weight.sum(axis=1)
