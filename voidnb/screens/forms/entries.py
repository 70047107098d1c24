"""Controls that are typed into, some with a slider or the map to help."""

import re
from typing import Any

from voidnb.rules.fields import Field
from voidnb.rules.mat import TURN_STEP
from voidnb.rules.ships import HULLS
from voidnb.rules.units import Unit
from voidnb.screens.base import Child, Handler, Node, button, column, entry, row, slider, text

from .control import FieldControl


class Typed(FieldControl):
    """Anything that can be typed, which is every Kind that has no better control."""

    typed, placeholder = "", ""
    lines: int | None = None
    _given: tuple[str, Any] = "", None  # so that a rounded number on screen does not round the value

    def spell(self, value: Any) -> str:
        if isinstance(value, tuple | list):
            return ", ".join(map(self.spell, value))
        return f"{round(value, 3):.10g}" if isinstance(value, float) else str(value)

    def parse(self, typed: str) -> Any:
        return typed

    def get(self) -> Any:
        if self.typed == self._given[0]:
            return self._given[1]
        return self.parse(self.typed) if self.typed.strip() else None

    def set(self, value: Any) -> None:
        self.typed = "" if value is None else self.spell(value)
        self._given = self.typed, value

    def reset(self) -> None:
        own = getattr(self.scope.ship, self.field.name, None) if self.field.name in ("x", "y") else None
        hinted = self.field.default == 0 and self.field.kind.help  # an empty box shows its help
        self.set(own if self.field.required else None if hinted else self.field.default)

    def _type(self, typed: str) -> None:
        self.typed = typed
        self.changed()

    def box(self, classes: str = "", problem: str = "") -> Node:
        about = self.field.kind.help
        placeholder = self.placeholder or ("" if self.classes else about)
        classes = f"{self.classes} {classes}"
        shown: dict[str, Any] = {"placeholder": placeholder, "hint": about, "lines": self.lines}
        return entry(self.label, self.typed, self._type, classes, problem=problem, **shown)

    def describe(self) -> Child:
        return self.box(problem=self.problem())


class Names(Typed):
    placeholder = "Names, with commas between"


class Prose(Typed):
    lines = 3


class Lines(Prose):
    """A list of sentences, typed one to a line."""

    def spell(self, value: Any) -> str:
        return "\n".join(value)


class Limit(Typed):
    """The last Round or the edges, which start as the battle has them."""

    def reset(self) -> None:
        self.set(getattr(self.scope.position, self.field.name, None))


class Pairs(Prose):
    """A table with any keys, typed one to a line."""

    def __init__(self, field: Field, changed: Handler) -> None:
        super().__init__(field, changed)
        self.placeholder = "One to a line, such as\n" + (
            "ballistic: 48" if field.name == "skills" else "Morale: 95"
        )

    def spell(self, value: Any) -> str:
        return "\n".join(f"{key}: {item}" for key, item in value.items())

    def parse(self, typed: str) -> Any:
        pairs = {}
        for line in filter(str.strip, typed.splitlines()):
            key, colon, item = (piece.strip() for piece in line.partition(":"))
            if not colon:
                raise ValueError(f"{line!r:.80} has no colon. Write each value as 'Morale: 95'.")
            pairs[key] = int(item) if re.fullmatch(r"-?(0|[1-9][0-9]{0,14})", item) else item
        return pairs


class PointBox(Typed):
    """A point, typed or clicked on the map."""

    placeholder, is_armed = "Click the map, or type x, y", False

    def parse(self, typed: str) -> Any:
        parts = re.split(r"[,;\s]+", typed.strip("()[] "))
        return parts if len(parts) == 2 else typed  # so that the refusal quotes what was typed

    def _arm(self) -> None:
        self.is_armed = not self.is_armed

    def describe(self) -> Child:
        return row(
            self.box("grow", self.problem()),
            button(
                "Pick",
                self._arm,
                "small",
                hint="The next click on the map is this place",
                pressed=self.is_armed,
            ),
            bool(self.typed) and button("Clear", lambda: self.enter(None), "small quiet", icon="✕"),
            classes="nowrap",
            key=self.label,
        )

    def wants_place(self) -> bool:
        return True

    def is_picking(self) -> bool:
        return self.is_armed

    def point(self, x: float, y: float) -> None:
        self.set(self.scope.snapped(x, y))
        self.is_armed = False


class Dial(Typed):
    """A slider, with a box for an exact value."""

    @property
    def step(self) -> int:
        return 1

    def span(self, ship: Unit | None) -> tuple[float, float]:
        raise NotImplementedError

    def describe(self) -> Child:
        (low, high), problem = self.span(self.scope.ship), self.problem()
        number = min(max(0 if problem else self.read() or 0, low), high)
        drag = slider(
            self.label, number, self.enter, low, high, self.step, "grow", key=f"{self.label} slider"
        )
        return column(row(drag, self.box("bare readout"), classes="nowrap"), text(problem, "problem"))


class Centred(Dial):
    """A dial that goes either way from nought, which an empty box means."""

    def get(self) -> Any:
        return super().get() or 0

    def set(self, value: Any) -> None:
        super().set(self.field.kind.read(value or 0))

    def reset(self) -> None:
        self.set(0)


class TurnDial(Centred):
    @property
    def step(self) -> int:
        return TURN_STEP if self.scope.squares else 5

    def span(self, ship: Unit | None) -> tuple[float, float]:
        largest = HULLS[ship.hull].largest_turn if ship and ship.hull in HULLS else 90
        return -largest, largest

    def spell(self, value: Any) -> str:
        return f"{super().spell(abs(value))}°" + (" port" if value < 0 else " stbd" if value else "")

    def parse(self, typed: str) -> Any:
        said = re.fullmatch(r"\s*([0-9.]+)\s*°?\s*(?:(p|port)|s|stbd|starboard)\s*", typed.casefold())
        return f"{'-' if said[2] else ''}{said[1]}" if said else typed


class Distance(Dial):
    def span(self, ship: Unit | None) -> tuple[float, float]:
        return 0, max(1, ship.speed, ship.velocity) if ship else 10

    def parse(self, typed: str) -> Any:
        return typed.casefold().strip().removesuffix("vu")


class Throttle(Centred, Distance):
    def span(self, ship: Unit | None) -> tuple[float, float]:
        _, fastest = super().span(ship)
        return -fastest, fastest

    def spell(self, value: Any) -> str:
        return f"{value:+} VU" if value else "0 VU"


class Run(Distance):
    """How far to go before turning, where nothing leaves it to the dice."""

    placeholder = "soonest"

    def spell(self, value: Any) -> str:
        return f"{super().spell(value)} VU"

    def enter(self, value: Any) -> None:
        super().enter(value or None)
