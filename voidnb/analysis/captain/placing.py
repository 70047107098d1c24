"""What each ending of a move is worth, against one enemy or one feature of the map.

Places are given as the ship sees them. So an answer serves each order of a Turn, and every battle of a
simulation in which the two ships lie as they did before.
"""

from functools import lru_cache

import numpy as np

from voidnb.rules.attacks import guns_for
from voidnb.rules.geometry import Facing, Place, direction

from . import firepower
from .firepower import RINGS, SECTORS, Indexes, sectors_of
from .manoeuvres import Floats, Manoeuvres, Places
from .models import Model
from .temperaments import Temperament

# Each weight is in Wounds on the quarry.
NEXT_TURN = 0.6  # for a Wound that our next Turn promises
PULL = 0.05  # for each VU from the range that it likes
ASTRAY = 0.1  # for each sector that its bow is off a distant enemy
HASTE = 1.5  # for each VU nearer to a goal
FLIGHT = 0.3  # for each VU further from an enemy that it runs from
DESERTION = 30.0  # for ending over the edge; a ship that wants to escape gains as much
NEAR_THE_EDGE = 1.0  # for each VU that its next Turn would carry it over
LIKELY_RUN = 0.9  # of an enemy's velocity: how far ahead its next move is expected to leave it


@lru_cache(maxsize=4096)
def bow_of(heading: float) -> complex:
    """Multiplying by it turns an offset as a ship sees it into VU north, plus i times VU east."""
    east, north = direction(heading)
    return complex(north, east)


def seen_from(ship: Facing, place: Place) -> complex:
    return complex(place.y - ship.y, place.x - ship.x) * bow_of(-ship.heading)


def _sight(moves: Manoeuvres, toward: Places) -> tuple[Floats, Indexes]:
    """The range in VU and the sector of a place, from each ending."""
    ahead = toward * moves.to_bow
    if moves.on_mat is None:
        return np.abs(ahead), sectors_of(ahead)
    squares = toward * moves.on_mat
    return np.maximum(np.abs(squares.real), np.abs(squares.imag)), sectors_of(ahead)


@lru_cache(maxsize=4096)
def exchange(
    moves: Manoeuvres, own: Model, foe: Model, spot: complex, bow: complex, velocity: int
) -> tuple[tuple[Indexes, ...], Floats]:
    """An enemy's cells in a table of `shots_after_moving`, and the Wounds that its next Turn could deal."""
    vu, sectors = _sight(moves, toward := spot - moves.end)
    theirs = firepower.rings_of(foe).searchsorted(vu), sectors_of(toward * -bow.conjugate())
    danger = firepower.reach(foe, own.as_target, velocity)[theirs]
    return (moves.new_heading, own.zones_vu.searchsorted(vu), sectors), danger


@lru_cache(maxsize=4096)
def prospects(
    moves: Manoeuvres, own: Model, foe: Model, spot: complex, run: complex, temperament: Temperament | None
) -> Floats:
    """How well we are placed once the quarry has made its `run`. With no temperament, we flee from it."""
    vu, sectors = _sight(moves, spot + run * LIKELY_RUN - moves.end)
    later: Floats = np.abs(spot + run - moves.next)  # its range after our next move
    if temperament is None:
        return FLIGHT * (vu + later)
    cells = moves.velocity_index, firepower.rings_of(own).searchsorted(vu), sectors
    liked = _liked_range(own, temperament)
    worth: Floats = _promise(moves, own, foe)[cells] - PULL * (np.abs(vu - liked) + np.abs(later - liked))
    return worth


@lru_cache(maxsize=4096)
def _promise(moves: Manoeuvres, own: Model, foe: Model) -> Floats:
    """What our next Turn is worth, by the velocity that this one leaves, and the quarry's ring and sector."""
    worth = NEXT_TURN * np.array([firepower.reach(own, foe, velocity) for velocity in moves.velocities])
    # From far off, what matters is to point at it, since a slow ship gains little ground in one Turn.
    beyond = firepower.rings_of(own).searchsorted(own.zones_vu[-1]) + 1
    worth[:, min(beyond, RINGS - 1) :] -= ASTRAY * np.abs(np.arange(SECTORS) - (SECTORS - 1) / 2)
    return worth


@lru_cache(maxsize=1024)
def _liked_range(own: Model, temperament: Temperament) -> float:
    ranges = [guns_for(gun).ranges(gun) for gun in own.guns]
    km = 0.9 * max((each[min(temperament.band, len(each) - 1)] for each in ranges), default=2)
    return (min(km, 2) if temperament.boldness > 1 else km) / own.rules.km_per_vu


@lru_cache(maxsize=1024)
def progress(moves: Manoeuvres, place: complex, radius: float) -> Floats:
    """How much each ending does to come within `radius` of a place."""
    gaps, astray = moves.gaps(place), np.abs(np.angle((place - moves.end) * moves.to_bow))
    way = np.abs(place - moves.end) + gaps[2] / 2 + astray
    return -HASTE * np.where(np.minimum(gaps[0], gaps[1]) <= radius, -10, way)


@lru_cache(maxsize=4096)
def crossings(moves: Manoeuvres, place: complex, radius: float) -> Floats:
    """How often a circle is crossed: on the way to each ending and, less surely, in the Turn after."""
    meets = moves.gaps(place) <= radius
    times: Floats = ((meets[0] | meets[1]) & moves.moving) + 0.6 * meets[2]
    return times


@lru_cache(maxsize=1024)
def straying(moves: Manoeuvres, outward: complex, gap: float) -> Floats:
    """What each ending costs for being over an edge that is `gap` VU `outward`, or bound for it (G6)."""
    now, later = (moves.end_and_next * outward.conjugate()).real - gap
    cost: Floats = DESERTION * (now > 1e-9) + NEAR_THE_EDGE * np.maximum(later, 0)
    return cost
