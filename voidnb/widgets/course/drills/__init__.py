"""The drill: question after question, made up on the spot and marked by the engine."""

from .drill import Drill

__all__ = ["Drill"]
