"""The parts of the bridge, each of which can also stand alone."""

from .chances import chances_bar, degree_chances
from .map import Map
from .news import Log, Result
from .order_controls import OrderControls
from .rollers import D100Roller, PoolRoller, Roller
from .status import ShipCard

__all__ = [
    "D100Roller",
    "Log",
    "Map",
    "OrderControls",
    "PoolRoller",
    "Result",
    "Roller",
    "ShipCard",
    "chances_bar",
    "degree_chances",
]
