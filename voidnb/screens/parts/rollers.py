"""Dice with no battle: a d100 test and a pool, each with its odds."""

import random
from collections.abc import Iterator

from voidnb.battle import words
from voidnb.dice.live import LiveDice, Need, Roll, Throw
from voidnb.dice.questions import Helm, Pool
from voidnb.dice.seeds import seed_or_new
from voidnb.dice.tables import chance_to_pass, helm_table, pool_table
from voidnb.plots.cards import dice_html, escape, mark_terms
from voidnb.rules import limits
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Whole
from voidnb.rules.units import Unit
from voidnb.screens.base import Node, Screen, box, button, column, entry, html, notices, row
from voidnb.screens.forms.entries import Dial

from .chances import chances_bar
from .dice_tray import TYPED

USUAL_MOST = {"target": 100, "dice": 20, "dn": 12}


class Gauge(Dial):
    """A slider over the usual values. Its box takes any other."""

    def span(self, ship: Unit | None) -> tuple[float, float]:
        return 1, USUAL_MOST[self.field.name]


class Roller(Screen):
    """Set a test, see its odds, and roll it or type what real dice showed."""

    fields: tuple[Field, ...]
    counts: str  # what a pass earns

    def __init__(self, seed: int | None, **numbers: int) -> None:
        self.last: Roll | None = None
        self._random, self._typed = random.Random(seed_or_new(seed)), ""
        self._gauges = [Gauge(field, lambda: None) for field in self.fields]
        for gauge in self._gauges:
            gauge.set(gauge.field.read(numbers[gauge.field.name]))

    def _numbers(self) -> Iterator[int]:
        return (gauge.read() for gauge in self._gauges)

    @property
    def test(self) -> Helm | Pool:
        raise NotImplementedError

    def _bar(self) -> Node:
        raise NotImplementedError

    def describe(self) -> Node:
        why = next(filter(None, (gauge.problem() for gauge in self._gauges)), None)
        label = "Roll" if why else f"Roll · {words.percent(chance_to_pass(self.test))}"

        def roll() -> None:
            self.roll(self._typed)

        told = self.last and dice_html(self.last) + mark_terms(escape(words.tell_roll(self.last)))
        return column(
            *(gauge.describe() for gauge in self._gauges),
            not why
            and html(mark_terms(f"The chance of failing, and of each number of {self.counts}:"), "aside"),
            not why and self._bar(),
            row(
                button(label, roll, "primary go", why=why, key="Roll", repeats=True),
                entry(
                    TYPED,
                    self._typed,
                    self.setter("_typed"),
                    "bare typed",
                    enter=roll,
                    placeholder="your dice",
                ),
                classes="nowrap",
            ),
            notices(),
            box(html(told or ""), role="status"),
            classes="panel narrow",
        )

    def roll(self, typed: str = "") -> Roll:
        """Roll the test, or score the dice that were `typed`."""

        def throw(need: Need) -> Throw:
            return need.read(typed) if str(typed).strip() else need.roll(repr(self._random.random()))

        rolls: list[Roll] = []
        dice, test = LiveDice(throw, rolls.append), self.test
        dice.helm(test) if isinstance(test, Helm) else dice.pool(test)
        self.last, self._typed = rolls[0], ""
        self.changed()
        return self.last

    def summary(self) -> str:
        test = self.test
        what = (
            f"d100, {test.target} or less"
            if isinstance(test, Helm)
            else f"{test.dice}d6 against DN {test.dn}"
        )
        told = f"{what}: passes {words.percent(chance_to_pass(test))} of the time."
        return f"{told} {words.tell_roll(self.last)}" if self.last else told


class D100Roller(Roller):
    """A helm test against any target."""

    fields, counts = (Field("target", Whole(-100, 300, help="Skill plus modifiers")),), "Degrees"

    def __init__(self, target: int = 55, seed: int | None = None) -> None:
        super().__init__(seed, target=target)

    @property
    def test(self) -> Helm:
        return Helm(next(self._numbers()))

    def _bar(self) -> Node:
        return chances_bar(self.counts, helm_table(self.test), failure=0)


class PoolRoller(Roller):
    """A pool of d6s against a DN."""

    fields, counts = (Field("dice", Whole(1, limits.POOL)), Field("dn", Whole(1, limits.POOL))), "Shifts"

    def __init__(self, dice: int = 7, dn: int = 3, seed: int | None = None) -> None:
        super().__init__(seed, dice=dice, dn=dn)

    @property
    def test(self) -> Pool:
        dice, dn = self._numbers()
        return Pool(dice, dn)

    def _bar(self) -> Node:
        shifts: dict[int, float] = {}
        for result, chance in pool_table(self.test).items():
            count = result.count if result.passed else -1
            shifts[count] = shifts.get(count, 0) + chance
        return chances_bar(self.counts, shifts, failure=-1)
