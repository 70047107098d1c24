"""Choosing a manoeuvre: for the shot that it brings, the enemy's reply, the Turn after, goals and debris."""

from collections.abc import Iterator
from functools import reduce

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
DESERTION = 30.0  # for ending over the edge; a ship that wants to escape gains as much
NEAR_THE_EDGE = 1.0  # for each VU that its next Turn would carry it over
PATIENCE = 10  # Rounds, after which its caution wanes, or two wary captains would never meet
MOST_WATCHED = 3  # enemies


class ManoeuvreScores:
    """Every manoeuvre's score with an enemy in sight: for its `places`, and for the `shots` from them."""

    def __init__(self, now: Situation, quarry: Enemy) -> None:
        self.now, self.quarry = now, quarry
        ship, own, mission = now.ship, now.own.plain, now.mission
        self.moves = moves = manoeuvres_now(now.own, ship)
        others = [each for each in now.enemies if each.contact.kind == "ship" and each is not quarry]
        others = sorted((each for each in others if _is_near(now, each)), key=lambda each: each.km)
        temperament, fear = None if mission.runs or now.destination else mission.temperament, self._fear()
        self._targets: list[tuple[Enemy, Floats]] = []
        for enemy in quarry, *others[: MOST_WATCHED - 1]:
            contact, foe = enemy.contact, enemy.model.plain
            spot, bow = seen_from(ship, contact), bow_of((contact.heading - ship.heading) % 360)
            if enemy is quarry:
                place = placing.prospects(moves, own, foe, spot, bow * contact.velocity, temperament)
            cells, danger = placing.exchange(moves, own, foe, spot, bow, contact.velocity)
            place = place - fear * danger
            if ship.combat:
                wounds = firepower.shots_after_moving(own, foe, ship.fired, ship.combat).take(cells)
                self._targets.append(
                    (enemy, wounds if enemy is quarry else wounds * (enemy.prize / quarry.prize))
                )
        place = _with_the_map(now, moves, place, now.destination)

        self.staying, self._in_hand, self.promised = place.item(0), 0.0, 0.0
        self.places = totals = moves.chances.dot(place) - moves.effort
        if self._targets:
            shots = reduce(np.maximum, [wounds for _, wounds in self._targets])
            self._in_hand, shots = shots.item(0), moves.chances.dot(shots)
            totals = totals + shots
        self._best = (totals[: moves.after_firing] if ship.fired else totals).argmax()
        if self._targets:
            self.promised = shots.item(self._best)
        self.total: float = totals.item(self._best)
        self.best_place: float = self.places.item(self.places[: moves.after_firing].argmax())

    def _fear(self) -> float:
        now = self.now
        waning = 1 if now.mission.keeps_away else min(1, PATIENCE / now.position.round) ** 2
        # An enemy that has other ships to shoot at may not choose ours.
        return float(
            DANGER * now.mission.caution * waning * now.price(self.quarry) / (1 + now.allies()) ** 0.5
        )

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


def _is_near(now: Situation, enemy: Enemy) -> bool:
    """Whether it could trade shots with ours before our next Turn."""
    scale = now.own.rules.km_per_vu
    gap = max(now.own.zones[-1], enemy.model.zones[-1] + enemy.contact.velocity * scale)
    return enemy.km < gap + now.ship.velocity * scale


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
        (west, south, east, north), bow = now.position.bounds, bow_of(ship.heading)
        middle = complex(ship.y, ship.x) + moves.middle * bow
        if (
            min(middle.imag - west, middle.real - south, east - middle.imag, north - middle.real)
            < moves.spread
        ):
            worth = worth - _straying(now, moves, now.position.bounds)
    return worth


def _straying(now: Situation, moves: Manoeuvres, bounds: tuple[float, float, float, float]) -> Floats:
    """What each ending costs for being over the battlefield's edge, or bound for it (G6)."""
    (west, south, east, north), ship = bounds, now.ship
    places = np.array([moves.end, moves.next]) * bow_of(ship.heading) + complex(ship.y, ship.x)
    x, y = places.imag, places.real
    beyond = np.maximum(np.maximum(west - x, x - east), np.maximum(south - y, y - north))
    cost: Floats = DESERTION * (beyond[0] > 1e-9) + NEAR_THE_EDGE * np.maximum(beyond[1], 0)
    jumps_at = now.mission.jumps_at
    return -cost if jumps_at is not None and ship.wounds >= jumps_at * (ship.max_wounds or 1) else cost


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
