"""What each of the scenario editor's tabs does."""

from typing import TYPE_CHECKING, Any

from voidnb.plots.cards import escape
from voidnb.widgets.base.elements import Column, Html

if TYPE_CHECKING:
    from voidnb.widgets.editors.scenario import ScenarioEditor


def heading(words: str) -> Html:
    return Html(f'<div class="vn"><div class="vn-heading">{escape(words)}</div></div>')


class Tab(Column):
    """It sends changes to the editor, and redraws from the editor's draft."""

    def __init__(self, editor: "ScenarioEditor") -> None:
        super().__init__(classes="vn-form")
        self.editor = editor
        self.children = self.build()

    def build(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def redraw(self, typed: bool) -> None:
        """`typed` says that the change came from this tab's own controls, which already show it."""

    def check(self) -> None:
        """Raise a ValueError if something on screen has not been accepted."""
