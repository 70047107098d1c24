"""The Movement: a manoeuvre, a search, or a Ram or boarding in its place."""

from collections.abc import Iterator
from functools import lru_cache

from voidnb.rules.actions.boarding import BOARDING_KM, Board
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.actions.sensors import Sweep
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Place, direction, distance
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import charts, craft
from .advice import Advice
from .contacts import Contact, Matchup
from .menu import Menu, Scores, menu_for
from .mission import Mission

# An order checks its fields when it is made, which takes longer than choosing it. So each is made once.
_ram, _board, _sweep = (lru_cache(maxsize=4096)(kind) for kind in (Ram, Board, Sweep))


def manoeuvre(
    ship: Unit,
    mission: Mission,
    quarry: Contact,
    matchup: Matchup,
    menu: Menu,
    guns: Scores | None,
) -> Advice:
    """The best manoeuvre with an enemy in sight. `guns` is the chart of the shot that would follow it."""
    east, north = direction(quarry.heading)
    cell = charts.cell_of(ship, quarry.x + east * quarry.velocity, quarry.y + north * quarry.velocity, 2)
    if mission.errand and not ship.arrived:
        scores = _passage(ship, menu, mission.errand) + charts.station(menu, matchup, cell, True)
        why = "This makes for our goal, and keeps what distance it can from {0}."
    else:
        scores = charts.station(menu, matchup, cell, mission.runs)
        why = "This opens the range from {0}." if mission.runs else "This sets us up for {0}'s next move."
    if guns is not None:
        scores = scores + guns
    if mission.debris:
        scores = _minding_debris(mission, ship, menu, scores)
    best = int((scores[: menu.after_firing] if ship.fired else scores).argmax())
    if guns is not None and (wounds := guns.item(best) / 1000) > 0.3:
        why = "This should bring our guns to bear on {0}, for about {1} Wounds."
        return Advice(menu.orders[best], why, (quarry.name, wounds))
    return Advice(menu.orders[best], why, (quarry.name,))


def search(position: Position, ship: Unit, mission: Mission) -> Iterator[Advice]:
    """The Movement with no enemy in sight."""
    outfit = mission.outfit
    menu = menu_for(outfit, ship.velocity, ship.silent > 0)
    place = mission.errand or mission.rendezvous or craft.search_place(position, ship)
    scores = _minding_debris(mission, ship, menu, _passage(ship, menu, place))
    if position.rulings.actions and outfit.dice["sensors"] and not (mission.errand or ship.lurking):
        if ship.probes and not ship.probes_launched:
            yield craft.PROBE
        via = menu.orders[scores[: menu.basic].argmax()] if outfit.steers else None
        yield Advice(
            _sweep(via=via, officer=outfit.officer["sensors"]), "No enemy is in sight, so we search for one."
        )
    if outfit.steers:
        why = "This makes for our goal." if isinstance(place, Goal) else "We go looking for the enemy."
        yield Advice(menu.orders[scores[: menu.after_firing].argmax()], why)


def assault(
    position: Position,
    ship: Unit,
    mission: Mission,
    quarry: Contact,
    matchup: Matchup,
    menu: Menu,
    bar: float,
) -> Advice | None:
    """A Ram or a boarding, if either promises more Wounds than `bar`."""
    if mission.errand or mission.runs or ship.done:
        return None
    officer, near = mission.outfit.officer, position.km(ship, quarry) <= BOARDING_KM
    board = matchup.board if near and ship.simple and not ship.hangar else 0
    survives = mission.hurt(ship) + matchup.recoil <= (ship.max_wounds or 0)
    # Only a bold captain throws its ship away, and only while its side has another.
    expendable = not survives and mission.temperament.boldness > 1 and _has_allies(position, ship)
    if matchup.ram > bar and (survives or expendable) and distance(ship, quarry) < ship.speed + 2:
        via, chance = charts.collision(menu, charts.cell_of(ship, quarry.x, quarry.y))
        if matchup.ram * chance > max(bar, board, 0.5):
            order = _ram(quarry.name, menu.orders[via], officer=officer["piloting"])
            return Advice(order, "A Ram should hurt {} more than our guns would.", (quarry.name,))
    if board > bar:
        why = "Boarders ignore the Resilience of {}, and should do more than our guns."
        return Advice(_board(quarry.name, officer=officer["boarding"]), why, (quarry.name,))
    return None


def _has_allies(position: Position, ship: Unit) -> bool:
    return sum(other.side == ship.side for other in position.ships()) > 1


def _passage(ship: Unit, menu: Menu, place: Place) -> Scores:
    radius = place.radius if isinstance(place, Goal) else 0
    return charts.passage(menu, charts.cell_of(ship, place.x, place.y), radius)


def _minding_debris(mission: Mission, ship: Unit, menu: Menu, scores: Scores) -> Scores:
    for field in mission.debris:
        if distance(ship, field) < field.radius + 2 * max(ship.speed, ship.velocity):
            cell = charts.cell_of(ship, field.x, field.y)
            scores = scores + charts.hazard(menu, cell, field.radius, field.dn, field.wounds)
    return scores
