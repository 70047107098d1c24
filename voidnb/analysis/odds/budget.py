"""The dice of a walk, and the limit on how much work one question may take."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from voidnb.dice.exact import Branching, outcomes
from voidnb.dice.questions import Attempt, Pool, Result
from voidnb.dice.tables import chance_to_pass, pool_table
from voidnb.rules.harm import Blow, strike

T = TypeVar("T")
Shares = tuple[float, float]  # of a Blow's chance: with no Complication, and with no critical

# In runs of one stage. Work is counted, not timed, so that a question gets the same answer on any machine.
MOST_WORK = 40_000


class TooLarge(ValueError):
    """A question with too many outcomes to answer exactly."""

    def __init__(self) -> None:
        super().__init__(
            "That has too many outcomes to work out exactly. "
            "Ask about fewer targets, shots or dice at a time, or simulate the battle."
        )


@lru_cache(maxsize=1024)
def _shots(*numbers: Hashable) -> Mapping[tuple[Blow, Shares], float]:
    """A strike's table with the Wrath die folded into shares, for a stage that only reports it.

    Every Blow claims a mark, so the scene shows whether this Wrath die counts as the order's own.
    """
    sums: dict[int | None, list[float]] = {}  # by Wounds, with None for a miss
    for blow, chance in outcomes(strike, *numbers).items():
        wounds, wrath = blow.wounds if blow.hit else None, blow.wrath
        shares = sums.get(wounds) or sums.setdefault(wounds, [0.0, 0.0, 0.0])
        shares[0] += chance
        if wrath != "complication":
            shares[1] += chance
        if wrath != "critical":
            shares[2] += chance
    return {
        (Blow(wounds is not None, wounds or 0, "critical"), (calm / total, plain / total)): total
        for wounds, (total, calm, plain) in sums.items()
    }


def _harmless(test: Pool) -> Mapping[tuple[Blow, Shares], float]:
    miss = sum(chance for result, chance in pool_table(test).items() if not result.passed)
    chances = (True, chance_to_pass(test)), (False, miss)
    return {(Blow(hit, 0, ""), (1.0, 1.0)): chance for hit, chance in chances if chance}


class BudgetedDice(Branching):
    """Every answer in turn, with fewer for a strike where the difference cannot matter."""

    def __init__(self, harmless: str) -> None:
        super().__init__()
        self.harmless = harmless
        self.folding = False  # the stage lands a Blow, and only reports its Wrath die
        self.shares: Shares = 1.0, 1.0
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
        if not self.folding:
            return super().run(attempt, rule, *numbers)
        harmless = attempt is not None and attempt.who == self.harmless
        blow: T
        blow, self.shares = self.answer(self._blows, harmless, numbers)
        return blow

    def _blows(self, harmless: bool, numbers: tuple[Any, ...]) -> Mapping[tuple[Any, Shares], float]:
        self._price(numbers[0])
        return _harmless(numbers[0]) if harmless else _shots(*numbers)
