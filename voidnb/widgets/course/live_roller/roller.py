"""The roller on screen: its map, its controls and its buttons."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from voidnb.analysis.odds import TooLarge
from voidnb.api import Battle
from voidnb.battle import words
from voidnb.battle.sums import tests_of
from voidnb.course.scoring import Aim
from voidnb.course.wording import tell_sums
from voidnb.plots.cards import note_html, step_html
from voidnb.plots.map import Chart
from voidnb.rules.errors import remedy
from voidnb.rules.fields import Field
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.kinds import Whole
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Button, Html, Row, show
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.course.controls.frame import LessonPart, beside, heading, lines_html
from voidnb.widgets.course.controls.order_picker import OrderPicker

from .statistic_control import StatisticControl
from .tally import Tally

MAP_HEIGHT = 360
TIMES = Field("times", Whole(1, 10_000))


class Roller(LessonPart):
    """Every roll starts from the same position, on a private copy of `battle` that is never saved.

    `vary` names the statistics that get a control, and `kinds` the other orders on offer. `tally` is what the
    rolls count; by default a manoeuvre's track, or else passes.
    """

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
        super().__init__("vn-live-roller")
        self._opening, self._first_order = battle.copy(), order
        self._counted, self._map_options = tally, map_options
        self._ship = battle.active.name
        self._luck = Random(seed)
        self.battle = self._opening
        self.tally: Tally | None = None
        self._told: list[str] = []
        self._ends: Counter[tuple[float, float]] = Counter()
        self._chart = Chart(self.battle)

        changed = self.guard(self._restart)
        reacts = bool(getattr(order, "reaction", None))
        self.picker = OrderPicker(self.battle, order, kinds, changed, reactions=reacts)
        self.statistics = {what: StatisticControl(self.battle, self._ship, what, changed) for what in vary}
        self.map, self.bars = FigureView(), FigureView()
        self.map.on_click(self.guard(self.picker.take))
        self._sum, self._result = Html(), Html()
        self._roll = Button("Roll", self.guard(self.roll), "vn-primary")
        self._hundred = Button("Roll 100 times", self.guard(lambda: self.roll(100)))
        buttons = Row(
            self._roll, self._hundred, Button("Reset", self.guard(self.reset)), classes="vn-replies"
        )
        title = heading(f"{self._ship}'s order" if kinds else f"{self._ship}: {order.title}")
        controls = [title, self.picker, *self._by_ship(), self._sum, buttons, self.alert]
        self.hold(beside([self.map, self.bars, self._result], controls))
        self._restart()

    def _by_ship(self) -> Iterator[Any]:
        """The statistics' controls, under a heading for each ship."""
        controls = self.statistics.values()
        for ship in dict.fromkeys(control.ship for control in controls):
            yield heading(f"Change {ship}")
            yield from (control.widget for control in controls if control.ship == ship)

    @property
    def order(self) -> Any:
        return self.picker.form.order

    def set(self, order: Order | None = None, **statistics: Any) -> None:
        """Do what the controls do. For another ship's statistic: `set(**{"Gutrippa.defence": 5})`."""
        if strange := [what for what in statistics if what not in self.statistics]:
            raise ValueError(
                f"This roller does not vary {strange[0]!r:.80}. {remedy(strange[0], self.statistics)}"
            )
        if order is not None:
            self.picker.load(order)
        for what, value in statistics.items():
            self.statistics[what].put(value)
        self._restart()

    def reset(self) -> None:
        self.set(self._first_order, **{what: control.start for what, control in self.statistics.items()})

    def roll(self, times: int = 1) -> None:
        if self.tally is None:
            raise ValueError(self._refusal)
        for _ in range(TIMES.read(times)):
            after = self.battle.copy(self._luck.getrandbits(48))
            after.do(self.order)
            self.tally.add(after)
            self._ends[after[self._ship].x, after[self._ship].y] += 1
        if times == 1:
            self._result.value = step_html(after.steps[-1])
            self._draw(after, around=self._frame_kept())
            return
        self._result.value = note_html(self.tally.verdict)
        moves = len(self._ends) > 1 or isinstance(self.order, Manoeuvre)
        self._draw(self.battle, self.order, ends=[(*at, count) for at, count in self._ends.items() if moves])

    def _frame_kept(self) -> list[tuple[float, float]]:
        """Places that fill the map as it is, so that it does not zoom in on each roll's result."""
        (left, right), (low, high) = (self.map.figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
        margin = min(right - left, high - low) * 0.12
        return [(left + margin, low + margin), (right - margin, high - margin)]

    def _restart(self) -> None:
        """The question has changed, so the rolls so far no longer count."""
        changed = self._opening.copy()
        for control in self.statistics.values():
            control.apply(changed)
        if changed.position != self.battle.position:
            self.battle = changed.copy()
            self.picker.attach(self.battle)
        order = self.order
        self._refusal = self.picker.form.problem or self.battle.why_not(order)
        self.tally, self._told, self._result.value = None, [], ""
        self._ends.clear()
        self._roll.disabled = self._hundred.disabled = True
        if not self._refusal:
            try:
                self.tally = Tally(self.battle, order, self._counted)
            except TooLarge as refusal:
                self._refusal = str(refusal)
        if self._refusal:
            self._sum.value, self._roll.description = note_html(self._refusal, "bad"), "Roll"
        else:
            self._price(order)
        self._draw(self.battle, order)

    def _price(self, order: Order) -> None:
        odds = self.battle.odds(order)
        self._told = [*tell_sums(self.battle, order), odds.sentence]
        self._sum.value = lines_html(self._told)
        tested = tests_of(self.battle.position, order, None)
        self._roll.description = f"Roll · {words.percent(odds.success or 0)}" if tested else "Give the order"
        self._roll.disabled = self._hundred.disabled = False

    def _draw(self, battle: Battle, order: Order | None = None, **options: Any) -> None:
        self._chart.table = battle
        options = {"height": MAP_HEIGHT, **self._map_options, **options}
        self.map.show(self._chart.figure(order, **options), repr(self._chart.table))
        show(self.bars, self.tally)
        if self.tally:
            self.bars.show(self.tally.figure(), repr(self.tally))

    def summary(self) -> str:
        varied = (f"{what} {control.value}".removesuffix(".0") for what, control in self.statistics.items())
        lines = [f"Live roller: {self.order!r}", ", ".join(varied), self._refusal, *self._told]
        return "\n".join(filter(None, [*lines, repr(self.tally) if self.tally else ""]))

    def picture(self) -> Any:
        return self.map.figure
