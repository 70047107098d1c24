"""What both editors do: forms that lose nothing, Undo, and a copy of unsaved work."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from voidnb.rules.fields import Checked
from voidnb.screens.base import Child, Node, Screen, button, in_an_event, row, text, typing_in
from voidnb.screens.forms.scope import NO_BATTLE, Scope

from .part_form import PartForm
from .unsaved import Document, unsaved_copies, when

Work = TypeVar("Work")
Doc = TypeVar("Doc", bound=Document)
DEPTH = 500  # of Undo


class _Typing(NamedTuple):
    """How things stood before the first key in a box.

    Each key changes that, and not what the key before made: so a word is one step for Undo, and a name that
    is another's when half typed does no harm.
    """

    box: str
    form: PartForm
    value: Checked
    work: Any
    past: list[Any]


def _key(part: Checked) -> tuple[type, str]:
    return type(part), getattr(part, "name", "")


class Editor(Screen, Generic[Work, Doc]):
    """Its `work` is a frozen value. Undo goes back to an earlier one, and to the document that it was in."""

    noun = ""

    def __init__(self, work: Work, document: Doc) -> None:
        self.work, self.document = work, document
        self.unfolded: set[str] = set()
        self._past: list[tuple[Work, Doc]] = []
        self._future: list[tuple[Work, Doc]] = []
        self._forms: dict[tuple[type, str], PartForm] = {}
        self._typing: _Typing | None = None
        self._is_offering = True

    # What each kind of editor supplies.

    def parts(self) -> Iterable[Checked]:
        """Everything in the work that has a form."""
        raise NotImplementedError

    def swapped(self, work: Work, old: Checked, new: Checked) -> Work:
        """The work with one part changed, or a ValueError."""
        raise NotImplementedError

    def copy_of_work(self) -> bytes:
        raise NotImplementedError

    def bring_back(self, copy: Path) -> None:
        raise NotImplementedError

    def title_in(self, copy: Path) -> str:
        return ""

    def scope(self) -> Scope:
        return NO_BATTLE

    def show(self, part: Checked) -> None:
        """Bring a part's form into sight."""

    def took(self, before: Work) -> None:
        """Follow a change to the work."""

    # Changes.

    def record(self, work: Work, document: Doc | None = None) -> None:
        """Take new work, as a step that can be undone."""
        if work != self.work or document:
            self._past, self._future = [*self._past[-DEPTH:], (self.work, self.document)], []
            self._take(work, document or self.document)
        self.changed()

    def undo(self) -> None:
        self._travel(self._past, self._future, "There is nothing to undo. Change something first.")

    def redo(self) -> None:
        self._travel(self._future, self._past, "There is nothing to redo. Undo something first.")

    def _travel(self, source: list[tuple[Work, Doc]], sink: list[tuple[Work, Doc]], refusal: str) -> None:
        if not source:
            raise ValueError(refusal)
        sink.append((self.work, self.document))
        self._take(*source.pop())
        self.changed()

    def _take(self, work: Work, document: Doc, typed: PartForm | None = None) -> None:
        before, game, is_same = self.work, self.scope().game, document is self.document
        self.work, self.document, self._typing = work, document, None
        forms = self._forms.values() if is_same and game is self.scope().game else ()
        parts = {_key(part): part for part in self.parts()}
        self._forms = {_key(form.value): form for form in forms if _key(form.value) in parts}
        for key, form in self._forms.items():
            if form is typed:
                form.value = parts[key]
            form.follow(parts[key], self.scope())
        self.took(before)
        if work == document.saved:
            document.drop_copy()
        elif in_an_event() or document.has_copy:  # work done in code needs no copy, as it can be run again
            document.keep(self.copy_of_work())

    def mark_saved(self) -> None:
        self.document.saved, self._typing, self._is_offering = self.work, None, False
        self.document.drop_copy()

    # Forms.

    def form(self, part: Checked) -> PartForm:
        if _key(part) not in self._forms:
            self._forms[_key(part)] = PartForm(part, self.scope(), self._entered)
        return self._forms[_key(part)]

    def form_for(self, part: Checked) -> Node:
        return self.form(part).describe(self.unfolded)

    def _entered(self, form: PartForm) -> None:
        start = self._typing
        if not (start and start.box and start.box == typing_in() and start.form is form):
            start = _Typing(typing_in(), form, form.value, self.work, self._past)
        swap = partial(self.swapped, start.work, start.value)
        value = form.accepted(swap)
        if value == form.value:
            self._typing = start
            return
        work, form.value = swap(value), value
        step = [(start.work, self.document)] * (work != start.work)
        self._past, self._future = [*start.past[-DEPTH:], *step], []
        self._take(work, self.document, form)
        self._typing = start

    def _marked(self) -> list[PartForm]:
        return [form for form in self._forms.values() if form.problem()]

    def check(self, outcome: str) -> None:
        """Refuse to go on while any form holds something that the work has not taken."""
        for form in self._marked():
            self._entered(form)  # try again, as a clash with another part may have been mended
            if problem := form.problem():
                self._show_problem(form)
                raise ValueError(f"{outcome}, as a box needs mending. {problem[1]}")

    def _show_problem(self, form: PartForm) -> None:
        self.show(form.value)
        self.unfolded.update(title for title, _ in filter(None, [form.problem()]))

    def _discard_marked(self) -> None:
        self._forms = {key: form for key, form in self._forms.items() if not form.problem()}

    # Controls.

    def undo_buttons(self) -> tuple[Node, Node]:
        return (
            button("Undo", self.undo, why=None if self._past else "There is nothing to undo.", repeats=True),
            button(
                "Redo", self.redo, why=None if self._future else "There is nothing to redo.", repeats=True
            ),
        )

    def problem_strip(self) -> Child:
        if not (marked := self._marked()):
            return None
        return row(
            text(f"A box needs mending in {_key(marked[0].value)[1] or 'this ' + self.noun}.", "grow"),
            button("Show me", partial(self._show_problem, marked[0]), "small"),
            button("Discard it", self._discard_marked, "small", hint="Put back what the box last held"),
            classes="editor-strip has-problem",
        )

    def other_copies(self) -> list[Path]:
        return [copy for copy in unsaved_copies(self.document.copy.suffix) if copy != self.document.copy]

    def offer_strip(self) -> Child:
        """The likeliest unsaved work of any other document, until this one has some of its own."""
        with suppress(IndexError, OSError):
            if self._is_offering and not self.document.has_copy:
                copy = self.other_copies()[0]
                name = f"“{title:.40}”" if (title := self.title_in(copy)) else self.noun
                label = f"Bring back the unsaved {name} of {when(copy)}"
                return row(
                    button(label, partial(self.bring_back, copy), "small", key="Bring back"),
                    button("Not now", partial(setattr, self, "_is_offering", False), "small quiet"),
                    classes="editor-strip",
                )
        return None
