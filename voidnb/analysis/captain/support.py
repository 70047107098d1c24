"""Everything but the Movement: when to attack, scan, launch, mend, hide or leave."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from voidnb.rules.actions.command import Command
from voidnb.rules.actions.craft import DeployAttackCraft
from voidnb.rules.actions.engineering import EmergencyRepairs, HardenShields, RepairShields
from voidnb.rules.actions.evasion import EndSilentRunning, SilentRunning, WarpJump
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.sensors import SWEEP_KM, DeepScan, Sweep
from voidnb.rules.geometry import Spot, direction, distance
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.units import Unit

from . import craft, gunnery
from .advice import Advice, made
from .enemies import Enemy
from .gunnery import ChosenShot
from .situation import Situation

WAKE = Advice(EndSilentRunning(), "We need our engines more than our silence.")


def _allowed(now: Situation, kind: type[ShipOrder], *fields: str | int, **named: str) -> ShipOrder | None:
    """The order, given by the officer with the best dice for it, if the rules allow it now."""
    role = kind.role or ""
    if not now.own.can[role] or kind.title in now.ship.done:
        return None
    order = made(kind, *fields, officer=now.own.officer[role], **named)
    is_busy = order.officer in now.ship.officers_acted and now.ship.has_stations(now.position.rulings)
    if is_busy and "combat" in kind.cost and kind is not Command:
        order = made(kind, *fields, **named)
    return order if order.is_legal(now.position) else None


def staffed(choices: Iterator[Advice], ship: Unit) -> Iterator[Advice]:
    """Where the best officer for an order has acted, it is offered to whoever is free as well (I2)."""
    for advice in choices:
        yield advice
        if getattr(advice.order, "officer", None) in ship.officers_acted:
            yield replace(advice, order=_unnamed(advice.order))


@lru_cache(maxsize=4096)
def _unnamed(order: Order) -> Order:
    return order.but(officer=None)


def command(now: Situation, test: str) -> Iterator[Advice]:
    """A Command, from a leader who has nothing better to do, for the `test` that comes next."""
    if now.own.commands and (order := _allowed(now, Command)):
        yield Advice(order, "A spare action can give a Command, to help {}.", (test,))


def preparations(now: Situation) -> Iterator[Advice]:
    """What comes before anything else in a Turn."""
    ship, jumps_at = now.ship, now.mission.jumps_at
    if ship.probes_launched:
        yield from craft.direct_probes(now)
    if ship.movement and ship.effects and ship.silent and not _lies_in_wait(now):
        yield WAKE
    if now.mission.is_leaving(ship) and (jump := _allowed(now, WarpJump)):
        yield Advice(jump, "We are too badly hurt to stay." if jumps_at else "Our task is to get away.")


def lull(now: Situation, quarry: Enemy) -> Iterator[Advice]:
    """What is worth doing before the Movement, in a Turn with no shot to take."""
    position, ship, own = now.position, now.ship, now.own
    if not ship.done and _lies_in_wait(now) and (hush := _allowed(now, SilentRunning)):
        yield Advice(hush, "{} has not seen us, and silence will keep it so.", (quarry.contact.name,))
    if not position.bodies or ship.squadrons or not own.can["sensors"]:
        return
    closing = (ship.speed + quarry.contact.velocity) * own.rules.km_per_vu
    if now.mission.hurried or ship.lurking or quarry.km <= quarry.model.reach + closing:
        return
    for body in position.bodies:
        if ship.side not in body.analysed_by and position.km(ship, body) <= SWEEP_KM:
            sweep = made(Sweep, officer=own.officer["sensors"])
            yield Advice(sweep, "The enemy is far off, so there is time to analyse {}.", (body.name,))


def attack(now: Situation, shot: ChosenShot) -> Iterator[Advice]:
    """The shot, after whatever should go before it, with it, or in its place."""
    ship, own, salvo, enemy = now.ship, now.own, shot.salvo, shot.enemy
    name = enemy.contact.name
    fire = gunnery.fire(name, salvo.weapons, own.officer["gunnery"])
    spare = ship.combat - salvo.actions
    # Once the gunner has acted, the engineer goes next, or might be given the gun that is left.
    is_gun_left = ship.has_stations(now.position.rulings) and own.officer["gunnery"] in ship.officers_acted
    if is_gun_left and spare and ship.wounds and (mend := _allowed(now, EmergencyRepairs)):
        yield Advice(mend, "We have Wounds to mend, and an officer to spare.")
    if spare > 1 or (spare and now.repair_worth(enemy) <= 1):
        yield from _scan(now, enemy, "A spare action can scan {}, for more dice on our shot.")
        yield from command(now, "our shot")
    elif not (spare or salvo.cheap):
        if _may_launch(ship):
            both = made(MultiAction, craft.deployment(now).order, fire)
            yield Advice(both, "We can launch a squadron and still fire on {}.", (name,))
        if ship.wounds and salvo.actions == 1 and (alone := now.repair_worth(enemy)):
            repair = made(EmergencyRepairs, officer=own.officer["tech"])
            target = enemy.model.as_target
            hasty = gunnery.salvo(own, target, shot.zone, shot.arcs, ship.fired, 1, False, True)
            if hasty and hasty.total + now.repair_worth(enemy, True) > max(alone, salvo.total):
                both = made(MultiAction, gunnery.fire(name, hasty.weapons, own.officer["gunnery"]), repair)
                yield Advice(both, "We have dice enough to fire on {} and make repairs too.", (name,))
            if alone > salvo.total:
                yield Advice(repair, "Repairs are worth more than our poor shot at {}.", (name,))
    yield Advice(fire, "This shot should cost {} about {} Wounds.", (name, salvo.wounds))


def spare_combat_action(now: Situation) -> Iterator[Advice]:
    """Uses for a Combat Action that has no shot to take."""
    ship, quarry, rulings = now.ship, now.quarry, now.position.rulings
    if quarry and _may_launch(ship):
        yield craft.deployment(now)
    if ship.wounds and (repair := _allowed(now, EmergencyRepairs)):
        if ship.combat > 1:
            yield from command(now, "the repairs")
        yield Advice(repair, "We have no shot to take, and Wounds to mend.")
    if quarry is None:
        return
    if not quarry.scanned:
        yield from _scan(now, quarry, "We have no shot to take, and know little of {}.")
    name = quarry.contact.name
    if ship.lurking or quarry.km > quarry.model.reach + quarry.contact.velocity * rulings.km_per_vu:
        return
    wary = now.mission.temperament.caution > 1 and quarry.km > 2 * rulings.visual_range
    if wary and not now.mission.hurried and (hush := _allowed(now, SilentRunning)):
        yield Advice(hush, "Silence will spoil the aim of {} from that range.", (name,))
    if harden := _allowed(now, HardenShields, pay="combat"):
        if ship.combat > 1:
            yield from command(now, "the shields")
        yield Advice(harden, "{} may fire on us before our next Turn.", (name,))


def simple_action(now: Situation) -> Iterator[Advice]:
    ship = now.ship
    if ship.hangar and now.enemies and (ship.simple or ship.directing):
        yield from craft.direct_squadrons(now)
    if ship.simple and ship.shields == "damaged" and (mend := _allowed(now, RepairShields)):
        yield Advice(mend, "Our shields cannot be hardened until they are mended.")
    if ship.simple and now.own.turrets:
        yield from craft.point_defence(now)


def _may_launch(ship: Unit) -> bool:
    is_free = DeployAttackCraft.title not in ship.done
    return ship.squadrons > 0 and is_free and "hangar bay" not in ship.damaged


def _scan(now: Situation, enemy: Enemy, why: str) -> Iterator[Advice]:
    known = enemy.contact.scan_by(now.ship.side)
    if enemy.km > now.ship.scan_range or (known and known.round == now.position.round):
        return
    # With no action left to use the dice, a Shift is better spent on a fact.
    learn = int(now.ship.combat == 1 and not (known and known.max_wounds))
    if scan := _allowed(now, DeepScan, enemy.contact.name, learn):
        yield Advice(scan, why, (enemy.contact.name,))


def _lies_in_wait(now: Situation) -> bool:
    """Whether the ship thinks itself unseen, and any quarry is coming its way."""
    ship = now.ship
    if not ship.lurking or now.quarry is None:
        return ship.lurking
    quarry = now.quarry.contact
    east, north = direction(quarry.heading)
    nearer = distance(ship, Spot(quarry.x + east, quarry.y + north)) < distance(ship, quarry)
    return nearer and quarry.velocity > 0
