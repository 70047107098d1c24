"""What runs in a page's worker. It shows a battle or a notebook, by the messages that the page sends."""

from base64 import b64decode
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from voidnb.hosts.page import Host, display, run_cell
from voidnb.screens.base import Screen
from voidnb.screens.base.session import Event

if TYPE_CHECKING:
    from .student import Student

NO_LINK = "This page opens a player link, and was opened without one. Ask your GM for it."


class Message(Struct):
    """frontend/src/page/messages.ts lists the kinds."""

    kind: str
    place: str = ""
    text: str = ""
    event: Event = msgspec.field(default_factory=Event)


def _decoded(text: str) -> str:
    try:
        return b64decode(text).decode()
    except ValueError:
        raise ValueError("This page has been cut short or changed. Ask your GM to send it again.") from None


def _battle(kind: str, text: str) -> Screen:
    from voidnb.files.void import loads
    from voidnb.screens.pages import Page, against_the_computer

    def build() -> Screen:
        if kind == "scenario":
            battle = loads(_decoded(text), "The scenario in this page")
            return against_the_computer(battle, str(battle.players))
        if not text:
            raise ValueError(NO_LINK)
        from voidnb.files.sharing.links import unpack

        return against_the_computer(*unpack(text))

    return Page(build)


class Program:
    def __init__(self, post: Callable[[str, str, str], object]) -> None:
        self._post, self._host = post, Host(post)
        self._names: dict[str, Any] = {"__name__": "__main__", "display": display}
        self._student: Student | None = None

    def hear(self, sent: str) -> None:
        message = msgspec.json.decode(sent, type=Message)
        match message.kind:
            case "event":
                self._host.hear(message.place, message.event)
            case "scenario" | "link":
                self._host.show(message.place, _battle(message.kind, message.text))
            case "cell":
                self._run(message.place, message.text)
            case "idle":
                import voidnb.analysis.captain.decisions  # noqa: F401 (or the first End Turn would wait for it)
            case _:
                from .student import Student

                self._student = self._student or Student(self._post)
                self._student.hear(message.kind, message.text)
        if self._student:
            self._student.tell_changes()

    def _run(self, place: str, source: str) -> None:
        output = run_cell(source, self._names)
        if output.problem:
            self._host.show(f"{place}-problem", output)  # under the saved output, which stays
        elif output.parts:
            self._host.show(place, output)
        self._post("ran", place, "")
