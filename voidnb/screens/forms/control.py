"""What every field's control does."""

from typing import Any

from voidnb.rules.fields import Field
from voidnb.screens.base import Child, Handler

from .scope import Scope

LABELS = {
    "ed": "ED",
    "ap": "AP",
    "dn": "DN",
    "max_wounds": "Max Wounds",
    "hull_integrity": "Hull Integrity",
    "max_hull_integrity": "Hull when whole",
    "crew_population": "Crew Population",
    "crit": "Crit rating",
    "fires": "Shot",
    "orders": "Action",
    "via": "Moving by",
    "at": "Centre",
    "learn": "Facts",
    "values": "Own values",
    "piece": "What",
    "pay": "Pay with",
    "change": "Change by",
    "buy": "Luck bought",
    "hold": "Shifts held",
    "officer": "Given by",
    "bounds": "Edges",
    "initiative": "Turn order roll",
}


def label_for(name: str) -> str:
    return LABELS.get(name, name.replace("_", " ").capitalize())


class FieldControl:
    """One field on screen, and what has been entered for it. Only the user's changes call `changed`."""

    value: Any = None
    refusal = ""  # why a value that is good in itself does not suit the rest

    def __init__(self, field: Field, changed: Handler) -> None:
        self.field, self.changed = field, changed
        # A ruling goes by its question, and any other field by its name.
        self.label = field.kind.help if "?" in field.kind.help else label_for(field.name)
        self.classes = "question" * ("?" in self.label)
        self.scope = Scope()

    def describe(self) -> Child:
        raise NotImplementedError

    def get(self) -> Any:
        """What was entered, for the field's own `Kind` to read. None if nothing was."""
        return self.value

    def set(self, value: Any) -> None:
        self.value = value

    def enter(self, value: Any) -> None:
        self.set(value)
        self.changed()

    def reset(self) -> None:
        self.set(None if self.field.required else self.field.default)

    def refresh(self, scope: Scope) -> None:
        self.scope = scope

    def read(self) -> Any:
        """The field's value. A refusal calls the field by its label, and not by its name in code."""
        value = self.get()
        if value is None:
            if self.field.required:
                raise ValueError(self.when_missing())
            return None
        try:
            return self.field.kind.read(value)
        except ValueError as error:
            raise ValueError(f"{'The answer' if self.classes else self.label} {error}") from None

    def when_missing(self) -> str:
        return f"Give the {self.label.lower()}."

    def problem(self) -> str:
        try:
            self.read()
        except ValueError as error:
            return str(error)
        return self.refusal

    def read_good_parts(self) -> Any:
        """As `read`, but a control that holds others leaves out only those that are bad."""
        return self.read()

    def wants_place(self) -> bool:
        """Whether it has a use for a click on empty space."""
        return False

    def is_picking(self) -> bool:
        """Whether it is waiting for a place, so that even a click on a unit is one."""
        return False

    def point(self, x: float, y: float) -> None:
        raise NotImplementedError

    def aim(self, name: str) -> bool:
        """Take a click on a unit, if this control has a use for one."""
        return False
