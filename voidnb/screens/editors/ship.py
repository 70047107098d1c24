"""The form for one ship, beside its card."""

from pathlib import Path
from typing import Any

from voidnb.battle.report import Status
from voidnb.files.rosters import read_ships, roster_bytes
from voidnb.files.rosters.books import open_book
from voidnb.files.rosters.findings import SECRET, SHOWN
from voidnb.plots.cards import card
from voidnb.rules.fields import Checked
from voidnb.rules.game import GAME_NAMES, GAMES
from voidnb.rules.ships import Ship
from voidnb.screens.base import Node, box, button, choice, column, download, html, notices, row, typing_in
from voidnb.screens.forms.menus import stock_choices
from voidnb.screens.forms.scope import Scope

from .editor import Editor
from .pieces import BLANK
from .unsaved import Document

SUFFIX = ".csv"


class ShipEditor(Editor[Ship, Document]):
    """Its `work` is the last valid ship on screen."""

    noun = "ship"

    def __init__(self, ship: Ship | Status | None = None) -> None:
        ship = _as_ship(BLANK if ship is None else ship)
        self.combat = ship.game.name  # whose statistics the form shows
        super().__init__(ship, Document(SUFFIX, ship))
        self.unfolded |= {"Helm", "Defences and crew", "Weapons"}

    def describe(self) -> Node:
        stock, games = stock_choices(GAMES[self.combat]), [(GAMES[name].title, name) for name in GAME_NAMES]
        bar = row(
            choice("Game", games, self.combat, self._choose_game),
            choice("Start from", stock, None, self.load, "grow", blank="a stock ship…"),
            *self.undo_buttons(),
            button("Download as a roster", self._download, shortcut="Ctrl+s"),
            classes="editor-bar",
        )
        beside = column(
            self.offer_strip(), notices(), self.problem_strip(), html(card(self.work)), classes="editor-card"
        )
        form = box(self.form_for(self.work), classes="editor-scroll")
        return box(bar, box(form, beside, classes="editor-body"), classes="editor ship-editor")

    def scope(self) -> Scope:
        return Scope(combat=self.combat)

    def took(self, before: Ship) -> None:
        if self.work.game is not before.game and self.work.game.name != self.combat and not typing_in():
            self.combat, self._forms = self.work.game.name, {}

    def _choose_game(self, name: str) -> None:
        self.check("The game is as it was")
        self.combat, self._forms = name, {}

    def load(self, ship: Ship | Status) -> None:
        """Start again from another ship. Undo brings back this one."""
        ship = _as_ship(ship)
        self.record(ship, Document(SUFFIX, ship))

    def set(self, **fields: Any) -> None:
        """Change some fields, as typing them would."""
        self.record(self.work.but(**fields))

    def _download(self) -> None:
        self.check("Nothing was downloaded")
        download("ship.csv", self.copy_of_work())
        self.mark_saved()

    def parts(self) -> list[Ship]:
        return [self.work]

    def swapped(self, work: Ship, old: Checked, new: Checked) -> Ship:
        return _as_ship(new)

    def copy_of_work(self) -> bytes:
        return roster_bytes([self.work], SUFFIX)

    def bring_back(self, copy: Path) -> None:
        # A copy holds no secret column, though one kept by an earlier voidnb does not mark its own values.
        book = open_book(copy.read_bytes(), copy.name, None)
        shown = {each.key: SHOWN for each in book.read().columns if each.meaning == SECRET}
        ship, document = read_ships(copy, columns=shown)[0], Document(SUFFIX, None)
        document.take_over(copy)
        self.record(ship, document)

    def summary(self) -> str:
        return f"Ship editor: {self.work!r}"


def _as_ship(ship: object) -> Ship:
    ship = ship.as_ship() if isinstance(ship, Status) else ship
    if not isinstance(ship, Ship):
        raise ValueError(
            f"{ship!r:.80} is not a ship. Give a Ship, or one from a battle: battle['Ardent Vow']."
        )
    return ship
