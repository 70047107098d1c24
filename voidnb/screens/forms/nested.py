"""Controls that hold a group of others: an order inside an order, a list of weapons, a ship's pools."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.fields import Checked, Field, fields_of
from voidnb.rules.gm import PIECES, Piece
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.rules.rulings import Rulings
from voidnb.screens.base import Child, Handler, button, choice, column, row

from .control import FieldControl
from .fieldset import EXTRAS, Fieldset, fieldset_for
from .menus import ship_orders
from .pickers import Named
from .scope import Scope


class Group(FieldControl):
    """A control that passes the map's clicks to the fields inside it."""

    fieldset: Fieldset | None = None

    def wants_place(self) -> bool:
        return bool(self.fieldset and self.fieldset.wants_place())

    def is_picking(self) -> bool:
        return bool(self.fieldset and self.fieldset.is_picking())

    def point(self, x: float, y: float) -> None:
        assert self.fieldset
        self.fieldset.point(x, y)


class Inner(Group):
    """A value with fields of its own, after a choice of which kind it is."""

    _kind: type[Checked] | None = None
    _unshown: dict[str, Any]  # fields that were given, and have no control here

    @property
    def is_shot(self) -> bool:
        """Whether it is one of a Volley's, which has only a line."""
        return getattr(self.field.kind, "of", None) is Fire

    def _kinds(self) -> list[type[Checked]]:
        if isinstance(self.field.kind, Piece):
            return list(PIECES.values())
        base: type[Checked] = getattr(self.field.kind, "of")  # noqa: B009
        if not issubclass(base, ShipOrder) or base in ORDERS.values():
            return [base]
        found = [kind for kind in ship_orders(self.scope, reactions=True) if issubclass(kind, base)]
        if self.field.name == "reaction":
            return [kind for kind in found if not self.scope.ship or kind.may_be_reflexive(self.scope.ship)]
        if base is ShipOrder:
            return [kind for kind in found if "combat" in kind.cost and kind is not MultiAction]
        return [*found]

    def describe(self) -> Child:
        kinds = dict.fromkeys([*self._kinds(), *filter(None, [self._kind])])
        listed: list[tuple[str, Any]] = [("None", None)] * (not self.field.required)
        listed += [(getattr(kind, "title", kind.__name__), kind) for kind in kinds]
        return column(
            len(listed) > 1 and choice(self.label, listed, self._kind, self._choose),
            self.fieldset.describe() if self.fieldset else None,
            classes="grow" if self.field.required else "",
            key=self.label,
        )

    def _choose(self, kind: type[Checked] | None) -> None:
        self._become(kind)
        self.changed()

    def _become(self, kind: type[Checked] | None) -> None:
        self._unshown = {}
        if kind is self._kind:
            return
        self._kind, self.fieldset = kind, None
        if kind and issubclass(kind, ShipOrder):
            main = [name for name in fields_of(kind) if name not in (*EXTRAS, "officer")]
            more = f"Options for {kind.title}"
            self.fieldset = fieldset_for(
                kind, self.changed, self.scope, skip=["reaction"], main=main, more=more
            )
            for control in map(self.fieldset.controls.get, main if self.is_shot else ()):
                if isinstance(control, Named):
                    control.room, control.classes = 0, "bare"
        elif kind:
            self.fieldset = fieldset_for(kind, self.changed, self.scope)

    def get(self) -> Any:
        return self._kind(**self._unshown, **self.fieldset.read()) if self._kind and self.fieldset else None

    def read_good_parts(self) -> Any:
        return (
            self._kind(**self._unshown, **self.fieldset.read_good_parts())
            if self._kind and self.fieldset
            else None
        )

    def set(self, value: Any) -> None:
        value = value if value is None else self.field.read(value)
        self._become(value and type(value))
        if self.fieldset:
            self.fieldset.load(given := value.given())
            self._unshown = {name: given[name] for name in given.keys() - self.fieldset.fields.keys()}

    def reset(self) -> None:
        listed, position = self._kinds(), self.scope.position
        if position and listed == [Rulings]:
            self.set(position.rulings)
            return
        kind = listed[0] if self.field.required and listed else None
        if kind and issubclass(kind, Order):
            # A Multi-Action holds one attack at most, so its later parts start as something else.
            peaceful, nth = [each for each in listed if not getattr(each, "is_attack", False)], self.scope.nth
            kind = (
                peaceful[(nth - 1) % len(peaceful)] if nth and peaceful else Fire if Fire in listed else kind
            )
        self._become(kind)
        if self.fieldset:
            self.fieldset.load({})

    def refresh(self, scope: Scope) -> None:
        old, position = self.scope.position, scope.position
        if self.field.name == "reaction" and position:
            scope = Scope(position, position.units.get(scope.subject))
        super().refresh(scope)
        if self.fieldset:
            self.fieldset.refresh(scope)
        if self._kind is Rulings and old and position and old.rulings != position.rulings:
            self.reset()

    def aim(self, name: str) -> bool:
        return bool(self.fieldset and self.field.name != "reaction" and self.fieldset.aim(name))


class Several(FieldControl):
    """A list of values that have fields: a Volley's shots, a ship's weapons."""

    def __init__(self, field: Field, changed: Handler) -> None:
        super().__init__(field, changed)
        self.items: list[Inner] = []

    def describe(self) -> Child:
        noun = self.label.lower().removesuffix("s")
        rows = (
            row(
                item.describe(),
                button(f"Remove this {noun}", partial(self._remove, item), "small quiet", icon="✕"),
                classes="item nowrap" + " shot" * item.is_shot,
                key=f"{noun} {number}",
            )
            for number, item in enumerate(self.items, 1)
        )
        most = getattr(self.field.kind, "most")  # noqa: B009
        why = f"There can be {most} at most." if len(self.items) >= most else None
        return column(column(*rows), button(f"+ Add {noun}", self._add, "small start", why=why))

    def _append(self) -> Inner:
        item = Inner(Field(self.field.name, getattr(self.field.kind, "of")), self.changed)  # noqa: B009
        item.refresh(replace(self.scope, nth=len(self.items)))
        self.items.append(item)
        return item

    def _add(self) -> None:
        self._append().reset()
        self.changed()

    def _remove(self, item: Inner) -> None:
        self.items.remove(item)
        self.changed()

    def get(self) -> Any:
        return tuple(item.read() for item in self.items)

    def read_good_parts(self) -> Any:
        good = []
        for item in self.items:
            with suppress(ValueError):
                good.append(item.read_good_parts())
        return self.field.read(good)

    def set(self, value: Any) -> None:
        del self.items[len(value or ()) :]
        for nth, each in enumerate(value or ()):
            (self.items[nth] if nth < len(self.items) else self._append()).set(each)

    def reset(self) -> None:
        self.items = []
        for _ in range(2 * self.field.required):
            self._append().reset()

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        for nth, item in enumerate(self.items):
            item.refresh(replace(scope, nth=nth))

    def wants_place(self) -> bool:
        return any(item.wants_place() for item in self.items)

    def is_picking(self) -> bool:
        return any(item.is_picking() for item in self.items)

    def point(self, x: float, y: float) -> None:
        max((item for item in self.items if item.wants_place()), key=Inner.is_picking).point(x, y)

    def aim(self, name: str) -> bool:
        return sum(item.aim(name) for item in self.items) > 0


class KeyedBoxes(FieldControl):
    """A table whose keys are known, such as a ship's pools."""

    def __init__(self, field: Field, changed: Handler) -> None:
        super().__init__(field, changed)
        kind: Any = field.kind
        fields = {key: Field(key, kind.values, False, None) for key in kind.keys.options}
        self._fieldset = Fieldset(fields, changed, Scope(), main=(), more=self.label)

    def describe(self) -> Child:
        return self._fieldset.describe()

    def get(self) -> Any:
        return self._fieldset.read()

    def read_good_parts(self) -> Any:
        return {key: value for key, value in self._fieldset.read_good_parts().items() if value is not None}

    def set(self, value: Any) -> None:
        self._fieldset.load(value or {})

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        self._fieldset.refresh(Scope(combat=scope.game.name))
