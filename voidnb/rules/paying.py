"""Which of a ship's actions pays for an order, or why none can (T2 to T4)."""

from typing import TYPE_CHECKING

from .costs import ACTION_NAMES, Cost
from .errors import IllegalOrder
from .position import Position
from .units import Unit

if TYPE_CHECKING:
    from .orders import ShipOrder


def payment(order: "ShipOrder", position: Position, ship: Unit, off_turn: bool) -> Cost:
    """The action that will pay: the one named, or else the first that is unspent."""
    ways = order.costs(position, ship)
    if order.pay:
        if order.pay not in ways:
            choices = " or ".join(map(repr, ways))
            raise IllegalOrder(f"{order.title} cannot be paid with {order.pay!r} here. Use {choices}.")
        ways = (order.pay,)
    if off_turn:
        if "reflexive" not in ways:
            raise IllegalOrder(
                f"{ship.name} can only use a Reflexive Action now, and that cannot pay for this "
                f"{order.title} (T3). Wait for its Turn.",
                brief="not its Turn",
            )
        ways = ("reflexive",)
    for way in ways:
        if _can_pay(order, ship, way):
            return way
    brief = "needs a whole Turn" if ways == ("full-round",) else "action spent"
    raise IllegalOrder(_why_unpaid(order, ship, ways), brief=brief)


def _can_pay(order: "ShipOrder", ship: Unit, way: Cost) -> bool:
    if way == "movement":
        return ship.movement
    if way == "combat":
        if order.one_station and not ship.simple:
            return False
        return ship.combat > 0 and (order.repeats or order.title not in ship.done)
    if way == "full-round":
        return (ship.movement or ship.held) and ship.simple and not ship.done
    return way == "free" or (ship.simple if way == "simple" else ship.reflexive)


def _why_unpaid(order: "ShipOrder", ship: Unit, ways: tuple[Cost, ...]) -> str:
    if ways == ("full-round",):
        return (
            f"{order.title} is a Full-Round Action, and {ship.name} has spent part of this Turn (T4). "
            "Give it first thing next Turn."
        )
    if ways == ("movement",) and ship.held:
        return f"{ship.name} gave up this Turn's Movement to evade (A6). It can move again next Turn."
    if order.one_station and not ship.simple:
        return f"{order.title} needs the Simple Action too, which {ship.name} has spent (I2). Wait a Turn."
    if "combat" in ways and ship.combat:
        return f"{ship.name} has taken {order.title} this Turn (T2). Choose a different action."
    spent = " and ".join(ACTION_NAMES[way] for way in ways)
    return f"{ship.name} has spent its {spent} (T2, T3). Wait for its next Turn."
