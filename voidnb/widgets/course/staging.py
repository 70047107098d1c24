"""Setting the scene for a challenge, and reading what came of it."""

from collections.abc import Callable, Sequence
from typing import Any

from ...battle.battle import Battle
from ...dice.questions import Pool
from ...rules.orders import Order
from ...rules.ships import Ship
from ...rules.turns import EndTurn

US = "Ardent Vow"
END = EndTurn()


def scene(*ships: Ship, after: Sequence[Order] = ()) -> Callable[[], Battle]:
    """A fresh battle each time it is called, with some orders already played."""

    def battle() -> Battle:
        staged = Battle(ships, seed=1)
        for order in after:
            staged.do(order)
        return staged

    return battle


def played(order: Order, dice: list[list[int]], name: str, field: str) -> Callable[[Battle], Any]:
    """What one field of a unit reads once an order has been played with these dice."""

    def read(battle: Battle) -> Any:
        battle.do(order, dice=dice)
        return getattr(battle[name], field)

    return read


def last_test(battle: Battle, order: Order, dice: list[list[int]] | None = None) -> Pool:
    """Play an order, and give its last pool test. That is the attacker's, as a reaction rolls first."""
    return [roll.question for roll in battle.do(order, dice=dice).rolls if isinstance(roll.question, Pool)][
        -1
    ]
