"""A screen, and how it says what it depends on."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Protocol

from .nodes import Handler, Node


class Watchable(Protocol):
    def watch(self, redraw: Handler) -> Handler: ...


followed: ContextVar[dict[int, Watchable]] = ContextVar("followed")


def follow(source: Watchable) -> None:
    """Call this while describing, to be drawn again when a battle, or anything else, changes."""
    followed.get({})[id(source)] = source


class Screen:
    """Holds the state of a form, and describes what that state looks like. One can be a child of another."""

    _watchers: tuple[Handler, ...] = ()

    def describe(self) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        follow(self)
        return self.describe()

    def changed(self) -> None:
        """Redraw after a change from code. An event on one of its own controls needs no such call."""
        for redraw in self._watchers:
            redraw()

    def watch(self, redraw: Handler) -> Callable[[], None]:
        self._watchers += (redraw,)

        def stop() -> None:
            self._watchers = tuple(each for each in self._watchers if each is not redraw)

        return stop

    def setter(self, name: str) -> Callable[[Any], None]:
        """A handler that keeps its value in an attribute."""
        return lambda value: setattr(self, name, value)

    def summary(self) -> str:
        """Its state in words, for wherever it cannot be drawn."""
        return type(self).__name__

    def picture(self) -> Any:
        """The figure to keep in a saved lesson, if it has one."""

    def close(self) -> None:
        """Stop any work that outlives a redraw, such as an autosave."""
