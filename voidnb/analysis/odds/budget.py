"""The dice of a walk, and the limit on how much work one question may take."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from ...dice.exact import Branching, outcomes
from ...dice.questions import Attempt, Pool, Result
from ...dice.tables import chance_to_pass, pool_table
from ...rules.harm import Blow, strike

T = TypeVar("T")

# In runs of one stage. Work is counted, not timed, so that a question gets the same answer on any machine.
MOST_WORK = 40_000


class TooLarge(ValueError):
    """A question with too many outcomes to answer exactly."""

    def __init__(self) -> None:
        super().__init__(
            "That has too many outcomes to work out exactly. "
            "Ask about fewer targets, shots or dice at a time, or estimate it with vn.simulate."
        )


@lru_cache(maxsize=1024)
def _shots(*numbers: Hashable) -> Mapping[tuple[Blow, float, float], float]:
    """A strike's table with the Wrath die folded into shares, for a stage that only reports it.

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


class BudgetedDice(Branching):
    """Every answer in turn, with fewer for a strike where the difference cannot matter."""

    def __init__(self, harmless: str) -> None:
        super().__init__()
        self.harmless = harmless
        self.folding = False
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
            if self.folding:
                shot = self.answer(_shots, *numbers)
                self.shares = shot[1:]
                return cast(T, shot[0])
        return super().run(attempt, rule, *numbers)
