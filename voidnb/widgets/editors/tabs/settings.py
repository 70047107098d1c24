"""The tabs for what has no place on the map: the story, the sides and the rulings."""

from typing import Any

from voidnb.rules.rulings import Rulings
from voidnb.widgets.base.elements import Column, Entry, Lines, Select
from voidnb.widgets.forms.fieldset import fieldset_for
from voidnb.widgets.forms.menus import captain_choices
from voidnb.widgets.forms.scope import Scope

from .tab import Tab, heading


class Story(Tab):
    def build(self) -> tuple[Any, ...]:
        typed = self.editor.guard(self.check)
        self.entries: dict[str, Any] = {
            "title": Entry("Title", typed, "Ambush at the Shoals"),
            "briefing": Lines("Briefing", typed, "What the players are told"),
            "notes": Lines("GM's notes", typed, "No player's view, link or handout holds these"),
        }
        for name in "briefing", "notes":
            self.entries[name].rows = 9
        self.add_class("vn-story")
        return tuple(self.entries.values())

    def redraw(self, typed: bool) -> None:
        for name, entry in self.entries.items():
            entry.put(getattr(self.editor.draft, name))

    def check(self) -> None:
        self.editor.set(**{name: entry.value for name, entry in self.entries.items()})


class Sides(Tab):
    _shown: object = None

    def build(self) -> tuple[Any, ...]:
        return ()

    def redraw(self, typed: bool) -> None:
        draft = self.editor.draft
        if self._shown != (shown := (draft.sides, draft.captains)):
            self._shown = shown
            self.fill(
                *map(self._side, draft.sides) if draft.sides else [heading("Add a ship to make a side")]
            )

    def _side(self, side: str) -> Column:
        editor, own = self.editor, self.editor.draft.captains.get(side)
        name: Entry = Entry("Side", editor.guard(lambda: editor.rename_side(side, name.value)))
        name.put(side)
        flown: Select = Select("Flown by", editor.guard(lambda: editor.hand_over(side, flown.chosen)))
        flown.offer(captain_choices(own), own)
        return Column(name, flown, classes="vn-one-side")


class Rules(Tab):
    def build(self) -> tuple[Any, ...]:
        self.fieldset = fieldset_for(Rulings, self.editor.guard(self.check), Scope())
        return (self.fieldset.widget,)

    def redraw(self, typed: bool) -> None:
        self.fieldset.load(self.editor.draft.rulings.given())

    def check(self) -> None:
        self.editor.set(rulings=self.fieldset.make(Rulings))
