"""The live roller: one order in one position, to change and roll as often as you like."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from random import Random
from typing import Any

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.battle.sums import tests_of
from voidnb.course.scoring import Aim
from voidnb.course.tally import RollCounts
from voidnb.course.wording import tell_order, tell_sums
from voidnb.dice.seeds import seed_or_new
from voidnb.plots.cards import step_html
from voidnb.plots.style import Json
from voidnb.rules.errors import remedy
from voidnb.rules.fields import Field
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.kinds import Whole
from voidnb.rules.orders import Order
from voidnb.screens.base import Node, Screen, button, column, html, note, notices, row, text

from .order_picker import OrderPicker
from .parts import LessonMap, beside, panel, prose, title
from .statistic import Statistic

TIMES = Field("times", Whole(1, 10_000))


class RollerScreen(Screen):
    """Every roll starts from the same position, on a private copy of `battle` that is never saved.

    `vary` names the statistics that get a control, and `kinds` the other orders on offer. `tally` is what the
    rolls count; by default a manoeuvre's track, or else passes.
    """

    tally: RollCounts | None
    _rolled: Battle | None  # the battle after a single roll
    _refusal: str

    def __init__(
        self,
        battle: Battle,
        order: Order,
        vary: Iterable[str] = (),
        tally: Aim | None = None,
        kinds: Iterable[type[Order]] = (),
        seed: int | None = None,
        **map_options: Any,
    ) -> None:
        battle.check(order)
        self.battle = self._opening = battle.copy()
        self._first_order, self._counted, self._luck = order, tally, Random(seed_or_new(seed))
        self._ship = ship = battle.active.name
        self._map = LessonMap(self.battle, **map_options)
        reacts = bool(getattr(order, "reaction", None))
        self._picker = OrderPicker(self.battle, order, kinds, self._restart, reactions=reacts)
        self._statistics = {what: Statistic(self.battle, ship, what, self._restart) for what in vary}
        self._restart()

    @property
    def order(self) -> Any:
        return self._picker.form.order

    def set(self, order: Order | None = None, **statistics: Any) -> None:
        """Do what the controls do. For another ship's statistic: `set(**{"Gutrippa.defence": 5})`."""
        if strange := [what for what in statistics if what not in self._statistics]:
            raise ValueError(
                f"This roller does not vary {strange[0]!r:.80}. {remedy(strange[0], self._statistics)}"
            )
        values = {what: self._statistics[what].read(value) for what, value in statistics.items()}
        if order is not None:
            self._picker.load(order)
        for what, value in values.items():
            self._statistics[what].value = value
        self._restart()

    def reset(self) -> None:
        self.set(self._first_order, **{what: each.start for what, each in self._statistics.items()})

    def roll(self, times: int = 1) -> None:
        if self.tally is None:
            raise ValueError(self._refusal)
        for _ in range(TIMES.read(times)):
            after = self.battle.copy(self._luck.getrandbits(48))
            after.do(self.order)
            self.tally.add(after)
            self._ends[after[self._ship].x, after[self._ship].y] += 1
        self._rolled = after if times == 1 else None
        self.changed()

    def _restart(self) -> None:
        """The question has changed, so the rolls so far no longer count."""
        self.tally = self._rolled = None
        self._ends: Counter[tuple[float, float]] = Counter()
        self._told: list[str] = []
        self._roll_label, self._refusal = "Roll", ""
        try:
            self._price()
        except ValueError as refusal:
            self._refusal = str(refusal)
        self.changed()

    def _price(self) -> None:
        changed = self._opening.copy()
        for statistic in self._statistics.values():
            statistic.apply(changed)
        self.battle = self._picker.form.battle = battle = changed.copy()
        self._picker.form.catch_up()
        order = self._picker.form.value
        odds = battle.odds(order)
        self.tally = RollCounts(battle, order, self._counted)
        self._told = [*tell_sums(battle, order), odds.sentence]
        is_tested = tests_of(battle.position, order, None)
        self._roll_label = f"Roll · {words.percent(odds.success or 0)}" if is_tested else "Give the order"

    def _by_ship(self) -> Iterator[Node]:
        for ship, listed in groupby(self._statistics.values(), lambda each: each.ship):
            yield column(text(f"Change {ship}", "heading"), *listed, key=ship)

    def describe(self) -> Node:
        picker, tally, why = self._picker, self.tally, self._refusal or None
        if self._rolled:
            result = html(step_html(self._rolled.steps[-1]))
        else:
            result = note(tally.verdict) if tally and tally.rolls else None
        return panel(
            beside(
                column(self._map.node(self.picture(), picker.click), result),
                title(
                    f"{self._ship}'s order"
                    if len(picker.kinds) > 1
                    else f"{self._ship}: {picker.kinds[0].title}"
                ),
                picker,
                *self._by_ship(),
                row(
                    button(self._roll_label, self.roll, "primary grow", why=why, key="Roll", repeats=True),
                    button("Roll 100 times", lambda: self.roll(100), why=why, repeats=True),
                    button("Reset", self.reset),
                ),
                notices(),
                note(why, "bad") or prose(*self._told, classes="aside"),
            ),
            html(tally.html()) if tally else None,
        )

    def picture(self) -> Json:
        moves = len(self._ends) > 1 or isinstance(self.order, Manoeuvre)
        ends = [(*at, count) for at, count in self._ends.items() if moves]
        drawn = self._map.figure(self.battle, self.order, ends=ends, picking=self._picker.is_picking)
        return self._map.keeping_frame(self._rolled, drawn) if self._rolled else drawn

    def summary(self) -> str:
        varied = (f"{what} {each.value}".removesuffix(".0") for what, each in self._statistics.items())
        lines = [
            f"Live roller: {tell_order(self.order) if self.order else ''}",
            ", ".join(varied),
            self._refusal,
        ]
        return "\n".join(filter(None, [*lines, *self._told, repr(self.tally) if self.tally else ""]))
