"""Controls that are typed into, some with a slider or the map to help."""

import re
from typing import Any

from voidnb.rules.ships import HULLS
from voidnb.rules.units import Unit
from voidnb.widgets.base.elements import Button, Column, Entry, Html, Lines, Row, Slider, show

from .control import Control
from .scope import Scope


class Typed(Control):
    """Anything that can be typed, which is every Kind that has no better control."""

    _given: tuple[str, Any] = "", None  # so that a rounded number on screen does not round the value

    def build(self) -> Any:
        return Entry(self.label, self.changed, self.field.kind.help)

    @property
    def entry(self) -> Any:
        return self.widget

    def spell(self, value: Any) -> str:
        if isinstance(value, tuple | list):
            return ", ".join(map(self.spell, value))
        return f"{round(value, 3):.10g}" if isinstance(value, float) else str(value)

    def read(self, text: str) -> Any:
        return text

    def get(self) -> Any:
        text = self.entry.value
        return self._given[1] if text == self._given[0] else self.read(text) if text.strip() else None

    def set(self, value: Any) -> None:
        self._given = "" if value is None else self.spell(value), value
        self.entry.put(self._given[0])

    def reset(self) -> None:
        own = getattr(self.scope.ship, self.field.name, None) if self.field.name in ("x", "y") else None
        hinted = self.field.default == 0 and self.field.kind.help  # an empty box shows its help
        self.set(own if self.field.required else None if hinted else self.field.default)


class Names(Typed):
    def build(self) -> Any:
        return Entry(self.label, self.changed, self.field.kind.help or "Names, with commas between")


class Prose(Typed):
    def build(self) -> Any:
        return Lines(self.label, self.changed, self.field.kind.help)


class Pairs(Prose):
    """A table with any keys, typed one to a line."""

    def build(self) -> Any:
        return Lines(self.label, self.changed, "Hull Integrity: 40\nMorale: 95")

    def spell(self, value: Any) -> str:
        return "\n".join(f"{key}: {item}" for key, item in value.items())

    def read(self, text: str) -> Any:
        pairs = {}
        for line in filter(str.strip, text.splitlines()):
            key, colon, item = (piece.strip() for piece in line.partition(":"))
            if not colon:
                raise ValueError(f"{line!r:.80} has no colon. Write each value as 'Morale: 95'.")
            pairs[key] = int(item) if re.fullmatch(r"-?(0|[1-9][0-9]{0,14})", item) else item
        return pairs


class Place(Typed):
    """A point, typed or clicked on the map. The last one armed takes the clicks."""

    armed = False

    def build(self) -> Any:
        self._entry = Entry(self.label, self.changed, "click the map, or type x, y")
        self._entry.tooltip = self.field.kind.help
        self._pick = Button("Pick", lambda: self.arm(not self.armed), "vn-small", "Pick this on the map")
        return Row(self._entry, self._pick, Button("✕", self._clear, "vn-small vn-quiet", "Clear"))

    @property
    def entry(self) -> Any:
        return self._entry

    def arm(self, armed: bool) -> None:
        self.armed = armed
        self._pick.description = "Click the map" if armed else "Pick"

    def _clear(self) -> None:
        self.set(None)
        self.changed()

    def read(self, text: str) -> Any:
        return re.split(r"[,;\s]+", text.strip("()[] "))

    def point(self, x: float, y: float) -> bool:
        self.set((round(x, 1), round(y, 1)))
        self.arm(False)
        return True


class Dial(Typed):
    """A slider about zero, with a box for an exact value."""

    step, ends = 5, ("port", "starboard")

    def build(self) -> Any:
        self.slider = Slider(self.label, self._slid, self.step)
        self._entry = Entry("", self._typed, classes="vn-readout")
        self._entry.tooltip = self.field.kind.help
        scale = Html(f"<span>{self.ends[0]}</span><span>{self.ends[1]}</span>", "vn-scale")
        show(scale, any(self.ends))
        return Column(Row(self.slider, self._entry), scale, classes="vn-dial")

    @property
    def entry(self) -> Any:
        return self._entry

    def span(self, ship: Unit | None) -> tuple[float, float]:
        largest = HULLS[ship.hull].largest_turn if ship and ship.hull in HULLS else 90
        return -largest, largest

    def _number(self) -> float | None:
        try:
            return float(self.field.read(Typed.get(self) or 0))
        except ValueError:
            return None

    def _slid(self) -> None:
        # The browser snaps a planned 37° to the slider's step, and sends that back.
        exact = self._number()
        held = None if exact is None else max(self.slider.min, min(self.slider.max, exact))
        if held is None or abs(self.slider.value - held) > self.step / 2:
            super().set(self.slider.value)
            self.changed()

    def _typed(self) -> None:
        self.slider.put(self._number() or 0)
        self.changed()

    def set(self, value: Any) -> None:
        super().set(value or 0)
        self.slider.put(self._number() or 0)

    def get(self) -> Any:
        return super().get() or 0

    def reset(self) -> None:
        self.set(0)

    def refresh(self, scope: Scope) -> None:
        super().refresh(scope)
        with self.slider.quietly():
            self.slider.min, self.slider.max = self.span(scope.ship)


class Throttle(Dial):
    step, ends = 1, ("slower", "faster")

    def span(self, ship: Unit | None) -> tuple[float, float]:
        fastest = max(1, ship.speed, ship.velocity) if ship else 10
        return -fastest, fastest

    def _typed(self) -> None:
        # Past the slider's end a ship does no more than at it, so the box stops there too.
        typed = self._number()
        if self.scope.ship and typed is not None and not self.slider.min <= typed <= self.slider.max:
            self.set(int(max(self.slider.min, min(self.slider.max, typed))))
        super()._typed()


class Run(Throttle):
    """How far to go before turning, where 0 leaves it to the dice."""

    ends = "soonest", "later"

    def span(self, ship: Unit | None) -> tuple[float, float]:
        return 0, super().span(ship)[1]

    def get(self) -> Any:
        return super().get() if self._number() != 0 else None
