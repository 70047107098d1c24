"""Spending the points that a battle counts. A captain takes no luck that is free."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from voidnb.rules.actions.engineering import EmergencyRepairs
from voidnb.rules.actions.evasion import WarpJump
from voidnb.rules.orders import ShipOrder
from voidnb.rules.points import buying_purse, reroll_purse
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .advice import Advice

PLENTY = 3  # points, at which it no longer saves them for its attacks
MOST_DICE_BOUGHT = 3  # for one test
LAST_STAND = 0.75  # of its Max Wounds, after which a point that is saved may never be spent


@lru_cache(maxsize=4096)
def _lucky(order: ShipOrder, reroll: str, buy: int) -> ShipOrder:
    return order.but(reroll=reroll, buy=buy)


def with_luck(advice: Advice, position: Position, ship: Unit) -> Advice | None:
    """The same advice with the points that are worth spending on it, if any are."""
    if not isinstance(order := advice.order, ShipOrder):
        return None
    tests = [(each, dice) for each in order.tests() if (dice := each.dice_for(position, ship))]
    if not tests:
        return None
    first, (_, d100) = tests[0]
    attacks = any(each.attacks(position, ship) for each, _ in tests)
    asker = position, ship, first.officer, d100
    again, buying = reroll_purse(*asker), buying_purse(*asker) if attacks else None
    rerolls, spare = again.left(position) if again else 0, buying.left(position) if buying else 0
    is_vital = attacks or isinstance(order, (WarpJump, EmergencyRepairs))
    reroll, buy = "never", 0
    if again and rerolls and (is_vital or again.kind == "fate" or rerolls >= PLENTY):
        is_last_stand = ship.wounds >= LAST_STAND * (ship.max_wounds or 1)
        reroll = "always" if attacks and is_last_stand else "failure"
    if attacks and not d100:
        spare -= (PLENTY - 1) * (buying == again)  # a reroll does more than a die
        buy = max(0, min(MOST_DICE_BOUGHT, spare // len(tests)))
    if reroll == "never" and not buy:
        return None
    return replace(advice, order=_lucky(order, reroll, buy))


def spending(choices: Iterator[Advice], position: Position, ship: Unit) -> Iterator[Advice]:
    for advice in choices:
        if lucky := with_luck(advice, position, ship):
            yield lucky
        yield advice
