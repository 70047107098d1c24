"""Widgets for a battle that leaves the GM's table."""

from .browser_save import BrowserSave
from .panel import SharePanel

__all__ = ["BrowserSave", "SharePanel"]
