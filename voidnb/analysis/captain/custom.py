"""A captain written as a plain function of a side's view."""

from collections.abc import Callable, Iterator
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.battle.view import BaseView
from voidnb.rules.actions.reactions import legal_reactions
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit

from .advice import DONE, Advice
from .reactions import Threat


def _view_for(position: Position, ship: Unit, seed: object) -> BaseView:
    """The present moment as the ship's side knows it, with no log."""
    now = position.position() if isinstance(position, Scene) else position
    moment = (
        *(seed, position.round, ship.name, ship.movement, ship.combat, ship.simple, ship.reflexive),
        *(ship.fired, sum(craft.movement for craft in position.craft_of(ship))),
    )
    return BaseBattle.from_position(now, 0).view(ship.side).for_captain(repr(moment))


class OwnCaptain:
    """Makes a user's function answer as the shipped captain does."""

    def __init__(self, decide: Callable[[Any], Any], seed: object) -> None:
        self._decide, self._seed = decide, seed
        self._name = getattr(decide, "__name__", type(decide).__name__)

    def orders(self, position: Position, ship: Unit) -> Iterator[Advice]:
        if not ship.in_play:
            yield DONE
            return
        view = _view_for(position, ship, self._seed)
        answer = self._decide(view)
        order, reason = answer, f"The captain {self._name} chose it."
        if isinstance(answer, tuple) and len(answer) == 2:
            order, reason = answer
        elif hasattr(answer, "order") and hasattr(answer, "reason"):
            order, reason = answer.order, answer.reason
        if order is None:
            order = DONE.order
        if not isinstance(order, Order):
            raise ValueError(
                f"The captain {self._name} returned {answer!r:.80}. "
                "Return an order such as vn.Move('full'), or None to end the Turn."
            )
        if refusal := view.why_not(order):
            raise ValueError(
                f"The captain {self._name} gave {ship.name} the order {order!r}, in Round {position.round}. "
                f"{refusal} A captain can ask view.why_not(order) first."
            )
        yield Advice(order, "{}", (str(reason),))

    def reactions(
        self, position: Position, ship: Unit, order: Order, by: str, threat: Threat
    ) -> list[tuple[float, ShipOrder]]:
        react = getattr(self._decide, "react", None)
        if react is None or not (legal := legal_reactions(position, order, by, ship.name)):
            return []
        choice = react(_view_for(position, ship, self._seed), ship.name, list(legal))
        if choice is not None and choice not in legal:
            raise ValueError(
                f"The captain {self._name} reacted with {choice!r:.80}. Return one of {legal}, or None."
            )
        return [] if choice is None else [(1, choice)]
