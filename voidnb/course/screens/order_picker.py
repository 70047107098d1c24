"""The controls for choosing an order."""

from collections.abc import Collection, Iterable

from voidnb.battle.perspective import Perspective
from voidnb.rules.orders import Order
from voidnb.screens.base import Handler, Node, Option, choice, column, text
from voidnb.screens.forms import OrderForm
from voidnb.screens.forms.form import kind_of
from voidnb.screens.parts.helm_icons import HELM_TILES


class OrderPicker:
    """The form for an order, under a button for each kind if there are several."""

    def __init__(
        self,
        battle: Perspective,
        order: Order,
        kinds: Iterable[type[Order]],
        on_change: Handler,
        skip: Collection[str] = (),
        reactions: bool = False,
    ) -> None:
        self._changed, self._skip, self._reactions = on_change, skip, reactions
        self.kinds = list(dict.fromkeys(kinds))
        if type(order) not in self.kinds:
            self.kinds.insert(0, type(order))
        self.form = self._form(battle, order)

    def _form(self, battle: Perspective | None, order: Order | type[Order]) -> OrderForm:
        return OrderForm(battle, order, skip=self._skip, reactions=self._reactions, on_change=self._changed)

    def draw(self) -> Node:
        if len(self.kinds) == 1:
            return column(self.form)
        if not set(self.kinds) <= set(HELM_TILES):
            offered = [(kind.title, kind) for kind in self.kinds]
            return column(choice("Order", offered, self.form.kind, self._switch, style="buttons"), self.form)
        tiles = (
            Option(short, kind, icon=icon, hint=kind.title)
            for kind, (short, icon) in HELM_TILES.items()
            if kind in self.kinds
        )
        menu = choice("Order", tiles, self.form.kind, self._switch, "manoeuvres", style="tiles")
        return column(menu, text(kind_of(self.form.kind).title, "heading"), self.form)

    @property
    def is_picking(self) -> bool:
        return self.form.fieldset.is_picking()

    def _switch(self, kind: type[Order]) -> None:
        # Power and turn carry over, so that two manoeuvres can be compared like for like.
        given = before.given() if (before := self.form.order) else {}
        self.form = self._form(self.form.battle, kind)
        self.form.set(**{name: value for name, value in given.items() if name in self.form.controls})
        self._changed()

    def load(self, order: Order) -> None:
        if type(order) not in self.kinds:
            titles = ", ".join(kind.title for kind in self.kinds)
            raise ValueError(f"{order!r:.80} is not on offer here. Choose from: {titles}.")
        self.form = self._form(self.form.battle, order)

    def click(self, x: float, y: float, unit: str | None) -> None:
        """Use a click on the map for a target or a place, if the order has one."""
        if (unit and not self.is_picking and self.form.aim(unit)) or self.form.point(x, y):
            self._changed()
