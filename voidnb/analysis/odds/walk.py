"""Playing an order on every answer of the dice, a stage at a time, merging equal scenes between stages."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Set
from functools import cached_property
from itertools import chain, compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from voidnb.rules.actions.attack import Aimed, land, take_effect
from voidnb.rules.effects import Effect
from voidnb.rules.position import Position, Scene, setting_of
from voidnb.rules.units import Unit

from .budget import MOST_WORK, BudgetedDice, TooLarge
from .lending import Fleet, Loan

T = TypeVar("T")
Stage = tuple[Callable[..., None], tuple[Hashable, ...]]

MERGE_WORK = 0.25
MOST_STEPS = MOST_WORK // 4  # of one stage


_EFFECT = "effect "


def effect_field(effect: Effect) -> str:
    """A name by which to follow one effect through the outcomes, as if it were a field of its unit."""
    return f"{_EFFECT}{effect.key}"


def _effects_of(unit: Unit) -> dict[str, Effect]:
    return {effect_field(effect): effect for effect in unit.effects}


class Agenda(Struct, eq=False):
    """The stages still to come. Equal agendas are one object."""

    stage: Stage
    rest: "Agenda | None"


class Moment(Struct, eq=False):
    """All of a scene but its units. Equal moments are one object."""

    setting: tuple[Any, ...]  # the rest of a position's fields
    actor: str
    passed: bool
    haste: int
    agenda: Agenda | None


class Branch(Struct, gc=False):
    """One way that things can stand between two stages, or at the end."""

    changed: dict[str, Unit]
    moment: Moment
    chance: float
    # Marks change nothing, so they are shares of a branch and do not split it.
    no_complication: float
    no_critical: float

    def position(self, before: Position) -> Position:
        return Position(before.units | self.changed, *self.moment.setting)


class _Deferring(Scene):
    units: Loan
    later: tuple[Stage, ...] = ()
    is_hurried: bool = False

    def then(self, stage: Callable[..., None], *args: Hashable) -> None:
        if self.is_hurried:
            stage(self, *args)
        else:
            self.later += ((stage, args),)

    def at_once(self, rule: Callable[..., None], *args: object) -> None:
        was, self.is_hurried = self.is_hurried, True
        rule(self, *args)
        self.is_hurried = was

    # Every wreck and every move asks one of these, and looking would count as reading every unit.

    def craft_of(self, ship: Unit) -> list[Unit]:
        return super().craft_of(ship) if self.units.may_have_craft(ship) else []

    def has_unseen(self) -> bool:
        return self.units.may_have_unseen() and super().has_unseen()


Run = tuple[_Deferring, float, float, float]  # the scene after a stage, with a Branch's three chances

_all_but_units = attrgetter(*Position.__struct_fields__[1:], "actor", "passed", "haste", "later")
_copy: Callable[[_Deferring], _Deferring] = _Deferring.__copy__  # type: ignore[attr-defined]


def _states(branch: Branch, names: tuple[str, ...]) -> Hashable:
    return tuple(map(id, map(branch.changed.get, names)))


class Walk:
    """Every way that `stage(scene, *args)` can end, as `ends`.

    A ship named `harmless` hits or misses but causes no Wounds, which is quicker when only that matters.
    Blows on the units that are `spared` are left out, for a question about a Volley's other target.
    """

    def __init__(
        self, position: Position, stage: Stage, harmless: str = "", spared: Set[str] = frozenset()
    ) -> None:
        self.position, self._harmless, self._spared = position, harmless, spared
        self._fleet, self._dice = Fleet(position.units), BudgetedDice()
        self._agendas: dict[tuple[Stage, Agenda | None], Agenda] = {}
        self._settings: list[tuple[Any, ...]] = [setting_of(position)]
        self._moments: dict[Hashable, Moment] = {}
        self._ends: dict[Hashable, Branch] = {}
        self._fates: dict[str, list[tuple[Unit, float]]] = {}
        wave = [Branch({}, Moment(self._settings[0], "", True, 0, Agenda(stage, None)), 1.0, 1.0, 1.0)]
        while wave:
            wave = self._advance(wave)
        self.ends = list(self._ends.values())

    def _advance(self, wave: list[Branch]) -> list[Branch]:
        following: dict[Hashable, Branch] = {}
        if len(wave) == 1:
            self._take(wave[0], self._play(wave[0])[0], following)
            return list(following.values())
        # A stage does the same in all branches that agree on the units that it reads. So it is run in one.
        known: dict[Moment, dict[tuple[str, ...], dict[Hashable, list[Branch]]]] = defaultdict(dict)
        dice, spent = self._dice, self._dice.work
        for done, branch in enumerate(wave, 1):
            alike = known[branch.moment]
            for read, by_states in alike.items():
                if steps := by_states.get(_states(branch, read)):
                    break
            else:
                steps, names = self._play(branch)
                if names is not None:
                    alike.setdefault(names, {})[_states(branch, names)] = steps
            self._take(branch, steps, following)
            # A fair sample of the wave shows whether the rest is hopeless.
            if done == 200 and spent + (dice.work - spent) * len(wave) / done > 3 * MOST_WORK:
                raise TooLarge
        return list(following.values())

    def _play(self, branch: Branch) -> tuple[list[Branch], tuple[str, ...] | None]:
        """Each way that a branch's next stage can go, and the units that it read (None for all of them).

        Each of these steps holds only the units that the stage altered, and its own chance.
        """
        moment, dice, units = branch.moment, self._dice, Loan(self._fleet, branch.changed)
        assert moment.agenda
        (stage, args), rest = moment.agenda.stage, moment.agenda.rest
        fields: tuple[Any, ...] = (*moment.setting, dice, [], moment.actor, moment.passed, moment.haste)
        start, latest = _Deferring(units, *fields), None
        runs = (
            self._landings(start, cast(Aimed, args[0])) if stage is land else self._runs(start, stage, args)
        )
        steps: list[Branch] = []
        for scene, chance, calm, plain in runs:
            if units.whole:
                dice.spend(1 + len(units) / 50)
            if (now := _all_but_units(scene)) != latest:
                latest, moment = now, self._moment(scene, rest)
            steps.append(Branch(units.returned(), moment, chance, calm, plain))
            if len(steps) > MOST_STEPS:
                raise TooLarge
        dice.spend(len(steps))
        return steps, None if units.read_all else tuple(units.read)

    def _runs(
        self, start: _Deferring, stage: Callable[..., None], args: tuple[Hashable, ...]
    ) -> Iterator[Run]:
        for _ in self._dice.branches():
            stage(scene := _copy(start), *args)
            chance = self._dice.chance
            yield scene, chance, chance * (not scene.complication), chance * (not scene.critical)

    def _landings(self, start: _Deferring, aim: Aimed) -> Iterator[Run]:
        """The runs of `land`, which are most of any walk. There is one for each number of Wounds."""
        if aim.target in self._spared:
            yield start, 1.0, 1.0, 1.0
            return
        is_own = aim.ship == start.actor  # a reaction's Wrath die is not the order's
        for blow, chance, calm, plain in self._dice.blows(aim, aim.attempt.who == self._harmless):
            take_effect(scene := _copy(start), aim, blow)
            yield (scene, chance, calm, plain) if is_own else (scene, chance, chance, chance)

    def _take(self, branch: Branch, steps: list[Branch], following: dict[Hashable, Branch]) -> None:
        self._dice.spend(MERGE_WORK * len(steps))
        for step in steps:
            changed, moment, chance = branch.changed | step.changed, step.moment, branch.chance * step.chance
            calm, plain = branch.no_complication * step.no_complication, branch.no_critical * step.no_critical
            key = frozenset(map(id, changed.values())), moment
            merged = following if moment.agenda else self._ends
            if twin := merged.get(key):
                twin.chance += chance
                twin.no_complication += calm
                twin.no_critical += plain
            else:
                merged[key] = Branch(changed, moment, chance, calm, plain)

    def _moment(self, scene: _Deferring, rest: Agenda | None) -> Moment:
        if (setting := setting_of(scene)) not in self._settings:
            self._settings.append(setting)
        number = self._settings.index(setting)  # quicker than hashing it
        facts = scene.actor, scene.passed, scene.haste, self._agenda(scene.later, rest)
        return self._moments.setdefault((number, facts), Moment(setting, *facts))

    def _agenda(self, stages: tuple[Stage, ...], agenda: Agenda | None) -> Agenda | None:
        for stage in reversed(stages):
            agenda = self._agendas.setdefault((stage, agenda), Agenda(stage, agenda))
        return agenda

    def chances(self, read: Callable[[Branch], T]) -> dict[T, float]:
        """The distribution of anything that can be read from an end."""
        table: dict[T, float] = defaultdict(float)
        for end in self.ends:
            table[read(end)] += end.chance
        return dict(table)

    def _fates_of(self, name: str) -> list[tuple[Unit, float]]:
        """Each state in which a unit can end. There are far fewer of these than of ends."""
        if name not in self._fates:
            before, states, chances = self.position.units[name], {}, defaultdict[int, float](float)
            for end in self.ends:
                state = end.changed.get(name, before)
                states[key := id(state)] = state
                chances[key] += end.chance
            self._fates[name] = [*zip(states.values(), chances.values(), strict=True)]
        return self._fates[name]

    def unit_chances(self, name: str, read: Callable[[Unit], T]) -> dict[T, float]:
        """The distribution of anything that can be read from one unit that was there before."""
        table: dict[T, float] = defaultdict(float)
        for unit, chance in self._fates_of(name):
            table[read(unit)] += chance
        return dict(table)

    def field_chances(self, name: str, field: str) -> dict[Any, float]:
        """A field is one of `Unit`'s, or an effect as `effect_field` names it."""
        if field.startswith(_EFFECT):
            return self.unit_chances(name, lambda unit: _effects_of(unit).get(field))
        return self.unit_chances(name, attrgetter(field))

    @cached_property
    def changed_fields(self) -> dict[str, set[str]]:
        """For each unit that was there before, the fields that some end has changed."""
        fields: dict[str, set[str]] = {}
        for name in dict.fromkeys(chain.from_iterable(end.changed for end in self.ends)):
            if before := self.position.units.get(name):
                changes = (map(ne, astuple(unit), astuple(before)) for unit, _ in self._fates_of(name))
                fields[name] = {field for each in changes for field in compress(Unit.__struct_fields__, each)}
                were = _effects_of(before).items()
                for unit, _ in self._fates_of(name) if "effects" in fields[name] else ():
                    fields[name] |= {field for field, _ in _effects_of(unit).items() ^ were}
        return fields
