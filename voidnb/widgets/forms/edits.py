"""The control for the GM's Edit."""

from typing import Any

from voidnb.rules.fields import fields_of
from voidnb.rules.gm import STATE_FIELDS, features_of
from voidnb.rules.ships import Ship
from voidnb.rules.units import Unit
from voidnb.widgets.base.elements import Column, show

from .control import Control
from .fieldset import Fieldset
from .scope import Scope

OFTEN_EDITED = ("wounds", "x", "y", "heading", "velocity", "values")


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
            self._fieldset.check()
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
