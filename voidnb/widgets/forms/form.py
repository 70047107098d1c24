"""A whole form: for an order, which follows the battle, or for any other checked value."""

from collections.abc import Collection
from typing import Any

from voidnb.api import BattleOrView
from voidnb.battle.perspective import as_name
from voidnb.rules.fields import Checked, field_named
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Action
from voidnb.widgets.base.part import Part

from .control import Control
from .fieldset import EXTRAS, fieldset_for
from .scope import NO_BATTLE, Scope, scope_of


class Form(Part):
    """The controls for a ship, a weapon, the rulings or any other checked value."""

    def __init__(
        self,
        cls: type[Checked],
        value: Checked | None = None,
        *,
        only: Collection[str] | None = None,
        skip: Collection[str] = (),
        main: Collection[str] | None = None,
        scope: Scope = NO_BATTLE,
        on_change: Action | None = None,
    ) -> None:
        super().__init__(classes="vn-form")
        self.kind = cls
        self.fieldset = fieldset_for(cls, self.guard(on_change or (lambda: None)), scope, only, skip, main)
        self.children = (self.fieldset.widget,)
        if value is not None:
            self.load(value)

    @property
    def controls(self) -> dict[str, Control]:
        return self.fieldset.controls

    @property
    def value(self) -> Any:
        """What the controls describe. If they describe nothing valid, a ValueError says why."""
        return self.fieldset.make(self.kind)

    @property
    def problem(self) -> str | None:
        try:
            _ = self.value
        except ValueError as error:
            return str(error)
        return None

    def set(self, **fields: Any) -> None:
        self.fieldset.set({field_named(self.kind, name).name: value for name, value in fields.items()})

    def load(self, value: Checked) -> None:
        if type(value) is not self.kind:
            raise ValueError(f"{value!r:.80} does not fit this form. Give a {self.kind.__name__}.")
        self.fieldset.load(value.given())

    def point(self, x: float, y: float) -> bool:
        """Use a click on the map, if any field is a place."""
        return self.fieldset.point(x, y)

    def aim(self, name: str) -> bool:
        """Use a click on a unit, if any field could name it."""
        return self.fieldset.aim(name)

    def summary(self) -> str:
        return self.problem or repr(self.value)


class OrderForm(Form):
    """The controls for one kind of order. Its lists of targets and weapons follow the battle."""

    def __init__(
        self,
        table: BattleOrView | None,
        order: type[Order] | Order,
        *,
        by: str | None = None,
        only: Collection[str] | None = None,
        skip: Collection[str] = (),
        reactions: bool = False,
        on_change: Action | None = None,
    ) -> None:
        self.table, self.by = table, as_name(by)
        super().__init__(
            kind_of(order),
            order if isinstance(order, Order) else None,
            only=only,
            skip=(*skip, *["reaction"] * (not reactions)),
            scope=scope_of(table.position, self.by) if table else NO_BATTLE,
            on_change=on_change,
        )
        if table:
            self.follow(table, self.redraw)

    @property
    def order(self) -> Any:
        """The order on screen, or None while `problem` says why there is none."""
        try:
            return self.value
        except ValueError:
            return None

    def load(self, value: Checked) -> None:
        super().load(value)
        if self.fieldset.more and any(name in EXTRAS for name in value.given()):
            self.fieldset.more.unfold()  # nothing that changes the roll stays out of sight

    def redraw(self) -> None:
        if self.table:
            self.fieldset.refresh(scope_of(self.table.position, self.by))

    def attach(self, table: BattleOrView) -> None:
        """Follow another battle from now on."""
        self.unfollow()
        self.table = table
        self.follow(table, self.redraw)
        self.redraw()


def kind_of(order: object) -> type[Order]:
    kind = order if isinstance(order, type) else type(order)
    if not issubclass(kind, Order):
        raise ValueError(f"{order!r:.80} is not an order. Give one such as vn.AdjustBearing.")
    return kind
