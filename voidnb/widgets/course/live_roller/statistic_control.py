"""Controls that change one statistic of a ship in a live roller."""

from typing import Any

from voidnb.api import Battle
from voidnb.rules.fields import field_named
from voidnb.rules.kinds import Flag, OneOf, Real
from voidnb.rules.ships import ROLES, Ship
from voidnb.rules.units import Unit
from voidnb.widgets.base.elements import Action, Check, Select, Slider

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


class StatisticControl:
    """`what` is a field or a role of the acting ship, or "Name.field" for another's."""

    def __init__(self, battle: Battle, acting: str, what: str, on_change: Action) -> None:
        name, _, word = what.rpartition(".")
        unit = battle.position.unit(name or acting)
        self.ship = unit.name
        self.field = word if word in ROLES else field_named(Ship, word).name
        self.start: Any = unit.pool(word)[1] if word in ROLES else getattr(unit, self.field)
        self.label = LABELS.get(self.field, self.field.replace("_", " ").capitalize())
        self.widget = self._control(unit, on_change)
        self.widget.add_class("vn-vary")
        self.put(self.start)

    def _control(self, unit: Unit, on_change: Action) -> Any:
        kind = field_named(Ship, "crew" if self.field in ROLES else self.field).kind
        if isinstance(kind, OneOf):
            menu = Select(self.label, on_change)
            menu.offer(
                (str(option or "none"), option) for option in dict.fromkeys((*kind.options, self.start))
            )
            return menu
        if isinstance(kind, Flag):
            return Check(self.label, on_change)
        if not isinstance(kind, Real) or self.start is None:
            raise ValueError(f"{self.ship}'s {self.field} cannot be varied. Choose a number that it has.")
        spans = SPANS | {"wounds": (0, unit.max_wounds or 20, 1)}
        low, high, step = spans.get(self.field, (max(kind.low, self.start - 10), self.start + 10, 1))
        slider = Slider(self.label, on_change, step)
        with slider.quietly():
            slider.max, slider.min = 1e9, min(low, self.start)
            slider.max = min(kind.high, max(high, self.start))
            slider.readout, slider.readout_format = True, ".0f" if float(self.start).is_integer() else ".1f"
        return slider

    @property
    def value(self) -> Any:
        return self.widget.chosen if isinstance(self.widget, Select) else self.widget.value

    def put(self, value: Any) -> None:
        if isinstance(self.widget, Select):
            self.widget.chosen = value
        else:
            self.widget.put(value)

    def apply(self, battle: Battle) -> None:
        if self.value == self.start:
            return
        if self.field in ROLES:
            battle.edit(self.ship, pools={**battle[self.ship].pools, self.field: self.value})
        else:
            battle.edit(self.ship, **{self.field: self.value})
