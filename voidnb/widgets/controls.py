"""A control for each simple `Kind` of field. forms.py builds the nested ones from these."""

import re
from functools import singledispatch
from typing import Any

from msgspec import Struct

from ..rules import fields as kinds
from ..rules.fields import Field
from ..rules.geometry import distance
from ..rules.gm import features_of
from ..rules.position import Position
from ..rules.ships import HULLS
from ..rules.units import Unit
from .kit import Action, Button, Check, Column, Entry, Html, Lines, Row, Select, Slider, Toggle, mark, show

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
        return Column(Row(self.slider, self._entry), scale, classes="vn-dial")

    @property
    def entry(self) -> Any:
        return self._entry

    def limit(self, ship: Unit | None) -> float:
        return HULLS[ship.hull].largest_turn if ship and ship.hull in HULLS else 90

    def _number(self) -> float | None:
        try:
            return float(self.field.read(self.get() or 0))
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
        limit = self.limit(scope.ship)
        with self.slider.quietly():
            self.slider.min, self.slider.max = -limit, limit


class Throttle(Dial):
    step, ends = 1, ("slower", "faster")

    def limit(self, ship: Unit | None) -> float:
        return max(1, ship.speed, ship.velocity) if ship else 10


class Switch(Control):
    def build(self) -> Any:
        return Check(self.label, self.changed)

    def get(self) -> Any:
        return self.widget.value

    def set(self, value: Any) -> None:
        self.widget.put(bool(value))


class Options(Control):
    """One of a few words or small numbers."""

    def options(self) -> list[Any]:
        kind = self.field.kind
        if isinstance(kind, kinds.Whole):
            return list(range(int(kind.low), int(kind.high) + 1))
        return list(getattr(kind, "options", ()))

    def build(self) -> Any:
        listed = [("–", None)] * (self.field.default is None) + [(str(o), o) for o in self.options()]
        short = sum(len(label) + 4 for label, _ in listed) <= 32
        widget = (Toggle if short else Select)(self.label, self.changed)
        widget.offer(listed)
        return widget

    def get(self) -> Any:
        return self.widget.chosen

    def set(self, value: Any) -> None:
        self.widget.chosen = value if value is None else self.field.read(value)

    def reset(self) -> None:
        ship = self.scope.ship
        power = ship and self.field.name == "power" and ("half" if ship.silent else ship.power)
        self.set((power or None) if self.field.required else self.field.default)


class Ticks(Options):
    """Any of a few words."""

    def build(self) -> Any:
        kind: Any = self.field.kind
        self._boxes = {word: Check(word, self.changed) for word in kind.of.options}
        return Row(Html(self.label, "vn-label"), Row(*self._boxes.values(), classes="vn-wrap vn-ticks"))

    def get(self) -> Any:
        ticked = tuple(word for word, box in self._boxes.items() if box.value)
        return self._given if sorted(ticked) == sorted(self._given) else ticked

    def set(self, value: Any) -> None:
        self._given = self.field.read(value or ())  # its order is kept, so an untouched value is unchanged
        for word, box in self._boxes.items():
            box.put(word in self._given)


class Named(Options):
    """Something in the battle: a target, a weapon, a squadron."""

    picked = False  # until someone picks a target, it is whichever enemy is nearest

    @property
    def of(self) -> str:
        return str(getattr(self.field.kind, "of", ""))

    def build(self) -> Any:
        return Select(self.label, self._pick)

    def _pick(self) -> None:
        self.picked = True
        self.changed()

    def _offer(self, names: list[str], chosen: str | None) -> None:
        blank = [("–", None)] * (not self.field.required)
        self.widget.offer(blank + [(name, name) for name in names], chosen)

    def set(self, value: Any) -> None:
        # A name that is not on the list is kept, so that the rules can say what is wrong with it.
        names = self.scope.names(self.of)
        self._offer(names + [value] * (value is not None and value not in names), value)
        self.picked = True

    def reset(self) -> None:
        names, position = self.scope.names(self.of), self.scope.position
        if not (self.field.required and names and position):
            self.set(None)
        elif self.of == "any":
            self.set(position.active or None)
        else:
            self.set(names[self.scope.nth % len(names) if self.of == "weapon" else 0])
        self.picked = False

    def refresh(self, scope: Scope) -> None:
        if scope.position is not self.scope.position or scope.ship is not self.scope.ship:
            self._offer(scope.names(self.of), self.get() if self.picked or self.of != "enemy" else None)
        super().refresh(scope)

    def aim(self, name: str) -> bool:
        if name not in self.widget.choices or self.of not in ("enemy", "any", "unit", "ship"):
            return False
        self.set(name)
        return True


class Crew(Named):
    """One click picks the officer, and a tick shows who has acted."""

    def build(self) -> Any:
        return Toggle("Given by", self.changed, "vn-officers vn-off")

    def _offer(self, names: list[str], chosen: str | None) -> None:
        self.widget.offer([("Crew", None), *((name, name) for name in names)], chosen)

    def refresh(self, scope: Scope) -> None:
        self.scope = scope
        names, acted = scope.names("officer"), scope.ship.officers_acted if scope.ship else ()
        self.widget.offer([("Crew", None), *((name + " ✓" * (name in acted), name) for name in names)])
        show(self.widget, names)

    def set(self, value: Any) -> None:
        self.widget.chosen = value


@singledispatch
def control_type(kind: kinds.Kind, field: Field, listed: bool) -> type[Control]:
    """The control for a Kind. `listed` says whether there is a battle whose names can be offered."""
    return Typed


@control_type.register
def _(kind: kinds.Whole, field: Field, listed: bool) -> type[Control]:
    if field.name == "change":
        return Throttle
    return Options if kind.high - kind.low <= 5 else Typed


@control_type.register
def _(kind: kinds.Name, field: Field, listed: bool) -> type[Control]:
    founds_a_side = field.name == "side" and not field.required
    return Typed if founds_a_side or not (kind.of and listed) else Crew if kind.of == "officer" else Named


@control_type.register
def _(kind: kinds.Text, field: Field, listed: bool) -> type[Control]:
    return Prose if kind.longest > 500 else Typed


control_type.register(kinds.Angle, lambda *_: Dial)
control_type.register(kinds.Flag, lambda *_: Switch)
control_type.register(kinds.OneOf, lambda *_: Options)
control_type.register(kinds.Point, lambda *_: Place)
