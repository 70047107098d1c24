"""Playing a battle many times over, to see how it is balanced."""

from .report import Simulation
from .simulation import simulate
from .sweeps import SweepReport, sweep

__all__ = ["Simulation", "SweepReport", "simulate", "sweep"]
