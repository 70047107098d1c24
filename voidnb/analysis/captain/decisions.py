"""The built-in captain. Each order follows from the position, as its side knows it."""

from collections.abc import Iterable, Iterator, Sequence

from voidnb.rules.actions.boarding import BOARDING_KM
from voidnb.rules.orders import Order
from voidnb.rules.points import counts_points
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import assaults, helm, own_actions, reactions, support
from .advice import DONE, Advice, made
from .enemies import size_up
from .goals import Mission
from .gunnery import ChosenShot, best_shot
from .luck import spending
from .models import is_armed, model_of, rules_of
from .reactions import Rated, Threat
from .situation import Situation
from .temperaments import Temperament


class Captain:
    """One ship's captain. It offers its choices, best first, and the rules take the first that they allow."""

    def __init__(self, position: Position, ship: Unit, temperament: Temperament) -> None:
        self._rules = rules_of(position.rulings, position.craft)
        self._mission = Mission(
            position, ship, temperament, is_armed(position, ship) or not position.rulings.actions
        )
        self._counts_points = counts_points(position)
        own = model_of(position, ship, self._rules)
        self._quick_guns, self._turrets = own.quick_guns, own.turrets

    def orders(self, position: Position, ship: Unit) -> Iterable[Advice]:
        if not (ship.in_play and self._has_choices(position, ship)):
            return (DONE,)
        choices = _choices(Situation(position, ship, self._rules, self._mission))
        if ship.has_stations(position.rulings):
            choices = support.staffed(choices, ship)
        return spending(choices, position, ship) if self._counts_points else choices

    def _has_choices(self, position: Position, ship: Unit) -> bool:
        if ship.movement or ship.combat or position.actions or self._quick_guns.difference(ship.fired):
            return True
        if ship.simple and (ship.shields == "damaged" or (self._turrets and _needs_turrets(position, ship))):
            return True
        return bool(ship.hangar or ship.probes_launched) and any(c.movement for c in position.craft_of(ship))

    def reactions(
        self, position: Position, ship: Unit, order: Order, by: str, threat: Threat
    ) -> Sequence[Rated]:
        """Its answers to an attack with their worth, best first. It reads `threat`, and never `order`."""
        own = model_of(position, ship, self._rules)
        enemy = size_up(position, ship, self._rules, position.units[threat.squadron or by])
        rated = reactions.defences_against(own, enemy, threat.how, self._mission.hurried)
        if not (own.quick_guns or own.actions):
            return rated
        return sorted([*rated, *reactions.counters(ship, own, enemy, threat.how)], key=lambda pair: -pair[0])


def _needs_turrets(position: Position, ship: Unit) -> bool:
    """Whether any enemy could be craft, known ordnance or boarders."""
    for enemy in position.enemies_of(ship.side):
        if enemy.kind != "ship" or enemy.scans or position.km(ship, enemy) <= BOARDING_KM:
            return True
    return False


def _choices(now: Situation) -> Iterator[Advice]:
    ship, quarry, has_actions = now.ship, now.quarry, now.position.rulings.actions
    if has_actions:
        yield from support.preparations(now)
    shot = best_shot(ship, now.own, now.enemies)
    in_hand = shot.salvo.total * shot.enemy.prize / quarry.prize if shot and quarry else 0
    options = None
    if now.own.actions:
        options = helm.ManoeuvreScores(now, quarry) if ship.movement and quarry else None
        waits = options is not None and not options.fires_first(in_hand)
        spare = ship.combat > (shot.salvo.actions if shot else waits)
        yield from own_actions.choices(now, options.promised if options and waits else in_hand, spare)
    if shot and shot.salvo.cheap:
        yield from support.attack(now, shot)
    if ship.movement and quarry and (ship.combat or now.own.steers):
        yield from _fight(now, options or helm.ManoeuvreScores(now, quarry), shot, in_hand)
    elif ship.movement and not quarry:
        yield from helm.search(now)
    if shot:
        yield from support.attack(now, shot)
    if has_actions:
        if ship.combat:
            yield from support.spare_combat_action(now)
        yield from support.simple_action(now)
    yield DONE


def _fight(
    now: Situation, options: helm.ManoeuvreScores, shot: ChosenShot | None, in_hand: float
) -> Iterator[Advice]:
    """The Movement, and whatever should come before it."""
    ship, quarry = now.ship, options.quarry
    if ship.combat and now.position.rulings.actions:
        if instead := assaults.instead_of_moving(options, in_hand):
            if ship.reflexive:
                # A Full-Round Action would use up the Reflexive Action, and a Ram is better made braced.
                for _, order in reactions.defences_against(now.own, quarry, "fire", False):
                    yield Advice(
                        made(order.but, pay="reflexive"),
                        "We brace against {} while we can.",
                        (quarry.contact.name,),
                    )
            yield instead
        if shot and options.fires_first(in_hand):
            yield from support.attack(now, shot)
        if not (shot or options.promised):
            yield from support.lull(now, quarry)
    if now.own.steers:
        manoeuvre = options.manoeuvre()
        if (
            ship.combat > 1
            and not (shot or options.promised)
            and getattr(manoeuvre.order, "difficulty", None)
        ):
            yield from support.command(now, "the helm test")
        yield manoeuvre
