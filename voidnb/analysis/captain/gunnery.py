"""Choosing what to fire, and at whom."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec import Struct

from voidnb.rules.actions.gunnery import MEDIUM, SHORT, VOLLEY_DEFENCE, Fire, Volley, band_at, bears
from voidnb.rules.geometry import arcs_of
from voidnb.rules.position import Position
from voidnb.rules.ships import Weapon
from voidnb.rules.units import Unit

from . import estimates
from .contacts import Contact, Matchup, size_up
from .outfit import Outfit

GOAL_PRIZE = 2.5  # how much more a Wound is worth on a ship that the side's goal names
LARGEST_VOLLEY = 4


class Salvo(Struct, frozen=True, gc=False):
    """The best use of the guns on one target. `weapons` fire next, together."""

    weapons: tuple[str, ...]
    worth: float  # the mean Wounds of that order
    total: float  # and of all that can still be fired
    actions: int  # the Combat Actions that the total needs
    cheap: bool = False  # the next order needs none


@lru_cache(maxsize=65536)
def salvo(
    matchup: Matchup,
    zone: int,
    arcs: tuple[str, ...],
    fired: tuple[str, ...],
    combat: int,
    simple: bool,
    defence: int = 0,
    hardened: int = 0,
    screen: int = 0,
) -> Salvo | None:
    outfit = matchup.outfit
    if zone == len(outfit.zones) or not matchup.can_be_hurt:
        return None
    km = outfit.zones[zone]

    def worth(weapon: Weapon, others: int = 0) -> float:
        dn = matchup.defence + defence + screen * weapon.ordnance + VOLLEY_DEFENCE * others
        numbers = outfit.dice["gunnery"], dn, matchup.resilience + hardened, outfit.rulings.criticals
        return min(estimates.shot(weapon, km, *numbers, shifts=not others), matchup.max_wounds + 1)

    alone = {w: worth(w) for w in outfit.guns if w.name not in fired and bears(w, arcs)}
    cheap, main = [], []
    for weapon in sorted(filter(alone.get, alone), key=alone.__getitem__, reverse=True):
        band = band_at(weapon, km) if weapon.battery == "secondary" else None
        if band == SHORT or (band == MEDIUM and simple):
            cheap.append(weapon)
            simple = simple and band == SHORT
        elif combat:
            main.append(weapon)
    # Each Combat Action but the last fires one weapon. The last fires one, or a Volley.
    singles, rest = main[: max(0, combat - 1)], main[max(0, combat - 1) :]
    orders = [([weapon], alone[weapon]) for weapon in cheap + singles]
    if rest:
        volleys = (rest[:size] for size in range(1, min(len(rest), LARGEST_VOLLEY) + 1))
        rated = ((volley, sum(worth(weapon, len(volley) - 1) for weapon in volley)) for volley in volleys)
        orders.append(max(rated, key=lambda pair: pair[1]))
    if not orders:
        return None
    names = tuple(weapon.name for weapon in orders[0][0])
    total = sum(wounds for _, wounds in orders)
    return Salvo(names, orders[0][1], total, len(orders) - len(cheap), bool(cheap))


def best_salvo(
    position: Position, ship: Unit, outfit: Outfit, foes: Sequence[Contact], prey: Collection[str]
) -> tuple[Salvo, Contact] | None:
    """The most valuable shot from where the ship is now."""
    best, most, zones = None, 0.0, outfit.zones
    strain = position.rulings.new_heading_dn if ship.strained else 0
    # A carrier keeps its Simple Action for its squadrons.
    simple = ship.simple and not ship.hangar
    for foe in foes:
        km = position.km(ship, foe)
        if (zone := bisect_left(zones, km)) == len(zones):
            continue
        defence = strain + foe.evading + (foe.silent and foe.silent * (km > position.rulings.visual_range))
        matchup, arcs = size_up(outfit, foe, ship.side), arcs_of(ship, foe)
        found = salvo(matchup, zone, arcs, ship.fired, ship.combat, simple, defence, foe.hardened, foe.screen)
        if found and (value := found.total * matchup.prize * (GOAL_PRIZE if foe.name in prey else 1)) > most:
            best, most = (found, foe), value
    return best


@lru_cache(maxsize=16384)
def fire(target: str, weapons: tuple[str, ...], officer: str | None) -> Fire | Volley:
    if len(weapons) == 1:
        return Fire(target, weapons[0], officer=officer)
    return Volley(tuple(Fire(target, weapon) for weapon in weapons), officer=officer)
