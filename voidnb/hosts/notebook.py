"""The notebook's host: one widget shows one screen."""

import gzip
from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Generic, TypeVar
from uuid import uuid4

import ipywidgets
import msgspec
import traitlets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython

from voidnb.plots import pictures
from voidnb.screens.base import Screen, Session
from voidnb.screens.base.session import Event

S = TypeVar("S", bound=Screen)

STATIC = files("voidnb") / "static"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@cache
def _front_end() -> bytes:
    return gzip.compress((STATIC / "screen.js").read_bytes(), compresslevel=3)


class Channel(ipywidgets.Widget):  # type: ignore[misc]
    """Carries the messages of all this kernel's screens, and the front end once for each page.

    An anywidget cannot: if a busy browser takes two seconds to load one, it drops its messages for good.
    """

    _shared: ClassVar["Channel | None"] = None

    def __init__(self) -> None:
        super().__init__()
        self.sessions: dict[str, Session] = {}
        self.on_msg(self._hear)

    @classmethod
    def shared(cls) -> "Channel":
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls()
        return cls._shared

    def _hear(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("script"):
            self.send({"script": True}, [_front_end()])
        elif session := self.sessions.get(message["screen"]):
            session.hear(msgspec.convert(message["event"], Event))


class ScreenWidget(AnyWidget, Generic[S]):
    """Shows a screen, as a cell's output or in a box with other widgets."""

    _esm = (STATIC / "notebook.js").read_text("utf-8")
    _channel = traitlets.Unicode().tag(sync=True)
    _screen = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: S) -> None:
        self.screen, name, channel = screen, uuid4().hex, Channel.shared()
        self._sessions = channel.sessions
        self._sessions[name] = Session(screen, lambda message: channel.send({"screen": name}, [message]))
        super().__init__(_channel=channel.model_id, _screen=name)
        _close_on_rerun(self)

    def close(self) -> None:
        if self.comm is not None:
            self._sessions.pop(self._screen).close()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return self.screen.summary()

    def _repr_mimebundle_(self, **_: object) -> Any:
        """Its words, its live view, and when pictures are on a still one of its figure."""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        bundle = {"text/plain": repr(self), WIDGET_VIEW: view}
        if pictures.wanted() and (figure := self.screen.picture()) is not None:
            bundle["image/png"] = b64encode(pictures.png(figure)).decode()
        return bundle


_shown: dict[str, tuple[str, list[ipywidgets.Widget]]] = {}  # by cell: its latest run, and what that run made


def _close_on_rerun(widget: ipywidgets.Widget) -> None:
    """Close the widgets that a cell made, once it makes another in a later run."""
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
