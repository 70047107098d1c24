"""Screens for a GM's preparation: one for a ship, and one for a whole scenario."""

from .scenario import ScenarioEditor
from .ship import ShipEditor

__all__ = ["ScenarioEditor", "ShipEditor"]
