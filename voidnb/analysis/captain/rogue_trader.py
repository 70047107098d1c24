"""The captain of a Rogue Trader ship. It steers as every captain does, and has its own gunnery and crew."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from voidnb.analysis.odds.budget import TooLarge
from voidnb.analysis.odds.rogue_trader_salvos import tolls_table
from voidnb.dice.questions import Helm
from voidnb.dice.tables import helm_table
from voidnb.rules.actions.act import Act, every_act
from voidnb.rules.actions.gunnery import bears
from voidnb.rules.geometry import arcs_of
from voidnb.rules.helm import Move
from voidnb.rules.numbers import has_skill, own_statistic
from voidnb.rules.orders import Order
from voidnb.rules.own_actions import Action
from voidnb.rules.points import counts_points
from voidnb.rules.position import Position
from voidnb.rules.rogue_trader import damage, shooting
from voidnb.rules.rogue_trader.helm import Disengage, Evade, Surrender
from voidnb.rules.rogue_trader.salvos import Gun, Target
from voidnb.rules.rogue_trader.turn import best_at
from voidnb.rules.secrets import known_unit
from voidnb.rules.ships import HULLS, Weapon
from voidnb.rules.units import Unit

from . import gunnery, helm
from .advice import DONE, Advice, made
from .enemies import FACTS, Contact, Enemy, worth_of_a_wound
from .goals import Mission
from .luck import spending
from .models import Model, Rules, guessed_model, is_armed
from .reactions import Rated, Threat
from .situation import Situation
from .temperaments import Temperament

A_WOUND = 3  # points of damage, for the helm's weights
WAVERING = 70  # Morale or Crew Population that is worth an action to raise
_ENDLESS = 10**9

Weapons = tuple[Weapon, ...]


@lru_cache(maxsize=16384)
def _mean(target: Target, guns: tuple[Gun, ...], tests: tuple[Helm, ...]) -> float:
    try:
        table = tolls_table(target, guns, tuple(tuple(helm_table(test).items()) for test in tests))
    except TooLarge:
        half = len(guns) // 2
        parts = (_mean(target, guns[part], tests[part]) for part in (slice(half), slice(half, None)))
        return sum(parts) if half else guns[0].mean_damage * guns[0].strength / 2
    return round(sum(tolls.damage * chance for tolls, chance in table.items()), 9)


@lru_cache(maxsize=4096)
def _bearing(guns: Weapons, vu: float, arcs: tuple[str, ...], fired: tuple[str, ...]) -> Weapons:
    """The weapons that can fire, with lances last, when the shields may be down."""
    able = (w for w in guns if w.name not in fired and bears(w, arcs) and vu <= w.game.guns.ranges(w)[-1])
    return tuple(sorted(able, key=lambda weapon: weapon.kind == "lance"))


@lru_cache(maxsize=16384)
def _damage(own: Model, target: Model, weapons: Weapons, vu: float, shields_down: int) -> float:
    ship, foe, position = own.unit, target.unit, own.rules.position
    if not weapons or foe.armour is None or foe.hull_integrity is None:
        return 0
    sums = (shooting.sum_for(position, ship, each, foe, vu, own.officer["gunnery"]) for each in weapons)
    tests = tuple(position.rulings.d100(sum(term[1] for term in terms)) for terms in sums)
    guns = tuple(shooting.gun_of(each, ship.crippled, ship.bonus("damage")) for each in weapons)
    shields = max(0, foe.void_shields - shields_down)
    return _mean(Target(shields, foe.armour, _ENDLESS, _ENDLESS), guns, tests)


class _Model(Model):
    def man_stations(self) -> None:
        ship, names = self.unit, [None, *(officer.name for officer in self.unit.officers)]
        self.helmsman = self.officer["piloting"] = best_at(ship, "pilot", names)
        free = [name for name in names if name is None or name != self.helmsman]
        self.officer["gunnery"] = gunner = best_at(ship, shooting.SKILL, free)
        self.can = dict.fromkeys(self.can, False)
        self.can["gunnery"] = self.rules.rulings.actions and has_skill(ship, shooting.SKILL, gunner)

    def salvo_wounds(self, target: Model, zone: int, arc: str, fired: tuple[str, ...], combat: int) -> float:
        vu = self.zones[zone]
        return _damage(self, target, _bearing(self.guns, vu, (arc,), fired), vu, 0) / A_WOUND

    @cached_property
    def as_target(self) -> Model:
        unit = replace(self.unit, weapons=(), speed=0, crippled=False, crew_population=None, morale=None)
        return guessed_model(unit, self.rules)


class _Rules(Rules):
    model = _Model


_rules_of = lru_cache(maxsize=64)(_Rules)


def _band(number: int | None, thresholds: tuple[int, ...]) -> int | None:
    return number and next((each for each in thresholds if number <= each), damage.FULL)


def _stand_in(ship: Unit) -> Unit:
    """A ship as the helm weighs it: in Wounds, and the same until damage crosses a threshold."""
    whole = ship.max_hull_integrity or 0
    return replace(
        ship,
        max_wounds=max(1, whole // A_WOUND),
        wounds=(whole - (ship.hull_integrity or 0)) // A_WOUND,
        hull_integrity=ship.max_hull_integrity,
        crew_population=_band(ship.crew_population, (damage.THIN_CREW,)),
        morale=_band(ship.morale, (damage.BREAKING, damage.SHAKEN)),
        weapons=tuple(weapon for weapon in ship.weapons if weapon.kind),
        combat=int(not (ship.ceased_fire or ship.fired)),  # it may fire after moving
        combat_actions=1,
    )


@lru_cache(maxsize=16)
def _usual_guns(hull: str) -> tuple[Weapon, ...]:
    strength = 3 + HULLS[hull].usual_max_wounds // 7
    return (Weapon("guns", "1d10+3", range=7, kind="macrobattery", strength=strength, mount="dorsal"),)


_FACTS = (*FACTS, "armour", "void_shields", "crippled")
_facts_of = attrgetter(*_FACTS)


@lru_cache(maxsize=16384)
def _reckon(facts: tuple[Any, ...], side: str, rules: Rules) -> tuple[Model, float, float, bool]:
    unit = Unit("", speed=0, **dict(zip(_FACTS, facts, strict=True)))
    known = damage.as_reckoned(known_unit(rules.position, unit, side))
    weapons = known.weapons if known.scans else _usual_guns(known.hull) if known.kind == "ship" else ()
    foe = _stand_in(replace(known, weapons=weapons))
    most = foe.max_wounds or 1
    left = max(most + 1 - foe.wounds, most / 5)
    # A crippled ship is little threat, and will give up with the rest.
    prize = worth_of_a_wound(most, most) / 2 if foe.crippled else worth_of_a_wound(most, left)
    return guessed_model(foe, rules), left, prize, bool(known.scans)


class _Situation(Situation):
    @staticmethod
    def size_up(position: Position, ship: Unit, rules: Rules, contact: Contact) -> Enemy:
        model, left, prize, scanned = _reckon(_facts_of(contact), ship.side, rules)
        return Enemy(contact, model, position.km(ship, contact), left, prize, scanned)


class TraderCaptain:
    def __init__(self, position: Position, ship: Unit, temperament: Temperament) -> None:
        self._rules = _rules_of(position.rulings, position.craft)
        armed = is_armed(position, ship)
        self._mission = Mission(position, ship, temperament, armed or not position.rulings.actions)

    def orders(self, position: Position, ship: Unit) -> Iterator[Advice]:
        if ship.in_play:
            if ship.lapsed and all(each.crippled for each in position.ships() if each.side == ship.side):
                yield Advice(made(Surrender), "We are crippled, and no sound ship is left to stand by us.")
            now = _Situation(replace(position, actions=()), _stand_in(ship), self._rules, self._mission)
            choices = _choices(position, ship, now)
            yield from spending(choices, position, ship) if counts_points(position) else choices
        yield DONE

    def reactions(
        self, position: Position, ship: Unit, order: Order, by: str, threat: Threat
    ) -> Sequence[Rated]:
        return ()


def _choices(position: Position, ship: Unit, now: Situation) -> Iterator[Advice]:
    quarry = now.quarry
    if ship.movement and now.mission.is_leaving(now.ship):
        yield Advice(made(Disengage, "full", officer=now.own.helmsman), "We have room to slip away.")
    if quarry is None:
        yield from _extended_actions(position, ship, now, shooting_next=False)
    shot, worth = _best_shot(position, ship, now)
    options = helm.ManoeuvreScores(now, quarry) if ship.movement and quarry and now.own.steers else None
    if shot and (ship.fired or options is None or options.fires_first(worth)):
        yield from _extended_actions(position, ship, now, shooting_next=True)
        yield shot
    if options and quarry:
        yield from _manoeuvres(now, options, quarry)
    elif ship.movement:
        yield from helm.search(now)
    if shot:
        yield shot
    yield from _extended_actions(position, ship, now, shooting_next=False)


def _manoeuvres(now: Situation, options: helm.ManoeuvreScores, quarry: Enemy) -> Iterator[Advice]:
    advice = options.manoeuvre()
    if type(move := advice.order) is Move and options.promised < 0.1 and now.is_closing(quarry):
        evade = made(Evade, move.power, move.turn, officer=move.officer)
        yield Advice(evade, "We have no shot to spoil, so we make {}'s harder.", (quarry.contact.name,))
    facts = tuple(fact if isinstance(fact, str) else fact * A_WOUND for fact in advice.facts)
    yield Advice(move, now.position.rulings.game.say(advice.template), facts)


def _best_shot(position: Position, ship: Unit, now: Situation) -> tuple[Advice | None, float]:
    """The next order to fire, and what all the weapons that bear on its target are worth."""
    own, best, most = now.own, None, 0.0
    for enemy in () if ship.ceased_fire else now.enemies:
        if enemy.km > own.reach:
            continue
        name, vu = enemy.contact.name, own.zones[bisect_left(own.zones, enemy.km)]
        if not (weapons := _bearing(own.guns, vu, arcs_of(ship, enemy.contact), ship.fired)):
            continue
        mean = _damage(own, enemy.model.as_target, weapons, vu, position.units[name].shields_down)
        # A shot that cannot hurt costs nothing, and may take a shield down.
        if (worth := (mean + 1e-6) / A_WOUND * enemy.prize / (now.quarry or enemy).prize) > most:
            first = [weapon for weapon in weapons if weapon.kind != "lance"] or weapons[:1]
            order = gunnery.fire(name, tuple(weapon.name for weapon in first), own.officer["gunnery"])
            best, most = Advice(order, "Our guns should do {} about {} damage.", (name, mean)), worth
    return best, most


def _reason(
    position: Position, ship: Unit, now: Situation, action: Action, target: Unit, shooting_next: bool
) -> str:
    """Why a house action is worth taking now, if it is."""
    effect = action.effect
    if effect and action.target == "self" and effect.points("gunnery", None) + effect.damage > 0:
        return "{} will help our shot." * (shooting_next and not ship.effect(effect.name))
    if shooting_next:
        return "{} will help our shot." * bool(effect and effect.exposed > 0)
    if action.target == "enemy" and (
        action.is_attack or effect or min(action.change.values(), default=0) < 0
    ):
        return "{} will hurt the enemy."
    near = (each for each in now.enemies if action.range is None or each.km <= action.range)
    if (action.reveal and not now.enemies) or (action.scan and not all(each.scanned for each in near)):
        return "{} may tell us more of the enemy."
    if target.side != ship.side or action.wounds:
        return ""
    raised = {own_statistic(target, name) for name, amount in action.change.items() if amount > 0}
    is_holed = (target.hull_integrity or 0) < (target.max_hull_integrity or 0)
    needs = (
        action.removes_one or any(map(target.effect, action.removes)),
        is_holed and (action.repairs or "hull_integrity" in raised),
        any(getattr(target, name) <= WAVERING for name in ("morale", "crew_population") if name in raised),
    )
    return "{} can make good some harm." * any(needs)


def _extended_actions(
    position: Position, ship: Unit, now: Situation, shooting_next: bool
) -> Iterator[Advice]:
    """The helmsman and the gunner take none while they may still be wanted at their stations."""
    if not [each for each in position.actions if ship.combat or each.cost != ("combat",)]:
        return
    wanted = [now.own.helmsman] * ship.movement + [now.own.officer["gunnery"]] * (
        ship.movement or shooting_next
    )
    free = [each.name for each in ship.officers if each.name not in (*ship.officers_acted, *wanted)]
    actions = {action.name: action for action in position.actions}
    for act in every_act(position, ship) if free or not ship.officers else ():
        action, target = actions[act.action], position.units[act.target or ship.name]
        if action.name in ship.done or (action.range and position.km(ship, target) > action.range):
            continue
        if why := _reason(position, ship, now, action, target, shooting_next):
            officer = best_at(ship, action.skill or "", free) or next(iter(free), None)
            yield Advice(
                made(Act, act.action, act.target, act.condition, officer=officer), why, (action.name,)
            )
