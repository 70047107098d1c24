"""What each of the scenario editor's tabs does."""

from typing import TYPE_CHECKING

from voidnb.rules.fields import Checked
from voidnb.screens.base import Child, Node

if TYPE_CHECKING:
    from voidnb.screens.editors.scenario import ScenarioEditor


class Tab:
    """It sends changes to the editor, and describes the editor's draft."""

    title = ""
    shows_results = False  # if so, a narrow screen puts its `over_map` below the panel
    edits: tuple[type, ...] = ()

    def __init__(self, editor: "ScenarioEditor") -> None:
        self.editor = editor

    def describe(self) -> Node:
        raise NotImplementedError

    def over_map(self) -> Child:
        """Whatever it has to show that is too wide for the panel."""
        return None

    def turn_to(self, part: Checked) -> bool:
        """Whether this is the tab with a part's form."""
        return isinstance(part, self.edits)
