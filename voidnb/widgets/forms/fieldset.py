"""Groups of controls, and the controls that hold a group: an order inside an order, a list of weapons."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from voidnb.rules import fields as kinds
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.fields import Checked, Field, fields_of
from voidnb.rules.gm import PIECES, STATE_FIELDS, Changes, Piece, features_of
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Ship, Weapon
from voidnb.rules.units import Unit

from ..base.elements import Action, Button, Column, Fold, Row, Select, show
from .control import Control, Scope, label_of
from .entries import Pairs, Place, Typed
from .pickers import Named, Ticks, control_type

EXTRAS = ("modifier", "reroll", "buy", "hold", "pay")
MAIN = {
    Ship: ("name", "hull", "speed", "side", "manoeuvrability", "pilot", "x", "y", "heading", "hidden"),
    Weapon: ("name", "damage", "ed", "range", "arcs"),
}
OFTEN_EDITED = ("wounds", "x", "y", "heading", "velocity", "values")


class Fieldset:
    """A control for each field. Those not in `main` are folded away, and built when they are wanted."""

    def __init__(
        self, fields: Mapping[str, Field], changed: Action, scope: Scope, main: Collection[str] | None = None
    ) -> None:
        self.fields, self.scope, self._changed = fields, scope, changed
        self.controls: dict[str, Control] = {}
        self._kept: dict[str, Any] = {}  # the values of fields that have no control
        first = [name for name in (fields if main is None else main) if name in fields]
        rest = [name for name in fields if name not in first]
        self.more = Fold("More options", lambda: Column(*self._build(rest))) if rest else None
        self.widget = Column(*self._build(first), *filter(None, [self.more]), classes="vn-fields")

    def _build(self, names: list[str]) -> Iterator[Any]:
        for name in names:
            field = self.fields[name]
            kind = control_type(field.kind, field, self.scope.position is not None)
            control = self.controls[name] = kind(field, self._on_change)
            control.refresh(self._scope_of(name))
            control.set(self._kept.pop(name)) if name in self._kept else control.reset()
            yield control.widget

    def _scope_of(self, name: str) -> Scope:
        target = self.controls.get("target")
        subject = target.get() if isinstance(target, Named) and name != "target" else None
        return replace(self.scope, subject=subject or "")

    def _on_change(self) -> None:
        self.refresh(self.scope)
        self._changed()

    def refresh(self, scope: Scope) -> None:
        self.scope = scope
        for name, control in self.controls.items():
            control.refresh(self._scope_of(name))

    def get(self) -> dict[str, Any]:
        values = self._kept | {name: control.get() for name, control in self.controls.items()}
        for name, field in self.fields.items():
            if field.required and values.get(name) is None:
                empty = isinstance(self.controls.get(name), Named)
                label = label_of(field).lower()
                raise ValueError(f"There is no {label} to choose." if empty else f"Give the {label}.")
        return {name: value for name, value in values.items() if value is not None}

    def set(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if name in self.controls:
                self.controls[name].refresh(self._scope_of(name))
                self.controls[name].set(value)
            else:
                self._kept[name] = value

    def load(self, values: Mapping[str, Any]) -> None:
        """Show these values, and each other field's default."""
        self._kept.clear()
        for name, control in self.controls.items():
            control.refresh(self._scope_of(name))
            control.set(values[name]) if name in values else control.reset()
        self.set({name: value for name, value in values.items() if name not in self.controls})

    def forget(self, names: Collection[str]) -> None:
        """Put some fields back to their defaults."""
        for name in names:
            self._kept.pop(name, None)
            if name in self.controls:
                self.controls[name].reset()

    def point(self, x: float, y: float) -> bool:
        if "x" in self.controls and "y" in self.controls:
            self.set({"x": round(x, 1), "y": round(y, 1)})
            return True
        first = sorted(self.controls.values(), key=lambda each: not (isinstance(each, Place) and each.armed))
        return any(control.point(x, y) for control in first)

    def aim(self, name: str) -> bool:
        aimed = any(control.aim(name) for control in self.controls.values())
        self.refresh(self.scope)
        return aimed


def fieldset_for(
    cls: type[Checked],
    changed: Action,
    scope: Scope,
    only: Collection[str] | None = None,
    skip: Collection[str] = (),
    main: Collection[str] | None = None,
) -> Fieldset:
    if issubclass(cls, ShipOrder) and cls.costs is ShipOrder.costs and len(cls.cost) == 1:
        skip = (*skip, "pay")
    fields = {n: f for n, f in fields_of(cls).items() if n not in skip and (only is None or n in only)}
    if main is None and only is None:
        main = (
            [name for name in fields if name not in EXTRAS] if issubclass(cls, ShipOrder) else MAIN.get(cls)
        )
    return Fieldset(fields, changed, scope, main)


def may_be_reflexive(kind: type[ShipOrder], ship: Unit) -> bool:
    secondary = any(gun.battery == "secondary" and not gun.point_defence for gun in ship.weapons)
    return "reflexive" in kind.cost or (kind is Fire and secondary)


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
        found = [kind for kind in ORDERS.values() if issubclass(kind, base) and issubclass(kind, ShipOrder)]
        position, ship = self.scope.position, self.scope.ship
        if self.field.name == "reaction":
            found = [kind for kind in found if not ship or may_be_reflexive(kind, ship)]
        elif base is ShipOrder:
            found = [kind for kind in found if "combat" in kind.cost and kind is not MultiAction]
        return [kind for kind in found if not (position and ship) or kind.suits(position, ship)]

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
            main = None
            if kind and issubclass(kind, ShipOrder):
                main = [name for name in fields_of(kind) if name not in (*EXTRAS, "officer")]
            self.fieldset = kind and fieldset_for(kind, self.changed, self.scope, None, ["reaction"], main)
            self._body.fill(*[self.fieldset.widget] if self.fieldset else [])
            if main is not None and self.fieldset and self.fieldset.more:
                self.fieldset.more.rename(f"Options for {kind.title}")

    def _chosen(self) -> None:
        self._rebuild()
        self.changed()

    def get(self) -> Any:
        return self._kind(**self.fieldset.get()) if self._kind and self.fieldset else None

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
            self._offer(peaceful[(nth - 1) % len(peaceful)] if nth and peaceful else self._first(listed))
        else:
            self._offer(None)
        if self.fieldset:
            self.fieldset.load({})

    @staticmethod
    def _first(listed: list[type[Checked]]) -> type[Checked]:
        return Fire if Fire in listed else listed[0]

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
        field = Field(self.field.name, getattr(self.field.kind, "of"), True, ...)  # noqa: B009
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
        self._fieldset = Fieldset(fields, self.changed, Scope(), main=())
        assert self._fieldset.more
        self._fieldset.more.rename(self.label)
        return self._fieldset.widget

    def get(self) -> Any:
        return self._fieldset.get()

    def set(self, value: Any) -> None:
        self._fieldset.load(value or {})


class Edits(Control):
    """Every field of the thing that the GM has named. It gives those that were changed."""

    _piece: Any = None
    _fieldset: Fieldset | None = None

    def build(self) -> Any:
        return Column()

    def _present(self) -> dict[str, Any]:
        return {name: getattr(self._piece, name) for name in self._fieldset.fields} if self._fieldset else {}

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        position, old = scope.position, self._piece
        self._piece = position and {**features_of(position), **position.units}.get(scope.subject)
        if self._piece is old:
            return
        if self._piece is None:
            self._fieldset = None
        elif not isinstance(self._piece, Unit):
            kind: type = type(self._piece)
            self._fieldset = Fieldset(fields_of(kind), self.changed, scope)
        elif not isinstance(old, Unit):
            self._fieldset = Fieldset(fields_of(Ship) | STATE_FIELDS, self.changed, scope, OFTEN_EDITED)
        self.widget.fill(*[self._fieldset.widget] if self._fieldset else [])
        self.set(None)
        if isinstance(self._piece, Unit) and self._fieldset:
            show(self._fieldset.controls["wounds"].widget, self._piece.max_wounds)

    def get(self) -> Any:
        changes = {}
        if self._fieldset:
            entered, present = self._fieldset.get(), self._present()
            for name, field in self._fieldset.fields.items():
                if (value := field.read(entered.get(name, field.default))) != present[name]:
                    changes[name] = value
        if not changes:
            raise ValueError("Change a value, or click the map to move it there.")
        return changes

    def set(self, value: Any) -> None:
        if self._fieldset:
            self._fieldset.load(self._present() | dict(value or {}))

    def point(self, x: float, y: float) -> bool:
        return bool(self._fieldset and self._fieldset.point(x, y))


@control_type.register
def _(kind: kinds.Many, field: Field, listed: bool) -> type[Control]:
    return (
        Several if isinstance(kind.of, kinds.Part) else Ticks if isinstance(kind.of, kinds.OneOf) else Typed
    )


@control_type.register
def _(kind: kinds.Table, field: Field, listed: bool) -> type[Control]:
    return Keyed if isinstance(kind.keys, kinds.OneOf) else Pairs


control_type.register(kinds.Part, lambda *_: Inner)
control_type.register(Piece, lambda *_: Inner)
control_type.register(Changes, lambda *_: Edits)
