"""The control for the GM's Edit."""

from typing import Any

from voidnb.rules.gm import STATE_FIELDS, changes_between, features_of
from voidnb.rules.ships import Ship
from voidnb.rules.units import Unit
from voidnb.screens.base import Child

from .fieldset import Fieldset
from .nested import Group
from .scope import Scope

OFTEN_EDITED = (
    "wounds",
    "hull_integrity",
    "crew_population",
    "morale",
    "x",
    "y",
    "heading",
    "velocity",
    "values",
)


class Edits(Group):
    """Every field of the thing that the GM has named. It gives those that were changed."""

    _piece: Any = None

    def describe(self) -> Child:
        return self.fieldset.describe() if self.fieldset else None

    def _present(self) -> dict[str, Any]:
        return {name: getattr(self._piece, name) for name in self.fieldset.fields} if self.fieldset else {}

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        position, old = scope.position, self._piece
        self._piece = piece = position and {**features_of(position), **position.units}.get(scope.subject)
        if piece is old:
            return
        was_unfolded, self.fieldset = bool(self.fieldset and self.fieldset.is_unfolded), None
        if isinstance(piece, Unit):
            unused = scope.game.leaves_out["Ship"]
            fields = scope.game.fields_of(Ship) | {n: f for n, f in STATE_FIELDS.items() if n not in unused}
            main = [name for name in OFTEN_EDITED if piece.max_wounds or name != "wounds"]
            self.fieldset = Fieldset(fields, self.changed, scope, main)
            self.fieldset.is_unfolded = was_unfolded
        elif piece is not None:
            kind: Any = type(piece)
            self.fieldset = Fieldset(scope.game.fields_of(kind), self.changed, scope)
        self.set(None)

    def get(self) -> Any:
        fieldset = self.fieldset
        entered = (
            {name: field.default for name, field in fieldset.fields.items()} | fieldset.read()
            if fieldset
            else {}
        )
        if changes := changes_between(self._present(), entered):
            return changes
        raise ValueError("Change a value, or click the map to move it there.")

    def set(self, value: Any) -> None:
        if self.fieldset:
            self.fieldset.load(self._present() | dict(value or {}))
