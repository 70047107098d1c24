"""What every field's control does, and what it may know of the battle."""

from typing import Any

from msgspec import Struct

from voidnb.rules.fields import Field
from voidnb.rules.geometry import distance
from voidnb.rules.gm import features_of
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from ..base.elements import Action, Column, Row, mark

LABELS = {
    "ed": "ED",
    "ap": "AP",
    "dn": "DN",
    "fires": "Shot",
    "orders": "Action",
    "via": "Moving by",
    "at": "Centre",
    "to": "To",
    "learn": "Facts",
    "values": "Own values",
    "piece": "What",
    "pay": "Pay with",
    "change": "Change by",
    "buy": "Luck bought",
    "hold": "Shifts held",
}


class Scope(Struct, frozen=True):
    """What a control needs to list its choices."""

    position: Position | None = None
    ship: Unit | None = None  # who gives the order
    subject: str = ""  # the target, or whatever else the form has just named
    nth: int = 0  # its place in a list, so that a Volley's shots start with different weapons

    def names(self, of: str) -> list[str]:
        position, ship = self.position, self.ship
        if position is None:
            return []
        if of == "any":
            return [*position.units, *features_of(position)]
        if of == "unit":
            return sorted(position.units, key=lambda name: not position.units[name].hidden)
        if of == "side":
            return position.sides()
        if of == "ship":  # those yet to act come first
            return [
                each.name for each in sorted(position.ships(), key=lambda s: s.last_round == position.round)
            ]
        if ship is None:
            return []
        if of == "enemy":
            enemies = sorted(position.enemies_of(ship.side), key=lambda unit: distance(ship, unit))
            return [unit.name for unit in enemies]
        if of == "weapon":
            ordered = sorted(ship.weapons, key=lambda each: (bool(each.point_defence), each.battery))
            return [weapon.name for weapon in ordered]
        if of == "officer":
            return [officer.name for officer in ship.officers]
        return [unit.name for unit in position.craft_of(ship) if unit.kind == of]


def label_of(field: Field) -> str:
    """A ruling goes by its question, and any other field by its name."""
    if "?" in field.kind.help:
        return field.kind.help
    return LABELS.get(field.name, field.name.replace("_", " ").capitalize())


class Control:
    """One field on screen. Only the user's changes call `changed`."""

    widget: Any

    def __init__(self, field: Field, changed: Action) -> None:
        self.field, self.changed, self.label = field, changed, label_of(field)
        self.scope = Scope()
        self.widget = self.build()
        mark(self.widget, "vn-question", "?" in self.label)
        if not isinstance(self.widget, Row | Column):
            self.widget.tooltip = field.kind.help or None

    def build(self) -> Any:
        raise NotImplementedError

    def get(self) -> Any:
        """What was entered, for the field's own `Kind` to read. None if nothing was."""
        raise NotImplementedError

    def set(self, value: Any) -> None:
        raise NotImplementedError

    def reset(self) -> None:
        self.set(None if self.field.required else self.field.default)

    def refresh(self, scope: Scope) -> None:
        self.scope = scope

    def point(self, x: float, y: float) -> bool:
        """Take a click on empty space, if this control has a use for one."""
        return False

    def aim(self, name: str) -> bool:
        """Take a click on a unit, if this control has a use for one."""
        return False
