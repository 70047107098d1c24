"""The scenario editor's tabs."""

from .editing import Editing
from .strip import Tabs

__all__ = ["Editing", "Tabs"]
