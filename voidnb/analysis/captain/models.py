"""A unit apart from its name, place and Turn. Units with the same numbers share one, and its estimates."""

from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, ClassVar

import numpy as np
from frozendict import frozendict
from msgspec.structs import replace

from voidnb.rules.actions.act import actions_of, uses_left
from voidnb.rules.actions.boarding import BOARDING_KM
from voidnb.rules.actions.command import Command
from voidnb.rules.attacks import guns_for, shot_costs
from voidnb.rules.effects import Effects
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.geometry import ARCS
from voidnb.rules.numbers import has_skill, skill_of
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import ROLES, Craft
from voidnb.rules.units import Unit

# A field that is not listed here counts as one of the unit's numbers, so a new one cannot be overlooked.
OF_THE_MOMENT = {
    *("name", "mother", "notes", "x", "y", "heading", "velocity", "power", "under_way"),
    *("wounds", "patched", "destroyed", "escaped", "arrived", "squadrons", "probes", "probes_launched"),
    *("last_round", "movement", "combat", "simple", "reflexive", "lapsed", "done", "fired", "officers_acted"),
    *("initiative", "directing", "moved", "burning", "held", "forfeits", "shields", "shields_just_damaged"),
    *("hidden", "lurking", "seen_by", "scans", "unknown", "wounds_seen", "arcs_seen", "effects", "used"),
    *("surrendered", "criticals", "shields_down", "gunners", "ceased_fire"),
}
_NUMBERS = tuple(name for name in Unit.__struct_fields__ if name not in OF_THE_MOMENT)
_numbers_of = attrgetter(*_NUMBERS)
CERTAIN = (1.0,) * len(ARCS)


class Rules:
    """A battle's rules, as a position with nothing on the map."""

    model: ClassVar[type["Model"]]

    def __init__(self, rulings: Rulings, craft: frozendict[str, Craft]) -> None:
        self.position = Position({}, 1, "", rulings, craft, (), (), (), None)
        self.rulings, self.km_per_vu = rulings, rulings.km_per_vu


rules_of = lru_cache(maxsize=64)(Rules)


class Model:
    """`unit` is at the origin, heading north. `actions` are the scenario's own that it can still take.

    An enemy's weapons may be a guess, and then `arc_chances` is how likely they are to cover each arc.
    """

    def __init__(
        self, unit: Unit, rules: Rules, actions: tuple[Action, ...], arc_chances: tuple[float, ...]
    ) -> None:
        self.unit, self.rules, self.actions, self.arc_chances = unit, rules, actions, arc_chances
        self.is_guess = arc_chances != CERTAIN
        self.can = {role: unit.has_pool(role) and rules.rulings.actions for role in ROLES}
        self.officer = {role: _best_officer(unit, role) for role in ROLES}
        self.commands = Command.suits(rules.position, unit)
        pilots = [(each.pilot, each.name) for each in unit.officers if each.pilot is not None]
        own_pilot = (-1 if unit.pilot is None else unit.pilot, None)
        self.helmsman = max([own_pilot, *pilots], key=lambda pair: pair[0])[1]
        if rules.rulings.helm_dice == "pool":
            self.helmsman = self.officer["piloting"]
        self.man_stations()

        usable = [
            weapon for weapon in unit.weapons if self.can["gunnery"] and guns_for(weapon).ranges(weapon)
        ]
        self.guns = tuple(weapon for weapon in usable if not weapon.point_defence)
        self.turrets = tuple(weapon for weapon in usable if weapon.point_defence)
        self.quick_guns = {gun.name for gun in self.guns if shot_costs(gun, 0) != ("combat",)}
        ranges = {km for weapon in self.guns for km in guns_for(weapon).ranges(weapon)}
        self.reach = max(ranges, default=0)
        ranges |= {action.range for action in actions if action.is_attack and action.range}
        # Between two of these ranges, no attack's numbers change.
        self.zones = sorted({*ranges, BOARDING_KM, min(rules.rulings.visual_range, self.reach)} - {0})
        self.zones_vu = np.array(self.zones) / rules.km_per_vu + 1e-9
        self.steers = unit.top_speed > 0 or any(weapon.arcs for weapon in self.guns)

    def man_stations(self) -> None:
        """Another game's model may choose its own officers here, and say what they `can` do."""

    def salvo_wounds(
        self, target: "Model", zone: int, arc: str, fired: tuple[str, ...], combat: int
    ) -> float | None:
        """Another game's model gives the mean Wounds of its guns here."""
        return None

    def with_unit(self, unit: Unit) -> "Model":
        """The model of the same unit, after a rule has changed it."""
        return _model(_numbers_of(unit), unit.effects, self.rules, self.actions, self.arc_chances)

    @cached_property
    def plain(self) -> "Model":
        """Without the effects that will pass, for looking further ahead."""
        lasting = (e for e in self.unit.effects if e.until == "removed" and e.turns is None and not e.once)
        return self.with_unit(replace(self.unit, strained=False, effects=tuple(lasting)))

    @cached_property
    def as_target(self) -> "Model":
        """Without its guns and engines, so that ships which are as hard to hurt share their estimates."""
        return guessed_model(replace(self.unit, weapons=(), speed=0), self.rules)

    def can_take(self, action: Action) -> bool:
        """Whether it has the dice for an action's test."""
        if action.role:
            return self.unit.has_pool(action.role)
        try:
            return not action.skill or bool(skill_of(self.unit, action.skill, self.helmsman))
        except IllegalOrder:
            return False


Rules.model = Model


def _best_officer(unit: Unit, role: str) -> str | None:
    if not unit.officers:
        return None
    names = [None, *(each.name for each in unit.officers)]
    able = [name for name in names if unit.crew or role in (unit.officer(name) if name else unit).pools]
    return max(able, key=lambda name: unit.pool(role, name)[1], default=None)


@lru_cache(maxsize=4096)
def _model(
    numbers: tuple[Any, ...],
    effects: Effects,
    rules: Rules,
    actions: tuple[Action, ...],
    arc_chances: tuple[float, ...],
) -> Model:
    unit = Unit("", effects=effects, **dict(zip(_NUMBERS, numbers, strict=True)))
    return rules.model(unit, rules, actions, arc_chances)


@lru_cache(maxsize=1024)
def _for_anyone(action: Action) -> Action:
    return action.but(ships=(), sides=(), traits=())


def model_of(position: Position, unit: Unit, rules: Rules) -> Model:
    """One of the captain's own units."""
    actions: tuple[Action, ...] = ()
    if position.actions:
        actions = tuple(
            _for_anyone(each) for each in actions_of(position, unit) if uses_left(each, unit) != 0
        )
    return _own_model(_numbers_of(unit), unit.effects, rules, actions)


@lru_cache(maxsize=4096)
def _own_model(
    numbers: tuple[Any, ...], effects: Effects, rules: Rules, actions: tuple[Action, ...]
) -> Model:
    unit = Unit("", effects=effects, **dict(zip(_NUMBERS, numbers, strict=True)))
    unit.officers = tuple(replace(each, wrath=None, fate=None) for each in unit.officers)
    return _model(_numbers_of(unit), unit.effects_seen_by(unit.side), rules, actions, CERTAIN)


def guessed_model(unit: Unit, rules: Rules, arc_chances: tuple[float, ...] = CERTAIN) -> Model:
    return _model(_numbers_of(unit), unit.effects, rules, (), arc_chances)


def is_armed(position: Position, ship: Unit) -> bool:
    """Whether it has guns, craft or an action of the scenario's with which to attack a ship."""
    model = model_of(position, ship, rules_of(position.rulings, position.craft))
    if skill := position.rulings.game.skills.get("gunnery"):
        gunners = (None, *(officer.name for officer in ship.officers))
        if any(guns_for(gun).ranges(gun) for gun in ship.weapons):
            return any(has_skill(ship, skill, name) for name in gunners)
    has_craft = bool(ship.hangar) and position.rulings.actions
    return (
        bool(model.guns)
        or has_craft
        or any(each.is_attack and model.can_take(each) for each in model.actions)
    )
