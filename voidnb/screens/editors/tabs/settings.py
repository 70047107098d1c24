"""The tabs for what has no place on the map: the story, the sides and the rulings."""

from functools import partial

from voidnb.rules.rulings import Rulings
from voidnb.screens.base import Node, choice, column, text
from voidnb.screens.editors.pieces import Side, Story, Terms
from voidnb.screens.forms.menus import captain_choices

from .tab import Tab

PLAYERS = "Balance aims for this side to win, and Share offers its view."


class StoryTab(Tab):
    title, edits = "Story", (Story,)

    def describe(self) -> Node:
        return column(self.editor.form_for(self.editor.draft.story), classes="editor-story")


class Sides(Tab):
    title, edits = "Sides", (Side,)

    def describe(self) -> Node:
        draft = self.editor.draft
        if not draft.sides:
            return column(text("Add a ship to make a side.", "editor-aside"))
        return column(
            self.whose_side(),
            text(PLAYERS, "editor-aside"),
            *(self._side(number, side) for number, side in enumerate(draft.sides, 1)),
        )

    def _side(self, number: int, side: str) -> Node:
        own = self.editor.draft.captains.get(side)
        return column(
            self.editor.form_for(self.editor.draft.side(side)),
            choice("Flown by", captain_choices(own), own, partial(self.editor.hand_over, side)),
            classes="section",
            key=f"side {number}",
        )


class RulingsTab(Tab):
    title, edits = "Rulings", (Rulings, Terms)

    def describe(self) -> Node:
        editor = self.editor
        return column(editor.form_for(editor.draft.terms), editor.form_for(editor.draft.rulings))
