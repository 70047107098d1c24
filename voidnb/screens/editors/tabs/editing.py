"""The Edit tab: the selected piece's form, and its place in the order of Turns."""

from functools import partial

from voidnb.battle.words import tell_effect, tell_goal
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.ships import Ship
from voidnb.screens.base import Node, button, choice, column, note, row, text

from .tab import Tab


class Editing(Tab):
    title, edits, places = "Edit", (Ship, Debris, Body, Goal), True

    def describe(self) -> Node:
        editor, piece = self.editor, self.editor.piece
        if piece is None:
            return column(text("There is nothing here yet. Use the Add tab.", "editor-aside"))
        ships = editor.draft.all(Ship)
        listed = [(f"{turn}. {ship.name} ({ship.side})", ship.name) for turn, ship in enumerate(ships, 1)]
        listed += [(each.name, each.name) for each in editor.draft.all(Debris | Body | Goal)]
        order = (
            button(label, partial(editor.reorder, piece.name, by), "small", repeats=True)
            for label, by in (("Act earlier", -1), ("Act later", 1))
            if isinstance(piece, Ship) and len(ships) > 1
        )
        is_seen = (
            isinstance(piece, Ship) and piece.hidden and not editor.draft.position.units[piece.name].lurking
        )
        return column(
            choice("Chosen", listed, piece.name, editor.select, "bare editor-chosen"),
            row(
                not isinstance(piece, Goal) and button("Copy", partial(editor.place, piece), "small"),
                button("Remove", partial(self._remove, piece.name), "small"),
                *order,
            ),
            isinstance(piece, Goal) and text(tell_goal(piece, self.editor.draft.rulings.game)),
            is_seen
            and note(f"{piece.name} starts in sight of an enemy, so it is seen at once. Move it away."),
            editor.form_for(piece),
            self._conditions(piece.name),
        )

    def _conditions(self, ship: str) -> Node | None:
        rows = [
            row(
                text(tell_effect(each), "grow"),
                button(
                    f"End {each.name}", partial(self.editor.end_condition, ship, each.name), "small", icon="✕"
                ),
                classes="counter nowrap",
            )
            for each in self.editor.draft.conditions.get(ship, ())
        ]
        return (
            column(text("Carried from its last battle", "strong"), *rows, classes="section") if rows else None
        )

    def _remove(self, name: str) -> None:
        editor = self.editor
        if needing := editor.needing(name):
            told = (
                tell_goal(each) if isinstance(each, Goal) else f"The action {each.name}." for each in needing
            )
            words = f"Without {name}, this goes too. {' '.join(told)}"
            editor.layout.ask(words, "Remove anyway", partial(editor.remove, name, force=True))
        else:
            editor.remove(name)
