"""Squadrons and probes, and the guns that fend them off."""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil

from voidnb.rules.actions.boarding import BOARDING_KM
from voidnb.rules.actions.craft import DeployAttackCraft, DirectSquadron
from voidnb.rules.actions.gunnery import PointDefenceFire, PointDefenceScreen
from voidnb.rules.actions.sensors import DirectProbe, LaunchProbe
from voidnb.rules.attacks import guns_for
from voidnb.rules.geometry import Place, Spot, direction
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import estimates, what_if
from .advice import Advice, made
from .enemies import Enemy
from .models import Model, model_of
from .situation import Situation

LONGEST_FIGHT = 8  # Turns
INSIGHT = 1.4  # a scan is worth more than its dice, as it shows the enemy's guns and Wounds

BOMBERS = Advice(DeployAttackCraft("bombers"), "Bombers can attack in every Turn from now on.")
INTERCEPTORS = Advice(
    DeployAttackCraft("interceptors"), "Interceptors suit these enemies better than bombers."
)
PROBE = Advice(LaunchProbe(), "No enemy is near, so there is time to launch a probe.")
SCOUT = Advice(LaunchProbe(), "A probe's scans will add dice to our attacks, for the rest of the fight.")
SCREEN = Advice(PointDefenceScreen(), "Enemy craft, boarders or torpedoes may reach us before our next Turn.")


def scout(now: Situation) -> Advice:
    """A probe is launched in a Turn with no shot, so where it takes an officer, that is the gunner."""
    if not now.ship.has_stations(now.position.rulings):
        return SCOUT
    return Advice(made(LaunchProbe, officer=now.own.officer["gunnery"]), SCOUT.template)


def _strike(squadron: Model, enemy: Enemy, km: float) -> float:
    """What a squadron's attack is worth, from so far off or else from the limit of its range."""
    zone = squadron.zones[bisect_left(squadron.zones, min(km, squadron.reach))]
    return min(estimates.best_shot(squadron, enemy.model.as_target, zone), enemy.left) * enemy.prize


def deployment(now: Situation) -> Advice:
    def worth(kind: str) -> float:
        return max(_strike(what_if.squadron(now.own.plain, kind), enemy, 0) for enemy in now.enemies)

    return INTERCEPTORS if worth("interceptors") > worth("bombers") else BOMBERS


def _towards(position: Position, craft: Unit, place: Place, stand_off: float) -> tuple[float, float] | None:
    """As near as it can fly to a place, stopping short of it."""
    gap, squares = position.vu(craft, place), position.rulings.squares
    run = min(craft.speed - 0.02, gap - stand_off)  # the rounding below must not take it too far
    if squares:
        run = min(craft.speed, ceil(gap - stand_off))
    if run <= 0:
        return None
    x, y = craft.x + (place.x - craft.x) * run / gap, craft.y + (place.y - craft.y) * run / gap
    return (round(x), round(y)) if squares else (round(x, 2), round(y, 2))


def direct_squadrons(now: Situation) -> Iterator[Advice]:
    rules = now.own.rules
    margin = 0 if rules.rulings.squares else 0.04
    for craft in now.position.craft_of(now.ship):
        if not (
            craft.kind == "squadron"
            and craft.movement
            and (model := model_of(now.position, craft, rules)).guns
        ):
            continue
        rated = []
        for enemy in now.enemies:
            km = max(0, now.position.vu(craft, enemy.contact) - craft.speed + margin) * rules.km_per_vu
            value = _strike(model, enemy, km)
            rated.append((value if km <= model.reach else value / (2 + km), km <= model.reach, enemy.contact))
        value, in_reach, foe = max(rated, key=lambda each: each[0])
        to = _towards(now.position, craft, foe, 0.8 * model.zones[0] / rules.km_per_vu)
        if value and in_reach:
            order = made(DirectSquadron, craft.name, to, foe.name)
            yield Advice(order, "{} is the best target that {} can reach.", (foe.name, craft.name))
        elif value and to:
            yield Advice(made(DirectSquadron, craft.name, to), "{} must close on {}.", (craft.name, foe.name))


def search_place(position: Position, ship: Unit, ahead: int = 0) -> Place:
    """Where to look in this Round: each piece of cover in turn, or else all round the compass."""
    cover: list[Place] = [*position.debris, *position.bodies]
    if cover:
        return cover[(position.round // 2 + ahead) % len(cover)]
    east, north = direction((position.round + ahead) * 50 % 360)
    return Spot(ship.x + 12 * east, ship.y + 12 * north)


def probe_worth(now: Situation, quarry: Enemy) -> float:
    """What a probe's scans would add to our shots in the rest of the fight."""
    ship, own, foe = now.ship, now.own.plain, quarry.model.plain.as_target
    if not (ship.probes and own.can["sensors"] and own.guns) or ship.hangar or ship.lurking:
        return 0
    if now.mission.temperament.boldness > 1 or not now.is_closing(quarry):
        return 0
    if ship.probes_launched and now.position.craft_of(ship):
        return 0
    turns = min(quarry.left, now.left) / (estimates.best_shot(own, foe, own.reach / 2) + 0.1)
    return INSIGHT * min(turns, LONGEST_FIGHT) * what_if.probe_gain(own, foe)


def direct_probes(now: Situation) -> Iterator[Advice]:
    position, ship = now.position, now.ship
    officer, reach = now.own.officer["sensors"], ship.scan_range / position.rulings.km_per_vu
    for probe in position.craft_of(ship):
        if probe.kind != "probe" or not probe.movement:
            continue
        if now.quarry is None:
            to = _towards(position, probe, search_place(position, ship, 1), 0)
            order = made(DirectProbe, probe.name, to, sweep=True, officer=officer)
            yield Advice(order, "No enemy is in sight, so {} searches.", (probe.name,))
            continue
        quarry = now.quarry.contact
        to = _towards(position, probe, quarry, 0.9 * reach)
        if position.vu(Spot(*to) if to else probe, quarry) <= reach:
            order = made(DirectProbe, probe.name, to, quarry.name, officer=officer)
            yield Advice(
                order, "A probe's scan of {} is free, and adds dice to our next attack.", (quarry.name,)
            )
        elif to:
            yield Advice(made(DirectProbe, probe.name, to), "{} must close on {}.", (probe.name, quarry.name))


def point_defence(now: Situation) -> Iterator[Advice]:
    own, threatened = now.own, False
    reach = max(guns_for(turret).ranges(turret)[-1] for turret in own.turrets)
    for enemy in now.enemies:
        name, model = enemy.contact.name, enemy.model
        if enemy.contact.kind == "ship":
            threatened |= enemy.km <= model.reach and any(weapon.ordnance for weapon in model.guns)
            threatened |= enemy.km <= BOARDING_KM
            continue
        if enemy.km <= reach:
            order = made(PointDefenceFire, name, officer=own.officer["gunnery"])
            yield Advice(order, "{} is within reach of our turrets.", (name,))
        threatened |= bool(model.guns) and enemy.km <= model.unit.speed * own.rules.km_per_vu + model.reach
    if threatened:
        yield SCREEN
