"""A scenario's own actions, as data (H1). `actions/act.py` plays them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal

from frozendict import frozendict

from voidnb.display import HTML

from . import limits
from .costs import ACTION_NAMES, Cost
from .effects import MODIFIERS, Effect
from .errors import plain
from .fields import Checked
from .kinds import Flag, Keyed, Many, Name, Nested, OneOf, Real, Text, Whole
from .ships import ROLES, Profile

_AMOUNT = Whole(-limits.STATISTIC, limits.STATISTIC)
_CHANGES_HELP = "Added to a statistic such as Speed, or to an own value such as Morale"


def _count(help: str) -> Whole:
    return Whole(0, limits.STATISTIC, help=help)


class Complication(Checked, frozen=True, cache_hash=True):
    """What a 1 on an action's Wrath die does to the ship that rolled it."""

    wounds: Annotated[int, _count("Wounds that it takes")] = 0
    change: Annotated[Mapping[str, int], Keyed(Name(), _AMOUNT, help=_CHANGES_HELP)] = frozendict()
    effect: Annotated[Effect | None, Nested(Effect, help="An effect that it comes under")] = None
    text: Annotated[str, Text(500, help="A sentence for the log")] = ""


class Action(Checked, frozen=True, cache_hash=True):
    """An action of a scenario's own, which a ship takes with `Act`."""

    name: Annotated[str, Name()]
    text: Annotated[str, Text(2000, help="What it is, for its rule card")] = ""
    cost: Annotated[
        tuple[Cost, ...], Many(OneOf(tuple(ACTION_NAMES)), help="The ways to pay, in the order tried")
    ] = ("combat",)
    uses: Annotated[int | None, Whole(1, limits.STATISTIC, help="For each ship in a battle")] = None

    # Who has it. With none of these, every ship does.
    ships: Annotated[tuple[str, ...], Many(Name(of="ship"), limits.UNITS, help="Ships that have it")] = ()
    sides: Annotated[tuple[str, ...], Many(Name(of="side"), help="Sides whose ships have it")] = ()
    traits: Annotated[tuple[str, ...], Many(Name(), help="Traits that give it to a ship")] = ()

    # Its test. With no role and no skill, it always passes.
    role: Annotated[str | None, OneOf(ROLES, help="The pool that it rolls")] = None
    dn: Annotated[int, Whole(1, limits.POOL, help="The DN for that pool")] = 3
    skill: Annotated[str | None, Name(help="For a d100 test: pilot, or one of the ship's own values")] = None
    modifier: Annotated[int, Whole(-60, 60, help="Added to that skill")] = 0

    target: Annotated[Literal["self", "enemy", "friend"], OneOf(("self", "enemy", "friend"))] = "self"
    range: Annotated[float | None, Real(0, limits.DISTANCE, help="In km; with none, any range")] = None

    # What a pass does to the target.
    wounds: Annotated[int, _count("Wounds caused, whatever the Resilience")] = 0
    repairs: Annotated[int, _count("Wounds removed")] = 0
    change: Annotated[Mapping[str, int], Keyed(Name(), _AMOUNT, help=_CHANGES_HELP)] = frozendict()
    scan: Annotated[bool, Flag(help="Scans the target or, with none, every enemy ship in range")] = False
    reveal: Annotated[bool, Flag(help="Finds every hidden enemy in range")] = False
    effect: Annotated[Effect | None, Nested(Effect, help="An effect that the target comes under")] = None
    removes: Annotated[tuple[str, ...], Many(Name(), help="Effects that it takes off, by name")] = ()
    removes_one: Annotated[bool, Flag(help="Takes off one condition, of the player's choice")] = False

    # What each Shift adds. On a d100, each Degree after the first is a Shift.
    wounds_per_shift: Annotated[int, _count("More Wounds")] = 0
    repairs_per_shift: Annotated[int, _count("More Wounds removed")] = 0
    change_per_shift: Annotated[Mapping[str, int], Keyed(Name(), _AMOUNT, help="More change")] = frozendict()
    facts_per_shift: Annotated[int, Whole(0, 5, help="Further facts from its scan")] = 0
    effect_per_shift: Annotated[
        Mapping[str, int], Keyed(OneOf((*MODIFIERS, "turns")), _AMOUNT, help="Added to the effect's numbers")
    ] = frozendict()
    shifts_needed: Annotated[int, Whole(1, 10, help="The Shifts that each of those takes")] = 1

    complication: Annotated[Complication | None, Nested(Complication, help="What a Complication does")] = None

    def settle(self) -> None:
        tested, effect = self.role or self.skill, self.effect
        faults = {
            "has no cost. Give one, such as combat or free": not self.cost,
            "has both a role and a skill. Keep the role for a pool, or the skill for a d100": (
                self.role and self.skill
            ),
            "has a DN, but no pool. Give it a role, such as tech": self.dn != 3 and not self.role,
            "has a modifier, but no d100 test. Give it a skill": self.modifier and not self.skill,
            "gains from Shifts, but has no test. Give it a role or a skill": self.uses_shifts and not tested,
            "has a Complication, which takes a pool's Wrath die. Give it a role": (
                self.complication and not self.role
            ),
            "adds to an effect for each Shift, but has none. Give it an effect": (
                self.effect_per_shift and not effect
            ),
            "adds Turns to an effect that counts none. Give the effect its turns": (
                "turns" in self.effect_per_shift and effect and effect.turns is None
            ),
            "learns facts, but does not scan. Turn its scan on": self.facts_per_shift and not self.scan,
            "has a range, but no use for it. Give it a target": (
                self.range is not None and self.target == "self" and not (self.scan or self.reveal)
            ),
        }
        for fault, found in faults.items():
            if found:
                raise ValueError(f"Action {self.name!r} {fault}.")
        self.effect_after(1, "A side")  # refuses an effect that Shifts would make impossible

    @property
    def uses_shifts(self) -> bool:
        counts = self.wounds_per_shift, self.repairs_per_shift, self.facts_per_shift
        return bool(any(counts) or self.change_per_shift or self.effect_per_shift)

    @property
    def is_attack(self) -> bool:
        return self.target == "enemy" and bool(self.wounds or self.wounds_per_shift)

    @property
    def numbers_changed(self) -> list[str]:
        mishap = self.complication.change if self.complication else {}
        return [*self.change, *self.change_per_shift, *mishap]

    def belongs_to(self, ship: Profile) -> bool:
        if not (self.ships or self.sides or self.traits):
            return True
        return ship.name in self.ships or ship.side in self.sides or any(map(ship.has_trait, self.traits))

    @lru_cache(maxsize=1024)  # noqa: B019  (making an effect checks every field)
    def effect_after(self, gains: int, side: str) -> Effect | None:
        """Its effect, grown so many times. Dice against its target are for the acting side alone."""
        if (effect := self.effect) is None:
            return None
        grown = {}
        for name, each in self.effect_per_shift.items():
            low = 0 if name == "turns" else -limits.STATISTIC
            grown[name] = max(low, min(limits.STATISTIC, getattr(effect, name) + gains * each))
        is_mark = self.target == "enemy" and (effect.exposed or "exposed" in grown)
        return effect.but(**grown, side=side if is_mark else None) if grown or is_mark else effect

    def _repr_html_(self) -> str:
        return HTML["action"](self)


def actions_among(actions: Iterable[Action], ships: Iterable[Profile]) -> tuple[Action, ...]:
    """The actions that any of these ships has, naming no other ship, side or trait."""
    ships, kept = list(ships), []
    for action in actions:
        if not (action.ships or action.sides or action.traits):
            kept.append(action)
        elif owners := [ship for ship in ships if action.belongs_to(ship)]:
            names, sides = {ship.name for ship in owners}, {ship.side for ship in owners}
            kept.append(
                action.but(
                    ships=[name for name in action.ships if name in names],
                    sides=[side for side in action.sides if side in sides],
                    traits=[trait for trait in action.traits if any(s.has_trait(trait) for s in owners)],
                )
            )
    return tuple(kept)


def values_used(actions: Iterable[Action], ship: Profile, skills: Iterable[str]) -> frozendict[str, object]:
    """Those of a ship's own values that are among the game's `skills`, or that an action tests or changes."""
    used = {plain(name) for each in actions for name in (*each.numbers_changed, each.skill or "")}
    used.update(map(plain, skills))
    return frozendict({name: value for name, value in ship.values.items() if plain(name) in used})
