"""Looking back on a battle: the chance of winning after each Round, and how lucky the dice were."""

from .report import Debrief, Moment, debrief

__all__ = ["Debrief", "Moment", "debrief"]
