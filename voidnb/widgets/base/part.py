"""A box that can be a cell's output: it shows its own errors, and frees its widgets when closed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec

import ipywidgets as ipw
import traitlets

from voidnb.api import BattleOrView
from voidnb.plots.cards import note_html

from .clicks import one_click, redraw_soon
from .elements import Action, Html, discard, show, tree
from .glue import Glue
from .output import close_on_rerun, widget_bundle

P = ParamSpec("P")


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
            with self._reporting(), one_click():
                action(*args, **named)

        return guarded

    def follow(self, table: BattleOrView, redraw: Action) -> None:
        """Call `redraw` after each change to the battle, until closed."""

        def safely() -> None:
            if self.comm is not None:
                with self._reporting():
                    redraw()

        self.until_closed(table.watch(lambda: redraw_soon(safely)))

    @property
    def is_following(self) -> bool:
        return bool(self._stops)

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
