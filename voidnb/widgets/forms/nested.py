"""Controls that hold a group of others: an order inside an order, a list of weapons, a ship's pools."""

from typing import Any

from msgspec.structs import replace

from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.fields import Checked, Field, fields_of
from voidnb.rules.gm import PIECES, Piece
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.rules.rulings import Rulings
from voidnb.widgets.base.elements import Button, Column, Row, Select, show

from .control import Control
from .fieldset import EXTRAS, Fieldset, fieldset_for
from .menus import ship_orders
from .scope import Scope


class Inner(Control):
    """A value with fields of its own, after a choice of which kind it is."""

    fieldset: Fieldset | None = None
    _kind: type[Checked] | None = None

    def build(self) -> Any:
        self._select = Select(self.label, self._chosen)
        self._body = Column(classes="vn-inner")
        return Column(self._select, self._body)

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

    def _offer(self, chosen: Any) -> None:
        listed = self._kinds()
        listed += [chosen] * (chosen is not None and chosen not in listed)
        blank = [("–", None)] * (not self.field.required)
        self._select.offer(blank + [(getattr(k, "title", k.__name__), k) for k in listed], chosen)
        show(self._select, len(self._select.choices) > 1)
        self._rebuild()

    def _rebuild(self) -> None:
        kind = self._select.chosen
        if kind is not self._kind:
            self._kind = kind
            self.fieldset = kind and self._fieldset_for(kind)
            self._body.fill(*[self.fieldset.widget] if self.fieldset else [])

    def _fieldset_for(self, kind: type[Checked]) -> Fieldset:
        if not issubclass(kind, ShipOrder):
            return fieldset_for(kind, self.changed, self.scope)
        main = [name for name in fields_of(kind) if name not in (*EXTRAS, "officer")]
        more = f"Options for {kind.title}"
        return fieldset_for(kind, self.changed, self.scope, skip=["reaction"], main=main, more=more)

    def _chosen(self) -> None:
        self._rebuild()
        self.changed()

    def get(self) -> Any:
        return self.fieldset.make(self._kind) if self._kind and self.fieldset else None

    def set(self, value: Any) -> None:
        value = value if value is None else self.field.read(value)
        self._offer(value and type(value))
        if self.fieldset:
            self.fieldset.load(value.given() if value else {})

    def reset(self) -> None:
        listed, position = self._kinds(), self.scope.position
        if position and listed == [Rulings]:
            self.set(position.rulings)
            return
        if self.field.required and listed and issubclass(listed[0], Order):
            # A Multi-Action holds one attack at most, so its later parts start as something else.
            peaceful = [kind for kind in listed if not getattr(kind, "is_attack", False)]
            nth = self.scope.nth
            first = Fire if Fire in listed else listed[0]
            self._offer(peaceful[(nth - 1) % len(peaceful)] if nth and peaceful else first)
        else:
            self._offer(None)
        if self.fieldset:
            self.fieldset.load({})

    def refresh(self, scope: Scope) -> None:
        old, position = self.scope.position, scope.position
        if self.field.name == "reaction" and position:
            scope = Scope(position, position.units.get(scope.subject))
        ship_changed = scope.ship is not self.scope.ship
        super().refresh(scope)
        if self.fieldset:
            self.fieldset.refresh(scope)
        if ship_changed:
            self._offer(self._kind)
        if self._kind is Rulings and old and position and old.rulings != position.rulings:
            self.reset()

    def point(self, x: float, y: float) -> bool:
        return bool(self.fieldset and self.fieldset.point(x, y))

    def aim(self, name: str) -> bool:
        return bool(self.fieldset and self.field.name != "reaction" and self.fieldset.aim(name))


class Several(Control):
    """A list of values that have fields: a Volley's shots, a ship's weapons."""

    def build(self) -> Any:
        self.items: list[Inner] = []
        self._noun = self.label.lower().removesuffix("s")
        self._list = Column()
        return Column(self._list, Button(f"+ Add {self._noun}", self._added, "vn-small vn-start"))

    def _append(self) -> Inner:
        field = Field(self.field.name, getattr(self.field.kind, "of"))  # noqa: B009
        item = Inner(field, self.changed)
        item.refresh(replace(self.scope, nth=len(self.items)))
        self.items.append(item)
        remove = Button("✕", lambda: self._removed(item), "vn-small vn-quiet", f"Remove this {self._noun}")
        self._list.children += (Row(item.widget, remove, classes="vn-item"),)
        return item

    def _resize(self, count: int) -> None:
        del self.items[count:]
        self._list.fill(*self._list.children[:count])
        while len(self.items) < count:
            self._append()

    def _added(self) -> None:
        self._append().reset()
        self.changed()

    def _removed(self, item: Inner) -> None:
        rows = list(self._list.children)
        del rows[self.items.index(item)]
        self.items.remove(item)
        self._list.fill(*rows)
        self.changed()

    def get(self) -> Any:
        return tuple(item.get() for item in self.items)

    def set(self, value: Any) -> None:
        self._resize(len(value or ()))
        for item, each in zip(self.items, value or (), strict=True):
            item.set(each)

    def reset(self) -> None:
        self._resize(2 if self.field.required else 0)
        for item in self.items:
            item.reset()

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        for nth, item in enumerate(self.items):
            item.refresh(replace(scope, nth=nth))

    def point(self, x: float, y: float) -> bool:
        return any(item.point(x, y) for item in self.items)

    def aim(self, name: str) -> bool:
        return sum(item.aim(name) for item in self.items) > 0


class Keyed(Control):
    """A table whose keys are known, such as a ship's pools."""

    def build(self) -> Any:
        kind: Any = self.field.kind
        fields = {key: Field(key, kind.values, False, None) for key in kind.keys.options}
        self._fieldset = Fieldset(fields, self.changed, Scope(), main=(), more=self.label)
        return self._fieldset.widget

    def get(self) -> Any:
        return self._fieldset.get()

    def set(self, value: Any) -> None:
        self._fieldset.load(value or {})
