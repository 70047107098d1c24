"""What both editors do: undo, keep a spare copy of work done by hand, and offer one back."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, ParamSpec, TypeVar

from voidnb.widgets.base.elements import Button, Buttons, Html
from voidnb.widgets.base.part import Part

from .spare import Spare, when

P = ParamSpec("P")
Work = TypeVar("Work")
DEPTH = 500  # of Undo
STYLE = f"<style>{Path(__file__).with_name('editors.css').read_text('utf-8')}</style>"


class Editor(Part, Generic[Work]):
    """Its `work` is a frozen value, so Undo is a list of earlier ones."""

    def __init__(self, work: Work, spare: Spare) -> None:
        super().__init__(classes="vn-editor")
        self.work, self.spare = work, spare
        self._past: list[Work] = []
        self._future: list[Work] = []
        self.stylesheet, self.offers = Html(STYLE, "vn-off"), Buttons()
        self.undo_button = Button("Undo", self.guard(self.undo), "vn-repeats")
        self.redo_button = Button("Redo", self.guard(self.redo), "vn-repeats")
        self.undo_button.disabled = self.redo_button.disabled = True

    def restored(self, replaced: Work) -> None:
        """Show the work that Undo or Redo has brought back."""
        raise NotImplementedError

    def changed_by_hand(self) -> None:
        """Keep a spare copy. Work done in code needs none, as it can be run again."""
        raise NotImplementedError

    def record(self, work: Work) -> None:
        """Take new work, as a step that can be undone."""
        self._past = [*self._past[-DEPTH:], self.work]
        self._future.clear()
        self._take(work)

    def undo(self) -> None:
        self._travel(self._past, self._future, "There is nothing to undo. Change something first.")

    def redo(self) -> None:
        self._travel(self._future, self._past, "There is nothing to redo. Undo something first.")

    def _travel(self, source: list[Work], sink: list[Work], refusal: str) -> None:
        if not source:
            raise ValueError(refusal)
        sink.append(self.work)
        self._take(source.pop())
        self.restored(sink[-1])

    def _take(self, work: Work) -> None:
        self.work = work
        self.undo_button.disabled, self.redo_button.disabled = not self._past, not self._future

    def guard(self, action: Callable[P, object]) -> Callable[P, None]:
        def kept(*args: P.args, **named: P.kwargs) -> None:
            before = self.work
            self.offers.offer(())
            action(*args, **named)
            if self.work is not before:
                self.changed_by_hand()

        return super().guard(kept)

    def offer_unsaved(self, what: str, read: Callable[[Path], object]) -> None:
        if path := self.spare.unsaved():
            restore = self.guard(lambda: read(self.spare.adopt(path)))
            self.offers.offer([(f"Bring back the unsaved {what} of {when(path)}", restore)])
