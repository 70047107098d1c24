"""What each of the scenario editor's tabs does."""

from typing import TYPE_CHECKING

from voidnb.rules.fields import Checked
from voidnb.screens.base import Child, Node, choice

if TYPE_CHECKING:
    from voidnb.screens.editors.scenario import ScenarioEditor


class Tab:
    """It sends changes to the editor, and describes the editor's draft."""

    title = ""
    shows_results = False  # if so, a narrow screen puts its `over_map` below the panel
    places = False  # whether a click on the map moves the chosen piece
    edits: tuple[type, ...] = ()

    def __init__(self, editor: "ScenarioEditor") -> None:
        self.editor = editor

    def describe(self) -> Node:
        raise NotImplementedError

    def over_map(self) -> Child:
        """Whatever it has to show that is too wide for the panel."""
        return None

    def whose_side(self) -> Node:
        editor = self.editor
        sides: list[str | tuple[str, None]] = [("Not said", None), *editor.draft.sides]
        return choice("The players", sides, editor.draft.players, lambda side: editor.set(players=side))

    def turn_to(self, part: Checked) -> bool:
        """Whether this is the tab with a part's form."""
        return isinstance(part, self.edits)
