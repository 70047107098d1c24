"""Setting up a position for a challenge or a question, and asking the engine about it."""

from collections.abc import Callable, Sequence
from typing import Any

from voidnb.api import Battle
from voidnb.battle.sums import tests_of
from voidnb.rules.orders import Order
from voidnb.rules.ships import Ship
from voidnb.rules.turns import EndTurn

END = EndTurn()


def scene(*ships: Ship, after: Sequence[Order] = (), **features: Any) -> Callable[[], Battle]:
    """A fresh battle each time it is called, with some orders already played."""

    def battle() -> Battle:
        staged = Battle(ships, seed=1, **features)
        for order in after:
            staged.do(order)
        return staged

    return battle


def played(order: Order, dice: Sequence[object], name: str, field: str) -> Callable[[Battle], Any]:
    """What one field of a unit reads once an order has been played with these dice."""

    def read(battle: Battle) -> Any:
        battle.do(order, dice=dice)
        return getattr(battle[name], field)

    return read


def first_test(battle: Battle, order: Order) -> Any:
    """The first test that an order would make: a pool's `dice` and `dn`, or the helm's `target`."""
    return tests_of(battle.position, order, None)[0][1]
