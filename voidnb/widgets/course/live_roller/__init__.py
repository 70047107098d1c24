"""The live roller: one order in one position, to change and roll as often as you like."""

from .roller import Roller

__all__ = ["Roller"]
