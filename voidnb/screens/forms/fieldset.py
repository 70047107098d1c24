"""A control for each field of a class, kept in step with one another."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import singledispatch
from typing import Any

from msgspec.structs import replace

from voidnb.rules import kinds
from voidnb.rules.effects import Effect
from voidnb.rules.features import Goal
from voidnb.rules.fields import Checked, Field
from voidnb.rules.game import Game
from voidnb.rules.orders import ShipOrder
from voidnb.rules.ships import Ship, Weapon
from voidnb.screens.base import Handler, Node, column, fold

from .control import FieldControl
from .entries import Typed
from .pickers import Crew, Named
from .scope import Scope

EXTRAS = ("modifier", "reroll", "buy", "hold", "pay")
MORE = "More options"


def _main(cls: type[Checked], game: Game) -> Collection[str] | None:
    ship = "name", "hull", "speed", "side", "manoeuvrability", "pilot"
    main: dict[type, Collection[str]] = {
        Ship: (*ship, *game.blank_ship, "x", "y", "heading", "hidden"),
        Weapon: ("name", "kind", "mount", "strength", "damage", "ed", "crit", "range", "arcs"),
        Effect: ("name", "defence", "resilience", "dice", "damage", "speed", "turns", "once"),
    }
    return (
        [name for name in game.fields_of(cls) if name not in EXTRAS]
        if issubclass(cls, ShipOrder)
        else main.get(cls)
    )


@singledispatch
def control_type(kind: kinds.Kind, field: Field, listed: bool) -> type[FieldControl]:
    """The control for a Kind, as registry.py lists them. `listed` says that a battle has names to offer."""
    return Typed


class Fieldset:
    """A control for each field. Those not in `main` are folded away under the heading `more`."""

    def __init__(
        self,
        fields: Mapping[str, Field],
        changed: Handler,
        scope: Scope,
        main: Collection[str] | None = None,
        more: str = MORE,
    ) -> None:
        self.fields, self.scope, self._changed, self._more = fields, scope, changed, more
        self.main = [name for name in (fields if main is None else main) if name in fields]
        self.is_unfolded = False
        self.never_hidden: Collection[str] = ()  # folded fields that open the fold when they are given
        self.settled: Collection[str] = ()  # fields that have their values, and are not shown
        self._last_good: dict[str, Any] = {}
        self.controls = {
            name: control_type(field.kind, field, scope.position is not None)(field, self._on_change)
            for name, field in fields.items()
        }
        for control in self.controls.values():
            control.label = scope.game.say(control.label)
        self.load({})

    def describe(self, *before_the_fold: Node) -> Node:
        rest = [control for name, control in self.controls.items() if name not in (*self.main, *self.settled)]
        is_open = self.is_unfolded or any(control.problem() for control in rest)
        more = bool(rest) and fold(
            self._more, is_open, self._unfold, lambda: column(*(c.describe() for c in rest))
        )
        main = (self.controls[name].describe() for name in self.main if name not in self.settled)
        return column(*main, *before_the_fold, more)

    def _unfold(self, is_open: bool) -> None:
        self.is_unfolded = is_open

    def _scope_of(self, name: str) -> Scope:
        def named(field: str) -> str:
            control = self.controls.get(field)
            return (control.get() if isinstance(control, Named) and name != field else None) or ""

        is_goal = name == "ships" and "kind" in self.controls and named("side")
        goal = Goal(named("side"), self.controls["kind"].get()) if is_goal else None
        subject = named("target") or named("unit")
        return replace(self.scope, subject=subject, action=named("action"), goal=goal)

    def _on_change(self) -> None:
        self.refresh(self.scope)
        self._changed()

    def refresh(self, scope: Scope) -> None:
        self.scope = scope
        for name, control in self.controls.items():
            control.refresh(self._scope_of(name))

    def read(self) -> dict[str, Any]:
        """The fields that have a value. The first that is bad is refused."""
        return {
            name: value for name, control in self.controls.items() if (value := control.read()) is not None
        }

    def read_good_parts(self) -> dict[str, Any]:
        """Every field, with its default if it is empty. One that is bad keeps its last good value, if any."""
        for name, control in self.controls.items():
            with suppress(ValueError):
                value = control.read_good_parts()
                self._last_good[name] = control.field.default if value is None else value
        return dict(self._last_good)

    def set(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            self.controls[name].refresh(self._scope_of(name))
            self.controls[name].set(value)
        self.refresh(self.scope)
        self._last_good |= values
        self._reveal(values)

    def load(self, values: Mapping[str, Any]) -> None:
        """Show these values, and each other field's default."""
        self._last_good = {name: values[name] for name in values.keys() & self.controls.keys()}
        for name, control in self.controls.items():
            control.refresh(self._scope_of(name))
            control.set(values[name]) if name in values else control.reset()
        self._reveal(values)

    def _reveal(self, values: Mapping[str, Any]) -> None:
        given = (name for name in values if name in self.never_hidden and name not in self.settled)
        self.is_unfolded |= any(values[name] not in (None, self.fields[name].default) for name in given)

    def forget(self, names: Collection[str]) -> None:
        """Put some fields back to their defaults."""
        for name in self.controls.keys() & names:
            self.controls[name].reset()
            self._last_good.pop(name, None)

    def _has_coordinates(self) -> bool:
        return "x" in self.controls and "y" in self.controls

    def wants_place(self) -> bool:
        return self._has_coordinates() or any(control.wants_place() for control in self.controls.values())

    def is_picking(self) -> bool:
        return any(control.is_picking() for control in self.controls.values())

    def point(self, x: float, y: float) -> None:
        if self._has_coordinates():
            self.set(dict(zip("xy", self.scope.snapped(x, y), strict=True)))
        else:
            wanting = (control for control in self.controls.values() if control.wants_place())
            max(wanting, key=lambda control: control.is_picking()).point(x, y)

    def aim(self, name: str) -> bool:
        aimed = any(control.aim(name) for control in self.controls.values())
        self.refresh(self.scope)
        return aimed


def fieldset_for(
    cls: type[Checked],
    changed: Handler,
    scope: Scope,
    *,
    skip: Collection[str] = (),
    main: Collection[str] | None = None,
    more: str = MORE,
) -> Fieldset:
    if issubclass(cls, ShipOrder) and cls.costs is ShipOrder.costs and len(cls.cost) == 1:
        skip = (*skip, "pay")
    skip = (*skip, *getattr(cls, "SET_BY_RULES", ()), *(scope.settled if issubclass(cls, ShipOrder) else ()))
    fields = {n: f for n, f in scope.game.fields_of(cls).items() if n not in skip}
    fieldset = Fieldset(fields, changed, scope, _main(cls, scope.game) if main is None else main, more)
    if issubclass(cls, ShipOrder):  # whatever an order folds away changes its roll
        fieldset.never_hidden = fields.keys() - fieldset.main
    if issubclass(cls, ShipOrder) and isinstance(crew := fieldset.controls.get("officer"), Crew):
        crew.takes_a_station = "combat" in cls.cost or cls.one_station
    return fieldset
