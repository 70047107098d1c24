"""The form for one ship, beside its card."""

from typing import Any

from voidnb.battle.report import Status
from voidnb.files.rosters import read_ships, roster_bytes
from voidnb.plots.cards import card
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Button, Column, Html, Row, Select
from voidnb.widgets.base.glue import Glue
from voidnb.widgets.forms.menus import stock_choices
from voidnb.widgets.forms.scope import Scope

from .draft import BLANK
from .editor import Editor
from .piece_form import PieceForm
from .spare import Spare


class ShipEditor(Editor[Ship]):
    """A form for a ship, with its weapons and officers. `.ship` is the last valid one on screen."""

    def __init__(self, ship: Ship | Status | None = None) -> None:
        super().__init__(_as_ship(BLANK if ship is None else ship), Spare(".csv"))
        self.form = PieceForm(Ship, self.guard(self._typed), Scope())
        self._card = Html()
        self._stock = Select("Start from", self.guard(self._copy_stock))
        self._stock.offer([("a stock ship…", None), *stock_choices()])
        download = Button("Download as a roster", self.guard(self._download), "vn-download")
        self._redraw()
        for title in "Helm", "Defences and crew", "Weapons":
            self.form.folds[title].unfold()
        buttons = Row(self.undo_button, self.redo_button, download, classes="vn-wrap")
        beside = Column(Column(self._card, buttons, self.alert, self.offers), classes="vn-stage")
        form = Column(self._stock, self.form, classes="vn-panel")
        self.children = (self.stylesheet, Row(form, beside, classes="vn-desk"))
        self.offer_unsaved("ship", lambda path: self._load(read_ships(path)[0]))

    @property
    def ship(self) -> Ship:
        return self.work

    @ship.setter
    def ship(self, ship: Ship | Status) -> None:
        self._load(_as_ship(ship))

    def set(self, **fields: Any) -> None:
        """Change some fields, as typing them would."""
        self._load(self.ship.but(**fields))

    def _load(self, ship: Ship) -> None:
        self.record(ship)
        self._redraw()

    def restored(self, replaced: Ship) -> None:
        self._redraw()

    def changed_by_hand(self) -> None:
        self.spare.keep(roster_bytes([self.ship], ".csv"))

    def _redraw(self) -> None:
        self._card.value = card(self.ship)
        self.form.load(self.ship)

    def _typed(self) -> None:
        if (ship := self.form.value) != self.ship:
            self.record(ship)
            self._card.value = card(ship)

    def _copy_stock(self) -> None:
        if ship := self._stock.chosen:
            self._stock.chosen = None
            self._load(ship)

    def _download(self) -> None:
        Glue.shared().download("ship.csv", roster_bytes([self.form.value], ".csv").decode())
        self.spare.drop()

    def summary(self) -> str:
        return f"Ship editor: {self.ship!r}"


def _as_ship(ship: object) -> Ship:
    ship = ship.as_ship() if isinstance(ship, Status) else ship
    if not isinstance(ship, Ship):
        raise ValueError(
            f"{ship!r:.80} is not a ship. Give a Ship, or one from a battle: battle['Ardent Vow']."
        )
    return ship
