"""The controls for one piece, in sections that are built when they are opened."""

from collections.abc import Mapping
from typing import Any

from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import fields_of
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Action, Column, Fold, show
from voidnb.widgets.forms.fieldset import Fieldset, fieldset_for
from voidnb.widgets.forms.scope import Scope

REST = "Everything else"
SECTIONS: dict[type, dict[str, tuple[str, ...]]] = {
    Ship: {
        "": ("name", "side", "hull", "speed", "velocity", "hidden"),
        "Helm": ("manoeuvrability", "pilot"),
        "Defences and crew": ("defence", "resilience", "max_wounds", "crew", "pools"),
        "Weapons": ("weapons",),
        "Officers": ("officers", "combat_actions"),
        "Hangar, sensors and traits": ("hangar", "squadrons", "probes", "scan_range", "traits"),
        "How it starts": ("x", "y", "heading", "power", "wounds", "silent", "shields", "damaged"),
        "Your own values and notes": ("values", "notes"),
    },
    Debris: {"": tuple(fields_of(Debris))},
    Body: {"": ("name", "x", "y", "radius", "dn", "findings")},
    Goal: {"": tuple(fields_of(Goal))},
}
# The fields of a goal that only one kind of goal has.
ONLY_FOR = {"x": "reach", "y": "reach", "radius": "reach", "rounds": "survive"}


class PieceForm(Column):
    def __init__(self, kind: type, changed: Action, scope: Scope) -> None:
        self.kind, self._changed, self._scope = kind, changed, scope
        self._given: dict[str, Any] = {}
        self._built: list[Fieldset] = []
        sections = dict(SECTIONS[kind])
        if rest := tuple(name for name in fields_of(kind) if not any(name in s for s in sections.values())):
            sections[REST] = rest
        self.folds = {title: self._fold(title, names) for title, names in sections.items() if title}
        first = fieldset_for(kind, changed, scope, only=sections[""], main=sections[""])
        self._built.append(first)
        super().__init__(first.widget, *self.folds.values(), classes="vn-form vn-sheet")

    def _fold(self, title: str, names: tuple[str, ...]) -> Fold:
        def build() -> Any:
            fieldset = fieldset_for(self.kind, self._changed, self._scope, only=names, main=names)
            fieldset.load(self._part(fieldset, self._given))
            self._built.append(fieldset)
            return fieldset.widget

        return Fold(title, build)

    @staticmethod
    def _part(fieldset: Fieldset, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if name in fieldset.fields}

    @property
    def controls(self) -> dict[str, Any]:
        """Those of the sections that have been opened."""
        return {name: control for fieldset in self._built for name, control in fieldset.controls.items()}

    @property
    def value(self) -> Any:
        """The piece on screen. If it is not valid, a ValueError says why."""
        values = dict(self._given)
        for fieldset in self._built:
            fieldset.check()
            values = {name: each for name, each in values.items() if name not in fieldset.fields}
            values |= fieldset.get()
        piece = self.kind(**values)
        self._trim(piece)
        return piece

    def load(self, piece: Any, scope: Scope | None = None) -> None:
        self._given, self._scope = piece.given(), scope or self._scope
        for fieldset in self._built:
            fieldset.refresh(self._scope)
            fieldset.load(self._part(fieldset, self._given))
        self._trim(piece)

    def set(self, **fields: Any) -> None:
        """Change some fields, and leave whatever is half typed in the rest."""
        self._given |= fields
        for fieldset in self._built:
            fieldset.set(self._part(fieldset, fields))

    def _trim(self, piece: Any) -> None:
        if isinstance(piece, Goal):
            for name, kind in ONLY_FOR.items():
                show(self.controls[name].widget, piece.kind == kind)
