"""Light controls. Each is one widget, where ipywidgets' own are three, and style.css does their layout."""

# mypy: allow-subclassing-any

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as ipw

from .glue import Glue

Action = Callable[[], object]


def tree(widget: Any) -> Iterator[Any]:
    """A widget, and every widget inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        if not isinstance(child, Glue):
            yield from tree(child)


def discard(widget: Any) -> None:
    """Close a widget and all that it holds. ipywidgets would keep them for the life of the kernel."""
    for each in list(tree(widget)):
        for piece in each, getattr(each, "layout", None), getattr(each, "style", None):
            if isinstance(piece, ipw.Widget) and piece.comm is not None:
                piece.close()


def mark(widget: Any, name: str, on: object) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def show(widget: Any, shown: object = True) -> None:
    mark(widget, "vn-off", not shown)


def is_shown(widget: Any) -> bool:
    return "vn-off" not in widget._dom_classes


class _Light:
    layout = style = None
    _silenced = False

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Change a control from code, without calling back as a user's change does."""
        self._silenced = True
        try:
            with self.hold_sync():  # type: ignore[attr-defined]
                yield
        finally:
            self._silenced = False

    def _listen(self, trait: str, on_change: Action | None) -> None:
        if on_change:
            self.observe(lambda _: self._silenced or on_change(), trait)  # type: ignore[attr-defined]


class _Holding(_Light):
    children: tuple[Any, ...]

    def fill(self, *children: Any) -> None:
        """Hold these, and close whatever they replace."""
        old, self.children = self.children, children
        for child in old:
            if child not in children:
                discard(child)


class Column(_Holding, ipw.VBox):
    def __init__(self, *children: Any, classes: str = "") -> None:
        super().__init__(children, _dom_classes=["vn-column", *classes.split()])


class Row(_Holding, ipw.HBox):
    def __init__(self, *children: Any, classes: str = "") -> None:
        super().__init__(children, _dom_classes=["vn-row", *classes.split()])


class Html(_Light, ipw.HTML):
    def __init__(self, value: str = "", classes: str = "") -> None:
        super().__init__(value, _dom_classes=["vn-html", *classes.split(), *["vn-empty"] * (not value)])
        self.observe(lambda _: mark(self, "vn-empty", not self.value), "value")


class Button(_Light, ipw.Button):
    def __init__(self, label: str, on_click: Action, classes: str = "", tooltip: str = "") -> None:
        super().__init__(description=label, tooltip=tooltip, _dom_classes=classes.split())
        self.on_click(lambda _: self.disabled or on_click())


class Buttons(Row):
    """A row of buttons that come and go. Spare ones are hidden and used again."""

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=f"vn-wrap vn-off {classes}")
        self._actions: list[Action] = []

    def offer(self, actions: Iterable[tuple[str, Action]]) -> None:
        offered = list(actions)
        self._actions = [action for _, action in offered]
        for index in range(len(self.children), len(offered)):
            self.children += (Button("", self._presser(index), "vn-small"),)
        for index, button in enumerate(self.children):
            with button.hold_sync():
                button.description = offered[index][0] if index < len(offered) else ""
                show(button, index < len(offered))
        show(self, offered)

    def _presser(self, index: int) -> Action:
        return lambda: index < len(self._actions) and self._actions[index]()


class _Choosing(_Light):
    """Holds its own values: ipywidgets would send a message for each step of changing them."""

    index: int | None
    choices: tuple[Any, ...] = ()

    def offer(self, options: Iterable[tuple[str, Any]], chosen: Any = ..., blank: bool = False) -> None:
        """Change the list. The choice stays if it can, or else becomes the first, or with `blank` none."""
        listed = list(options)
        wanted = self.chosen if chosen is ... else chosen
        labels = tuple(label for label, _ in listed)
        with self.quietly():
            if labels != tuple(self.options):
                self.options: tuple[str, ...] = labels
            self.choices = tuple(value for _, value in listed)
            self.index = (
                self.choices.index(wanted) if wanted in self.choices else 0 if listed and not blank else None
            )

    @property
    def chosen(self) -> Any:
        return None if self.index is None or not self.choices else self.choices[self.index]

    @chosen.setter
    def chosen(self, value: Any) -> None:
        self.offer(zip(self.options, self.choices, strict=True), value)


class Select(_Choosing, ipw.Dropdown):
    def __init__(self, label: str, on_change: Action | None = None, classes: str = "") -> None:
        super().__init__(description=label, _dom_classes=classes.split())
        self._listen("index", on_change)


class Toggle(_Choosing, ipw.ToggleButtons):
    def __init__(self, label: str, on_change: Action | None = None, classes: str = "") -> None:
        super().__init__(description=label, _dom_classes=classes.split())
        self._listen("index", on_change)


class _Valued(_Light):
    def put(self, value: Any) -> None:
        with self.quietly():
            self.value = value


class Check(_Valued, ipw.Checkbox):
    def __init__(self, label: str, on_change: Action | None = None, classes: str = "") -> None:
        super().__init__(description=label, indent=False, _dom_classes=classes.split())
        self._listen("value", on_change)


class Entry(_Valued, ipw.Text):
    """A line of text. It is sent whole, so that a click can never overtake its last letters."""

    def __init__(
        self,
        label: str,
        on_change: Action | None = None,
        placeholder: str = "",
        on_enter: Action | None = None,
        classes: str = "",
    ) -> None:
        super().__init__(
            description=label, placeholder=placeholder, continuous_update=False, _dom_classes=classes.split()
        )
        self._listen("value", on_change)
        if on_enter:
            self.on_msg(lambda _, content, __: content.get("event") == "submit" and on_enter())


class Lines(_Valued, ipw.Textarea):
    def __init__(self, label: str, on_change: Action | None = None, placeholder: str = "") -> None:
        super().__init__(description=label, placeholder=placeholder, continuous_update=False, rows=3)
        self._listen("value", on_change)


class Slider(_Valued, ipw.FloatSlider):
    """ipywidgets sends the next value only once the last is dealt with, so a drag builds no backlog."""

    def __init__(self, label: str, on_change: Action, step: float) -> None:
        super().__init__(0, min=-90, max=90, step=step, description=label, readout=False)
        self._listen("value", on_change)


class Fold(Column):
    """A heading that opens. What it holds is built when first wanted."""

    def __init__(self, title: str, build: Callable[[], Any], classes: str = "") -> None:
        self.title, self._build, self.opened = title, build, False
        self.body: Any = None
        self._handle = Button(f"▸ {title}", lambda: self.unfold(not self.opened), "vn-handle vn-repeats")
        super().__init__(self._handle, classes=f"vn-fold {classes}")

    def unfold(self, opened: bool = True) -> None:
        if opened and self.body is None:
            self.body = self._build()
            self.children += (self.body,)
        if self.body is not None:
            show(self.body, opened)
        self.opened = opened
        self.rename(self.title)

    def rename(self, title: str) -> None:
        self.title = title
        self._handle.description = f"{'▾' if self.opened else '▸'} {title}"
