"""The GM's own orders, which no ship gives or pays for."""

from .board import PIECES, Add, Feature, GMOrder, Piece, Remove, check_new, features_of, place
from .calls import GiveTurn, Reveal, SetRulings
from .edits import STATE_FIELDS, Changes, Edit, changes_between
from .rest import Port, Respite
from .table import AddCondition, AdjustTrack, RemoveCondition, RollDice, SetLimits, SetPoints

__all__ = [
    "PIECES",
    "STATE_FIELDS",
    "Add",
    "AddCondition",
    "AdjustTrack",
    "Changes",
    "Edit",
    "Feature",
    "GMOrder",
    "GiveTurn",
    "Piece",
    "Port",
    "Remove",
    "RemoveCondition",
    "Respite",
    "Reveal",
    "RollDice",
    "SetLimits",
    "SetPoints",
    "SetRulings",
    "changes_between",
    "check_new",
    "features_of",
    "place",
]
