"""Playing an order on every answer of the dice, a stage at a time, merging equal scenes between stages."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from itertools import compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from ...dice.exact import Branching, outcomes
from ...dice.questions import Attempt, Pool, Result
from ...dice.tables import chance_to_pass, pool_table
from ...rules.actions.gunnery import shoot
from ...rules.harm import Blow, strike
from ...rules.position import Position, Scene
from ...rules.units import Unit
from .lending import Fleet, Loan

T = TypeVar("T")
Stage = tuple[Callable[..., None], tuple[Hashable, ...]]

# In runs of one stage. Work is counted, not timed, so that a question gets the same answer on any machine.
MOST_WORK = 40_000

_setting_of = attrgetter(*Position.__struct_fields__[1:])
_NO_MARKS: frozenset[str] = frozenset()


class TooLarge(ValueError):
    """A question with too many outcomes to answer exactly."""

    def __init__(self) -> None:
        super().__init__(
            "That has too many outcomes to work out exactly. "
            "Ask about fewer targets, shots or dice at a time, or estimate it with vn.simulate."
        )


class Agenda(Struct, eq=False):
    """The stages still to come. Equal agendas are one object."""

    stage: Stage
    rest: "Agenda | None"


class Branch(Struct):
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
    later: list[Stage] = []  # noqa: RUF012 (msgspec copies it)

    def then(self, stage: Callable[..., None], *args: Hashable) -> None:
        self.later.append((stage, args))


@lru_cache(maxsize=1024)
def _shots(*numbers: Hashable) -> Mapping[tuple[Blow, float, float], float]:
    """A strike's table with the Wrath die folded into shares, for a shot, which only reports it.

    Every Blow claims a mark, so the scene shows whether this Wrath die counts as the order's own.
    """
    sums: dict[tuple[bool, int], list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for blow, chance in outcomes(strike, *numbers).items():
        shares = sums[blow.hit, blow.wounds]
        shares[0] += chance
        if blow.wrath != "complication":
            shares[1] += chance
        if blow.wrath != "critical":
            shares[2] += chance
    return {(Blow(*key, "critical"), a / total, b / total): total for key, (total, a, b) in sums.items()}


def _harmless(test: Pool) -> Mapping[Blow, float]:
    miss = sum(chance for result, chance in pool_table(test).items() if not result.passed)
    table = {Blow(True, 0, ""): chance_to_pass(test), Blow(False, 0, ""): miss}
    return {blow: chance for blow, chance in table.items() if chance}


class _Dice(Branching):
    def __init__(self, harmless: str) -> None:
        super().__init__()
        self.harmless = harmless
        self.shooting = False
        self.shares: tuple[float, float] | None = None
        self.work = 0.0
        self._priced: set[Pool] = set()

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise TooLarge

    def _price(self, test: Pool) -> None:
        """Charge for building a large table, whether or not it is cached."""
        if test.dice > 20 and test not in self._priced:
            self._priced.add(test)
            layers = 1 if test.luck.reroll == "never" else 3
            depth = min(test.dn, test.dice) * (test.luck.reroll == "failure")
            self.spend((test.dice + test.luck.buy) ** 2 * (layers * (6 + test.luck.buy) + depth) / 120)

    def pool(self, test: Pool, attempt: Attempt | None = None) -> Result:
        self._price(test)
        return self.answer(pool_table, test)

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Any) -> T:
        if rule is strike:
            self._price(numbers[0])
            if attempt and attempt.who == self.harmless:
                return cast(T, self.answer(_harmless, numbers[0]))
            if self.shooting:
                shot = self.answer(_shots, *numbers)
                self.shares = shot[1:]
                return cast(T, shot[0])
        return super().run(attempt, rule, *numbers)


class Walk:
    """Every way that `stage(scene, *args)` can end, as `ends`.

    A ship named `harmless` hits or misses but causes no Wounds, which is quicker when only that matters.
    """

    def __init__(self, position: Position, stage: Stage, harmless: str = "") -> None:
        self.position = position
        self._fleet, self._dice = Fleet(position.units), _Dice(harmless)
        self._agendas: dict[tuple[Stage, Agenda | None], Agenda] = {}
        self._settings: list[tuple[Any, ...]] = [_setting_of(position)]
        self._ends: dict[Hashable, Branch] = {}
        wave = [Branch({}, self._settings[0], "", True, 0, Agenda(stage, None), 1.0, 1.0, 1.0)]
        while wave:
            wave = self._advance(wave)
        self.ends = list(self._ends.values())

    def _advance(self, wave: list[Branch]) -> list[Branch]:
        following: dict[Hashable, Branch] = {}
        dice, before = self._dice, self._dice.work
        for done, branch in enumerate(wave, 1):
            self._play(branch, following)
            # A fair sample of the wave shows whether the rest is hopeless.
            if done == 30 and before + (dice.work - before) * len(wave) / done > 1.5 * MOST_WORK:
                raise TooLarge
        return list(following.values())

    def _play(self, branch: Branch, following: dict[Hashable, Branch]) -> None:
        assert branch.agenda
        (stage, args), rest = branch.agenda.stage, branch.agenda.rest
        dice, fleet = self._dice, self._fleet
        dice.shooting = stage is shoot
        start = (branch.actor, branch.passed, _NO_MARKS, branch.haste)
        work = 0.0
        for _ in dice.branches():
            dice.shares = None
            units = Loan(fleet, branch.changed)
            scene = _Deferring(units, *branch.setting, dice, [], *start, [])  # type: ignore[call-arg, arg-type]
            stage(scene, *args)
            work += 1 + units.whole * len(fleet.units) / 50
            if work > 500:
                dice.spend(work)
                work = 0

            chance = branch.chance * dice.chance
            calm, plain = branch.no_complication * dice.chance, branch.no_critical * dice.chance
            if marks := scene.marks:
                shares = dice.shares or ("complication" not in marks, "critical" not in marks)
                calm, plain = calm * shares[0], plain * shares[1]

            changed = units.returned()
            setting = branch.setting if (now := _setting_of(scene)) == branch.setting else self._setting(now)
            agenda = self._agenda(scene.later, rest) if scene.later else rest
            key = (
                frozenset(map(id, changed.values())),
                id(setting),
                agenda,
                scene.actor,
                scene.passed,
                scene.haste,
            )
            merged = following if agenda else self._ends
            if twin := merged.get(key):
                twin.chance += chance
                twin.no_complication += calm
                twin.no_critical += plain
            else:
                merged[key] = Branch(changed, setting, *key[3:], agenda, chance, calm, plain)
        dice.spend(work)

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
