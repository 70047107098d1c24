"""What can take the place of a manoeuvre and a shot: a Ram, a boarding, or the launch of a probe."""

import numpy as np

from voidnb.rules.actions.boarding import BOARDING_KM, Board
from voidnb.rules.actions.ramming import Ram

from . import craft, estimates
from .advice import Advice, made
from .enemies import Enemy
from .helm import ManoeuvreScores
from .placing import seen_from
from .situation import Situation

BOARDING = 1.2  # against a shot of the same mean, which the target's shields would blunt
KILL = 3.0  # in Wounds: a ship destroyed, beyond the Wounds that did it
RAM_COST = 2.0  # in Wounds: being left beside the enemy
GRAVE_RISK = 0.15  # of being destroyed by its own Ram

Rated = tuple[float, Advice]


def instead_of_moving(options: ManoeuvreScores, shot: float) -> Advice | None:
    """`shot` is the worth of the one in hand."""
    now, best = options.now, None
    if now.mission.hurried or now.ship.done:
        return None
    bar = max(options.total, max(shot, now.repair_worth(options.quarry)) + options.best_place)
    if not shot and (worth := craft.probe_worth(now, options.quarry)) and worth + options.staying > bar:
        best, bar = craft.scout(now), worth + options.staying
    rules = now.own.rules
    reach = (max(now.ship.top_speed, now.ship.velocity) + rules.rulings.ram_contact) * rules.km_per_vu
    for enemy in now.enemies:
        if enemy.contact.kind == "ship":
            if enemy.km <= BOARDING_KM and (rated := _board(options, enemy, bar)):
                bar, best = rated
            if enemy.km <= reach and (rated := _ram(options, enemy, bar)):
                bar, best = rated
    return best


def _board(options: ManoeuvreScores, enemy: Enemy, bar: float) -> Rated | None:
    now, name = options.now, enemy.contact.name
    able = now.ship.simple and not now.ship.hangar
    if not (able and (wounds := estimates.boarding(now.own, enemy.model.as_target))):
        return None
    worth = BOARDING * wounds * now.mission.temperament.boldness * enemy.prize / options.quarry.prize
    if not now.ship.has_stations(now.position.rulings):  # it leaves no Reflexive Action to repel them with
        sides = enemy.model.plain, now.own.plain.as_target
        worth -= options.fear * (estimates.boarders(*sides) - estimates.boarding(*sides))
    if worth + options.staying <= bar:
        return None
    order = made(Board, name, officer=now.own.officer["boarding"])
    why = "Boarders ignore the Resilience of {}, and should do more than our guns."
    return worth + options.staying, Advice(order, why, (name,))


def _ram(options: ManoeuvreScores, enemy: Enemy, bar: float) -> Rated | None:
    now, moves, name = options.now, options.moves, enemy.contact.name
    scale = now.mission.temperament.boldness * enemy.prize / options.quarry.prize
    full = _ram_worth(now, enemy, True) * scale
    if full <= 0 or full + (after := options.places[options.places.argmin()] - RAM_COST) <= bar:
        return None
    half, place = _ram_worth(now, enemy, False) * scale, seen_from(now.ship, enemy.contact)
    nearest = np.minimum(*moves.gaps(place)[:2])
    meets = (nearest <= now.own.rules.rulings.ram_contact) & (nearest < abs(place) - 0.01)
    scores = moves.chances @ meets * np.where(moves.full_power, full, half) - moves.effort
    if scores[best := scores[: moves.after_firing].argmax()] <= max(0, bar - after):
        return None
    order = made(Ram, name, moves.orders[best], officer=now.own.officer["piloting"])
    return scores[best] + after, Advice(order, "A Ram should hurt {} more than our guns would.", (name,))


def _ram_worth(now: Situation, enemy: Enemy, full_power: bool) -> float:
    hit, dealt, taken = estimates.ram(now.own, enemy.model.as_target, full_power)
    # The recoil follows from the enemy's Max Wounds, which may be more than its hull suggests.
    doubt = 3 + (enemy.model.unit.max_wounds or 0) / 6
    taken += doubt / 5
    death = min(1, max(0, 0.5 + (taken - now.left) / (2 * doubt)))
    # Only a bold captain throws its ship away, and only while its side has another.
    if death > GRAVE_RISK and not (now.mission.temperament.boldness > 1 and now.allies()):
        return 0
    kill = min(1, max(0, 0.5 + (dealt - enemy.left) / (2 * doubt)))
    mattering = 1 - kill * (len(now.enemies) == 1)  # Wounds cost nothing once the battle is won
    loss = (min(taken, now.left) * mattering + 2 * KILL * death) * now.price(enemy)
    return hit * (min(dealt, enemy.left) + KILL * kill - loss * min(1, 0.4 + now.mission.caution))
