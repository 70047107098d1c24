"""Answering an attack. The target knows who attacks and in what way, but not with which weapon."""

from bisect import bisect_left
from functools import lru_cache

from msgspec import Struct

from voidnb.rules.actions.act import Act
from voidnb.rules.actions.boarding import Board, Repel
from voidnb.rules.actions.engineering import HardenShields
from voidnb.rules.actions.evasion import EvasiveManoeuvres
from voidnb.rules.actions.gunnery import PointDefenceScreen
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.actions.reactions import attacks_in, squadron_of, with_reaction
from voidnb.rules.attacks import shot_costs
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.units import Unit

from . import estimates, what_if
from .advice import made
from .enemies import Enemy
from .gunnery import fire
from .models import Model
from .own_actions import gain, officer_for

LOST_MOVEMENT = 0.4  # in Wounds
WORTH_DOING = 0.05

Rated = tuple[float, ShipOrder]


class Threat(Struct, frozen=True, gc=False):
    """An attack as its target sees it declared."""

    target: str
    how: str  # "fire", "ram", "board" or "craft"
    squadron: str | None


@lru_cache(maxsize=4096)
def threats_in(order: Order) -> tuple[Threat, ...]:
    threats: dict[str, Threat] = {}
    for attack in attacks_in(order):
        target, squadron = attack.target, squadron_of(attack)
        how = "board" if isinstance(attack, Board) else "ram" if isinstance(attack, Ram) else "fire"
        threats.setdefault(target, Threat(target, "craft" if squadron else how, squadron))
    return tuple(threats.values())


answered = lru_cache(maxsize=4096)(with_reaction)


def _harm(attacker: Model, own: Model, how: str, km: float) -> float:
    if how == "board":
        return estimates.boarders(attacker, own)
    if how == "ram":
        hit, wounds, _ = estimates.ram(attacker, own)
        return hit * wounds
    return estimates.best_shot(attacker, own, km)


def _reflexive_actions(own: Model) -> list[Action]:
    return [
        each
        for each in own.actions
        if "reflexive" in each.cost and own.can_take(each) and not each.removes_one
    ]


def _act(action: Action, own: Model, target: str | None) -> Act:
    return made(Act, action.name, target, officer=officer_for(action, own))


@lru_cache(maxsize=16384)
def defences(own: Model, attacker: Model, how: str, km: float, hurried: bool) -> tuple[Rated, ...]:
    """The defences that are worth taking, best first, each with the Wounds that it saves."""
    orders: list[ShipOrder] = [
        kind(officer=own.officer.get(kind.role or ""))
        for kind in (HardenShields, EvasiveManoeuvres, PointDefenceScreen)
        if kind.suits(own.rules.position, own.unit)
    ]
    orders += [_act(each, own, None) for each in _reflexive_actions(own) if each.target == "self"]
    harm, rated = _harm(attacker, own, how, km), []
    for order in orders:
        states, stalled, hurt = what_if.braced(own, order)
        left = hurt + sum(chance * _harm(attacker, state, how, km) for state, chance in states.items())
        rated.append((round(harm - left - stalled * LOST_MOVEMENT * (10 if hurried else 1), 6), order))
    if how == "board" and own.can["boarding"]:
        rated.append((harm - estimates.boarders(attacker, own, True), Repel(officer=own.officer["boarding"])))
    return tuple(sorted((pair for pair in rated if pair[0] > WORTH_DOING), key=lambda pair: -pair[0]))


def defences_against(own: Model, enemy: Enemy, how: str, hurried: bool) -> tuple[Rated, ...]:
    attacker = enemy.model.plain
    # An attack from beyond the guns that we know of comes from one that we do not.
    zone = bisect_left(attacker.zones, min(enemy.km, attacker.reach)) if how == "fire" else 0
    return defences(own, attacker, how, attacker.zones[zone], hurried)


def counters(ship: Unit, own: Model, enemy: Enemy, how: str) -> list[Rated]:
    """What can be aimed at the attacker, each with its worth in Wounds."""
    km = own.zones[0] if how in ("ram", "craft") else enemy.km  # those come to us first
    km, name = own.zones[bisect_left(own.zones, min(km, own.zones[-1]))], enemy.contact.name
    rated: list[Rated] = [
        (estimates.shot(own, enemy.model, gun, km), fire(name, (gun.name,), own.officer["gunnery"]))
        for gun in own.guns
        if gun.name not in ship.fired and "reflexive" in shot_costs(gun, km)
    ]
    for action in _reflexive_actions(own):
        if action.target == "enemy":
            found = gain(action, None, (own, 0), None, enemy.model, km, False)
            rated.append((found.dealt + found.spared, _act(action, own, name)))
    return [pair for pair in rated if pair[0] > WORTH_DOING]
