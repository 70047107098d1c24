"""The row of tabs, and whichever is open."""

from typing import TYPE_CHECKING

from voidnb.widgets.base.elements import Column, Toggle, show

from .adding import Adding
from .balance import Balance
from .editing import Editing
from .settings import Rules, Sides, Story
from .tab import Tab

if TYPE_CHECKING:
    from voidnb.widgets.editors.scenario import ScenarioEditor

TABS = {"Add": Adding, "Edit": Editing, "Story": Story, "Sides": Sides, "Rulings": Rules, "Balance": Balance}


class Tabs(Column):
    """Each is built when first opened, and only the open one is redrawn."""

    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor = editor
        self.opened: dict[str, Tab] = {}
        self._strip = Toggle("", editor.guard(self.redraw), "vn-tabs")
        self._strip.offer((name, name) for name in TABS)
        self._body = Column(classes="vn-scroll")
        super().__init__(self._strip, self._body, classes="vn-panel")

    @property
    def tab(self) -> Tab:
        return self.opened[self._strip.chosen]

    def turn_to(self, name: str) -> None:
        """Open a tab at the next redraw."""
        self._strip.chosen = name

    def redraw(self, typed: bool = False) -> None:
        name = self._strip.chosen
        if name not in self.opened:
            self.opened[name] = TABS[name](self._editor)
            self._body.children += (self.opened[name],)
        for tab in self.opened.values():
            show(tab, tab is self.tab)
        self.tab.redraw(typed)
