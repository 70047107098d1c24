"""Scores for every manoeuvre on the menu: one chart for each thing that the helm cares about.

A chart depends only on where that thing lies from the ship, to the nearest cell of a grid. So charts are
drawn once and remembered, and a decision is the sum of a few of them.
"""

from functools import lru_cache
from math import floor, frexp, hypot

import numpy as np
from numpy.typing import NDArray

from voidnb.rules.geometry import ARCS, direction
from voidnb.rules.ships import HULLS
from voidnb.rules.units import Unit

from . import estimates
from .contacts import Matchup
from .gunnery import salvo
from .menu import Floats, Menu, Places, Scores

Cell = tuple[int, int]  # VU ahead, and to starboard

KEPT = 30_000  # charts of each kind, at about 1 KB each
FINE = 16  # within so many VU a cell is 1 VU wide; further out, cells grow with the range
WITHIN_CELL = np.array([0.31 + 0.37j, 0.31 - 0.37j, -0.31 + 0.37j, -0.31 - 0.37j])[:, None]
WHERE_IT_MAY_GO = np.array([1.51 + 0.13j, 0.13 - 1.51j, -1.51 - 0.13j, -0.13 + 1.51j])[:, None]

NEXT_TURN = 0.35  # the worth of a shot that next Turn promises, against one in hand
PULL = 0.08  # Wounds for each VU nearer to the range that it likes
HASTE = 1.5  # Wounds for each VU nearer to a goal
SCRAPE = 2.5  # the cost of a Wound from debris


def cell_of(ship: Unit, x: float, y: float, size: int = 1) -> Cell:
    east, north = direction(ship.heading)
    x, y = x - ship.x, y - ship.y
    if (vu := hypot(x, y)) > FINE:
        size = 1 << frexp(vu / FINE)[1]
    ahead, right = (x * east + y * north) / size, (x * north - y * east) / size
    return floor(ahead + 0.5001) * size, floor(right + 0.5001) * size  # round numbers are never on an edge


@lru_cache(maxsize=4096)
def _firepower(matchup: Matchup, fired: tuple[str, ...], combat: int) -> Floats:
    """Mean Wounds by strain, range zone and arc."""
    outfit = matchup.outfit

    def total(strain: int, zone: int, arc: str) -> float:
        found = salvo(matchup, zone, (arc,), fired, combat, not outfit.model.hangar, strain)
        return found.total if found else 0

    zones = range(len(outfit.zones) + 1)
    strains = 0, outfit.rulings.new_heading_dn
    return np.array([[[total(strain, zone, arc) for arc in ARCS] for zone in zones] for strain in strains])


def _sight(menu: Menu, offset: Places) -> tuple[Floats, NDArray[np.intp], Floats]:
    """The range, its zone, and the bearing from the bow in quarter turns."""
    vu = np.abs(offset)
    zone = menu.zones.searchsorted(vu * menu.outfit.rulings.km_per_vu)
    seen = offset * menu.to_bow
    return vu, zone, np.arctan2(seen.imag, seen.real) * (2 / np.pi)


def _wounds(firepower: Floats, row: NDArray[np.intp], bearing: Floats) -> Floats:
    """Look up a table of firepower, whose rows (counted straight through) have a column for each arc."""
    return firepower.take(4 * row + ((bearing + 8.5).astype(np.intp) & 3))


@lru_cache(maxsize=KEPT)
def guns(
    menu: Menu, matchup: Matchup, cell: Cell, fired: tuple[str, ...], combat: int
) -> tuple[Scores | None, float]:
    """The Wounds that the guns would deal after each manoeuvre, and the most that any promises."""
    _, zone, bearing = _sight(menu, complex(*cell) + WITHIN_CELL - menu.end)
    firepower = _firepower(matchup, fired, combat)
    scores = menu.expected(_wounds(firepower, zone + firepower.shape[1] * menu.strained, bearing))
    most = int(scores.max())
    return scores if most else None, most / 1000


@lru_cache(maxsize=4096)
def _danger(matchup: Matchup, runs: bool) -> tuple[Floats, Floats, float]:
    """What the enemy's guns cost us by range in VU, and the range that we like."""
    outfit = matchup.outfit
    own, scale = outfit.model, outfit.rulings.km_per_vu
    ranges = np.linspace(0, 1.3 * matchup.reach + 1, 14)
    threats = np.array([matchup.threat(km) for km in ranges]) * matchup.max_wounds / (own.max_wounds or 1)
    best = _firepower(matchup, (), own.combat_allowance).max()
    if not runs and threats[0] > best:
        threats *= best / threats[0]  # a guess at its guns must not keep us from the fight
    bands = [weapon.range[outfit.temperament.band] for weapon in outfit.guns if weapon.range]
    liked = 0.9 * max(bands) if bands else 2
    if outfit.temperament.boldness > 1:
        liked = min(liked, 2)
    return ranges / scale, threats * outfit.temperament.caution, liked / scale


@lru_cache(maxsize=KEPT)
def station(menu: Menu, matchup: Matchup, cell: Cell, runs: bool) -> Scores:
    """How well each manoeuvre leaves us placed, once the enemy has moved to about this cell."""
    places = complex(*cell) + WHERE_IT_MAY_GO
    ranges, threats, liked = _danger(matchup, runs)
    near, zone, bearing = _sight(menu, places - menu.end)
    later, later_zone, later_bearing = _sight(menu, places - menu.next)
    danger = np.interp(near, ranges, threats)
    if runs:
        return menu.expected(0.3 * (near + later) - danger) - menu.fuss
    own = menu.outfit.model
    firepower = _firepower(matchup, (), own.combat_allowance)[0]
    swing = HULLS[own.hull].largest_turn / 90
    turned = _wounds(firepower, later_zone, np.add.outer((-swing, 0, swing), later_bearing))
    shot = np.maximum(_wounds(firepower, zone, bearing), np.maximum.reduce(turned))
    # From far off, what matters is to point at it. Slow ships gain little ground in one Turn.
    astray = np.abs(later_bearing) * (later_zone == len(menu.outfit.zones))
    pull = PULL * (np.abs(near - liked) + np.abs(later - liked)) + 0.5 * astray
    return menu.expected(NEXT_TURN * shot - danger - pull) - menu.fuss


@lru_cache(maxsize=KEPT)
def passage(menu: Menu, cell: Cell, radius: float) -> Scores:
    """How much each manoeuvre does to reach a circle."""
    places = complex(*cell) + WITHIN_CELL
    onward = menu.onward.gaps(places)
    astray = np.abs(np.angle((places - menu.end) * menu.to_bow))
    way = np.where(menu.nearest(places) <= radius, -10, np.abs(places - menu.end) + onward / 2 + astray)
    return menu.expected(-HASTE * way) - menu.fuss


@lru_cache(maxsize=KEPT)
def hazard(menu: Menu, cell: Cell, radius: float, dn: int, wounds: int) -> Scores:
    """What a debris field would cost on each manoeuvre, and on the Turn after."""
    places = complex(*cell) + 1.5 * WITHIN_CELL
    pilots = menu.outfit.dice["piloting"]
    risk = (1 - estimates.mean_bonus(pilots, dn, "pass") if pilots else 10) * wounds
    now = (menu.nearest(places) <= radius) & (menu.end != 0)
    return menu.expected(-SCRAPE * risk * (now + 0.6 * (menu.onward.gaps(places) <= radius)))


@lru_cache(maxsize=KEPT)
def collision(menu: Menu, cell: Cell) -> tuple[int, float]:
    """The manoeuvre that is likeliest to ram a ship in this cell, and its chance."""
    places = complex(*cell) + WITHIN_CELL
    nearest = menu.nearest(places)
    touches = (nearest <= menu.outfit.rulings.ram_contact) & (nearest < np.abs(places) - 0.01)
    scores = menu.expected(touches) * np.where(menu.at_half_power, 0.6, 1)
    best = int((scores - menu.fuss).argmax())
    return best, float(scores[best]) / 1000
