"""Tables of the Wounds that one ship can deal another, by where that other lies: now, and after a move."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voidnb.rules.actions.boarding import BOARDING_KM
from voidnb.rules.geometry import ARCS

from . import estimates, gunnery, own_actions, what_if
from .manoeuvres import Floats, Manoeuvres, Places, manoeuvres_of
from .models import Model

Indexes = NDArray[np.intp]

RINGS, SECTORS = 16, 16
# Sectors run clockwise from dead astern, and none straddles two arcs.
_BEARINGS = (np.arange(SECTORS) + 0.5) * 360 / SECTORS - 180
_SECTOR_EDGES = np.radians(_BEARINGS[1:] - 180 / SECTORS) - 1e-7
_ARC_OF_SECTOR = np.abs((_BEARINGS[:, None] - list(ARCS.values()) + 180) % 360 - 180).argmin(1)
_MIDDLES = (np.arange(RINGS)[:, None] + 0.5) * np.exp(1j * np.radians(_BEARINGS))  # in rings' widths


def sectors_of(offsets: Places) -> Indexes:
    """The sector of each place, given as a ship sees it."""
    return _SECTOR_EDGES.searchsorted(np.arctan2(offsets.imag, offsets.real))


@lru_cache(maxsize=8192)
def shots(attacker: Model, target: Model, fired: tuple[str, ...], combat: int) -> Floats:
    """Mean Wounds by range zone (the last is out of range) and sector."""
    table = np.zeros((len(attacker.zones) + 1, len(ARCS)))
    for zone, km in enumerate(attacker.zones):
        for column, arc in enumerate(ARCS):
            if (wounds := attacker.salvo_wounds(target, zone, arc, fired, combat)) is None:
                salvo = gunnery.salvo(attacker, target, zone, (arc,), fired, combat, not attacker.unit.hangar)
                wounds = salvo.total if salvo else 0
            table[zone, column] = wounds * attacker.arc_chances[column]
        if attacker.actions:
            instead, besides = (
                own_actions.wounds_within(attacker, target, km, each) for each in (True, False)
            )
            table[zone] = np.maximum(table[zone], instead * bool(combat)) + besides
    return table[:, _ARC_OF_SECTOR]


@lru_cache(maxsize=8192)
def shots_after_moving(attacker: Model, target: Model, fired: tuple[str, ...], combat: int) -> Floats:
    """`shots`, after any other manoeuvre, and after Come to New Heading."""
    turned = what_if.after_new_heading(attacker)
    return np.array([shots(each, target, fired, combat) for each in (attacker, turned)])


@lru_cache(maxsize=1024)
def rings_of(attacker: Model) -> Floats:
    """Where each ring ends, in VU. The last is endless, and beyond all that a move and a shot can reach."""
    return np.linspace(0, float(attacker.zones_vu[-1]) + attacker.unit.top_speed, RINGS)[1:]


@lru_cache(maxsize=1024)
def _cells_seen(moves: Manoeuvres, ring_vu: float, zones_vu: tuple[float, ...]) -> Indexes:
    """For each ending of a move and each cell, the place in a table of `shots`."""
    seen = (_MIDDLES.ravel() * ring_vu - moves.end[:, None]) * moves.to_bow[:, None]
    places: Indexes = np.searchsorted(zones_vu, np.abs(seen)) * SECTORS + sectors_of(seen)
    return places


def reach(attacker: Model, target: Model, velocity: int) -> Floats:
    """The most Wounds that a whole Turn can be expected to deal, by the target's ring and sector."""
    return _reach(attacker, target, velocity - velocity % 2)  # one VU makes little difference


@lru_cache(maxsize=8192)
def _reach(attacker: Model, target: Model, velocity: int) -> Floats:
    table, ring_vu = shots(attacker, target, (), attacker.unit.combat_allowance), rings_of(attacker)[0]
    moves = manoeuvres_of(attacker, velocity, True)
    wounds = table.take(_cells_seen(moves, ring_vu, tuple(attacker.zones_vu)))
    best: Floats = np.maximum(wounds[0], (moves.chances @ wounds).max(0, initial=0)).reshape(RINGS, SECTORS)
    near = round(BOARDING_KM / attacker.rules.km_per_vu / ring_vu)
    best[:near] = np.maximum(best[:near], estimates.boarding(attacker, target))
    best[-1] = 0
    return best
