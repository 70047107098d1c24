"""A small widget that shows any Plotly figure, and the one way that results appear in a notebook."""

import gzip
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import traitlets

from voidnb.plots.cards import CSS, paragraphs
from voidnb.plots.style import THEME, Json, as_dict, to_json

from .output import close_on_rerun, widget_bundle
from .scripted import SturdyWidget, script

USUAL_HEIGHT = 400


class Click(NamedTuple):
    """Where a figure was clicked, and the name of whatever is drawn there."""

    x: float
    y: float
    unit: str | None = None


@cache
def _script() -> bytes:
    return gzip.compress(files("voidnb").joinpath("static", "screen.js").read_bytes(), compresslevel=1)


class FigureView(SturdyWidget):
    """Shows a Plotly figure or a figure dict. It follows the theme, and keeps the user's zoom."""

    _esm = script(__package__, "figure_view.js")
    _css = THEME + CSS
    _json = traitlets.Unicode("").tag(sync=True)
    _height = traitlets.Int(USUAL_HEIGHT).tag(sync=True)
    width = traitlets.Int(0).tag(sync=True)  # px, which the browser reports unless this is 0
    summary = traitlets.Unicode("").tag(sync=True)
    caption = traitlets.Unicode("").tag(sync=True)  # safe HTML, shown above the figure

    def __init__(self, figure: Any = None, summary: str = "", **traits: Any) -> None:
        self.figure: Json = {"data": []} if figure is None else as_dict(figure)
        self._listeners: list[Callable[[Click], object]] = []
        super().__init__(summary=summary, **self._drawn(), **traits)
        self.on_msg(self._hear)

    def _drawn(self) -> dict[str, Any]:
        height = self.figure.get("layout", {}).get("height") or USUAL_HEIGHT
        return {"_height": int(height), "_json": to_json(self.figure) if self.figure != {"data": []} else ""}

    def show(self, figure: Any, summary: str | None = None) -> None:
        """Draw another figure in place of this one."""
        self.figure = as_dict(figure)
        with self.hold_sync():
            for name, value in self._drawn().items():
                setattr(self, name, value)
            self.summary = self.summary if summary is None else summary

    def on_click(self, callback: Callable[[Click], object]) -> None:
        self._listeners.append(callback)

    def on_resize(self, guess: int, redraw: Callable[[], object]) -> None:
        """Take `guess` as the width, and call `redraw` whenever the browser finds another."""
        self.width = guess
        self.observe(lambda _: redraw(), "width")

    def click(self, x: float, y: float, unit: str | None = None) -> None:
        """Do what a click there does."""
        for listener in list(self._listeners):
            listener(Click(x, y, unit))

    def _hear(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("kind") == "script":
            self.send({"kind": "script"}, [_script()])
        elif message.get("kind") == "click":
            self.click(message["x"], message["y"], message["unit"])

    def close(self) -> None:
        if self.comm is not None:
            self._listeners.clear()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return self.summary or "A chart."

    def _repr_mimebundle_(self, **_: object) -> Any:
        return widget_bundle(self, repr(self), self.figure)


def result_bundle(text: str, figure: Any = None, html: str = "", caption: bool = True) -> dict[str, Any]:
    """A result's output: `html`, or else its text, above its figure."""
    if figure is None:
        return {"text/plain": text} | ({"text/html": html} if html else {})
    view = FigureView(figure, text, caption=(html or paragraphs(text)) if caption else "")
    close_on_rerun(view)
    return widget_bundle(view, text, view.figure)
