"""What every part of the bridge shares: showing errors, following a battle, and being closed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

import ipywidgets as ipw
import traitlets

from voidnb.battle.table import Table
from voidnb.plots.cards import note_html

from .elements import Action, Html, discard, show, tree
from .glue import Glue
from .output import close_on_rerun, widget_bundle

P = ParamSpec("P")
L = TypeVar("L", bound="Live")

_due: list[dict[Action, None]] = []  # while a click is being handled, the redraws that wait for its end


def in_a_click() -> bool:
    return bool(_due)


@contextmanager
def _one_redraw() -> Iterator[None]:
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


class Part(ipw.VBox):  # type: ignore[misc]
    """A box that can stand alone in a notebook."""

    children: tuple[Any, ...]
    _stops: tuple[Action, ...] = ()

    def __init__(self, *children: Any, classes: str = "") -> None:
        close_on_rerun(self)
        self.alert = Html(classes="vn-alert vn-off")
        super().__init__(children, _dom_classes=["vn", "vn-ui", *classes.split()])

    @traitlets.validate("children")
    def _complete(self, proposal: Any) -> tuple[Any, ...]:
        children = [child for child in proposal.value if not isinstance(child, Glue)]
        placed = any(self.alert is widget for child in children for widget in tree(child))
        return (*children, *[self.alert] * (not placed), Glue.shared())

    def summary(self) -> str:
        """The part's state in words, for nbval and wherever widgets cannot be drawn."""
        return type(self).__name__

    def picture(self) -> Any:
        """The figure to keep in a saved lesson, if the part has one."""

    def __repr__(self) -> str:
        return self.summary()

    def _repr_mimebundle_(self, **_: object) -> Any:
        return widget_bundle(self, self.summary(), self.picture())

    def say(self, text: str = "", kind: Any = "info") -> None:
        with self.alert.hold_sync():
            self.alert.value = note_html(text, kind) if text else ""
            show(self.alert, text)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, OSError) as refusal:
            self.say(str(refusal), "bad")
        except Exception as error:
            self.say(f"voidnb has gone wrong. {type(error).__name__}: {error}", "bad")
            raise

    def guard(self, action: Callable[P, object]) -> Callable[P, None]:
        """Make a callback whose errors are shown. Jupyter would put them in a log that nobody opens."""

        def guarded(*args: P.args, **named: P.kwargs) -> None:
            self.say()
            with self._reporting(), _one_redraw():
                action(*args, **named)

        return guarded

    def follow(self, table: Table, redraw: Action) -> None:
        """Call `redraw` after each change to the battle, until closed."""

        def safely() -> None:
            if self.comm is not None:
                with self._reporting():
                    redraw()

        self.until_closed(table.watch(lambda: _due[0].setdefault(safely) if _due else safely()))

    def until_closed(self, stop: Action) -> None:
        self._stops += (stop,)

    def unfollow(self) -> None:
        for stop in self._stops:
            stop()
        self._stops = ()

    def close(self) -> None:
        if self.comm is not None:
            self.unfollow()
            super().close()
            discard(self)


class Live(Part):
    """A part that shows a battle, or a side's view of one, and redraws when it changes."""

    def __init__(self, table: Table, classes: str = "") -> None:
        if not isinstance(table, Table):
            raise ValueError(f"{table!r:.80} is not a battle. Give a Battle, or a side's view of one.")
        super().__init__(classes=classes)
        self.table = table
        self.follow(table, self.redraw)

    def redraw(self) -> None:
        raise NotImplementedError

    def attach(self, table: Table) -> None:
        """Show another battle from now on."""
        old = self.table
        for part in tree(self):
            if isinstance(part, Live) and part.table is old:
                part.table = table
                if part._stops:
                    part.unfollow()
                    part.follow(table, part.redraw)
        self.redraw()

    def lead(self, part: L) -> L:
        """Take a part inside this one, which then decides when it redraws."""
        part.unfollow()
        return part
