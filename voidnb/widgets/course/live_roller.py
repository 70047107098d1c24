"""The live roller: one order in one position, to change and roll as often as you like."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from ...battle import words
from ...battle.battle import Battle
from ...battle.table import Table, as_name
from ...plots.cards import escape, note_html, step_html
from ...plots.cards.markup import tag
from ...plots.map import Chart
from ...rules.errors import remedy
from ...rules.fields import Field, Whole
from ...rules.orders import Order
from ..base.elements import Button, Html, Row, show
from ..base.figure_view import FigureView
from .desk import LessonPart, OrderPicker, beside, heading
from .dials import StatisticDial
from .tally import Counted, Tally

MAP_HEIGHT = 360
TIMES = Field("times", Whole(1, 10_000), True, ...)


class Roller(LessonPart):
    """Every roll starts from the same position, on a private copy of `battle` that is never saved.

    `vary` names the statistics that get a control, and `kinds` the other orders on offer. `tally` is what the
    rolls count, as a title and a function of the battle after one. `side` shows that side's view.
    """

    def __init__(
        self,
        battle: Battle,
        order: Order,
        vary: Iterable[str] = (),
        tally: Counted | None = None,
        by: str | None = None,
        kinds: Iterable[type[Order]] | None = None,
        side: str | None = None,
        seed: int | None = None,
        **map_options: Any,
    ) -> None:
        battle.check(order, by)
        super().__init__("vn-live-roller")
        self._opening, self._first_order = battle.copy(), order
        self._counted, self._by, self._side, self._map_options = tally, as_name(by), side, map_options
        self._ship = self._by or battle.position.active
        self._luck = Random(seed)
        self.battle = self._opening
        self.tally: Tally | None = None
        self._told: list[str] = []
        self._ends: Counter[tuple[float, float]] = Counter()
        self._chart = Chart(self._seen(self.battle))

        changed = self.guard(self._restart)
        reacts = bool(getattr(order, "reaction", None))
        self.picker = OrderPicker(self._seen(self.battle), order, kinds or (), changed, by, reactions=reacts)
        self.dials = {what: StatisticDial(self.battle, self._ship, what, changed) for what in vary}
        self.map, self.bars = FigureView(), FigureView()
        self.map.on_click(self.guard(self.picker.take))
        self._sum, self._result = Html(), Html()
        self._roll = Button("Roll", self.guard(self.roll), "vn-primary")
        self._hundred = Button("Roll 100 times", self.guard(lambda: self.roll(100)))
        buttons = Row(
            self._roll, self._hundred, Button("Reset", self.guard(self.reset)), classes="vn-replies"
        )
        desk = [heading(f"{self._ship}'s order" if kinds else f"{self._ship}: {order.title}"), self.picker]
        for ship in dict.fromkeys(dial.ship for dial in self.dials.values()):
            desk += [heading(f"Change {ship}"), *(d.widget for d in self.dials.values() if d.ship == ship)]
        self.hold(beside([self.map, self.bars], [*desk, self._sum, buttons, self.alert, self._result]))
        self._restart()

    @property
    def order(self) -> Any:
        return self.picker.form.order

    def set(self, order: Order | None = None, **statistics: Any) -> None:
        """Do what the controls do. For another ship's statistic: `set(**{"Gutrippa.defence": 5})`."""
        if strange := [what for what in statistics if what not in self.dials]:
            raise ValueError(
                f"This roller does not vary {strange[0]!r:.80}. {remedy(strange[0], self.dials)}"
            )
        if order is not None:
            self.picker.load(order)
        for what, value in statistics.items():
            self.dials[what].put(value)
        self._restart()

    def reset(self) -> None:
        self.set(self._first_order, **{what: dial.start for what, dial in self.dials.items()})

    def roll(self, times: int = 1) -> None:
        if self.tally is None:
            raise ValueError(self._refusal)
        for _ in range(TIMES.read(times)):
            after = self.battle.copy(self._luck.getrandbits(48))
            after.do(self.order, by=self._by)
            self.tally.add(after)
            self._ends[after[self._ship].x, after[self._ship].y] += 1
        if times == 1:
            self._result.value = step_html(self._seen(after).steps[-1])
            self._draw(after, around=self._frame_kept())
            return
        self._result.value = note_html(self.tally.verdict)
        moves = len(self._ends) > 1 or getattr(self.order, "is_helm", False)
        self._draw(self.battle, self.order, ends=[(*at, count) for at, count in self._ends.items() if moves])

    def _frame_kept(self) -> list[tuple[float, float]]:
        """Places that fill the map as it is, so that it does not zoom in on each roll's result."""
        (left, right), (low, high) = (self.map.figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
        margin = min(right - left, high - low) * 0.12
        return [(left + margin, low + margin), (right - margin, high - margin)]

    def _seen(self, battle: Battle) -> Table:
        return battle.view(self._side) if self._side else battle

    def _restart(self) -> None:
        """The question has changed, so the rolls so far no longer count."""
        changed = self._opening.copy()
        for dial in self.dials.values():
            dial.apply(changed)
        if changed.position != self.battle.position:
            self.battle = changed.copy()
            self.picker.attach(self._seen(self.battle))
        table, order = self._seen(self.battle), self.order
        self._refusal = self.picker.form.problem or table.why_not(order, self._by)
        self.tally, self._told, self._result.value = None, [], ""
        self._ends.clear()
        self._roll.disabled = self._hundred.disabled = True
        if self._refusal:
            self._sum.value, self._roll.description = note_html(self._refusal, "bad"), "Roll"
        else:
            self._price(table, order)
        self._draw(self.battle, order)

    def _price(self, table: Table, order: Order) -> None:
        self._refusal = "These odds are too large to work out. Make the pools smaller."
        self.tally, self._refusal = Tally(self.battle, order, self._by, self._counted), None
        odds, sums = table.odds(order, self._by), table.explain(order, self._by)
        self._told = [*(f"{line[0].upper()}{line[1:]}." for line in sums.splitlines()), odds.sentence]
        self._sum.value = tag("div", "vn note info", "<br>".join(map(escape, self._told)))
        tested = odds.success is not None and sums != "no test"
        self._roll.description = f"Roll · {words.percent(odds.success)}" if tested else "Give the order"
        self._roll.disabled = self._hundred.disabled = False

    def _draw(self, battle: Battle, order: Order | None = None, **options: Any) -> None:
        self._chart.table = self._seen(battle)
        options = {"height": MAP_HEIGHT, "by": self._by, **self._map_options, **options}
        self.map.show(self._chart.figure(order, **options), repr(self._chart.table))
        show(self.bars, self.tally)
        if self.tally:
            self.bars.show(self.tally.figure(), repr(self.tally))

    def summary(self) -> str:
        dials = (f"{what} {dial.value}".removesuffix(".0") for what, dial in self.dials.items())
        lines = [f"Live roller: {self.order!r}", ", ".join(dials), self._refusal, *self._told]
        return "\n".join(filter(None, [*lines, repr(self.tally) if self.tally else ""]))

    def picture(self) -> Any:
        return self.map.figure
