"""Everything but the Movement: when to attack, scan, launch, mend, hide or leave."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from voidnb.rules.actions.craft import DeployAttackCraft
from voidnb.rules.actions.evasion import EndSilentRunning
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.sensors import SWEEP_KM, DeepScan, Sweep
from voidnb.rules.geometry import Spot, direction, distance
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import craft, estimates
from .advice import Advice
from .contacts import Contact, Matchup, size_up
from .gunnery import Salvo, fire
from .mission import Mission

POOR_SHOT = 1.5  # Wounds
WAKE = Advice(EndSilentRunning(), "We need our engines more than our silence.")

_deep_scan, _together = (lru_cache(maxsize=4096)(kind) for kind in (DeepScan, MultiAction))


def preparations(
    position: Position, ship: Unit, mission: Mission, quarry: Contact | None
) -> Iterator[Advice]:
    """What comes before anything else in a Turn."""
    outfit, jumps_at = mission.outfit, mission.jumps_at
    if ship.probes_launched:
        yield from craft.direct_probes(position, ship, outfit, quarry)
    if ship.silent and ship.movement and not _lies_in_wait(ship, quarry):
        yield WAKE
    beaten = jumps_at is not None and mission.hurt(ship) >= jumps_at * (ship.max_wounds or 1)
    if beaten and ship.combat and outfit.dice["navigation"] and outfit.jump.title not in ship.done:
        yield Advice(
            outfit.jump, "We are too badly hurt to stay." if jumps_at else "Our task is to get away."
        )


def lull(
    position: Position, ship: Unit, mission: Mission, quarry: Contact, matchup: Matchup
) -> Advice | None:
    """What is worth doing before the Movement, in a Turn with no shot to take."""
    outfit = mission.outfit
    if (
        ship.lurking
        and not (ship.silent or ship.done)
        and outfit.dice["tech"]
        and _lies_in_wait(ship, quarry)
    ):
        return Advice(outfit.hush, "{} has not seen us, and silence will keep it so.", (quarry.name,))
    if not (position.bodies or "sensors" in ship.pools) or ship.squadrons or not outfit.dice["sensors"]:
        return None
    closing = (ship.speed + quarry.velocity) * position.rulings.km_per_vu
    if mission.errand or mission.runs or ship.lurking or position.km(ship, quarry) <= matchup.reach + closing:
        return None
    if "sensors" in ship.pools and ship.probes and not ship.probes_launched:
        return craft.PROBE
    for body in position.bodies:
        if ship.side not in body.analysed_by and position.km(ship, body) <= SWEEP_KM:
            sweep = Sweep(officer=outfit.officer["sensors"])
            return Advice(sweep, "The enemy is far off, so there is time to analyse {}.", (body.name,))
    return None


def attack(
    position: Position, ship: Unit, mission: Mission, foes: Sequence[Contact], salvo: Salvo, foe: Contact
) -> Advice:
    """The shot, or what should go before it, with it, or in its place."""
    outfit = mission.outfit
    order = fire(foe.name, salvo.weapons, outfit.officer["gunnery"])
    spare = ship.combat - salvo.actions
    if spare > (mission.hurt(ship) > 1 and _may_repair(ship, mission)):
        if scan := _scan(
            position, ship, mission, foe, "A spare action can scan {}, for more dice on our shot."
        ):
            return scan
    elif not (spare or salvo.cheap):
        if ship.squadrons and _may_launch(ship):
            both = _together(craft.deployment(position, ship, foes).order, order)
            return Advice(both, "We can launch a squadron and still fire on {}, at +2 DN.", (foe.name,))
        if salvo.total < POOR_SHOT and mission.hurt(ship) > 1 and _may_repair(ship, mission):
            mended = estimates.mean_bonus(outfit.dice["tech"], outfit.repair.dn)
            if mended * min(mission.temperament.caution, 0.8) > salvo.total:
                return Advice(outfit.repair, "Repairs are worth more than our poor shot at {}.", (foe.name,))
    return Advice(order, "This shot should cost {} about {} Wounds.", (foe.name, salvo.worth))


def chores(
    position: Position, ship: Unit, mission: Mission, foes: Sequence[Contact], quarry: Contact | None
) -> Iterator[Advice]:
    """Uses for a Combat Action that has no shot to take."""
    outfit, rulings = mission.outfit, position.rulings
    if ship.squadrons and quarry and _may_launch(ship):
        yield craft.deployment(position, ship, foes)
    if mission.hurt(ship) and _may_repair(ship, mission):
        yield Advice(outfit.repair, "We have no shot to take, and Wounds to mend.")
    if quarry is None:
        return
    if quarry.scan_by(ship.side) is None and (
        scan := _scan(position, ship, mission, quarry, "We have no shot to take, and know little of {}.")
    ):
        yield scan
    km, reach = position.km(ship, quarry), size_up(outfit, quarry, ship.side).reach
    if ship.lurking or not outfit.dice["tech"] or km > reach + quarry.velocity * rulings.km_per_vu:
        return
    wary = mission.temperament.caution > 1 and km > 2 * rulings.visual_range
    if wary and not (ship.burning or ship.silent or mission.runs):
        yield Advice(outfit.hush, "Silence will spoil the aim of {} from that range.", (quarry.name,))
    if ship.shields == "working" and outfit.brace.title not in ship.done:
        yield Advice(outfit.brace, "{} may fire on us before our next Turn.", (quarry.name,))


def sidelines(position: Position, ship: Unit, mission: Mission, foes: Sequence[Contact]) -> Iterator[Advice]:
    """Uses for the Simple Action."""
    outfit = mission.outfit
    if ship.hangar and foes and (ship.simple or ship.directing):
        yield from craft.direct_squadrons(position, ship, outfit, foes, mission.prey)
    if ship.simple and outfit.screen:
        yield from craft.point_defence(position, ship, outfit, foes)
    if ship.simple and ship.shields == "damaged" and not ship.shields_just_damaged:
        yield Advice(outfit.mend, "Our shields cannot be hardened until they are mended.")


def _may_launch(ship: Unit) -> bool:
    return "hangar bay" not in ship.damaged and DeployAttackCraft.title not in ship.done


def _may_repair(ship: Unit, mission: Mission) -> bool:
    return mission.outfit.dice["tech"] > 0 and mission.outfit.repair.title not in ship.done


def _scan(position: Position, ship: Unit, mission: Mission, foe: Contact, why: str) -> Advice | None:
    known, outfit = foe.scan_by(ship.side), mission.outfit
    if any(effect.side == ship.side for effect in foe.effects):
        return None
    able = ship.combat and outfit.dice["sensors"] and "auger array" not in ship.damaged
    if (
        not able
        or DeepScan.title in ship.done
        or foe.kind != "ship"
        or position.km(ship, foe) > ship.scan_range
    ):
        return None
    # With no action left to use the dice, a Shift is better spent on a fact.
    learn = int(ship.combat == 1 and not (known and known.max_wounds))
    return Advice(_deep_scan(foe.name, learn, officer=outfit.officer["sensors"]), why, (foe.name,))


def _lies_in_wait(ship: Unit, quarry: Contact | None) -> bool:
    """Whether the ship thinks itself unseen, and any quarry is coming its way."""
    if not ship.lurking or quarry is None:
        return ship.lurking
    east, north = direction(quarry.heading)
    nearer = distance(ship, Spot(quarry.x + east, quarry.y + north)) < distance(ship, quarry)
    return nearer and quarry.velocity > 0
