"""The worker's half of a student's progress, which the page keeps in the browser."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from voidnb.course import progress
from voidnb.course.contents import Standing, standing, visit


class Student:
    def __init__(self, post: Callable[[str, str, str], object]) -> None:
        self._post = post
        self._kept = b""  # what the browser has
        self._told: bytes | None = None  # the progress from which its ticks were last worked out

    def hear(self, kind: str, text: str) -> None:
        if kind == "progress":
            self._kept = progress.this_visit.data = text.encode()
        else:
            # Progress that cannot be read is left as it is, and the contents say so.
            with suppress(ValueError), progress.changing() as mine:
                mine.finish(text) if kind == "finish" else visit(mine, text)

    def tell_changes(self) -> None:
        now = progress.this_visit.data
        if now != self._kept:
            self._kept = now
            self._post("progress", "", now.decode())
        if now != self._told:
            self._told = now
            try:
                told = standing(progress.load())
            except ValueError as refusal:
                told = Standing([], {}, None, str(refusal))
            self._post("standing", "", msgspec.json.encode(told).decode())
