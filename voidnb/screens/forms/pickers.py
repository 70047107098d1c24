"""Controls that offer a choice."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

from voidnb.rules import kinds
from voidnb.rules.game import GAME_NAMES, GAMES
from voidnb.screens.base import Child, Option, check, choice, row, text

from .control import FieldControl
from .scope import Scope

MOST_TILES = 6


class Switch(FieldControl):
    def set(self, value: Any) -> None:
        self.value = bool(value)

    def describe(self) -> Child:
        return check(self.label, self.value, self.enter, hint=self.field.kind.help)


class Options(FieldControl):
    """One of a few words or small numbers."""

    room = 32  # letters that fit as buttons; more make a menu

    def options(self) -> list[Option]:
        kind = self.field.kind
        listed = (
            range(int(kind.low), int(kind.high) + 1)
            if isinstance(kind, kinds.Whole)
            else getattr(kind, "options", ())
        )
        blank = [Option("–", None)] * (self.field.default is None)
        return blank + [
            Option(GAMES[each].title if each in GAME_NAMES else str(each).capitalize(), each)
            for each in listed
        ]

    def set(self, value: Any) -> None:
        self.value = value if value is None else self.field.read(value)

    def reset(self) -> None:
        ship = self.scope.ship
        power = ship and self.field.name == "power" and ("half" if ship.silent else ship.power)
        self.set((power or self.options()[0].value) if self.field.required else self.field.default)

    def describe(self) -> Child:
        listed = self.options()
        fits = 0 < sum(len(each.label + each.note) + 4 for each in listed) <= self.room
        style: Literal["buttons", "menu"] = "buttons" if fits else "menu"
        return choice(
            self.label, listed, self.value, self.enter, self.classes, style=style, hint=self.field.kind.help
        )


class Ticks(FieldControl):
    """Any of a few words."""

    def set(self, value: Any) -> None:
        self.value = self.field.read(value or ())

    def _tick(self, word: str, is_on: bool) -> None:
        self.enter((*(each for each in self.value if each != word), *[word] * is_on))

    def options(self) -> list[tuple[str, str]]:
        kind: Any = self.field.kind
        return [(word.capitalize(), word) for word in kind.of.options]

    def describe(self) -> Child:
        boxes = (
            check(label, word in self.value, partial(self._tick, word)) for label, word in self.options()
        )
        return row(text(self.label, "label"), row(*boxes, classes="grow"), classes="nowrap", key=self.label)


class NameTicks(Ticks):
    """Any of the battle's ships or sides."""

    def options(self) -> list[tuple[str, str]]:
        kind: Any = self.field.kind
        return [(name, name) for name in dict.fromkeys([*self.scope.names(kind.of.of), *self.value])]


class Named(Options):
    """Something in the battle: a target, a weapon, a squadron."""

    picked = False  # until someone picks a target, it is whichever enemy is nearest
    obstacles: Mapping[str, str] | None = None  # if they were looked for: why each name is of no use now

    @property
    def of(self) -> str:
        return str(getattr(self.field.kind, "of", ""))

    @property
    def is_needed(self) -> bool:
        return self.field.required or bool(self.scope.action and self.of in ("unit", "condition"))

    def names(self) -> list[str]:
        """A name that is not on the list is kept, so that the rules can say what is wrong with it."""
        names = self.scope.names(self.of)
        return names + [self.value] * (self.value is not None and self.value not in names)

    def options(self) -> list[Option]:
        obstacles = self.obstacles or {}
        blank = [Option("The best aboard" if self.of == "weapon" else "None", None)] * (not self.is_needed)
        return blank + [
            Option(name, name, obstacles.get(name, ""), name in obstacles) for name in self.names()
        ]

    def describe(self) -> Child:
        listed = self.options()
        if not (self.field.required or self.names()):
            return None
        if self.of == "weapon" and self.obstacles is not None and len(listed) <= MOST_TILES:
            return choice(self.label, listed, self.value, self.enter, style="tiles")
        return super().describe()

    def when_missing(self) -> str:
        return f"There is no {self.label.lower()} to choose."

    def set(self, value: Any) -> None:
        self.value, self.picked = value, True

    def reset(self) -> None:
        names, position = self.scope.names(self.of), self.scope.position
        self.value, self.picked = None, False
        if self.is_needed and names and position:
            nth = self.scope.nth % len(names) if self.of == "weapon" else 0
            self.value = position.active if self.of == "any" and position.active else names[nth]

    def refresh(self, scope: Scope) -> None:
        old = self.scope
        is_new = scope.position is not old.position or scope.ship is not old.ship
        is_new |= (scope.action, scope.action and scope.subject) != (old.action, old.action and old.subject)
        is_new |= self.of in ("condition", "track") and scope.subject != old.subject
        super().refresh(scope)
        if is_new and (self.value not in scope.names(self.of) or (self.of == "enemy" and not self.picked)):
            self.reset()

    def aim(self, name: str) -> bool:
        if self.of not in ("enemy", "any", "unit", "ship") or name not in self.scope.names(self.of):
            return False
        self.set(name)
        return True


class Crew(Named):
    """One click picks the officer, and a tick shows who has acted."""

    takes_a_station = False  # its order is a Combat Action, which may have to be some officer's (I2)

    def options(self) -> list[Option]:
        position, ship = self.scope.position, self.scope.ship
        acted = ship.officers_acted if ship else ()
        is_staffed = self.takes_a_station and position and ship and ship.has_stations(position.rulings)
        return [
            Option("The best who is free" if is_staffed else "Crew", None),
            *(Option(name, name, "✓" * (name in acted)) for name in self.names()),
        ]
