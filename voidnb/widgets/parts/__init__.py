"""The parts that can stand alone in a notebook. The bridge is made of them."""

from .order_controls import OrderControls
from .rollers import D100Roller, PoolRoller
from .views import Log, Map, Result, ShipCard

__all__ = ["D100Roller", "Log", "Map", "OrderControls", "PoolRoller", "Result", "ShipCard"]
