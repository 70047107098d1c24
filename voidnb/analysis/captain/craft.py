"""Squadrons and probes, and the guns that fend them off."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from voidnb.rules.actions.craft import DeployAttackCraft, DirectSquadron
from voidnb.rules.actions.gunnery import PointDefenceFire, PointDefenceScreen, band_at
from voidnb.rules.actions.sensors import DirectProbe, LaunchProbe
from voidnb.rules.geometry import Place, Spot, direction, distance
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import estimates
from .advice import Advice
from .contacts import Contact, size_up
from .gunnery import GOAL_PRIZE
from .outfit import Outfit

BOMBERS = Advice(DeployAttackCraft("bombers"), "Bombers can attack in every Turn from now on.")
INTERCEPTORS = Advice(DeployAttackCraft("interceptors"), "Enemy bombers are out, and outnumber our fighters.")
PROBE = Advice(LaunchProbe(), "No enemy is near, so there is time to launch a probe.")
SCREEN = Advice(PointDefenceScreen(), "Enemy craft or torpedoes can reach us before our next Turn.")


def deployment(position: Position, ship: Unit, foes: Sequence[Contact]) -> Advice:
    fighters = sum(craft.hull == "interceptors" for craft in position.craft_of(ship))
    bombers = sum(foe.hull == "bombers" for foe in foes)
    return INTERCEPTORS if bombers > 2 * fighters else BOMBERS


def _towards(craft: Unit, place: Place, stand_off: float) -> tuple[float, float] | None:
    """As near as it can fly to a place, stopping short of it."""
    gap = distance(craft, place)
    run = min(craft.speed - 0.02, gap - stand_off)  # the rounding below must not take it too far
    if run <= 0:
        return None
    x, y = craft.x + (place.x - craft.x) * run / gap, craft.y + (place.y - craft.y) * run / gap
    return round(x, 2), round(y, 2)


def direct_squadrons(
    position: Position, ship: Unit, outfit: Outfit, foes: Sequence[Contact], prey: Collection[str]
) -> Iterator[Advice]:
    scale, criticals = position.rulings.km_per_vu, position.rulings.criticals
    for craft in position.craft_of(ship):
        if not (craft.kind == "squadron" and craft.movement and craft.weapons and craft.weapons[0].range):
            continue
        weapon, (short, _, long) = craft.weapons[0], craft.weapons[0].range
        rated = []
        for foe in foes:
            matchup = size_up(outfit, foe, ship.side)
            km = max(0, distance(craft, foe) - craft.speed + 0.04) * scale
            dn, resilience = matchup.defence + foe.evading + foe.screen, matchup.resilience + foe.hardened
            wounds = estimates.shot(weapon, min(km, long), craft.crew or 0, dn, resilience, criticals)
            prize = matchup.prize * (GOAL_PRIZE if foe.name in prey else 1)
            if foe.kind != "ship":
                prize *= 4 if craft.hull == "interceptors" else 0.2
            value = min(wounds, matchup.max_wounds + 1) * prize * matchup.can_be_hurt
            rated.append((value if km <= long else value / (2 + km), km <= long, foe))
        value, in_reach, foe = max(rated, key=lambda each: each[0])
        to = _towards(craft, foe, 0.8 * short / scale)
        if value and in_reach:
            order = DirectSquadron(craft.name, to, foe.name)
            yield Advice(order, "{} is the best target that {} can reach.", (foe.name, craft.name))
        elif value and to:
            yield Advice(DirectSquadron(craft.name, to), "{} must close on {}.", (craft.name, foe.name))


def search_place(position: Position, ship: Unit, ahead: int = 0) -> Place:
    """Where to look in this Round: each piece of cover in turn, or else all round the compass."""
    cover: list[Place] = [*position.debris, *position.bodies]
    if cover:
        return cover[(position.round // 2 + ahead) % len(cover)]
    east, north = direction((position.round + ahead) * 50 % 360)
    return Spot(ship.x + 12 * east, ship.y + 12 * north)


def direct_probes(position: Position, ship: Unit, outfit: Outfit, quarry: Contact | None) -> Iterator[Advice]:
    officer, reach = outfit.officer["sensors"], ship.scan_range / position.rulings.km_per_vu
    for probe in position.craft_of(ship):
        if probe.kind != "probe" or not probe.movement:
            continue
        if quarry is None:
            to = _towards(probe, search_place(position, ship, 1), 0)
            order = DirectProbe(probe.name, to, sweep=True, officer=officer)
            yield Advice(order, "No enemy is in sight, so {} searches.", (probe.name,))
            continue
        to = _towards(probe, quarry, 0.9 * reach)
        if distance(Spot(*to) if to else probe, quarry) <= reach:
            order = DirectProbe(probe.name, to, quarry.name, officer=officer)
            yield Advice(
                order, "A probe's scan of {} is free, and adds dice to our next attack.", (quarry.name,)
            )
        elif to:
            yield Advice(DirectProbe(probe.name, to), "{} must close on {}.", (probe.name, quarry.name))


@lru_cache(maxsize=4096)
def _flak(target: str, officer: str | None) -> Advice:
    return Advice(PointDefenceFire(target, officer=officer), "{} is within reach of our turrets.", (target,))


def point_defence(
    position: Position, ship: Unit, outfit: Outfit, foes: Sequence[Contact]
) -> Iterator[Advice]:
    threatened = False
    for foe in foes:
        km, matchup = position.km(ship, foe), size_up(outfit, foe, ship.side)
        if foe.kind == "ship":
            threatened |= km <= matchup.reach and any(weapon.ordnance for weapon in matchup.weapons)
            continue
        if any(band_at(turret, km) is not None for turret in outfit.turrets):
            yield _flak(foe.name, outfit.officer["gunnery"])
        flight = position.craft[foe.hull].speed * position.rulings.km_per_vu
        threatened |= foe.kind == "squadron" and km <= flight + matchup.reach
    if threatened and not ship.screen:
        yield SCREEN
