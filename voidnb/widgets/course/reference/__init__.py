"""The quick reference: every clause in a line, on one printed page."""

from .sheet import QuickReference

__all__ = ["QuickReference"]
