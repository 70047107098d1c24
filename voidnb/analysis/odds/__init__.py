"""Exact odds, found by playing the rules themselves on every answer that the dice can give."""

from .asking import odds
from .budget import TooLarge
from .outcome import CannotTell
from .result import Odds
from .summary import Measure

__all__ = ["CannotTell", "Measure", "Odds", "TooLarge", "odds"]
