"""Playing an order on every answer of the dice, a stage at a time, merging equal scenes between stages."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from ...rules.actions.gunnery import shoot
from ...rules.actions.ramming import collide
from ...rules.position import Position, Scene
from ...rules.units import Unit
from .budget import MOST_WORK, BudgetedDice, TooLarge
from .lending import Fleet, Loan

T = TypeVar("T")
Stage = tuple[Callable[..., None], tuple[Hashable, ...]]

MERGE_WORK = 0.25
FOLDED = (shoot, collide)  # the stages that only report a Blow's Wrath die

_setting_of = attrgetter(*Position.__struct_fields__[1:])
_NO_MARKS: frozenset[str] = frozenset()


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


Step = Branch  # what one stage does: only the units that it alters, and its own chance


class _Deferring(Scene):
    later: list[Stage] = []  # noqa: RUF012 (msgspec copies it)

    def then(self, stage: Callable[..., None], *args: Hashable) -> None:
        self.later.append((stage, args))

    def craft_of(self, ship: Unit) -> list[Unit]:
        # Every wreck asks this, and looking would count as reading every unit.
        return super().craft_of(ship) if cast(Loan, self.units).may_have_craft(ship) else []


def _states(branch: Branch, names: tuple[str, ...]) -> Hashable:
    return tuple(map(id, map(branch.changed.get, names)))


class Walk:
    """Every way that `stage(scene, *args)` can end, as `ends`.

    A ship named `harmless` hits or misses but causes no Wounds, which is quicker when only that matters.
    """

    def __init__(self, position: Position, stage: Stage, harmless: str = "") -> None:
        self.position = position
        self._fleet, self._dice = Fleet(position.units), BudgetedDice(harmless)
        self._agendas: dict[tuple[Stage, Agenda | None], Agenda] = {}
        self._settings: list[tuple[Any, ...]] = [_setting_of(position)]
        self._ends: dict[Hashable, Branch] = {}
        wave = [Branch({}, self._settings[0], "", True, 0, Agenda(stage, None), 1.0, 1.0, 1.0)]
        while wave:
            wave = self._advance(wave)
        self.ends = list(self._ends.values())

    def _advance(self, wave: list[Branch]) -> list[Branch]:
        following: dict[Hashable, Branch] = {}
        # A stage does the same in all branches that agree on the units that it reads. So it is run in one.
        known: dict[Hashable, dict[tuple[str, ...], dict[Hashable, list[Step]]]] = defaultdict(dict)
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
            dice.spend(MERGE_WORK * len(steps))
            self._take(branch, steps, following)
            # A fair sample of the wave shows whether the rest is hopeless.
            if done == 200 and spent + (dice.work - spent) * len(wave) / done > 3 * MOST_WORK:
                raise TooLarge
        return list(following.values())

    def _play(self, branch: Branch) -> tuple[list[Step], tuple[str, ...] | None]:
        """Each way that a branch's next stage can go, and the units that it read (None for all of them)."""
        assert branch.agenda
        (stage, args), rest = branch.agenda.stage, branch.agenda.rest
        dice, fleet, before = self._dice, self._fleet, branch.setting
        dice.folding = stage in FOLDED
        start: tuple[Any, ...] = (*before, dice, [], branch.actor, branch.passed, _NO_MARKS, branch.haste)
        steps: list[Step] = []
        read: dict[str, Unit] = {}
        whole = False
        for _ in dice.branches():
            dice.shares = None
            units = Loan(fleet, branch.changed)
            scene = _Deferring(units, *start)
            stage(scene, *args)
            if units.whole:
                whole = True
                dice.spend(1 + len(fleet.units) / 50)
            else:
                read.update(dict.items(units))
            calm = plain = chance = dice.chance
            if marks := scene.marks:
                shares = dice.shares or ("complication" not in marks, "critical" not in marks)
                calm, plain = chance * shares[0], chance * shares[1]
            setting = before if (now := _setting_of(scene)) == before else self._setting(now)
            agenda = self._agenda(scene.later, rest) if scene.later else rest
            steps.append(
                Step(
                    units.returned(),
                    setting,
                    scene.actor,
                    scene.passed,
                    scene.haste,
                    agenda,
                    chance,
                    calm,
                    plain,
                )
            )
            if len(steps) > MOST_WORK / 4:
                raise TooLarge
        dice.spend(len(steps))
        return steps, None if whole else tuple(read)

    def _take(self, branch: Branch, steps: list[Step], following: dict[Hashable, Branch]) -> None:
        for step in steps:
            changed = branch.changed | step.changed
            chance = branch.chance * step.chance
            calm, plain = branch.no_complication * step.no_complication, branch.no_critical * step.no_critical
            setting, actor, passed, haste, agenda = (
                step.setting,
                step.actor,
                step.passed,
                step.haste,
                step.agenda,
            )
            key = frozenset(map(id, changed.values())), id(setting), actor, passed, haste, agenda
            merged = following if agenda else self._ends
            if twin := merged.get(key):
                twin.chance += chance
                twin.no_complication += calm
                twin.no_critical += plain
            else:
                merged[key] = Branch(changed, setting, actor, passed, haste, agenda, chance, calm, plain)

    def _setting(self, setting: tuple[Any, ...]) -> tuple[Any, ...]:
        if setting not in self._settings:
            self._settings.append(setting)
        return self._settings[self._settings.index(setting)]

    def _agenda(self, stages: list[Stage], agenda: Agenda | None) -> Agenda | None:
        for stage in reversed(stages):
            agenda = self._agendas.setdefault((stage, agenda), Agenda(stage, agenda))
        return agenda

    def chances(self, read: Callable[[Branch], T]) -> dict[T, float]:
        """The distribution of anything that can be read from an end."""
        table: dict[T, float] = defaultdict(float)
        for end in self.ends:
            table[read(end)] += end.chance
        return dict(table)

    def unit(self, end: Branch, name: str) -> Unit:
        return end.changed.get(name) or self.position.units[name]

    def changed_fields(self) -> dict[str, set[str]]:
        """For each unit that was there before, the fields that some end has changed."""
        fields: dict[str, set[str]] = {}
        for unit in {id(unit): unit for end in self.ends for unit in end.changed.values()}.values():
            if before := self.position.units.get(unit.name):
                names = compress(Unit.__struct_fields__, map(ne, astuple(unit), astuple(before)))
                fields.setdefault(unit.name, set()).update(names)
        return fields
