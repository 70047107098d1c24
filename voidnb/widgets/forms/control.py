"""What every field's control does."""

from typing import Any

from voidnb.rules.fields import Field
from voidnb.widgets.base.elements import Action, Column, Row, mark

from .scope import Scope

LABELS = {
    "ed": "ED",
    "ap": "AP",
    "dn": "DN",
    "max_wounds": "Max Wounds",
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
