"""Putting orders and their tests into a lesson's words."""

from typing import Any

from voidnb.api import BattleOrView
from voidnb.battle import words
from voidnb.rules.orders import Order, ShipOrder


def tell_sums(battle: BattleOrView, order: Order) -> list[str]:
    """A sentence for each of an order's tests."""
    return [f"{words.capital(line)}." for line in battle.explain(order).splitlines()]


def _tell_field(name: str, value: Any) -> str:
    label = name.replace("_", " ")
    if isinstance(value, bool):
        return label
    if isinstance(value, ShipOrder):
        return f"{label}: {tell_order(value)}"
    if isinstance(value, tuple):
        is_place = isinstance(value[0], float)
        return f"{label} {words.place(*value)}" if is_place else " and ".join(map(tell_order, value))
    if name.endswith("turn") and value:
        return f"{label} {words.turn(value)}"
    if isinstance(value, int | float):
        return f"{label} {words.signed(value) if name == 'change' else words.number(value)}"
    return f"{label} {value}"


def tell_order(order: ShipOrder) -> str:
    """An order as its form reads: "Adjust Bearing (power half, turn 90° to port)"."""
    told = ", ".join(_tell_field(*field) for field in order.given().items())
    return f"{order.title} ({told})" if told else order.title
