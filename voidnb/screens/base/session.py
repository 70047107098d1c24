"""One screen being shown: events come in, and descriptions go out. Every host uses this."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

import msgspec

from voidnb.battle.locking import lock

from .controls import STALE, Control
from .nodes import Handler, Node, Tone, box, note
from .reply import Reply, current
from .screen import Screen, Watchable, followed

NodePath = tuple[int, ...]  # the way down to a node, child by child

_due: list[dict["Session", None]] = []


class Event(msgspec.Struct):
    """A use of one control. With none, it asks for the screen as it stands."""

    control: str = ""
    value: Any = None
    stamp: str = ""
    ticket: str = ""  # comes back in the answer, so that the sender knows it for its own
    passive: bool = False  # the browser's doing, such as a resize, which leaves messages standing


@contextmanager
def one_redraw() -> Iterator[dict["Session", None]]:
    """A click can make many changes, as when captains play. Each screen is drawn once, after them all."""
    with lock:
        if _due:
            yield _due[0]
            return
        due: dict[Session, None] = {}
        _due.append(due)
        try:
            yield due
        finally:
            try:
                while due:
                    del due[session := next(iter(due))]
                    session.send_screen()
            finally:
                _due.clear()


def _shared_depth(one: NodePath, other: NodePath) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


class Session:
    """Sends `screen` as JSON whenever it changes, from the first event on."""

    def __init__(self, screen: Screen, send: Callable[[bytes], object]) -> None:
        self.screen, self._send = screen, send
        self.tree: Node = box()
        self._controls: dict[str, tuple[Control, NodePath]] = {}
        self._stops: dict[int, tuple[Watchable, Handler]] = {}
        self._notice: tuple[str, Tone] | None = None
        self._used: NodePath = ()
        self._answer: dict[str, Any] = {}
        self._is_closed = False

    def hear(self, event: Event) -> None:
        """Carry out an event if the screen that was last sent offers it, and answer with the new screen."""
        reply = Reply(self._send_progress)
        with one_redraw() as due:
            due[self] = None
            if event.control:
                token = current.set(reply)
                try:
                    self._carry_out(event, reply)
                except Exception as error:
                    reply.notice = self._explain(error), "bad"
                finally:
                    current.reset(token)
                if not event.passive:
                    self._notice = reply.notice
            self._answer = {"ticket": event.ticket, "requests": reply.requests}

    def _carry_out(self, event: Event, reply: Reply) -> None:
        control, place = self._controls.get(event.control, (None, self._used))
        if not event.passive:
            self._used = place
        if control is None or control.get("stamp", "") != event.stamp:
            raise ValueError(STALE)
        if "why" in control:
            raise ValueError(control["why"])
        reply.typing_in = event.control if control["kind"] in ("entry", "slider") else ""
        control.take(event.value)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, ValueError | OSError):
            return str(error)
        logging.getLogger("voidnb").error("A screen failed", exc_info=error)
        return f"voidnb has gone wrong. {type(error).__name__}: {error}"

    def _send_progress(self, words: str, done: float | None) -> None:
        self._send(msgspec.json.encode({"progress": {"words": words, "done": done}}))

    def redraw(self) -> None:
        with one_redraw() as due:
            due[self] = None

    def send_screen(self) -> None:
        if self._is_closed:
            return
        sources: dict[int, Watchable] = {}
        token = followed.set(sources)
        try:
            drawn: Node | None = self.screen.draw()
        except Exception as error:
            # The last good picture stays, so that Undo or another choice can get past the fault.
            drawn = self.tree["children"][0] if self.tree["children"] else None
            self._notice = (self._explain(error), "bad")
            sources |= {key: source for key, (source, _) in self._stops.items()}
        finally:
            followed.reset(token)
        self._follow(sources)
        self.tree = box(drawn, {"kind": "box", "classes": "vn-notices", "children": [], "notices": True})
        self._index()
        answer, self._answer = self._answer, {}
        self._send(msgspec.json.encode({"tree": self.tree, **answer}))

    def _follow(self, sources: dict[int, Watchable]) -> None:
        for key in self._stops.keys() - sources.keys():
            self._stops.pop(key)[1]()
        for key in sources.keys() - self._stops.keys():
            self._stops[key] = sources[key], sources[key].watch(self.redraw)

    def _index(self) -> None:
        """Name each control, and put any message in the place nearest the one that was used."""
        controls: dict[str, tuple[Control, NodePath]] = {}
        places: list[tuple[NodePath, Node]] = []

        def visit(node: Node, scope: str, place: NodePath) -> None:
            if isinstance(node, Control):
                name = scope + (node.get("key") or node["label"])
                while name in controls:
                    name += "+"
                node["id"], controls[name] = name, (node, place)
            elif "notices" in node:
                node["children"] = []
                places.append((place, node))
            elif "key" in node:
                scope += node["key"] + "/"
            for index, child in enumerate(node.get("children", ())):
                if isinstance(child, dict):
                    visit(child, scope, (*place, index))

        visit(self.tree, "", ())
        self._controls = controls
        if self._notice:
            _, nearest = max(places, key=lambda each: (_shared_depth(each[0], self._used), -len(each[0])))
            nearest["children"] = [note(*self._notice)]

    def close(self) -> None:
        with lock:
            self._is_closed = True
            self._follow({})
            self._controls = {}
            self.screen.close()
