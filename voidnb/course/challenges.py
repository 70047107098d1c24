"""The three kinds of challenge, and how the engine marks them. Exact odds judge a decision, never a roll."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from frozendict import frozendict
from msgspec import Struct

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.orders import Order, ShipOrder

from .scoring import Aim, Orders, Score, Verdict
from .wording import tell_order

Value = int | float | str
SLACK = 0.005  # a decision this near to the best is right too


class Challenge(Struct, frozen=True, kw_only=True):
    title: str
    question: str
    hint: str
    lesson: str  # what to take away, shown with the answer
    battle: Callable[[], Battle] | None = None
    side: str | None = None  # whose view the map shows
    show_map: bool = True
    map_options: Mapping[str, Any] = frozendict()  # those of `battle.plot`, such as `marks` and `weapon`

    if TYPE_CHECKING:  # each kind has its own

        @property
        def answer(self) -> Any: ...

    def judge(self, answer: Any) -> Verdict:
        raise NotImplementedError

    @property
    def mistakes(self) -> list[Any]:
        """The wrong answers that the author foresaw."""
        raise NotImplementedError

    @property
    def buttons(self) -> list[Any]:
        """The answers on offer, if it is answered by a button."""
        return []

    def label(self, answer: Any) -> str:
        return words.number(answer) if isinstance(answer, int | float) else str(answer)


class Work(Challenge, frozen=True, kw_only=True):
    """Work a value out. `solve` asks the engine for it, and `wrong` explains each tempting mistake."""

    solve: Callable[[Any], Value]
    answer: Value
    wrong: Mapping[Any, str]

    @property
    def mistakes(self) -> list[Value]:
        return list(self.wrong)

    @property
    def buttons(self) -> list[Value]:
        # Sorted, so that a button's place gives nothing away.
        return sorted({self.answer, *self.wrong}, key=lambda value: (isinstance(value, str), value))

    def judge(self, answer: Value) -> Verdict:
        if answer == self.solve(self.battle() if self.battle else None):
            return Verdict(True, self.lesson)
        return Verdict(False, self.wrong.get(answer, self.hint))


class Option(Struct, frozen=True):
    """One course of action: an order, or several in turn. It may start from a `battle` of its own."""

    label: str
    orders: Orders
    why: str = ""
    battle: Callable[[], Battle] | None = None

    @property
    def first(self) -> Order:
        return self.orders if isinstance(self.orders, Order) else self.orders[0]


class Best(Option, frozen=True):
    """The option that the author holds to be right. The engine still marks it."""


class Scored(Challenge, frozen=True, kw_only=True):
    """A decision, which is right if no other does better by its `aim`."""

    battle: Callable[[], Battle]
    aim: Aim

    def _score(self, option: Option) -> Score | str:
        """The option's score, or the reason that the rules refuse it."""
        try:
            return self.aim.score((option.battle or self.battle)(), option.orders)
        except IllegalOrder as refusal:
            return str(refusal)

    def _mark(self, option: Option, rivals: Sequence[Option]) -> Verdict:
        score = self._score(option)
        if isinstance(score, str):
            return Verdict(False, f"{score} {option.why}".strip())
        others = (other for rival in rivals if isinstance(other := self._score(rival), Score))
        best = self.aim.best((score, *others))
        told = f"{self.aim.title}: {score.told(2)}{'' if score.is_chance else ' on average'}"
        if abs(best.value - score.value) <= SLACK:
            return Verdict(True, " ".join(filter(None, (f"{told}.", option.why, self.lesson))))
        return Verdict(False, f"{told}. The best choice gives {best.told(2)}. {option.why}".strip())


class Decide(Scored, frozen=True, kw_only=True):
    """Choose among a few courses of action, by their labels."""

    options: Sequence[Option]

    @property
    def answer(self) -> str:
        return next(option.label for option in self.options if isinstance(option, Best))

    @property
    def buttons(self) -> list[str]:
        return sorted(option.label for option in self.options)  # authors tend to put the best one last

    def option(self, label: str) -> Option:
        return {option.label: option for option in self.options}[label]

    @property
    def mistakes(self) -> list[str]:
        return [label for label in self.buttons if label != self.answer]

    def judge(self, answer: str) -> Verdict:
        return self._mark(self.option(answer), self.options)


class Give(Scored, frozen=True, kw_only=True):
    """Give the order itself, on its form. Any order that does as well as `answer` is right."""

    answer: ShipOrder
    start: ShipOrder
    wrong: Mapping[Any, str]
    kinds: Sequence[type[ShipOrder]] = ()
    then: Sequence[Order] = ()

    @property
    def mistakes(self) -> list[ShipOrder]:
        return list(self.wrong)

    def label(self, answer: ShipOrder) -> str:
        return tell_order(answer)

    def judge(self, answer: ShipOrder) -> Verdict:
        if refusal := refuse_favours(answer, _favours(self.answer)):
            return Verdict(False, refusal)
        option = Option("", [answer, *self.then], self.wrong.get(answer, ""))
        verdict = self._mark(option, [Option("", [self.answer, *self.then])])
        if verdict.right or option.why:
            return verdict
        return Verdict(False, f"{verdict.words} {self._flown(answer)}".strip())

    def _flown(self, order: ShipOrder) -> str:
        """Where a helm order ends, which is most often where the mistake shows."""
        battle = self.battle()
        if not isinstance(order, Manoeuvre) or battle.why_not(order):
            return ""
        courses = order.courses(battle.position, battle.active.unit)
        end = courses[max(courses)].end
        return f"{'On the best roll it' if len(courses) > 1 else 'It'} ends at {words.place(end.x, end.y)}."


def _parts(order: ShipOrder) -> list[ShipOrder]:
    """The orders that an order carries: its shots, its manoeuvre, the target's reaction."""
    listed = (each for v in order.given().values() for each in (v if isinstance(v, tuple) else (v,)))
    return [each for each in listed if isinstance(each, ShipOrder)]


def _favours(order: ShipOrder) -> list[str]:
    """What an order takes from the GM or from luck, which would let any decision win."""
    names = {"modifier": "one-off modifier", "reroll": "reroll", "buy": "bought Degrees or dice"}
    own = [name for field, name in names.items() if field in order.given()]
    return own + [name for part in _parts(order) for name in _favours(part)]


def refuse_favours(order: ShipOrder, allowed: Sequence[str] = ()) -> str | None:
    extras = [name for name in _favours(order) if name not in allowed]
    return f"This one is to be won by the order alone. Leave out the {extras[0]}." if extras else None
