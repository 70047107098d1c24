"""A control for each field of a class, kept in step with one another."""

from collections.abc import Collection, Iterator, Mapping
from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from voidnb.rules import kinds
from voidnb.rules.fields import Checked, Field, fields_of
from voidnb.rules.orders import ShipOrder
from voidnb.rules.ships import Ship, Weapon
from voidnb.widgets.base.elements import Action, Column, Fold

from .control import Control, label_of
from .entries import Place, Typed
from .pickers import Named
from .scope import Scope

EXTRAS = ("modifier", "reroll", "buy", "hold", "pay")
MAIN = {
    Ship: ("name", "hull", "speed", "side", "manoeuvrability", "pilot", "x", "y", "heading", "hidden"),
    Weapon: ("name", "damage", "ed", "range", "arcs"),
}


MORE = "More options"


@singledispatch
def control_type(kind: kinds.Kind, field: Field, listed: bool) -> type[Control]:
    """The control for a Kind, as registry.py lists them. `listed` says that a battle has names to offer."""
    return Typed


class Fieldset:
    """A control for each field. Those not in `main` are folded away, and built when they are wanted."""

    def __init__(
        self,
        fields: Mapping[str, Field],
        changed: Action,
        scope: Scope,
        main: Collection[str] | None = None,
        more: str = MORE,
    ) -> None:
        self.fields, self.scope, self._changed = fields, scope, changed
        self.controls: dict[str, Control] = {}
        self._kept: dict[str, Any] = {}  # the values of fields that have no control
        first = [name for name in (fields if main is None else main) if name in fields]
        rest = [name for name in fields if name not in first]
        self.more = Fold(more, lambda: Column(*self._build(rest))) if rest else None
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

    def check(self) -> None:
        """Refuse the first value that its field would, by its label on screen and not its name in code."""
        for name, value in self.get().items():
            try:
                self.fields[name].kind.read(value)
            except ValueError as error:
                label = label_of(self.fields[name])
                raise ValueError(f"{label}{' The answer' * ('?' in label)} {error}") from None

    def make(self, cls: type[Checked]) -> Any:
        try:
            return cls(**self.get())
        except ValueError:
            self.check()
            raise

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
    more: str = MORE,
) -> Fieldset:
    if issubclass(cls, ShipOrder) and cls.costs is ShipOrder.costs and len(cls.cost) == 1:
        skip = (*skip, "pay")
    fields = {n: f for n, f in fields_of(cls).items() if n not in skip and (only is None or n in only)}
    if main is None and only is None:
        main = (
            [name for name in fields if name not in EXTRAS] if issubclass(cls, ShipOrder) else MAIN.get(cls)
        )
    return Fieldset(fields, changed, scope, main, more)
