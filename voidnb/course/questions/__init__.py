"""Fresh questions on the rules, for the drill."""

from . import actions, dice, helm, house, rogue_trader, table, turns  # noqa: F401  (each registers its questions)
from .asking import MAKERS, NEEDS, DrillQuestion, Maker

__all__ = ["MAKERS", "NEEDS", "DrillQuestion", "Maker"]
