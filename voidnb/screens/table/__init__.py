"""The people at one battle: their seats, what each is doing, and the GM's drawer for inviting them."""

from .invite import Invite
from .seat import Seat
from .table import Player, Table, tables

__all__ = ["Invite", "Player", "Seat", "Table", "tables"]
