"""The Edit tab: the selected piece's form, and its place in the order of Turns."""

from functools import partial
from typing import Any

from voidnb.battle.words import tell_goal
from voidnb.plots.cards import escape
from voidnb.rules.features import Goal
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Button, Column, Html, Row, Select, show
from voidnb.widgets.editors.piece_form import PieceForm
from voidnb.widgets.forms.scope import Scope

from .tab import Tab


class Editing(Tab):
    form: PieceForm | None = None

    def build(self) -> tuple[Any, ...]:
        editor, guard = self.editor, self.editor.guard
        self.which: Select = Select("Edit", guard(self._chosen))
        self._order = [
            Button(label, guard(partial(self._reorder, by)), "vn-small vn-repeats")
            for label, by in (("Act earlier", -1), ("Act later", 1))
        ]
        self._copy = Button("Copy", guard(self._copied), "vn-small")
        remove = Button("Remove", guard(lambda: editor.remove(self.which.chosen)), "vn-small")
        self._tools = Row(self._copy, remove, *self._order, classes="vn-wrap")
        self._holder, self._told = Column(), Html()
        return self.which, self._tools, self._told, self._holder

    def redraw(self, typed: bool) -> None:
        editor = self.editor
        ships = editor.draft.all(Ship)
        listed = [(f"{turn}. {ship.name} ({ship.side})", ship.name) for turn, ship in enumerate(ships, 1)]
        listed += [(each.name, each.name) for each in editor.draft.pieces if not isinstance(each, Ship)]
        self.which.offer(listed or [("nothing yet: use the Add tab", None)], editor.selected)
        piece = editor.piece
        self._told.value = escape(tell_goal(piece)) if isinstance(piece, Goal) else ""
        show(self._tools, piece)
        show(self._copy, not isinstance(piece, Goal))
        for button in self._order:
            show(button, isinstance(piece, Ship) and len(ships) > 1)
        if typed:
            return
        scope = Scope(editor.position)
        if piece is None:
            self.form = None
        elif self.form is None or self.form.kind is not type(piece):
            self.form = PieceForm(type(piece), editor.guard(self._typed), scope)
        if self.form:
            self.form.load(piece, scope)
        self._holder.fill(*filter(None, [self.form]))

    def _chosen(self) -> None:
        self.editor.select(self.which.chosen)

    def _copied(self) -> None:
        self.editor.place(self.editor.draft[self.which.chosen])

    def _reorder(self, places: int) -> None:
        self.editor.reorder(self.which.chosen, places)

    def _typed(self) -> None:
        if self.form and (name := self.editor.selected):
            piece = self.form.value
            self.editor.change(self.editor.draft.replacing(name, piece), piece.name, typed=True)

    def check(self) -> None:
        self._typed()
