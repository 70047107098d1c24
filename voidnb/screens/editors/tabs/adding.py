"""The Add tab: stock ships, debris, bodies and goals, or the ships of a roster."""

from functools import cached_property, partial
from typing import Any

from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.game import GAME_NAMES, GAMES
from voidnb.rules.ships import Ship
from voidnb.screens.base import Child, Node, Option, button, choice, column, row, text
from voidnb.screens.editors.draft import PLAYERS
from voidnb.screens.editors.pieces import BLANK
from voidnb.screens.forms.menus import stock_choices
from voidnb.screens.roster import RosterPreview

from .tab import Tab

WHICH_GAME = "Which game does your table play?"
FIRST_SIDES = (PLAYERS, "Enemy")
GOAL_KINDS: tuple[Any, ...] = ("reach", "survive", "escape", "destroy")


class Adding(Tab):
    title, places = "Add", True
    _side = ""
    _ship: Ship | None = None

    @cached_property
    def _roster(self) -> RosterPreview:
        return RosterPreview(self._bring, loaded=lambda: self.editor.draft.all(Ship), side=lambda: self.side)

    def describe(self) -> Node:
        editor, game = self.editor, self.editor.draft.rulings.game
        ships = [*stock_choices(game), ("A blank ship", BLANK.but(**game.blank_ship))]
        ship = next((each for _, each in ships if each == self._ship), ships[0][1])
        return column(
            not editor.draft.sides and self._which_game(),
            choice("For side", self._sides(), self.side, partial(setattr, self, "_side")),
            choice("Ship", ships, ship, partial(setattr, self, "_ship")),
            button(
                "Add this ship",
                lambda: editor.place(ship.but(side=self.side, x=0, y=0, heading=0)),
                "primary",
            ),
            column(
                text("The battlefield", "editor-aside"),
                row(
                    button("Debris field", lambda: editor.place(Debris("Debris"))),
                    button(
                        "Body", lambda: editor.place(Body("Moon", radius=1)), hint="A moon, hulk or anomaly"
                    ),
                    button("Goal", self._add_goal, hint="Another way for this side to win"),
                ),
                classes="section",
            ),
            column(
                text("Ships from your spreadsheet", "editor-aside"),
                text(f"{self._roster.name} is open.") if self._roster.is_open else self._roster,
                classes="section",
            ),
        )

    def _which_game(self) -> Node:
        games = [Option(GAMES[name].title, name, hint=GAMES[name].about) for name in GAME_NAMES]
        game = self.editor.draft.rulings.game
        return column(
            text(WHICH_GAME, "editor-title"),
            choice("Game", games, game.name, self.editor.choose_game, "bare", style="tiles"),
            text(game.about, "editor-aside"),
        )

    def over_map(self) -> Child:
        return self._roster.is_open and self._roster

    def _sides(self) -> list[str]:
        """Those in the scenario, and names for a new one."""
        sides = self.editor.draft.sides
        new = [side for side in (*FIRST_SIDES[len(sides) :], f"Side {len(sides) + 1}") if side not in sides]
        return [*sides, *new[: max(1, 2 - len(sides))]]

    @property
    def side(self) -> str:
        return self._side if self._side in self._sides() else self._sides()[0]

    def _add_goal(self) -> None:
        draft, side = self.editor.draft, self.side
        if side not in draft.sides:
            raise ValueError(f"{side} has no ship to meet a goal. Add one first.")
        used = [goal.kind for goal in draft.all(Goal) if goal.side == side]
        if not (free := [kind for kind in GOAL_KINDS if kind not in used]):
            raise ValueError(f"{side} has a goal of every kind. Change one of those instead.")
        self.editor.place(Goal(side, free[0]))

    def _bring(self, ships: list[Ship], replace: bool) -> None:
        draft = self.editor.draft
        if not draft.sides and ships[0].game.blank_ship:  # the roster has said which game it is
            draft = draft.playing(ships[0].game.name)
        here = {ship.name: ship for ship in draft.all(Ship) if replace}
        for ship in ships:
            if old := here.pop(ship.name, None):
                draft = draft.replacing(old.name, ship)
            else:
                draft = draft.adding([ship])
        self.editor.change(draft)
