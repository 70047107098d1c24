"""Screens that fill a tab or a window, and lead from one to another."""

from .page import Page, against_the_computer

__all__ = ["Page", "against_the_computer"]
