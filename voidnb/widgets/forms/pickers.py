"""Controls that offer a choice."""

from typing import Any

from voidnb.rules import kinds
from voidnb.widgets.base.elements import Check, Html, Row, Select, Toggle, show

from .control import Control
from .scope import Scope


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
        blank = [("The best aboard" if self.of == "weapon" else "–", None)] * (not self.field.required)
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
