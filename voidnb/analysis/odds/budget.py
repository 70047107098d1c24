"""The dice of a walk, and the limit on how much work one question may take."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from voidnb.battle.scripts import Script
from voidnb.dice.exact import Branching, outcomes
from voidnb.dice.live import LiveDice, Need, Roll, Throw, key_of
from voidnb.dice.questions import Attempt, Handful, Helm, Pool, PoolResult, Tally
from voidnb.dice.tables import chance_to_pass, pool_table
from voidnb.dice.tallying import with_tallies
from voidnb.rules.actions.attack import Aimed
from voidnb.rules.attacks import Harm, roll_attack
from voidnb.rules.harm import Blow

T = TypeVar("T")
Tallies = tuple[Tally, ...]
Folded = tuple[Blow, float, float, float]  # chances: in all, with no Complication, with no critical

# In runs of a call. Work is counted, not timed, so that a question gets the same answer on any machine.
MOST_WORK = 40_000


class TooLarge(ValueError):
    """A question with too many outcomes to answer exactly."""

    def __init__(self) -> None:
        super().__init__(
            "That has too many outcomes to work out exactly. "
            "Ask about fewer targets, shots or dice at a time, or simulate the battle."
        )


@lru_cache(maxsize=1024)
def _blows(*numbers: Hashable) -> list[Folded]:
    return _folded(outcomes(roll_attack, *numbers))


@lru_cache(maxsize=1024)
def _tallied_blows(test: Pool | Helm | None, harm: Harm, harmless: bool) -> Mapping[Tallies, list[Folded]]:
    tables: dict[Tallies, dict[Blow, float]] = defaultdict(lambda: defaultdict(float))
    for (blow, tallies), chance in outcomes(with_tallies, roll_attack, test, harm).items():
        tables[tallies][Blow(blow.hit, 0, "") if harmless else blow] += chance
    return {tallies: _folded(table) for tallies, table in tables.items()}


def _folded(table: Mapping[Blow, float]) -> list[Folded]:
    """A strike's table with the Wrath die folded into the chances, as it only ever gets reported."""
    sums: dict[int | None, list[float]] = {}  # by Wounds, with None for a miss
    for blow, chance in table.items():
        wounds, wrath = blow.wounds if blow.hit else None, blow.wrath
        chances = sums.get(wounds) or sums.setdefault(wounds, [0.0, 0.0, 0.0])
        chances[0] += chance
        if wrath != "complication":
            chances[1] += chance
        if wrath != "critical":
            chances[2] += chance
    return [(Blow(wounds is not None, wounds or 0, ""), a, b, c) for wounds, (a, b, c) in sums.items()]


def _harmless(test: Pool | Helm | None) -> list[Folded]:
    hits = chance_to_pass(test) if test else 1.0
    misses = 1 - hits
    if isinstance(test, Pool):  # summed afresh, as a tiny chance would be lost in that subtraction
        misses = sum(chance for result, chance in pool_table(test).items() if not result.passed)
    return [(Blow(hit, 0, ""), p, p, p) for hit, p in ((True, hits), (False, misses)) if p]


class BudgetedDice(Branching):
    """Every answer in turn, until the work becomes too much. A test that has been `rolled` has only one."""

    def __init__(self, rolled: Iterable[Roll] = ()) -> None:
        super().__init__()
        self._script = script = Script(None).keeping(rolled)
        self._rolled = LiveDice(self._throw, lambda roll: None, script.luck)
        self.work = 0.0
        self._priced: set[Pool] = set()

    def is_rolled(self, attempt: Attempt | None) -> bool:
        return bool(self._script.luck and attempt and key_of(attempt) in self._script.luck)

    def _throw(self, need: Need) -> Throw:
        """The dice that were rolled, and each face of any more that the test has gained since."""
        kept = self._script.kept(need)
        more = self.totals(Handful(1, need.sides), need.count - len(kept.faces))
        return Throw(need.part, kept.faces + more)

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

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        if self.is_rolled(attempt):
            return self._rolled.run(attempt, rule, *numbers)
        for test in numbers if rule is with_tallies else ():
            if isinstance(test, Pool):
                self._price(test)
        return super().run(attempt, rule, *numbers)

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        return self._rolled.helm(test, attempt) if self.is_rolled(attempt) else super().helm(test)

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        if self.is_rolled(attempt):
            return self._rolled.pool(test, attempt)
        self._price(test)
        return self.answer(pool_table, test)

    def tallied_blows(
        self, aim: Aimed, test: Pool | Helm | None, harmless: bool
    ) -> Mapping[Tallies, list[Folded]]:
        """As `blows`, where points are counted, grouped by what the test spends and earns."""
        if isinstance(test, Pool):
            self._price(test)
        return _tallied_blows(test, aim.harm, harmless)

    def blows(self, aim: Aimed, harmless: bool) -> list[Folded]:
        """Each way that an attack can land. A `harmless` one hits or misses, but causes no Wounds."""
        if isinstance(aim.test, Pool):
            self._price(aim.test)
        if harmless:
            return _harmless(aim.test)
        return _blows(aim.test, aim.harm)
