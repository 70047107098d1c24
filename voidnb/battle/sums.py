"""The tests that an order will make, and the sum behind each, before anyone rolls."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from voidnb.dice.questions import Attempt, Damage, Handful, Helm, Pool, PoolResult, Tally
from voidnb.rules.orders import Order
from voidnb.rules.position import Position, Scene

from . import words

T = TypeVar("T")


class _NotingDice:
    """Dice that give every helm test the same Degrees, fail every other, and note what was asked."""

    def __init__(self, degrees: int) -> None:
        self.degrees = degrees
        self.asked: list[tuple[Attempt, Helm | Pool]] = []
        self._attempt = Attempt("", "")

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        self._attempt = attempt or self._attempt
        return rule(self, *numbers)

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        self.asked.append((attempt or self._attempt, test))
        return min(self.degrees, test.degrees(1))

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        self.asked.append((attempt or self._attempt, test))
        return PoolResult(False, 0, "")

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int:
        return 0

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int:
        return roll.dice + roll.add

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        return tuple(self.total(roll) for _ in range(times))

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[object, Tally]:
        if isinstance(test, Helm):
            return self.helm(test, attempt), Tally(True)
        return self.pool(test, attempt), Tally(False)


def tests_of(position: Position, order: Order, by: str | None) -> list[tuple[Attempt, Helm | Pool]]:
    """The tests that an order makes. A Ram's own follows only the helm results that make contact."""
    longest: list[tuple[Attempt, Helm | Pool]] = []
    for degrees in range(12 if getattr(order, "via", None) else 1):
        dice = _NotingDice(degrees)
        order.play(Scene.of(position, dice), by)
        longest = max(longest, dice.asked, key=len)
    # A side's view has only a guess at what an enemy would roll against it.
    units = position.units
    return [
        (attempt, test) for attempt, test in longest if not getattr(units.get(attempt.who), "unknown", ())
    ]


def explain(position: Position, order: Order, by: str | None) -> str:
    return "\n".join(explain_tests(tests_of(position, order, by))) or "no test"


def explain_tests(tests: list[tuple[Attempt, Helm | Pool]]) -> list[str]:
    lines = []
    for attempt, test in tests:
        line = words.sum_of(attempt, test)
        if attempt.against and attempt.against[0][0] == "the defenders' Icons":
            line = line.partition(" against DN")[0] + " against the defenders' Icons"
        lines.append(f"{attempt.who}, {attempt.what}: {line}" if len(tests) > 1 else line)
    return lines
