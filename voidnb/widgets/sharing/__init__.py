"""Widgets for a battle that leaves the GM's table."""

from voidnb.widgets.sharing.browser_save import BrowserSave
from voidnb.widgets.sharing.panel import SharePanel

__all__ = ["BrowserSave", "SharePanel"]
