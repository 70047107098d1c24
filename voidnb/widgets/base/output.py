"""A widget as a cell's output: what the notebook stores for it, and when it is closed."""

from base64 import b64encode
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from voidnb.plots import pictures

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def widget_bundle(widget: Widget, text: str, figure: Any = None) -> dict[str, Any]:
    """A widget's output: our own text, its live view, and when pictures are on a still one of `figure`."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    bundle = {"text/plain": text, WIDGET_VIEW: view}
    if figure is not None and pictures.wanted():
        bundle["image/png"] = b64encode(pictures.png(figure() if callable(figure) else figure)).decode()
    return bundle


_shown: dict[str, tuple[str, list[Widget]]] = {}  # by cell: its latest run, and what that run showed


def close_on_rerun(widget: Widget) -> None:
    """Close a widget that was made only to be shown, once its cell shows another in a later run."""
    request = getattr(get_ipython(), "parent_header", None) or {}  # type: ignore[no-untyped-call, unused-ignore]
    # A console sends no cell's id, so there the same code counts as the same cell.
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    if not cell:
        return
    run = request["header"]["msg_id"]
    last, widgets = _shown.get(cell, (run, []))
    if last != run:
        while widgets:
            widgets.pop().close()
    _shown[cell] = run, [*widgets, widget]
