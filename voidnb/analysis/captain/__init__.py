"""The computer captain: it chooses orders and reactions."""

from .command import check_captain, choose_reaction, next_order
from .temperaments import TEMPERAMENTS

__all__ = ["TEMPERAMENTS", "check_captain", "choose_reaction", "next_order"]
