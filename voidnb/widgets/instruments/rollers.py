"""Dice with no battle: a d100 test and a pool, each with its odds."""

import random
from collections.abc import Iterator

from voidnb.battle import words
from voidnb.dice.live import LiveDice, Need, Roll, Throw
from voidnb.dice.questions import Helm, Pool
from voidnb.dice.tables import chance_to_pass, helm_table, pool_table
from voidnb.plots.cards import dice_html, escape
from voidnb.rules import limits
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Whole
from voidnb.rules.units import Unit
from voidnb.widgets.base.elements import Button, Entry, Html, Row
from voidnb.widgets.base.part import Part
from voidnb.widgets.forms.entries import Dial
from voidnb.widgets.forms.scope import Scope

from .odds_bars import bars_html

USUAL_MOST = {"target": 100, "dice": 20, "dn": 12}


class Gauge(Dial):
    """A slider over the usual values. Its box takes any other."""

    step, ends = 1, ("", "")

    def span(self, ship: Unit | None) -> tuple[float, float]:
        return 1, USUAL_MOST[self.field.name]


class Roller(Part):
    """Set a test, see its odds, and roll it or type what real dice showed."""

    fields: tuple[Field, ...]

    def __init__(self, seed: int | None, **numbers: int) -> None:
        checked = {field.name: field.read(numbers[field.name]) for field in self.fields}
        super().__init__(classes="vn-roller")
        self.last: Roll | None = None
        self._random = random.Random(seed)
        self._gauges = [Gauge(field, self.guard(self._redraw)) for field in self.fields]
        for gauge in self._gauges:
            gauge.refresh(Scope())
            gauge.set(checked[gauge.field.name])
        press = self.guard(lambda: self.roll(self.entry.value))
        self.button = Button("Roll", press, "vn-primary vn-go")
        self.entry: Entry = Entry("I rolled", None, "your dice", press, "vn-typed")
        self._odds, self._result = Html(), Html()
        self.children = (
            *(gauge.widget for gauge in self._gauges),
            self._odds,
            Row(self.button, self.entry),
            self.alert,
            self._result,
        )
        self._redraw()

    def _numbers(self) -> Iterator[int]:
        return (gauge.field.read(gauge.get()) for gauge in self._gauges)

    @property
    def test(self) -> Helm | Pool:
        raise NotImplementedError

    def _chart(self) -> str:
        raise NotImplementedError

    def _redraw(self) -> None:
        self.button.description, self._odds.value = "Roll", ""  # left so if a number is bad
        self.button.description = f"Roll · {words.percent(chance_to_pass(self.test))}"
        self._odds.value = self._chart()

    def roll(self, typed: str = "") -> Roll:
        """Roll the test, or score the dice that were `typed`."""

        def throw(need: Need) -> Throw:
            return need.read(typed) if str(typed).strip() else need.roll(repr(self._random.random()))

        rolls: list[Roll] = []
        dice, test = LiveDice(throw, rolls.append), self.test
        dice.helm(test) if isinstance(test, Helm) else dice.pool(test)
        self.last = rolls[0]
        self.entry.put("")
        self._result.value = (
            f'{dice_html(self.last)}<div role="status">{escape(words.tell_roll(self.last))}</div>'
        )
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

    fields = (Field("target", Whole(-100, 300, help="Skill plus modifiers")),)

    def __init__(self, target: int = 55, seed: int | None = None) -> None:
        super().__init__(seed, target=target)

    @property
    def test(self) -> Helm:
        return Helm(*self._numbers())  # type: ignore[arg-type]

    def _chart(self) -> str:
        return bars_html("Degrees", helm_table(self.test), failure=0)


class PoolRoller(Roller):
    """A pool of d6s against a DN."""

    fields = Field("dice", Whole(1, limits.POOL)), Field("dn", Whole(1, limits.POOL))

    def __init__(self, dice: int = 7, dn: int = 3, seed: int | None = None) -> None:
        super().__init__(seed, dice=dice, dn=dn)

    @property
    def test(self) -> Pool:
        dice, dn = self._numbers()
        return Pool(dice, dn)

    def _chart(self) -> str:
        shifts: dict[int, float] = {}
        for result, chance in pool_table(self.test).items():
            count = result.count if result.passed else -1
            shifts[count] = shifts.get(count, 0) + chance
        return bars_html("Shifts", shifts, failure=-1)
