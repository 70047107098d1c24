"""Choosing what to fire, and at whom."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from voidnb.rules.actions.gunnery import Fire, Volley, bears
from voidnb.rules.attacks import shot_costs
from voidnb.rules.geometry import arcs_of
from voidnb.rules.ships import Weapon
from voidnb.rules.units import Unit

from . import estimates
from .enemies import Enemy
from .models import Model

LARGEST_VOLLEY = 4


class Salvo(Struct, frozen=True, gc=False):
    """The best use of the guns on one target. `weapons` fire next, together."""

    weapons: tuple[str, ...]
    wounds: float  # the mean Wounds of that order
    total: float  # and of all that can still be fired
    actions: int  # the Combat Actions that the total needs
    cheap: bool  # the next order needs none


class ChosenShot(Struct, frozen=True, gc=False):
    salvo: Salvo
    enemy: Enemy
    zone: int
    arcs: tuple[str, ...]


@lru_cache(maxsize=65536)
def salvo(
    own: Model,
    target: Model,
    zone: int,
    arcs: tuple[str, ...],
    fired: tuple[str, ...],
    combat: int,
    simple: bool,
    hasty: bool = False,
) -> Salvo | None:
    km, most = own.zones[zone], (target.unit.max_wounds or 0) + 1

    def wounds(weapon: Weapon, others: int = 0) -> float:
        return min(estimates.shot(own, target, weapon, km, others, hasty), most)

    alone = {gun: wounds(gun) for gun in own.guns if gun.name not in fired and bears(gun, arcs)}
    cheap, main = [], []
    for weapon in sorted(filter(alone.get, alone), key=alone.__getitem__, reverse=True):
        costs = shot_costs(weapon, km)
        if "free" in costs or (simple and "simple" in costs):
            cheap.append(weapon)
            simple = simple and "free" in costs
        elif combat:
            main.append(weapon)
    # Each Combat Action but the last fires one weapon. The last fires one, or a Volley.
    singles, rest = main[: max(0, combat - 1)], main[max(0, combat - 1) :]
    orders = [([weapon], alone[weapon]) for weapon in cheap + singles]
    if rest:
        volleys = (rest[:size] for size in range(1, min(len(rest), LARGEST_VOLLEY) + 1))
        rated = ((volley, sum(wounds(weapon, len(volley) - 1) for weapon in volley)) for volley in volleys)
        orders.append(max(rated, key=lambda pair: pair[1]))
    if not orders:
        return None
    names = tuple(weapon.name for weapon in orders[0][0])
    return Salvo(names, orders[0][1], sum(each for _, each in orders), len(orders) - len(cheap), bool(cheap))


def best_shot(ship: Unit, own: Model, enemies: Sequence[Enemy]) -> ChosenShot | None:
    """The most valuable shot from where the ship is now."""
    best, most = None, 0.0
    if not (ship.combat or own.quick_guns):
        return None
    simple = ship.simple and not ship.hangar  # a carrier keeps it for its squadrons
    for enemy in enemies:
        if enemy.km <= own.reach and own.guns:
            zone, arcs = bisect_left(own.zones, enemy.km), arcs_of(ship, enemy.contact)
            found = salvo(own, enemy.model.as_target, zone, arcs, ship.fired, ship.combat, simple)
            if found and found.total * enemy.prize > most:
                best, most = ChosenShot(found, enemy, zone, arcs), found.total * enemy.prize
    return best


@lru_cache(maxsize=16384)
def fire(target: str, weapons: tuple[str, ...], officer: str | None) -> Fire | Volley:
    if len(weapons) == 1:
        return Fire(target, weapons[0], officer=officer)
    return Volley(tuple(Fire(target, weapon) for weapon in weapons), officer=officer)
