"""What the bridge is made of. Each can also stand alone in a notebook."""

from .map import Map
from .news import Log, Result
from .order_controls import OrderControls
from .rollers import D100Roller, PoolRoller
from .status import ShipCard

__all__ = ["D100Roller", "Log", "Map", "OrderControls", "PoolRoller", "Result", "ShipCard"]
