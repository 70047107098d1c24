"""The editors, as widgets. Whatever their buttons do, their methods do too."""

from typing import cast

from voidnb.api import Battle
from voidnb.battle.report import Status
from voidnb.files.disk import FilePath
from voidnb.hosts.notebook import ScreenWidget
from voidnb.rules.ships import Ship
from voidnb.screens import editors


class ScenarioEditor(ScreenWidget[editors.ScenarioEditor]):
    """Build a scenario with the mouse. It starts empty, from a battle as it stands, or from a file."""

    def __init__(self, battle: Battle | FilePath | None = None, path: FilePath | None = None) -> None:
        super().__init__(screen := editors.ScenarioEditor(battle, path))
        self.add, self.place, self.select = screen.add, screen.place, screen.select
        self.edit, self.remove, self.reorder = screen.edit, screen.remove, screen.reorder
        self.set, self.rename_side, self.hand_over = screen.set, screen.rename_side, screen.hand_over
        self.undo, self.redo, self.back = screen.undo, screen.redo, screen.back
        self.load, self.save, self.end_condition = screen.load, screen.save, screen.end_condition

    @property
    def battle(self) -> Battle:
        """A new battle of what is on screen."""
        return cast(Battle, self.screen.battle)

    @property
    def selected(self) -> str | None:
        return self.screen.selected

    def play(self) -> Battle:
        """Try the scenario on a bridge, here. Playing changes neither the draft nor its file."""
        return cast(Battle, self.screen.play())


class ShipEditor(ScreenWidget[editors.ShipEditor]):
    """A form for a ship, with its weapons and officers. `.ship` is the last valid one on screen."""

    def __init__(self, ship: Ship | Status | None = None) -> None:
        super().__init__(screen := editors.ShipEditor(ship))
        self.set, self.undo, self.redo = screen.set, screen.undo, screen.redo

    @property
    def ship(self) -> Ship:
        return self.screen.work

    @ship.setter
    def ship(self, ship: Ship | Status) -> None:
        self.screen.load(ship)
