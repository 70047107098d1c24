"""The map: units, their tracks and shots, the battlefield, and a preview of the order being chosen."""

from .chart import Chart, figure, plot, summary

__all__ = ["Chart", "figure", "plot", "summary"]
