"""Bringing in ships from a spreadsheet, with a look at how it was read."""

from .preview import RosterPreview

__all__ = ["RosterPreview"]
