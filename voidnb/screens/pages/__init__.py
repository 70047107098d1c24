"""Screens that fill a tab or a window, and lead from one to another."""

from .page import Page, against_the_computer
from .workbench import Workbench

__all__ = ["Page", "Workbench", "against_the_computer"]
