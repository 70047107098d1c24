"""A choice of orders, with the form for the one that is chosen."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from voidnb.api import BattleOrView
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.widgets.base.elements import Action, Column, Html, Select, is_shown, show
from voidnb.widgets.forms.fieldset import EXTRAS
from voidnb.widgets.forms.form import OrderForm
from voidnb.widgets.forms.pickers import Named

from .order_words import about_html

NEAREST = 6  # enemies tried when looking for a shot


class OrderMenu(Column):
    """Each form is built when first chosen, and keeps what was entered until the Turn ends."""

    def __init__(self, chosen: Action, changed: Action) -> None:
        self.select = Select("Order", chosen, "vn-chooser")
        self.target: str | None = None  # a form that is opened starts aimed at this
        self._changed = changed
        self._forms: dict[type[Order], OrderForm] = {}
        self._filled: dict[type[Order], tuple[object, Position]] = {}  # for whose Turn, and at what moment
        self._about, self._stack = Html(classes="vn-aside"), Column()
        super().__init__(self.select, self._about, self._stack)

    @property
    def kind(self) -> Any:
        return self.select.chosen

    @property
    def form(self) -> OrderForm | None:
        return self._forms.get(self.kind)

    def offer(self, kinds: Sequence[type[Order]], chosen: Any = ...) -> None:
        self.select.offer(((kind.title, kind) for kind in kinds), chosen)
        show(self.select, len(kinds) > 1)

    def choose(self, kind: type[Order]) -> None:
        """Turn to a kind of order, even one that was not on offer."""
        self.offer(list(dict.fromkeys([*self.select.choices, kind])), kind)

    def redraw(self, table: BattleOrView, by: str | None) -> None:
        kind, position = self.kind, table.position
        was_shown = kind in self._forms and is_shown(self._forms[kind])
        if kind and kind not in self._forms:
            form = self._forms[kind] = OrderForm(table, kind, by=by, on_change=self._changed)
            form.unfollow()
            self._stack.children += (form,)
        for each, form in self._forms.items():
            show(form, each is kind)
        self._about.value = about_html(kind, named=is_shown(self.select)) if kind else ""
        if not kind:
            return
        form = self._forms[kind]
        form.table, form.by = table, by
        form.redraw()
        turn = by or position.active, position.round
        last_turn, then = self._filled.get(kind, (turn, position))
        self._filled[kind] = turn, position
        if then is not position:
            _clear_stale(form, same_turn=last_turn == turn)
        elif last_turn != turn:
            form.fieldset.load({})
        if self.target and not was_shown and issubclass(kind, ShipOrder):
            form.aim(self.target)
        if then is not position or not was_shown:
            _find_shot(form, table, by)


def _clear_stale(form: OrderForm, same_turn: bool) -> None:
    """The battle has moved on since the form was filled in."""
    if not same_turn:
        form.fieldset.load({})
    elif issubclass(form.kind, ShipOrder):
        # A one-off modifier must not ride along to the next order.
        form.fieldset.forget(("officer", "reaction", *EXTRAS))
    else:
        edited = form.controls.get("target")  # the GM may have more to change in the same unit
        form.fieldset.load({"target": edited.get()} if edited else {})


def _find_shot(form: OrderForm, table: BattleOrView, by: str | None) -> None:
    """Move on from a weapon that has fired or does not bear, and from a target that nobody picked."""
    weapon, target, order = form.controls.get("weapon"), form.controls.get("target"), form.order
    if not (isinstance(weapon, Named) and isinstance(target, Named) and order):
        return
    targets = [order.target] if target.picked else target.widget.choices[:NEAREST]
    for name, gun in product(targets, (order.weapon, *weapon.widget.choices)):
        if not table.why_not(order.but(target=name, weapon=gun), by):
            target.widget.chosen, weapon.widget.chosen = name, gun
            return
