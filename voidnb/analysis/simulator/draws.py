"""Dice that answer a question with one draw from its exact table."""

import random
from bisect import bisect
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial, reduce
from itertools import accumulate
from typing import Any, TypeVar

from voidnb.dice.live import LiveDice, Need, Roll, Throw
from voidnb.dice.questions import NO_LUCK, Attempt, Damage, Handful, Helm, Pool, PoolResult, Tally
from voidnb.dice.tables import damage_table, helm_table, pool_table, tallied_table, total_table

T = TypeVar("T")
FAIR_TRIES = 2000

Ladder = tuple[list[Any], list[float]]


def _ladders(table: Callable[..., Mapping[Any, float]]) -> Callable[..., Ladder]:
    """For each question, its answers and the rungs between them on a scale from 0 to 1."""

    @lru_cache(maxsize=8192)
    def ladder(question: Hashable) -> Ladder:
        chances = table(question)
        return list(chances), list(accumulate(chances.values()))[:-1]

    return ladder


_helm, _pool, _damage = _ladders(helm_table), _ladders(pool_table), _ladders(damage_table)
_total, _tallied = _ladders(total_table), _ladders(tallied_table)


def _throw(generator: random.Random, loaded: bool, need: Need) -> Throw:
    faces = range(1, need.sides + 1)
    weights = [generator.expovariate(1) ** 3 for _ in faces] if loaded else None
    return Throw(need.part, tuple(generator.choices(faces, weights, k=need.count)))


class TableDice:
    def __init__(self, seed: int) -> None:
        generator = random.Random(seed)
        self._random = generator.random
        self._real = LiveDice(partial(_throw, generator, False), lambda roll: None)

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        answers, rungs = _helm(test)
        answer: int = answers[bisect(rungs, self._random())]
        return answer

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        answers, rungs = _pool(test)
        answer: PoolResult = answers[bisect(rungs, self._random())]
        return answer

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int:
        answers, rungs = _damage(roll)
        answer: int = answers[bisect(rungs, self._random())]
        return answer

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int:
        answers, rungs = _total(roll)
        answer: int = answers[bisect(rungs, self._random())]
        return answer

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        return tuple(self.total(roll) for _ in range(times))

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[Any, Tally]:
        if test.luck != NO_LUCK:  # such tests are so varied that rolling is quicker than making their tables
            return self._real.tallied(test)
        answers, rungs = _tallied(test)
        answer: tuple[Any, Tally] = answers[bisect(rungs, self._random())]
        return answer

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        return rule(self, *numbers)


class MatchedDice:
    """Repeats the draws of `TableDice`, and finds faces for each from a separate stream.

    It rolls until the faces give the answer drawn, so they are as likely as real dice would make them. A very
    rare answer could take millions of tries, so after `FAIR_TRIES` it loads the dice, in a new way each time.
    """

    def __init__(self, seed: int) -> None:
        self._draws, self._faces = TableDice(seed), random.Random(f"faces {seed}")
        self.throws: list[Throw] = []

    def _match(self, ask: Callable[[TableDice | LiveDice], T]) -> T:
        answer, tries = ask(self._draws), 0
        while True:
            rolls: list[Roll] = []
            if ask(LiveDice(partial(_throw, self._faces, tries > FAIR_TRIES), rolls.append)) == answer:
                self.throws += [throw for roll in rolls for throw in roll.throws]
                return answer
            tries += 1

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        return self._match(lambda dice: dice.helm(test, attempt))

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        return self._match(lambda dice: dice.pool(test, attempt))

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int:
        return self._match(lambda dice: dice.damage(roll, attempt))

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int:
        return self._match(lambda dice: dice.total(roll, attempt))

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        answers = tuple(self.total(roll, attempt) for _ in range(times))
        self.throws[-times:] = [reduce(Throw.plus, self.throws[-times:])]
        return answers

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[Any, Tally]:
        return self._match(lambda dice: dice.tallied(test, attempt))

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        return rule(self, *numbers)
