"""The form for one part of the work: a ship, a goal, the rulings. It keeps whatever has been typed."""

from collections.abc import Callable, Iterable
from functools import partial
from types import SimpleNamespace
from typing import Any

from voidnb.rules.fields import Checked, fields_of
from voidnb.screens.base import Node, column, fold, text
from voidnb.screens.forms.control import FieldControl
from voidnb.screens.forms.entries import Typed
from voidnb.screens.forms.fieldset import fieldset_for
from voidnb.screens.forms.scope import Scope

from .form_layouts import LAYOUTS, Layout


class PartForm:
    """`value` is the part as the work has it. The boxes may hold more, which is marked until it is mended."""

    def __init__(self, value: Checked, scope: Scope, changed: Callable[["PartForm"], object]) -> None:
        self.value: Any = value
        self.kind = kind = type(value)
        self.fieldset = fieldset_for(kind, lambda: changed(self), scope)
        self.controls = self.fieldset.controls
        self.fieldset.load(value.given())
        self.layout = LAYOUTS.get(kind, Layout())
        say = scope.game.say
        self.sections = {say(title): names for title, names in self.layout.sections_of(self.controls).items()}
        for name, control in self.controls.items():
            control.label = say(self.layout.labels.get(name, control.label))
            if isinstance(control, Typed):
                control.placeholder = say(self.layout.examples.get(name, control.placeholder))

    def _shown(self) -> dict[str, list[str]]:
        """Each section that has any field of use as the others stand, and those fields."""
        entered = SimpleNamespace(**dict.fromkeys(fields_of(self.kind)) | self.fieldset.read_good_parts())
        needs = self.layout.needs
        shown = {
            title: [name for name in names if name not in needs or needs[name](entered)]
            for title, names in self.sections.items()
        }
        return {title: names for title, names in shown.items() if names}

    def describe(self, unfolded: set[str]) -> Node:
        """`unfolded` holds the titles of the open sections, which stay open from one ship to the next."""

        def unfold(title: str, is_open: bool) -> None:
            (unfolded.add if is_open else unfolded.discard)(title)

        sections = (
            fold(
                title,
                title in unfolded,
                partial(unfold, title),
                partial(self._section, names),
                self._mark(names),
            )
            if title
            else self._section(names)
            for title, names in self._shown().items()
        )
        return column(*sections)

    def _mark(self, names: Iterable[str]) -> str:
        return "section has-problem" if any(self.controls[name].problem() for name in names) else "section"

    def _section(self, names: Iterable[str]) -> Node:
        return column(*(_field(self.controls[name]) for name in names))

    def accepted(self, check: Callable[[Any], object]) -> Any:
        """The value, changed by every box that is good. Each box that `check` refuses is marked."""
        good = self.fieldset.read_good_parts()
        shown = {name for names in self._shown().values() for name in names}
        for name, control in self.controls.items():
            control.refusal = ""
            if name not in shown:  # its box keeps what was typed, for when it is of use again
                good[name] = control.field.default
        try:
            check(value := self.value.but(**good))
        except ValueError:
            value = self.value
            for name, entered in good.items():
                try:
                    if (changed := value.but(**{name: entered})) != value:
                        check(changed)
                        value = changed
                except ValueError as error:
                    self.controls[name].refusal = str(error)
        return value

    def follow(self, value: Checked, scope: Scope) -> None:
        """Show what was changed elsewhere, and leave whatever is half typed in the other boxes."""
        old, new, self.value = self.value.given(), value.given(), value
        self.fieldset.refresh(scope)
        changed = [name for name in self.controls if old.get(name) != new.get(name)]
        self.fieldset.forget([name for name in changed if name not in new])
        self.fieldset.set({name: new[name] for name in changed if name in new})
        for name in changed:
            self.controls[name].refusal = ""

    def problem(self) -> tuple[str, str] | None:
        """The section of the first box that is marked, and what is wrong with it."""
        problems = (
            (title, self.controls[name].problem()) for title, names in self._shown().items() for name in names
        )
        return next((each for each in problems if each[1]), None)


def _field(control: FieldControl) -> Node:
    """A control, with its problem under it unless one of its own boxes shows that."""
    described = column(control.describe())
    return column(described, not _is_marked(described) and text(control.problem(), "problem"))


def _is_marked(node: object) -> bool:
    return isinstance(node, dict) and ("problem" in node or any(map(_is_marked, node.get("children", ()))))
