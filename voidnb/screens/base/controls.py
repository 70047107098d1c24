"""Nodes that send events. Each takes only the values that it offers."""

from base64 import b64decode
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar
from zlib import crc32

from msgspec import Struct, ValidationError, convert

from voidnb.plots.style import Json, to_json
from voidnb.rules import limits

from .nodes import Child, Handler, Node, box, node

T = TypeVar("T")

STALE = "The screen changed before that arrived, so nothing was done. Look again, then choose."
UPLOAD_MEGABYTES = 7  # as text, a larger file would pass the size at which Jupyter cuts the connection


class Control(dict[str, Any]):
    """A node, with what its events do."""

    def __init__(self, described: Node, take: Callable[[Any], object]) -> None:
        super().__init__(described)
        self.take = take


def checked(value: object, kind: type[T]) -> T:
    try:
        return convert(value, kind)
    except ValidationError:
        raise ValueError(STALE) from None


def stamp_of(*seen: object) -> str:
    """A control's `stamp`, from all that its user is relying on."""
    return str(crc32(repr(seen).encode()))


def button(
    label: str,
    press: Handler,
    classes: str = "",
    *,
    why: str | None = None,
    hint: str = "",
    key: str = "",
    shortcut: str = "",
    repeats: bool = False,
    pressed: bool | None = None,
    stamp: str = "",
    icon: str = "",
) -> Node:
    """A button, disabled if there is a reason `why`. One whose label changes needs a `key`.

    A double-click counts once unless it `repeats`. A press is refused if its `stamp` has changed since the
    button was seen. `shortcut` is a key such as "Escape" or "Ctrl+s". An `icon` stands in for the label.
    """
    shown = {"hint": hint, "shortcut": shortcut, "repeats": repeats, "stamp": stamp, "icon": icon}
    state = None if pressed is None else str(pressed).lower()
    described = node("button", classes, label=label, why=why, key=key, pressed=state, **shown)
    return Control(described, lambda _: press())


class _Typed(Struct):
    text: str
    entered: bool = False


def entry(
    label: str,
    value: str,
    change: Callable[[str], object],
    classes: str = "",
    *,
    enter: Handler | None = None,
    placeholder: str = "",
    problem: str = "",
    hint: str = "",
    lines: int | None = None,
    key: str = "",
    stamp: str = "",
) -> Node:
    """A box to type in. `change` hears each edit, and `enter` the Enter key. "bare" hides its label."""

    def take(sent: object) -> None:
        typed = checked(sent, _Typed)
        if len(typed.text) > 2 * limits.TEXT:
            raise ValueError(f"That text is too long. Keep it to {limits.TEXT:,} characters.")
        if typed.text != value:
            change(typed.text)
        if typed.entered and enter:
            enter()

    shown = {"placeholder": placeholder, "problem": problem, "hint": hint, "lines": lines, "stamp": stamp}
    return Control(node("entry", classes, label=label, value=value, key=key, **shown), take)


def slider(
    label: str,
    value: float,
    change: Callable[[float], object],
    low: float,
    high: float,
    step: float = 1,
    classes: str = "",
    *,
    key: str = "",
) -> Node:
    def take(sent: object) -> None:
        if not low <= (number := checked(sent, float)) <= high:
            raise ValueError(STALE)
        change(int(number) if number.is_integer() else number)

    return Control(
        node("slider", classes, label=label, value=value, low=low, high=high, step=step, key=key), take
    )


def check(
    label: str, value: bool, change: Callable[[bool], object], classes: str = "", hint: str = ""
) -> Node:
    described = node("check", classes, label=label, value=value, hint=hint)
    return Control(described, lambda sent: change(checked(sent, bool)))


class Option(NamedTuple):
    label: str
    value: Any
    note: str = ""  # in smaller letters
    dim: bool = False  # of no use now, though it can be chosen to learn why
    icon: str = ""  # safe markup
    hint: str = ""


def choice(
    label: str,
    options: Iterable[Option | tuple[str, Any] | str],
    chosen: Any,
    pick: Callable[[Any], object],
    classes: str = "",
    *,
    style: Literal["menu", "buttons", "tabs", "tiles"] = "menu",
    blank: str = "",
    problem: str = "",
    hint: str = "",
    key: str = "",
) -> Node:
    """One of some options, each a label and any value, or a word that is both. "bare" hides its label.

    While None is chosen, it shows the words of `blank`.
    """
    values: dict[str, Any] = {}
    listed = []
    for given in (*[(blank, None)] * bool(blank and chosen is None), *options):
        option = Option(given, given) if isinstance(given, str) else Option(*given)
        name = option.label if option.label not in values else f"{option.label} {len(values)}"
        values[name] = option.value
        shown = zip(Option._fields[2:], option[2:], strict=True)
        listed.append({"name": name, "label": option.label, **{part: each for part, each in shown if each}})

    def take(sent: object) -> None:
        if (name := checked(sent, str)) not in values:
            raise ValueError(STALE)
        if name != blank:
            pick(values[name])

    now = next((name for name, value in values.items() if value == chosen), None)
    about = {"style": style, "problem": problem, "hint": hint, "key": key}
    return Control(node("choice", classes, label=label, options=listed, chosen=now, **about), take)


class _File(Struct):
    name: str
    data: str | None = None  # none if it was too large to send


def upload(label: str, accept: str, take: Callable[[bytes, str], object], classes: str = "") -> Node:
    """A button that brings in a file, and calls `take` with its bytes and name."""

    def receive(sent: object) -> None:
        file = checked(sent, _File)
        if file.data is None:
            raise ValueError(
                f"{file.name:.80} is over {UPLOAD_MEGABYTES} MB, too large to upload here. "
                "Put it in this folder, and open it by its name."
            )
        take(b64decode(file.data), file.name)

    return Control(
        node("upload", classes, label=label, accept=accept, most=UPLOAD_MEGABYTES * 10**6), receive
    )


class _Pointer(Struct):
    x: float | None = None
    y: float | None = None
    unit: str | None = None
    drag: bool = False
    width: int | None = None
    height: int | None = None


def figure(
    drawn: Json,
    label: str,
    classes: str = "",
    *,
    click: Callable[[float, float, str | None], object] | None = None,
    drag: Callable[[float, float], object] | None = None,
    resize: Callable[[int, int], object] | None = None,
    key: str = "Figure",
) -> Node:
    """A Plotly figure, with a `label` for those who cannot see it. With no height, it fills its box."""

    def take(sent: object) -> None:
        event = checked(sent, _Pointer)
        if event.width and event.height:
            if resize:
                resize(min(max(event.width, 100), 5000), min(max(event.height, 100), 5000))
        elif event.x is None or event.y is None or max(abs(event.x), abs(event.y)) > limits.DISTANCE:
            raise ValueError("That place is off the map. Zoom in, and try again.")
        elif event.drag and drag:
            drag(event.x, event.y)
        elif not event.drag and click:
            click(event.x, event.y, event.unit)

    height = drawn.get("layout", {}).get("height")
    hears = [name for name, handler in (("click", click), ("drag", drag), ("resize", resize)) if handler]
    described = node("figure", classes, label=label, json=to_json(drawn), height=height, hears=hears, key=key)
    return Control(described, take)


def fold(
    label: str,
    is_open: bool,
    toggle: Callable[[bool], object],
    inside: Callable[[], Child],
    classes: str = "",
) -> Node:
    """A heading that opens to show what is `inside`, which is described only while it is open."""
    heading = Control(
        node("button", "folder", label=label, expanded=str(is_open).lower()), lambda _: toggle(not is_open)
    )
    return box(heading, inside() if is_open else None, classes=f"column fold {classes}")


def second_window(label: str, inside: Node | None, opened: Callable[[bool], object]) -> Node:
    """A button that opens a window to show `inside`. `opened` hears when it opens and closes."""
    described = node("window", label=label, children=[inside])
    return Control(described, lambda sent: opened(checked(sent, bool)))
