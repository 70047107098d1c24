"""Screens that fill a tab or a window, and lead from one to another. `workbench` is the GM's."""

from .page import Page, against_the_computer

__all__ = ["Page", "against_the_computer"]
