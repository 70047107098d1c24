"""Choosing a manoeuvre: for the shot that it brings, the enemy's reply, the Turn after, goals and debris."""

from collections.abc import Iterator
from math import sqrt
from operator import attrgetter

import numpy as np

from voidnb.rules.actions.sensors import Sweep
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Place

from . import craft, firepower, placing, what_if
from .advice import Advice, made
from .enemies import Enemy
from .manoeuvres import Floats, Manoeuvres, manoeuvres_now
from .placing import bow_of, seen_from
from .situation import Situation

# Each weight is in Wounds on the quarry.
DANGER = 1.5  # for one that an enemy's next Turn promises, before the captain's caution
SCRAPE = 2.0  # for a Wound from debris
EN_ROUTE = 3  # how much more its place matters to a ship with a goal to reach, so that no shot lures it aside
PATIENCE = 6  # Rounds, after which its caution wanes, or two wary captains would never meet
MOST_WATCHED = 3  # enemies


class ManoeuvreScores:
    """Every manoeuvre's score with an enemy in sight: for its `places`, and for the `shots` from them."""

    def __init__(self, now: Situation, quarry: Enemy) -> None:
        self.now, self.quarry = now, quarry
        ship, own, mission = now.ship, now.own.plain, now.mission
        self.moves = moves = manoeuvres_now(now.own, ship)
        self._targets: list[tuple[Enemy, Floats]] = []
        self.fear, shots = _fear(now, quarry), None
        for enemy in _watched(now, quarry):
            contact, foe, target = enemy.contact, enemy.model.plain, enemy.model.plain.as_target
            spot, bow = seen_from(ship, contact), bow_of(contact.heading - ship.heading)
            if enemy is quarry:
                temperament = None if mission.runs or now.destination else mission.temperament
                place = placing.prospects(moves, own, target, spot, bow * contact.velocity, temperament)
            cells, danger = placing.exchange(moves, own, foe, spot, bow, contact.velocity)
            place = place - self.fear * danger
            if ship.combat:
                wounds = firepower.shots_after_moving(own, target, ship.fired, ship.combat)[cells]
                if enemy is not quarry:
                    wounds *= enemy.prize / quarry.prize
                shots = wounds if shots is None else np.maximum(shots, wounds)
                self._targets.append((enemy, wounds))
        place = _with_the_map(now, moves, place, now.destination)
        if now.destination:
            place *= EN_ROUTE

        self.staying, self._in_hand, self.promised = place.item(0), 0.0, 0.0
        self.places = totals = moves.chances.dot(place) - moves.effort
        self.best_place: float = totals.item(totals[: moves.after_firing].argmax())
        if shots is not None:
            self._in_hand, shots = shots.item(0), moves.chances.dot(shots)
            totals = totals + shots
        self._best = (totals[: moves.after_firing] if ship.fired else totals).argmax()
        if shots is not None:
            self.promised = shots.item(self._best)
        self.total: float = totals.item(self._best)

    def fires_first(self, shot: float) -> bool:
        """Whether a shot in hand, and then the best place, are as good as any move and the shot after it."""
        return max(shot, self._in_hand) + self.best_place >= self.total - 1e-6

    def manoeuvre(self) -> Advice:
        name, targets = self.quarry.contact.name, self._targets
        wounds = self.promised
        if self.now.destination:
            why = "This makes for our goal, and keeps what distance it can from {0}."
        elif self.promised > 0.3:
            why = "This should bring our guns to bear on {0}, for about {1} Wounds."
            if len(targets) > 1:
                chances = self.moves.chances[self._best]
                enemy, _ = max(targets, key=lambda target: chances.dot(target[1]))
                name, wounds = enemy.contact.name, wounds * self.quarry.prize / enemy.prize
        elif self.now.mission.runs:
            why = "This opens the range from {0}."
        else:
            why = "This sets us up for {0}'s next move."
        return Advice(self.moves.orders[self._best], why, (name, wounds))


def _fear(now: Situation, quarry: Enemy) -> float:
    """What a Wound that an enemy's next Turn promises is worth, in Wounds on the quarry."""
    fear = DANGER * now.mission.caution * now.price(quarry)
    if now.position.round > PATIENCE and not now.mission.keeps_away:
        fear *= (PATIENCE / now.position.round) ** 2
    return fear / sqrt(1 + now.allies())  # an enemy with other ships to shoot at may not choose ours


def _watched(now: Situation, quarry: Enemy) -> list[Enemy]:
    """The quarry, and the nearest other ships that could trade shots with ours before our next Turn."""
    near, scale = [], now.own.rules.km_per_vu
    for enemy in now.enemies:
        if enemy is not quarry and enemy.contact.kind == "ship":
            gap = max(now.own.zones[-1], enemy.model.zones[-1] + enemy.contact.velocity * scale)
            if enemy.km < gap + now.ship.velocity * scale:
                near.append(enemy)
    return [quarry, *sorted(near, key=attrgetter("km"))[: MOST_WATCHED - 1]] if near else [quarry]


def _with_the_map(now: Situation, moves: Manoeuvres, worth: Floats, goal: Place | None) -> Floats:
    """Each ending's worth, allowing for a place to reach, for debris, and for the battlefield's edge."""
    ship = now.ship
    if goal:
        radius = goal.radius if isinstance(goal, Goal) else 0
        worth = worth + placing.progress(moves, seen_from(ship, goal), radius)
    for field in now.position.debris:
        place, radius = seen_from(ship, field), field.radius + 1e-6
        if abs(place - moves.middle) <= radius + moves.spread:
            worth = worth - SCRAPE * what_if.scrape(now.own, field) * placing.crossings(moves, place, radius)
    if now.position.bounds:
        (west, south, east, north), to_bow = now.position.bounds, bow_of(-ship.heading)
        middle = moves.middle * to_bow.conjugate()
        edges = (1, north - ship.y), (1j, east - ship.x), (-1, ship.y - south), (-1j, ship.x - west)
        for outward, gap in edges:
            if gap - (middle / outward).real < moves.spread:
                cost = placing.straying(moves, outward * to_bow, gap)
                worth = worth + cost if now.mission.is_leaving(ship) else worth - cost
    return worth


def search(now: Situation) -> Iterator[Advice]:
    """The Movement with no enemy in sight."""
    ship, own = now.ship, now.own
    moves = manoeuvres_now(own, ship)
    place = now.destination or now.mission.rendezvous or craft.search_place(now.position, ship)
    scores = moves.chances.dot(_with_the_map(now, moves, np.zeros(len(moves.end)), place)) - moves.effort
    if own.can["sensors"] and not (now.destination or ship.lurking):
        units = now.position.units.values()
        if ship.probes and not any(each.mother == ship.name and each.kind == "probe" for each in units):
            yield craft.PROBE
        via = moves.orders[scores[: moves.basic].argmax()] if own.steers else None
        order = made(Sweep, via=via, officer=own.officer["sensors"])
        yield Advice(order, "No enemy is in sight, so we search for one.")
    if own.steers:
        why = "This makes for our goal." if isinstance(place, Goal) else "We go looking for the enemy."
        yield Advice(moves.orders[scores[: moves.after_firing].argmax()], why)
