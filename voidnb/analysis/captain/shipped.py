"""The shipped captain. It remembers nothing: each order follows from the position, as its side knows it."""

from collections.abc import Iterator, Sequence

from voidnb.rules.actions.gunnery import SHORT, band_at
from voidnb.rules.geometry import distance
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import charts, duties, estimates, helm
from .advice import DONE, Advice
from .contacts import Contact, contacts, size_up
from .gunnery import best_salvo, fire
from .menu import menu_for
from .mission import Mission
from .reactions import Threat, ranked

GOOD_ENOUGH = 0.97  # a shot this near to the best that a move could bring is fired first, to free the helm
PREY_NEARER = 10  # VU: how much nearer a ship seems when the side's goal names it


class Captain:
    """One ship's captain. It offers its choices, best first, and the gate takes the first that it allows."""

    def __init__(self, mission: Mission) -> None:
        self.mission, self.outfit = mission, mission.outfit

    def is_done(self, ship: Unit) -> bool:
        idle = not (ship.movement or ship.combat or ship.probes_launched or self.outfit.has_sidelines)
        return (idle and ship.shields != "damaged") or ship.destroyed or ship.escaped

    def orders(self, position: Position, ship: Unit) -> Iterator[Advice]:
        if self.is_done(ship):
            yield DONE
            return
        mission, outfit, acts = self.mission, self.outfit, position.rulings.actions
        combat = ship.combat if acts else 0
        foes = contacts(position, ship.side)
        quarry = foes[0] if len(foes) == 1 and foes[0].kind == "ship" else self._quarry(ship, foes)
        if acts and (ship.probes_launched or ship.silent or mission.jumps_at is not None):
            yield from duties.preparations(position, ship, mission, quarry)
        shot = (
            best_salvo(position, ship, outfit, foes, mission.prey) if combat or outfit.secondaries else None
        )
        if shot and shot[0].cheap:
            yield duties.attack(position, ship, mission, foes, *shot)

        if ship.movement and quarry:
            menu, matchup = (
                menu_for(outfit, ship.velocity, ship.silent > 0),
                size_up(outfit, quarry, ship.side),
            )
            guns = None
            if combat:
                cell = charts.cell_of(ship, quarry.x, quarry.y)
                guns, promised = charts.guns(menu, matchup, cell, ship.fired, combat)
                in_hand = shot[0].total if shot else 0
                bar = promised if promised > in_hand else in_hand
                tempted = matchup.ram > bar or matchup.board > bar
                if tempted and (advice := helm.assault(position, ship, mission, quarry, matchup, menu, bar)):
                    yield advice
                if shot and in_hand >= GOOD_ENOUGH * promised:
                    yield duties.attack(position, ship, mission, foes, *shot)
                if not bar and (advice := duties.lull(position, ship, mission, quarry, matchup)):
                    yield advice
            if outfit.steers:
                yield helm.manoeuvre(ship, mission, quarry, matchup, menu, guns)
        elif ship.movement:
            yield from helm.search(position, ship, mission)

        if shot:
            yield duties.attack(position, ship, mission, foes, *shot)
        if combat:
            yield from duties.chores(position, ship, mission, foes, quarry)
        if acts:
            yield from duties.sidelines(position, ship, mission, foes)
        yield DONE

    def _quarry(self, ship: Unit, foes: Sequence[Contact]) -> Contact | None:
        """The enemy ship that the helm attends to."""
        quarry, least, prey = None, float("inf"), self.mission.prey
        for foe in foes:
            if foe.kind == "ship" and (gap := distance(ship, foe) - PREY_NEARER * (foe.name in prey)) < least:
                quarry, least = foe, gap
        return quarry

    def reactions(
        self, position: Position, ship: Unit, order: Order, by: str, threat: Threat
    ) -> Sequence[tuple[float, ShipOrder]]:
        """Its answers to an attack with their worth, best first. It reads `threat`, and never `order`."""
        outfit = self.outfit
        attacker: Contact = position.units[threat.squadron or by]
        matchup = size_up(outfit, attacker, ship.side)
        can_harden, can_evade = ship.shields == "working", ship.under_way and not ship.silent
        hurried = self.mission.hurried
        rated = ranked(matchup, threat.how, can_harden, can_evade, ship.hardened, ship.screen, hurried)
        if not outfit.secondaries:
            return rated
        km = position.km(ship, attacker) if threat.how in ("fire", "board") else 0
        numbers = outfit.dice["gunnery"], matchup.defence, matchup.resilience, position.rulings.criticals
        shots = [
            (
                estimates.shot(weapon, km, *numbers),
                fire(attacker.name, (weapon.name,), outfit.officer["gunnery"]),
            )
            for weapon in outfit.secondaries
            if weapon.name not in ship.fired and band_at(weapon, km) == SHORT
        ]
        return sorted([*rated, *shots], key=lambda pair: -pair[0])
