"""What every screen is made of."""

from .controls import (
    Option,
    button,
    check,
    choice,
    entry,
    figure,
    fold,
    second_window,
    slider,
    stamp_of,
    upload,
)
from .nodes import Child, Handler, Node, box, column, html, menu, note, notices, row, text
from .reply import download, focus, in_an_event, progress, request, say, typing_in
from .screen import Screen, follow
from .session import Session

__all__ = [
    "Child",
    "Handler",
    "Node",
    "Option",
    "Screen",
    "Session",
    "box",
    "button",
    "check",
    "choice",
    "column",
    "download",
    "entry",
    "figure",
    "focus",
    "fold",
    "follow",
    "html",
    "in_an_event",
    "menu",
    "note",
    "notices",
    "progress",
    "request",
    "row",
    "say",
    "second_window",
    "slider",
    "stamp_of",
    "text",
    "typing_in",
    "upload",
]
