"""The challenges that end each lesson, which mark themselves."""

from .box import challenge

__all__ = ["challenge"]
