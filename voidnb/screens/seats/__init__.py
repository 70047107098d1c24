"""A seat's screen, made of the bridge's pieces and one side's view."""

from .screen import SeatScreen
from .television import Television

__all__ = ["SeatScreen", "Television"]
