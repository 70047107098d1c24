"""The plain data that describes a screen. frontend/src/nodes.ts has the same shapes."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, Protocol, TypeAlias

from voidnb.plots.cards import note_html

Node: TypeAlias = dict[str, Any]
Handler: TypeAlias = Callable[[], object]
Tone: TypeAlias = Literal["info", "good", "bad"]


class Drawable(Protocol):
    def draw(self) -> Node: ...


# Anything false leaves a gap, so `wanted and button(...)` does not shift the parts that follow it.
Child: TypeAlias = Node | Drawable | str | Literal[False] | None


@cache
def class_names(classes: str) -> str:
    return " ".join(f"vn-{name}" for name in classes.split())


def node(kind: str, classes: str = "", **properties: Any) -> Node:
    """A node of any kind. Properties that are empty or False are left out of the message."""
    given = {
        name: value for name, value in properties.items() if value not in ("", None) and value is not False
    }
    return {"kind": kind, "classes": class_names(classes), **given}


def _drawn(child: Child) -> Node | str | None:
    return None if not child else child if isinstance(child, dict | str) else child.draw()


def box(*children: Child, classes: str = "", tag: str = "", key: str = "", **attributes: str) -> Node:
    """An element, with attributes such as `role` or `aria_label`. A string among its children is plain text.

    Controls are named by their labels. A `key` tells those inside this box from others with the same label.
    """
    named = {name.replace("_", "-"): value for name, value in attributes.items() if value}
    return node(
        "box", classes, children=list(map(_drawn, children)), tag=tag, key=key, attributes=named or None
    )


def row(*children: Child, classes: str = "", key: str = "") -> Node:
    return box(*children, classes=f"row {classes}", key=key)


def column(*children: Child, classes: str = "", key: str = "") -> Node:
    return box(*children, classes=f"column {classes}", key=key)


def text(words: str, classes: str = "", **attributes: str) -> Node | None:
    return box(words, classes=classes, **attributes) if words else None


def html(markup: str, classes: str = "") -> Node | None:
    """Markup in which all users' text has been escaped, as `plots.cards` makes it."""
    return node("html", classes, html=markup) if markup else None


def note(words: str | None, tone: Tone = "info") -> Node | None:
    return html(note_html(words, tone)) if words else None


def menu(label: str, *items: Child, classes: str = "") -> Node:
    """A button that drops down a list of others. The browser opens and closes it."""
    return node("menu", classes, label=label, children=list(map(_drawn, items)))


def notices() -> Node:
    """A place for refusals and `say`. Each goes to the place nearest the control that was used."""
    return node("box", "notices", children=[], notices=True)
