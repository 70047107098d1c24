"""Running a sub-rule so that its answer comes with the luck that its tests used and earned."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar, cast

from .questions import Attempt, Dice, Helm, Pool, PoolResult, Tally, after_damage

T = TypeVar("T")
Tallied = tuple[Any, tuple[Tally, ...]]


class TallyingDice(Dice, Protocol):
    """The sources that run a sub-rule themselves, where others look its outcomes up."""

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[Any, Tally]: ...


class _Tallying:
    def __init__(self, dice: TallyingDice) -> None:
        self._dice, self.damage, self.total = dice, dice.damage, dice.total
        self.totals = dice.totals
        self.tallies: tuple[Tally, ...] = ()
        self.is_finished = False

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        return cast(int, self._test(test, attempt))

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        return cast(PoolResult, self._test(test, attempt))

    def _test(self, test: Helm | Pool, attempt: Attempt | None) -> object:
        answer, tally = self._dice.tallied(test, attempt)
        self.tallies += (tally,)
        return answer

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        if rule is after_damage:  # left as a tail call, which the exact odds can merge
            self.is_finished, (roll, *rest) = True, numbers
            return cast(T, self._dice.run(attempt, after_damage, roll, _finish, self.tallies, *rest))
        answer, tallies = self._dice.run(attempt, with_tallies, rule, *numbers)
        self.tallies += tallies
        return cast(T, answer)


def _finish(
    extra: int, tallies: tuple[Tally, ...], finish: Callable[..., Any], *numbers: Hashable
) -> Tallied:
    return finish(extra, *numbers), tallies


def with_tallies(dice: TallyingDice, rule: Callable[..., Any], *numbers: Hashable) -> Tallied:
    """A sub-rule for `Dice.run`, which answers as `rule` does, and with a tally for each of its tests."""
    answer = rule(tallying := _Tallying(dice), *numbers)
    return answer if tallying.is_finished else (answer, tallying.tallies)


def ask(dice: Dice, test: Helm | Pool) -> int | PoolResult:
    return dice.helm(test) if isinstance(test, Helm) else dice.pool(test)
