"""Carrying each screen's messages between the worker and its place on the page."""

from collections.abc import Callable

from voidnb.screens.base import Screen, Session
from voidnb.screens.base.session import Event


class Host:
    """`post` takes a kind of message, the place that it is for, and its text."""

    def __init__(self, post: Callable[[str, str, str], object]) -> None:
        self._post = post
        self._sessions: dict[str, Session] = {}

    def show(self, place: str, screen: Screen) -> None:
        self._sessions[place] = Session(screen, lambda message: self._post("screen", place, message.decode()))
        self._post("show", place, "")

    def hear(self, place: str, event: Event) -> None:
        self._sessions[place].hear(event)
