"""A captain's answers to a live battle."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from voidnb.battle.account import Suggestion
from voidnb.battle.battle import BaseBattle
from voidnb.rules.errors import IllegalOrder, plain, remedy
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .advice import Advice
from .temperaments import DEFAULT, TEMPERAMENTS

# It loads NumPy, so it waits for the first decision, and a bridge opens without it.
if TYPE_CHECKING:
    from .by_game import Mind


def check_captain(captain: Any) -> Any:
    """A temperament's own name, or a function."""
    if callable(captain):
        return captain
    for each in TEMPERAMENTS.values():
        if captain == each or (isinstance(captain, str) and plain(captain) in (each.name, plain(each.label))):
            return each.name
    raise ValueError(
        f"There is no captain {captain!r:.80}. {remedy(captain, TEMPERAMENTS)} Or give your own function."
    )


def appoint(captain: Any, position: Position, ship: Unit, seed: object) -> "Mind":
    from .by_game import CAPTAINS
    from .custom import OwnCaptain

    if callable(captain):
        return OwnCaptain(captain, seed)
    return CAPTAINS[position.rulings.combat](position, ship, TEMPERAMENTS[captain])


def first_allowed(choices: Iterable[Advice], gate: Callable[[Order], object]) -> Advice:
    for advice in choices:
        try:
            gate(advice.order)
        except IllegalOrder as error:
            refusal = error
        else:
            return advice
    raise refusal  # even ending the Turn is refused


def next_order(battle: BaseBattle, captain: Any) -> Suggestion:
    side = battle.position.units[battle.position.active].side
    captain = battle.captains.get(side, DEFAULT) if captain is None else check_captain(captain)
    view = battle.view(side)
    # The built-in captain is shown only what its side knows. A user's function gets a view of its own.
    position = battle.position if callable(captain) else view.position
    ship = position.units[position.active]
    advice = first_allowed(appoint(captain, position, ship, battle.seed).orders(position, ship), view.check)
    return Suggestion(ship.name, advice.order, advice.reason)


def choose_reaction(
    battle: BaseBattle, captain: Any, order: Order, by: str | None, target: str, legal: list[ShipOrder]
) -> ShipOrder | None:
    from .reactions import answered, threats_in

    position = battle.position
    ship, threat = position.units[target], next(each for each in threats_in(order) if each.target == target)
    mind = appoint(captain, position, ship, battle.seed)
    choices = mind.reactions(position, ship, order, by or position.active, threat)
    return next((each for _, each in choices if answered(order, target, each).is_legal(position, by)), None)
