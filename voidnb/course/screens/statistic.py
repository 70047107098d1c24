"""A control that changes one statistic of a ship in a live roller."""

from typing import Any

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.rules.fields import field_named
from voidnb.rules.kinds import Flag, OneOf, Real
from voidnb.rules.ships import ROLES, Ship
from voidnb.screens.base import Handler, Node, check, choice, row, slider, text

# From, to and step: what a table might meet, where a field's own limits are far wider.
SPANS: dict[str, tuple[float, float, float]] = {
    "pilot": (10, 90, 5),
    "manoeuvrability": (-30, 40, 5),
    "speed": (1, 12, 1),
    "velocity": (0, 12, 1),
    "heading": (0, 345, 15),
    "defence": (1, 8, 1),
    "resilience": (6, 22, 1),
    "max_wounds": (4, 40, 1),
    "silent": (0, 5, 1),
    **dict.fromkeys(("crew", *ROLES), (1, 15, 1)),
}
LABELS = {"x": "East (x)", "y": "North (y)", "max_wounds": "Max Wounds", "velocity": "Velocity now"}


class Statistic:
    """`what` is a field or a role of the acting ship, or "Name.field" for another's."""

    def __init__(self, battle: Battle, acting: str, what: str, on_change: Handler) -> None:
        name, _, word = what.rpartition(".")
        unit = battle.position.unit(name or acting)
        self.ship, self._changed = unit.name, on_change
        self._spec = field_named(Ship, "crew" if word in ROLES else word)
        self.field = word if word in ROLES else self._spec.name
        self.start: Any = unit.pool(word)[1] if word in ROLES else getattr(unit, self.field)
        self.value = self.start
        self.label = LABELS.get(self.field, self.field.replace("_", " ").capitalize())
        self._spans = SPANS | {"wounds": (0, unit.max_wounds or 20, 1)}
        kind = self._spec.kind
        if not isinstance(kind, OneOf | Flag) and (not isinstance(kind, Real) or self.start is None):
            raise ValueError(f"{self.ship}'s {self.field} cannot be varied. Choose a number that it has.")

    def read(self, value: object) -> Any:
        return self._spec.read(value)

    def _set(self, value: object) -> None:
        self.value = value
        self._changed()

    def draw(self) -> Node:
        kind, start = self._spec.kind, self.start
        if isinstance(kind, OneOf):
            options = [(str(option or "none"), option) for option in dict.fromkeys((*kind.options, start))]
            return choice(self.label, options, self.value, self._set)
        if not isinstance(kind, Real):
            return check(self.label, bool(self.value), self._set)
        low, high, step = self._spans.get(self.field, (max(kind.low, start - 10), start + 10, 1))
        low, high = min(low, start, self.value), min(kind.high, max(high, start, self.value))
        return row(
            slider(self.label, self.value, self._set, low, high, step, "grow"),
            text(words.number(self.value), "lesson-readout"),
            classes="nowrap",
        )

    def apply(self, battle: Battle) -> None:
        if self.value != self.start:
            change = {self.field: self.value}
            battle.edit(self.ship, **({"pools": change} if self.field in ROLES else change))
