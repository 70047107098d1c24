"""The map: units, their tracks and shots, the battlefield, and a preview of the order being chosen."""

from .chart import WIDTH, Chart, figure, plot, summary

__all__ = ["WIDTH", "Chart", "figure", "plot", "summary"]
