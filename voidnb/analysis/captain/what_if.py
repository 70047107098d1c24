"""What an order would do, found by playing its own rule on models, for every answer of the dice."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from voidnb.dice.exact import Branching
from voidnb.rules.actions.craft import launch
from voidnb.rules.actions.engineering import EmergencyRepairs
from voidnb.rules.actions.multi import DN_EACH
from voidnb.rules.actions.sensors import DirectProbe
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.features import Debris
from voidnb.rules.geometry import lay_course
from voidnb.rules.helm import ComeToNewHeading
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.travel import travel
from voidnb.rules.turns import start_turn
from voidnb.rules.units import Unit

from . import estimates
from .advice import made
from .models import Model, guessed_model

OURS, THEIRS = "ours", "theirs"


def alone(own: Model, **state: object) -> Position:
    ship = replace(own.unit, name=OURS, velocity=0, **state)
    return replace(own.rules.position, units={OURS: ship}, active=OURS, actions=own.actions)


def each_result(position: Position, rule: Callable[[Scene, Unit], None]) -> Iterator[tuple[Scene, float]]:
    dice = Branching()
    for _ in dice.branches():
        scene = Scene.of(position, dice)
        rule(scene, scene.units[OURS])
        yield scene, dice.chance


@lru_cache(maxsize=1024)
def after_new_heading(own: Model) -> Model:
    course = lay_course(own.unit, ((0, 0),), 0)
    scene, _ = next(
        each_result(alone(own), lambda scene, ship: ComeToNewHeading(0).follow(scene, ship, course))
    )
    return own.with_unit(scene.units[OURS])


@lru_cache(maxsize=1024)
def squadron(own: Model, kind: str) -> Model:
    scene = Scene.of(alone(own), Branching())
    return guessed_model(launch(scene, scene.units[OURS], kind), own.rules)


@lru_cache(maxsize=4096)
def scrape(own: Model, field: Debris) -> float:
    """The mean Wounds of flying through debris. A ship with no dice for it is not allowed to."""
    if not (own.unit.has_pool("piloting") or own.rules.rulings.game.skills):
        return 100
    position = replace(alone(own), debris=(replace(field, x=0, y=0),))
    course, officer = lay_course(own.unit, ((1, 0),), 1), own.officer["piloting"]
    results = each_result(position, lambda scene, ship: travel(scene, ship, course, officer=officer))
    try:
        return round(sum(scene.units[OURS].wounds * chance for scene, chance in results), 9)
    except IllegalOrder:  # it has no skill for the test
        return 100


@lru_cache(maxsize=4096)
def mended(own: Model, wounds: int, hasty: bool = False) -> float:
    """The mean Wounds that Emergency Repairs would remove."""

    def repair(scene: Scene, ship: Unit) -> None:
        scene.actor, scene.multi_action_dn = OURS, DN_EACH * hasty
        made(EmergencyRepairs, officer=own.officer["tech"]).resolve(scene, ship)

    results = each_result(alone(own, wounds=wounds), repair)
    return round(sum((wounds - scene.units[OURS].wounds) * chance for scene, chance in results), 9)


@lru_cache(maxsize=4096)
def braced(own: Model, order: ShipOrder) -> tuple[dict[Model, float], float, float]:
    """What an order does to its ship: each state's chance, the chance of losing a Movement, and Wounds."""
    states: dict[Model, float] = defaultdict(float)
    stalled = hurt = 0.0
    for scene, chance in each_result(alone(own), order.resolve):
        ship = scene.units[OURS]
        states[own.with_unit(ship)] += chance
        start_turn(scene, ship)
        stalled += chance * (not ship.movement)
        hurt += chance * ship.wounds
    return states, stalled, hurt


@lru_cache(maxsize=4096)
def probe_gain(own: Model, foe: Model) -> float:
    """The Wounds that a probe's scan would add to our best shot."""

    def scan(scene: Scene, ship: Unit) -> None:
        probe = launch(scene, ship, "probe")
        made(DirectProbe, probe.name, scan=THEIRS, officer=own.officer["sensors"]).resolve(scene, ship)

    def wounds(target: Model) -> float:
        return sum(estimates.best_shot(own, target, km) for km in (own.zones[0], own.reach / 2)) / 2

    position = alone(own)
    position.units[THEIRS] = replace(foe.unit, name=THEIRS)
    results = each_result(position, scan)
    return round(sum(p * wounds(foe.with_unit(scene.units[THEIRS])) for scene, p in results) - wounds(foe), 9)
