"""A whole form: for an order, which follows the battle, or for any other checked value."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from voidnb.battle.perspective import Perspective
from voidnb.battle.readable import as_name
from voidnb.rules.fields import Checked, field_named
from voidnb.rules.orders import Order
from voidnb.screens.base import Handler, Node, Screen, follow

from .control import FieldControl
from .fieldset import fieldset_for
from .scope import NO_BATTLE, Scope, scope_of


class Form(Screen):
    """The controls for a ship, a weapon, the rulings or any other checked value. Each bad box is marked.

    Fields that are left out by `skip` keep the values that were loaded.
    """

    def __init__(
        self,
        cls: type[Checked],
        value: Checked | None = None,
        *,
        skip: Collection[str] = (),
        main: Collection[str] | None = None,
        scope: Scope = NO_BATTLE,
        on_change: Handler | None = None,
    ) -> None:
        self.kind = cls
        self.fieldset = fieldset_for(cls, on_change or (lambda: None), scope, skip=skip, main=main)
        self._unshown: dict[str, Any] = {}
        if value is not None:
            self.load(value)

    def describe(self) -> Node:
        return self.fieldset.describe()

    @property
    def controls(self) -> dict[str, FieldControl]:
        return self.fieldset.controls

    @property
    def value(self) -> Any:
        """What the controls describe. If they describe nothing valid, a ValueError says why."""
        return self.kind(**self._unshown | dict(self.fieldset.scope.settled), **self.fieldset.read())

    @property
    def problem(self) -> str | None:
        try:
            _ = self.value
        except ValueError as error:
            return str(error)
        return None

    def set(self, **fields: Any) -> None:
        named = {field_named(self.kind, name).name: value for name, value in fields.items()}
        self._unshown |= {name: named.pop(name) for name in named.keys() - self.controls.keys()}
        self.fieldset.set(named)
        self.changed()

    def load(self, value: Checked) -> None:
        if type(value) is not self.kind:
            raise ValueError(f"{value!r:.80} does not fit this form. Give a {self.kind.__name__}.")
        self.fieldset.load(given := value.given())
        self._unshown = {name: given[name] for name in given.keys() - self.controls.keys()}
        self.changed()

    def forget(self, names: Collection[str]) -> None:
        """Put some fields back to their defaults."""
        self.fieldset.forget(names)
        self._unshown = {name: value for name, value in self._unshown.items() if name not in names}

    def point(self, x: float, y: float) -> bool:
        """Use a click on the map, if any field is a place."""
        if wanted := self.fieldset.wants_place():
            self.fieldset.point(x, y)
        return wanted

    def aim(self, name: str) -> bool:
        """Use a click on a unit, if any field could name it."""
        return self.fieldset.aim(name)

    def summary(self) -> str:
        return self.problem or repr(self.value)


class OrderForm(Form):
    """The controls for one kind of order. Its lists of targets and weapons follow the battle."""

    def __init__(
        self,
        battle: Perspective | None,
        order: type[Order] | Order,
        *,
        by: str | None = None,
        skip: Collection[str] = (),
        reactions: bool = False,
        on_change: Handler | None = None,
    ) -> None:
        self.battle, self.by = battle, as_name(by)
        super().__init__(
            kind_of(order),
            order if isinstance(order, Order) else None,
            skip=(*skip, *["reaction"] * (not reactions)),
            scope=self._scope(battle) if battle else NO_BATTLE,
            on_change=on_change,
        )

    def _scope(self, battle: Perspective) -> Scope:
        return replace(scope_of(battle.position, self.by), settled=battle.settled)

    def catch_up(self) -> None:
        if self.battle and self.battle.position is not self.fieldset.scope.position:
            self.fieldset.refresh(self._scope(self.battle))

    def describe(self) -> Node:
        if self.battle:
            follow(self.battle)
        self.catch_up()
        return super().describe()

    @property
    def order(self) -> Any:
        """The order on screen, or None while `problem` says why there is none."""
        self.catch_up()
        try:
            return self.value
        except ValueError:
            return None


def kind_of(order: object) -> type[Order]:
    kind = order if isinstance(order, type) else type(order)
    if not issubclass(kind, Order):
        raise ValueError(f"{order!r:.80} is not an order. Give one such as vn.AdjustBearing.")
    return kind
