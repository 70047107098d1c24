"""The classes that users hold. They add odds, plots and files to a battle, importing each on first use."""

from . import displays
from .battle import Battle, View
from .battle_or_view import BattleOrView

__all__ = ["Battle", "BattleOrView", "View", "displays"]
