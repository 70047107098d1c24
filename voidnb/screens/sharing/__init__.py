"""Sending players a game, or a record of one."""

from .panel import SharePanel

__all__ = ["SharePanel"]
