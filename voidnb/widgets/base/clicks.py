"""One click, one redraw: views wait until a click has made all its changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from .elements import Action

_due: list[dict[Action, None]] = []  # while a click is being handled, the redraws that wait for its end


def in_a_click() -> bool:
    return bool(_due)


@contextmanager
def one_click() -> Iterator[None]:
    """A click can make many changes, as when captains play. Each view redraws once, after them all."""
    if _due:
        yield
        return
    due: dict[Action, None] = {}
    _due.append(due)
    try:
        yield
    finally:
        _due.clear()
        for redraw in due:
            redraw()


def redraw_soon(redraw: Action) -> None:
    """At the end of the click, or now if the change came from code."""
    if _due:
        _due[0].setdefault(redraw)
    else:
        redraw()
