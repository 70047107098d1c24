"""What a control's handler can ask of whoever used it. Called from code, these do nothing."""

from base64 import b64encode
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from .nodes import Node, Tone


class Reply:
    """Gathers the answer to one event."""

    def __init__(self, show_progress: Callable[[str, float | None], object]) -> None:
        self.show_progress = show_progress
        self.typing_in = ""  # the name of the control, if the event is typing or a slider's drag
        self.notice: tuple[str, Tone] | None = None
        self.requests: list[Node] = []


current: ContextVar[Reply | None] = ContextVar("reply", default=None)


def in_an_event() -> bool:
    return current.get() is not None


def typing_in() -> str:
    """Which box is being typed in, if any, so that a run of keys can be one step for Undo."""
    return reply.typing_in if (reply := current.get()) else ""


def say(words: str, tone: Tone = "info") -> None:
    """Show a message until the next event. To refuse, raise a ValueError instead."""
    if reply := current.get():
        reply.notice = words, tone


def request(kind: str, **details: Any) -> None:
    """Ask the browser for one of the services in frontend/src/services.ts."""
    if reply := current.get():
        reply.requests.append({"kind": kind, **details})


def download(name: str, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    request("download", name=name, data=b64encode(data).decode())


def focus(control: str) -> None:
    """Move the keyboard to the control with this key or label."""
    request("focus", control=control)


def progress(words: str, done: float | None = None) -> None:
    """Say at once what long work is under way, and what fraction of it is `done`."""
    if reply := current.get():
        reply.show_progress(words, done)
