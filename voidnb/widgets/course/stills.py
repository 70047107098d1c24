"""Outputs that stay as they were made: a map, and a chance."""

from typing import Any

from ...battle import words
from ...battle.table import Table
from ...rules.orders import Order


class chance(float):
    """A probability, which shows as a percentage."""

    def __repr__(self) -> str:
        return words.percent(self)


def picture(table: Table, order: Order | None = None, **options: Any) -> Any:
    """The map at a lesson's size. It takes the options of `battle.plot`."""
    return table.plot(order, **{"height": 380} | options)
