"""Dice that give every answer in turn, so that running a rule again and again finds its exact odds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import repeat
from typing import Any, TypeVar, cast

from .questions import Attempt, Damage, Handful, Helm, Pool, PoolResult, Tally, after_damage
from .tables import damage_table, helm_table, icon_chances, pool_table, tallied_table, total_table

T = TypeVar("T")


class Branching:
    """A source of dice for `for _ in dice.branches(): rule(dice)`. `chance` is that of the latest run."""

    def __init__(self) -> None:
        self.chance = 1.0
        self._answers: list[tuple[Any, float]] = []  # this run's, each with its chance
        self._untried: list[Iterator[tuple[Any, float]]] = []  # the other answers to the same questions
        self._asked = 0

    def branches(self) -> Iterator[None]:
        self._answers, self._untried = [], []
        answers, untried = self._answers, self._untried
        while True:
            self.chance, self._asked = 1.0, 0
            yield
            while untried:
                if following := next(untried[-1], None):
                    answers[-1] = following
                    break
                del answers[-1], untried[-1]
            else:
                return

    def answer(self, table: Callable[..., Mapping[T, float]], *question: Any) -> T:
        """This run's answer. `table(*question)` is only looked up when the question is new."""
        if self._asked == len(self._answers):
            self._untried.append(iter(table(*question).items()))
            self._answers.append(next(self._untried[-1]))
        answer: T
        answer, chance = self._answers[self._asked]
        self._asked += 1
        self.chance *= chance
        return answer

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        return self.answer(helm_table, test)

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        return self.answer(pool_table, test)

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int:
        return self.answer(damage_table, roll)

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int:
        return self.answer(total_table, roll)

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        return tuple(self.total(roll) for _ in range(times))

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[Any, Tally]:
        return self.answer(tallied_table, test)

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        return cast(T, self.answer(outcomes, rule, *numbers))


class _LastRoll(tuple[Any, ...]):
    """The arguments of the `after_damage` with which a sub-rule ends, handed back unrolled."""


class _Gathering(Branching):
    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        return cast(T, _LastRoll(numbers)) if rule is after_damage else super().run(attempt, rule, *numbers)


@lru_cache(maxsize=4096)
def outcomes(rule: Callable[..., Any], *numbers: Hashable) -> Mapping[Any, float]:
    """The chance of each answer that `rule(dice, *numbers)` can give."""
    table: dict[Any, float] = {}
    # Branches that differ only in how many Extra Damage dice they end with are rolled together.
    endings: dict[tuple[Any, ...], dict[int, float]] = defaultdict(dict)
    dice = _Gathering()
    for _ in dice.branches():
        answer = rule(dice, *numbers)
        tally, key = (endings[answer[1:]], answer[0].dice) if type(answer) is _LastRoll else (table, answer)
        tally[key] = tally.get(key, 0.0) + dice.chance
    for (finish, *facts), handfuls in endings.items():
        chances = icon_chances(handfuls)
        for answer, chance in zip(
            map(finish, range(len(chances)), *map(repeat, facts)), chances, strict=True
        ):
            if chance:
                table[answer] = table.get(answer, 0.0) + chance
    return table
