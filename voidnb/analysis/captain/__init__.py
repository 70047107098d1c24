"""The computer captain: it suggests an order, plays a Turn, or flies a whole side."""

from .account import Account, Suggestion
from .command import check_captain, choose_reaction, has_captain_to_play, run_enemy_turns, suggest, take_turn
from .temperaments import TEMPERAMENTS

__all__ = [
    "TEMPERAMENTS",
    "Account",
    "Suggestion",
    "check_captain",
    "choose_reaction",
    "has_captain_to_play",
    "run_enemy_turns",
    "suggest",
    "take_turn",
]
