"""Letting computer captains play a live battle. What they decide is the business of `analysis.captain`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, Protocol

from voidnb.rules.actions.reactions import targets_of
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.turns import EndTurn

from .account import Account, Suggestion

if TYPE_CHECKING:
    from .battle import BaseBattle
    from .perspective import Perspective

MOST_ORDERS = 500  # in one Turn
MOST_ROUNDS = 30  # in one call of run_enemy_turns

Captain = str | Callable[[Any], object]  # a temperament's name, or a function of a side's view


class Captains(Protocol):
    """What a battle asks of the computer."""

    def check_captain(self, captain: Captain) -> Captain: ...

    def next_order(self, battle: "BaseBattle", captain: Captain | None) -> Suggestion: ...

    def choose_reaction(
        self,
        battle: "BaseBattle",
        captain: Captain,
        order: Order,
        by: str | None,
        target: str,
        legal: list[ShipOrder],
    ) -> ShipOrder | None: ...


def _play_turn(battle: "BaseBattle", captain: Captain | None) -> None:
    """Play until the Turn ends, a side has just won, or a person may react."""
    was_won = battle.winner is not None or battle.drawn
    for _ in range(MOST_ORDERS):
        if battle.pending:
            if battle.pending.waiting:
                return
            battle.do()
        elif targets_of(order := battle.suggest(captain).order):
            battle.declare(order)
        else:
            battle.do(order)
            if isinstance(order, EndTurn):
                return
        if not (was_won or battle.pending) and battle.position.is_over():
            return
    raise endless_turn()


def endless_turn() -> ValueError:
    return ValueError(
        f"A captain gave {MOST_ORDERS} orders in one Turn. Have it return None to end the Turn."
    )


def take_turn(battle: "BaseBattle", captain: Captain | None, told: "Perspective") -> Account:
    first = len(told.steps)
    with battle.all_or_nothing():
        _play_turn(battle, captain)
    return _account(battle, told, first)


def has_captain_to_play(battle: "BaseBattle") -> bool:
    position, pending = battle.position, battle.pending
    if pending:
        return not pending.waiting and position.units[pending.by or position.active].side in battle.captains
    return position.units[position.active].side in battle.captains and not battle.position.is_over()


def run_enemy_turns(battle: "BaseBattle", told: "Perspective") -> Account:
    if not battle.captains:
        raise ValueError(
            "No side has a computer captain yet. Give it one with battle.hand_over(side), "
            "or let one play this Turn with take_turn()."
        )
    first, last_round = len(told.steps), battle.round + MOST_ROUNDS
    with battle.all_or_nothing():
        while has_captain_to_play(battle) and battle.round < last_round:
            if battle.pending:
                battle.do()
            else:
                _play_turn(battle, None)
    return _account(battle, told, first, limited=battle.round >= last_round)


def _account(battle: "BaseBattle", told: "Perspective", first: int, limited: bool = False) -> Account:
    stopped: Literal["turn", "reaction", "won", "limit"]
    if battle.pending and battle.pending.waiting:
        stopped, prompt = "reaction", repr(told.declared) if told.declared else "Another side may react."
    elif battle.position.is_over():
        no_winner = "The battle is over." if told.position.ships() else "No ship is left."
        no_winner = "The last Round is over: a draw." if battle.drawn else no_winner
        stopped, prompt = "won", f"Victory for {told.winner}." if told.winner else no_winner
    elif limited:
        stopped, prompt = "limit", f"The captains have played {MOST_ROUNDS} Rounds. Run them again to go on."
    else:
        active = told.active
        stopped, prompt = "turn", f"It is {active.name}'s Turn." if active else "Another side is to act."
    return Account(tuple(told.steps[first:]), stopped, prompt)
