"""Choosing a manoeuvre: for the shot that it brings, the enemy's reply, the Turn after, goals and debris."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from voidnb.rules.actions.sensors import Sweep
from voidnb.rules.attacks import guns_for
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Facing, Place, direction

from . import craft, firepower, what_if
from .advice import Advice, made
from .enemies import Enemy
from .firepower import SECTORS, Indexes, polar
from .manoeuvres import Floats, Manoeuvres, Places, manoeuvres_now
from .models import Model
from .situation import Situation
from .temperaments import Temperament

# Each weight is in Wounds on the quarry.
NEXT_TURN = 0.6  # for a Wound that our next Turn promises
DANGER = 1.5  # for one that an enemy's does, before the captain's caution
PULL = 0.05  # for each VU from the range that it likes
ASTRAY = 0.1  # for each sector that its bow is off a distant enemy
HASTE = 1.5  # for each VU nearer to a goal
FLIGHT = 0.3  # for each VU further from an enemy that it runs from
SCRAPE = 2.0  # for a Wound from debris
DESERTION = 30.0  # for ending over the edge; a ship that wants to escape gains as much
NEAR_THE_EDGE = 1.0  # for each VU that its next Turn would carry it over
PATIENCE = 10  # Rounds, after which its caution wanes, or two wary captains would never meet
MOST_WATCHED = 3  # enemies
# Where an enemy may be after its next move: shares of its velocity, ahead and to starboard.
LIKELY_MOVES = (0.9, 0.5 + 0.3j, 0.5 - 0.3j)


def seen_from(ship: Facing, place: Place) -> complex:
    east, north = direction(ship.heading)
    return complex(place.y - ship.y, place.x - ship.x) * complex(north, -east)


def _on_map(ship: Facing, offsets: Places) -> tuple[Floats, Floats]:
    """VU east and north, for offsets as a ship sees them."""
    east, north = direction(ship.heading)
    turned = offsets * complex(north, east)
    return turned.imag, turned.real


def _facing(ship: Facing, other: Facing) -> complex:
    east, north = direction((other.heading - ship.heading) % 360)
    return complex(north, east)


class Options:
    """Every manoeuvre's score with an enemy in sight: for its `places`, and for the `shots` from them."""

    def __init__(self, now: Situation, quarry: Enemy) -> None:
        self.now, self.quarry = now, quarry
        ship = now.ship
        self.moves = moves = manoeuvres_now(now.own, ship)
        others = [each for each in now.enemies if each is not quarry and _is_near(now, each)]
        watched = [quarry, *sorted(others, key=lambda each: each.km)[: MOST_WATCHED - 1]]

        # Each array has a column for each ending, and a row for each enemy or each place that it may go.
        count, spots = len(watched), [seen_from(ship, each.contact) for each in watched]
        facings = [_facing(ship, each.contact) for each in watched]
        run = facings[0] * quarry.contact.velocity
        toward = np.array([*spots, *(spots[0] + run * share for share in LIKELY_MOVES)])[:, None] - moves.end
        vu, sectors = polar(toward * moves.to_bow)
        if now.position.rulings.squares:
            east, north = _on_map(ship, toward)
            vu = np.maximum(np.abs(east), np.abs(north))
        their_sectors = polar(toward[:count] * np.array([-each.conjugate() for each in facings])[:, None])[1]

        place = self._prospects(vu[count:], sectors[count:], np.abs(spots[0] + run - moves.next))
        shots, fear = np.zeros(len(place)), self._fear()
        self._targets: dict[str, Floats] = {}
        for row, enemy in enumerate(watched):
            if ship.combat:
                self._targets[enemy.contact.name] = wounds = self._shots(enemy, vu[row], sectors[row])
                shots = np.maximum(shots, wounds)
            place -= fear * self._danger(enemy, vu[row], their_sectors[row])
        if now.destination:
            place += _progress(now, moves, now.destination)
        if now.position.debris:
            place -= _debris(now, moves)

        if now.position.bounds:
            place -= _straying(now, moves)
        self.staying, self._in_hand = place.item(0), shots.item(0)
        self.places: Floats = moves.chances @ place - moves.effort
        self.shots: Floats = moves.chances @ shots
        totals = self.places + self.shots
        self._best = (totals[: moves.after_firing] if ship.fired else totals).argmax()
        self.promised: float = self.shots.item(self._best)
        self.total: float = totals.item(self._best)
        self.best_place: float = self.places.item(self.places[: moves.after_firing].argmax())

    def _fear(self) -> float:
        now = self.now
        waning = 1 if now.mission.keeps_away else min(1, PATIENCE / now.position.round) ** 2
        # An enemy that has other ships to shoot at may not choose ours.
        return float(
            DANGER * now.mission.caution * waning * now.price(self.quarry) / (1 + now.allies()) ** 0.5
        )

    def _shots(self, enemy: Enemy, vu: Floats, sectors: Indexes) -> Floats:
        ship, own = self.now.ship, self.now.own.plain
        table = firepower.shots_after_moving(own, enemy.model.plain, ship.fired, ship.combat)
        wounds: Floats = table[self.moves.new_heading, own.zones_vu.searchsorted(vu), sectors]
        return wounds * (enemy.prize / self.quarry.prize)

    def _danger(self, enemy: Enemy, vu: Floats, sectors: Indexes) -> Floats:
        """The Wounds that an enemy's next Turn could deal us."""
        model = enemy.model.plain
        table = firepower.reach(model, self.now.own.plain, enemy.contact.velocity)
        wounds: Floats = table[firepower.rings(model, vu), sectors]
        return wounds

    def _prospects(self, vu: Floats, sectors: Indexes, later: Floats) -> Floats:
        """How well we are placed once the quarry has moved. `later` is its range after we next do."""
        now, moves, own = self.now, self.moves, self.now.own.plain
        if now.mission.runs or now.destination:
            away: Floats = FLIGHT * (vu[0] + later)
            return away
        table = firepower.reach_after(moves, own, self.quarry.model.plain)
        wounds = np.add.reduce(table[moves.velocity_index, firepower.rings(own, vu), sectors])
        liked = _liked_range(own, now.mission.temperament)
        value: Floats = NEXT_TURN / len(vu) * wounds - PULL * (np.abs(vu[0] - liked) + np.abs(later - liked))
        # From far off, what matters is to point at it, since a slow ship gains little ground in one Turn.
        value -= _OFF_THE_BOW[sectors[0]] * (later > own.zones_vu[-1])
        return value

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
                name = max(targets, key=lambda each: self.moves.chances[self._best] @ targets[each])
                wounds *= self.quarry.prize / next(
                    e.prize for e in self.now.enemies if e.contact.name == name
                )
        elif self.now.mission.runs:
            why = "This opens the range from {0}."
        else:
            why = "This sets us up for {0}'s next move."
        return Advice(self.moves.orders[self._best], why, (name, wounds))


def _is_near(now: Situation, enemy: Enemy) -> bool:
    """Whether it is a ship that could trade shots with ours before our next Turn."""
    own, model = now.own, enemy.model
    gap = max(own.zones_vu[-1], model.zones_vu[-1] + enemy.contact.velocity) + now.ship.velocity
    return enemy.contact.kind == "ship" and enemy.km < gap * own.rules.km_per_vu


_OFF_THE_BOW = ASTRAY * np.abs(np.arange(SECTORS) - (SECTORS - 1) / 2)


@lru_cache(maxsize=1024)
def _liked_range(own: Model, temperament: Temperament) -> float:
    ranges = [guns_for(gun).ranges(gun) for gun in own.guns]
    km = 0.9 * max((each[min(temperament.band, len(each) - 1)] for each in ranges), default=2)
    return (min(km, 2) if temperament.boldness > 1 else km) / own.rules.km_per_vu


def _progress(now: Situation, moves: Manoeuvres, goal: Place) -> Floats:
    """How much each ending does to reach a place."""
    place, radius = seen_from(now.ship, goal), goal.radius if isinstance(goal, Goal) else 0
    gaps, astray = moves.gaps(place), np.abs(np.angle((place - moves.end) * moves.to_bow))
    way = np.abs(place - moves.end) + gaps[2] / 2 + astray
    return -HASTE * np.where(np.minimum(gaps[0], gaps[1]) <= radius, -10, way)


def _debris(now: Situation, moves: Manoeuvres) -> Floats:
    """What debris would cost on the way to each ending, and in the Turn after."""
    ship, cost = now.ship, np.zeros(len(moves.end))
    for field in now.position.debris:
        place, radius = seen_from(ship, field), field.radius + 1e-6
        if abs(place - moves.middle) <= radius + moves.spread:
            meets = moves.gaps(place) <= radius
            risk = SCRAPE * what_if.scrape(now.own, field)
            cost += risk * (((meets[0] | meets[1]) & moves.moving) + 0.6 * meets[2])
    return cost


def _straying(now: Situation, moves: Manoeuvres) -> Floats:
    """What each ending costs for being over the battlefield's edge, or bound for it (G6)."""
    if now.position.bounds is None:
        return np.zeros(len(moves.end))
    (west, south, east, north), ship = now.position.bounds, now.ship
    x, y = _on_map(ship, np.array([moves.end, moves.next]))
    beyond = np.max([west - ship.x - x, south - ship.y - y, x + ship.x - east, y + ship.y - north], axis=0)
    cost: Floats = DESERTION * (beyond[0] > 1e-9) + NEAR_THE_EDGE * np.maximum(beyond[1], 0)
    jumps_at = now.mission.jumps_at
    return -cost if jumps_at is not None and ship.wounds >= jumps_at * (ship.max_wounds or 1) else cost


def search(now: Situation) -> Iterator[Advice]:
    """The Movement with no enemy in sight."""
    ship, own = now.ship, now.own
    moves = manoeuvres_now(own, ship)
    place = now.destination or now.mission.rendezvous or craft.search_place(now.position, ship)
    worth = _progress(now, moves, place) - _debris(now, moves) - _straying(now, moves)
    scores = moves.chances @ worth - moves.effort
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
