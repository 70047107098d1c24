"""What rollers and challenges share: their frame, and the controls for choosing an order."""

from collections.abc import Collection, Iterable, Sequence
from importlib.resources import files
from typing import Any

from ...battle.table import Table
from ...plots.cards import escape
from ...plots.cards.markup import tag
from ...rules.orders import Order
from ..base.elements import Action, Button, Column, Html, Row, Select, mark
from ..base.figure_view import Click
from ..base.part import Part
from ..forms import OrderForm

STYLE = f"<style>{files(__package__).joinpath('course.css').read_text('utf-8')}</style>"


def heading(text: str) -> Html:
    return Html(tag("div", "vn heading", escape(text)))


def beside(pictures: Sequence[Any], desk: Sequence[Any]) -> Row:
    """Pictures on the left, and controls on the right or, on a narrow screen, below."""
    return Row(Column(*pictures, classes="vn-pictures"), Column(*desk, classes="vn-desk"), classes="vn-split")


class LessonPart(Part):
    def __init__(self, classes: str) -> None:
        super().__init__(classes=f"vn-lesson {classes}")

    def hold(self, *children: Any) -> None:
        self.children = (Html(STYLE, "vn-off"), *children)


class Answers(Row):
    """A button for each answer. The one last pressed is marked."""

    def __init__(self, labels: Iterable[str], on_press: Any) -> None:
        super().__init__(classes="vn-replies")
        self._on_press = on_press
        self.offer(labels)

    def offer(self, labels: Iterable[str]) -> None:
        self.labels = list(labels)
        while len(self.children) < len(self.labels):
            self.children += (self._button(len(self.children)),)
        for place, button in enumerate(self.children):
            button.description = self.labels[place] if place < len(self.labels) else ""
            mark(button, "vn-off", place >= len(self.labels))
        mark(self, "vn-stacked", any(len(label) > 16 for label in self.labels))
        self.pick(None)

    def _button(self, place: int) -> Button:
        return Button("", lambda: self._on_press(place))

    def pick(self, picked: int | None) -> None:
        for place, button in enumerate(self.children):
            mark(button, "vn-picked", place == picked)


class OrderPicker(Column):
    """The form for an order, under a menu if there are several kinds to choose from."""

    def __init__(
        self,
        table: Table,
        order: Order,
        kinds: Iterable[type[Order]],
        on_change: Action,
        by: str | None = None,
        skip: Collection[str] = (),
        reactions: bool = False,
    ) -> None:
        super().__init__()
        self._table, self._changed = table, on_change
        self._options: dict[str, Any] = {"by": by, "skip": skip, "reactions": reactions}
        listed = list(kinds)
        offered = listed if type(order) in listed else [type(order), *listed]
        self.menu = Select("Order", self._switch, "vn-off" * (len(offered) == 1))
        self.menu.offer((kind.title, kind) for kind in offered)
        self._show(order)

    def _show(self, order: Order | type[Order]) -> None:
        self.form = OrderForm(self._table, order, on_change=self._changed, **self._options)
        self.menu.chosen = self.form.kind
        self.fill(self.menu, self.form)

    def _switch(self) -> None:
        # Power and turn carry over, so that two manoeuvres can be compared like for like.
        before = self.form.order
        self._show(self.menu.chosen)
        self.form.set(
            **{k: v for k, v in (before.given() if before else {}).items() if k in self.form.controls}
        )
        self._changed()

    def load(self, order: Order) -> None:
        if type(order) not in self.menu.choices:
            titles = ", ".join(kind.title for kind in self.menu.choices)
            raise ValueError(f"{order!r:.80} is not on offer here. Choose from: {titles}.")
        self.form.load(order) if type(order) is self.form.kind else self._show(order)

    def attach(self, table: Table) -> None:
        self._table = table
        self.form.attach(table)

    def take(self, click: Click) -> None:
        """Use a click on the map for a target or a place, if the order has one."""
        if (click.unit and self.form.aim(click.unit)) or self.form.point(click.x, click.y):
            self._changed()
