"""Playing an order on every answer of the dice, a stage at a time, merging equal scenes between stages."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Set
from functools import cached_property
from itertools import chain, compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from voidnb.rules.actions.attack import Aimed, land
from voidnb.rules.position import Position, Scene, setting_of
from voidnb.rules.units import Unit

from .budget import MOST_WORK, BudgetedDice, TooLarge
from .lending import Fleet, Loan

T = TypeVar("T")
Stage = tuple[Callable[..., None], tuple[Hashable, ...]]

MERGE_WORK = 0.25
MOST_STEPS = MOST_WORK // 4  # of one stage


class Agenda(Struct, eq=False):
    """The stages still to come. Equal agendas are one object."""

    stage: Stage
    rest: "Agenda | None"


class Branch(Struct, gc=False):
    """One way that things can stand between two stages, or at the end."""

    changed: dict[str, Unit]
    setting: tuple[Any, ...]  # the rest of a position's fields
    actor: str
    passed: bool
    haste: int
    agenda: Agenda | None
    chance: float
    # Marks change nothing, so they are shares of a branch and do not split it.
    no_complication: float
    no_critical: float

    def position(self, before: Position) -> Position:
        return Position(before.units | self.changed, *self.setting)


class _Deferring(Scene):
    units: Loan
    later: tuple[Stage, ...] = ()

    def then(self, stage: Callable[..., None], *args: Hashable) -> None:
        self.later += ((stage, args),)

    # Every wreck and every move asks one of these, and looking would count as reading every unit.

    def craft_of(self, ship: Unit) -> list[Unit]:
        return super().craft_of(ship) if self.units.may_have_craft(ship) else []

    def has_unseen(self) -> bool:
        return self.units.may_have_unseen() and super().has_unseen()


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
        self.position, self._spared = position, spared
        self._fleet, self._dice = Fleet(position.units), BudgetedDice(harmless)
        self._agendas: dict[tuple[Stage, Agenda | None], Agenda] = {}
        self._settings: list[tuple[Any, ...]] = [setting_of(position)]
        self._ends: dict[Hashable, Branch] = {}
        self._fates: dict[str, list[tuple[Unit, float]]] = {}
        wave = [Branch({}, self._settings[0], "", True, 0, Agenda(stage, None), 1.0, 1.0, 1.0)]
        while wave:
            wave = self._advance(wave)
        self.ends = list(self._ends.values())

    def _advance(self, wave: list[Branch]) -> list[Branch]:
        following: dict[Hashable, Branch] = {}
        if len(wave) == 1:
            self._take(wave[0], self._play(wave[0])[0], following)
            return list(following.values())
        # A stage does the same in all branches that agree on the units that it reads. So it is run in one.
        known: dict[Hashable, dict[tuple[str, ...], dict[Hashable, list[Branch]]]] = defaultdict(dict)
        dice, spent = self._dice, self._dice.work
        for done, branch in enumerate(wave, 1):
            alike = known[branch.agenda, id(branch.setting), branch.actor, branch.passed, branch.haste]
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
        assert branch.agenda
        (stage, args), rest = branch.agenda.stage, branch.agenda.rest
        dice, before, units = self._dice, branch.setting, Loan(self._fleet, branch.changed)
        dice.folding = stage is land
        fields: tuple[Any, ...] = (*before, dice, [], branch.actor, branch.passed, branch.haste)
        start = _Deferring(units, *fields)
        steps: list[Branch] = []
        for _ in dice.branches():
            scene = _copy(start)
            stage(scene, *args)
            if units.whole:
                dice.spend(1 + len(units) / 50)
            calm = plain = chance = dice.chance
            if dice.folding:
                if scene.critical:  # which a folded Blow always claims
                    calm, plain = chance * dice.shares[0], chance * dice.shares[1]
            else:
                calm, plain = chance * (not scene.complication), chance * (not scene.critical)
            setting = before if (now := setting_of(scene)) == before else self._setting(now)
            agenda = self._agenda(scene.later, rest) if scene.later else rest
            changed = units.returned()
            steps.append(
                Branch(changed, setting, scene.actor, scene.passed, scene.haste, agenda, chance, calm, plain)
            )
            if len(steps) > MOST_STEPS:
                raise TooLarge
        dice.spend(len(steps))
        return steps, None if units.read_all else tuple(units.read)

    def _take(self, branch: Branch, steps: list[Branch], following: dict[Hashable, Branch]) -> None:
        self._dice.spend(MERGE_WORK * len(steps))
        for step in steps:
            changed, agenda = branch.changed | step.changed, step.agenda
            chance = branch.chance * step.chance
            calm, plain = branch.no_complication * step.no_complication, branch.no_critical * step.no_critical
            key = (
                frozenset(map(id, changed.values())),
                id(step.setting),
                step.actor,
                step.passed,
                step.haste,
                agenda,
            )
            merged = following if agenda else self._ends
            if twin := merged.get(key):
                twin.chance += chance
                twin.no_complication += calm
                twin.no_critical += plain
            else:
                merged[key] = Branch(
                    changed, step.setting, step.actor, step.passed, step.haste, agenda, chance, calm, plain
                )

    def _setting(self, setting: tuple[Any, ...]) -> tuple[Any, ...]:
        if setting not in self._settings:
            self._settings.append(setting)
        return self._settings[self._settings.index(setting)]

    def _agenda(self, stages: tuple[Stage, ...], agenda: Agenda | None) -> Agenda | None:
        for stage in reversed(stages):
            if not (stage[0] is land and cast(Aimed, stage[1][0]).target in self._spared):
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
        return self.unit_chances(name, attrgetter(field))

    @cached_property
    def changed_fields(self) -> dict[str, set[str]]:
        """For each unit that was there before, the fields that some end has changed."""
        fields: dict[str, set[str]] = {}
        for name in dict.fromkeys(chain.from_iterable(end.changed for end in self.ends)):
            if before := self.position.units.get(name):
                changes = (map(ne, astuple(unit), astuple(before)) for unit, _ in self._fates_of(name))
                fields[name] = {field for each in changes for field in compress(Unit.__struct_fields__, each)}
        return fields
