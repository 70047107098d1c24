"""The form for one ship, beside its card."""

from collections.abc import Callable
from typing import Any, ParamSpec

from voidnb.battle.report import Status
from voidnb.files.rosters import read_ships, roster_bytes
from voidnb.plots.cards import card
from voidnb.rules.ships import Ship

from ..base.elements import Button, Buttons, Column, Html, Row, Select
from ..base.glue import Glue
from ..base.part import Part
from ..forms.menus import stock_choices
from ..forms.scope import Scope
from .keeping import Spare, when
from .sheets import PieceSheet, stylesheet

P = ParamSpec("P")
BLANK = Ship("New ship", hull="frigate", speed=8)


class ShipEditor(Part):
    """A form for a ship, with its weapons and officers. `.ship` is the last valid one on screen."""

    def __init__(self, ship: Ship | Status | None = None) -> None:
        first = _as_ship(BLANK if ship is None else ship)
        super().__init__(classes="vn-editor")
        self.sheet = PieceSheet(Ship, self.guard(self._typed), Scope())
        self._card, self._offers, self._spare = Html(), Buttons(), Spare(".csv")
        self._stock = Select("Start from", self.guard(self._copy_stock))
        self._stock.offer([("a stock ship…", None), *stock_choices()])
        self._back = Button("Undo", self.guard(self.undo), "vn-repeats")
        download = Button("Download as a roster", self.guard(self._download), "vn-download")
        self._earlier: list[Ship] = []
        self._ship = first
        self._show(first)
        for title in "Helm", "Defences and crew", "Weapons":
            self.sheet.folds[title].unfold()
        beside = Column(Column(self._card, self.alert, Row(self._back, download)), classes="vn-stage")
        form = Column(self._stock, self.sheet, classes="vn-panel")
        self.children = (stylesheet(), self._offers, Row(form, beside, classes="vn-desk"))
        if path := self._spare.unsaved():
            restore = self.guard(lambda: setattr(self, "ship", read_ships(self._spare.adopt(path))[0]))
            self._offers.offer([(f"Bring back the unsaved ship of {when(path)}", restore)])

    def guard(self, action: Callable[P, object]) -> Callable[P, None]:
        """Work done by hand is kept as it goes. Work done in code can be run again."""

        def kept(*args: P.args, **named: P.kwargs) -> None:
            before = self._ship
            action(*args, **named)
            if self._ship is not before:
                self._offers.offer(())
                self._spare.keep(roster_bytes([self._ship], ".csv"))

        return super().guard(kept)

    @property
    def ship(self) -> Ship:
        return self._ship

    @ship.setter
    def ship(self, ship: Ship | Status) -> None:
        ship = _as_ship(ship)
        self._earlier.append(self._ship)
        self._show(ship)

    def set(self, **fields: Any) -> None:
        """Change some fields, as typing them would."""
        self.ship = self._ship.but(**fields)

    def undo(self) -> None:
        if not self._earlier:
            raise ValueError("There is nothing to undo. Change something first.")
        self._show(self._earlier.pop())

    def _show(self, ship: Ship, load: bool = True) -> None:
        self._ship, self._card.value, self._back.disabled = ship, card(ship), not self._earlier
        if load:
            self.sheet.load(ship)

    def _typed(self) -> None:
        if (ship := self.sheet.value) != self._ship:
            self._earlier.append(self._ship)
            self._show(ship, load=False)

    def _copy_stock(self) -> None:
        if ship := self._stock.chosen:
            self.ship, self._stock.chosen = ship, None

    def _download(self) -> None:
        Glue.shared().download("ship.csv", roster_bytes([self.sheet.value], ".csv").decode())
        self._spare.drop()

    def summary(self) -> str:
        return f"Ship editor: {self._ship!r}"


def _as_ship(ship: object) -> Ship:
    ship = ship.as_ship() if isinstance(ship, Status) else ship
    if not isinstance(ship, Ship):
        raise ValueError(
            f"{ship!r:.80} is not a ship. Give a Ship, or one from a battle: battle['Ardent Vow']."
        )
    return ship
