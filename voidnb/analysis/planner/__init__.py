"""How to get somewhere. Geometry proposes the orders, and the rules of live play give their chances."""

from .plans import find_plans
from .reach_map import Reach, reach

__all__ = ["Reach", "find_plans", "reach"]
