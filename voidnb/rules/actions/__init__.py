"""The twelve ship actions (A1 to A12), Multi-Actions, and a scenario's own."""

# Importing an order registers it. Saves, menus and reactions need them all, and list them in this order.
from . import gunnery, craft, evasion, multi, sensors, boarding, engineering, ramming, command, act  # noqa: F401, I001

from voidnb.rules.rogue_trader import helm  # noqa: F401  # isort: skip
