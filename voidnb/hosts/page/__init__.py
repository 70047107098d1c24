"""The web page's host: Python runs in a worker, and frontend/src/page is the other end of its messages."""

from .cells import ScreenWidget, display, run_cell
from .host import Host

__all__ = ["Host", "ScreenWidget", "display", "run_cell"]
