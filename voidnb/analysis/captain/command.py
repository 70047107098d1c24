"""Putting a captain in charge of a live battle."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from voidnb.battle.battle import Battle
from voidnb.battle.table import Table
from voidnb.battle.view import battle_behind, known_step
from voidnb.rules.errors import IllegalOrder, plain, remedy
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.turns import EndTurn
from voidnb.rules.units import Unit

from .account import Account, Suggestion
from .advice import Advice
from .custom import OwnCaptain
from .mission import mission_of
from .reactions import answered, threats_in
from .shipped import Captain
from .temperaments import DEFAULT, TEMPERAMENTS

MOST_ORDERS = 500  # in one Turn
MOST_ROUNDS = 30  # in one call of run_enemy_turns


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


def appoint(captain: Any, position: Position, ship: Unit, seed: object) -> Captain | OwnCaptain:
    if callable(captain):
        return OwnCaptain(captain, seed)
    return Captain(mission_of(position, ship, TEMPERAMENTS[captain]))


def first_allowed(choices: Iterable[Advice], gate: Callable[[Order], object]) -> Advice:
    for advice in choices:
        try:
            gate(advice.order)
        except IllegalOrder as error:
            refusal = error
        else:
            return advice
    raise refusal  # even ending the Turn is refused


def _check_own_turn(table: Table) -> None:
    if table.side is not None and (table.active is None or table.active.side != table.side):
        raise IllegalOrder(f"It is not {table.side}'s Turn. Wait for it, or run the enemy Turns.")


def _next_order(battle: Battle, captain: Any) -> Suggestion:
    side = battle.position.units[battle.position.active].side
    captain = battle.captains.get(side, DEFAULT) if captain is None else check_captain(captain)
    view = battle.view(side)
    # The shipped captain is shown only what its side knows. A user's function gets a view of its own.
    position = battle.position if callable(captain) else view.position
    ship = position.units[position.active]
    advice = first_allowed(appoint(captain, position, ship, battle.seed).orders(position, ship), view.check)
    return Suggestion(ship.name, advice.order, advice.reason)


def suggest(table: Table, captain: Any = None) -> Suggestion:
    _check_own_turn(table)
    return _next_order(battle_behind(table), captain)


def choose_reaction(
    battle: Battle, captain: Any, order: Order, by: str | None, target: str, legal: list[ShipOrder]
) -> ShipOrder | None:
    position = battle.position
    ship, threat = position.units[target], next(each for each in threats_in(order) if each.target == target)
    mind = appoint(captain, position, ship, battle.seed)
    choices = mind.reactions(position, ship, order, by or position.active, threat)
    return next((each for _, each in choices if answered(order, target, each).is_legal(position, by)), None)


def _play_turn(battle: Battle, captain: Any) -> None:
    """Play until the Turn ends, a side has just won, or a person may react."""
    was_won = battle.winner is not None
    for _ in range(MOST_ORDERS):
        if battle.pending:
            if battle.pending.waiting:
                return
            battle.do()
        elif threats_in(order := _next_order(battle, captain).order):
            battle.declare(order)
        else:
            battle.do(order)
            if isinstance(order, EndTurn):
                return
        if not (was_won or battle.pending) and _is_over(battle):
            return
    raise endless_turn()


def endless_turn() -> ValueError:
    return ValueError(
        f"A captain gave {MOST_ORDERS} orders in one Turn. Have it return None to end the Turn."
    )


def _is_over(battle: Battle) -> bool:
    return not battle.position.ships() or (battle.winner is not None and len(battle.sides) > 1)


def take_turn(table: Table, captain: Any = None) -> Account:
    _check_own_turn(table)
    battle = battle_behind(table)
    first = len(battle.steps)
    with battle.all_or_nothing():
        _play_turn(battle, captain)
    return _account(table, first)


def has_captain_to_play(table: Table) -> bool:
    battle = battle_behind(table)
    position, pending = battle.position, battle.pending
    if pending:
        return not pending.waiting and position.units[pending.by or position.active].side in battle.captains
    return position.units[position.active].side in battle.captains and not _is_over(battle)


def run_enemy_turns(table: Table) -> Account:
    battle = battle_behind(table)
    if not battle.captains:
        raise ValueError(
            "No side has a computer captain yet. Give it one with battle.hand_over(side), "
            "or let one play this Turn with take_turn()."
        )
    first, last_round = len(battle.steps), battle.round + MOST_ROUNDS
    with battle.all_or_nothing():
        while has_captain_to_play(battle) and battle.round < last_round:
            if battle.pending:
                battle.do()
            else:
                _play_turn(battle, None)
    return _account(table, first, limited=battle.round >= last_round)


def _account(table: Table, first: int, limited: bool = False) -> Account:
    battle = battle_behind(table)
    steps = list(battle.steps[first:])
    if (side := table.side) is not None:
        positions = battle.history.positions[first:]
        known = (known_step(step, positions[n], positions[n + 1], side) for n, step in enumerate(steps))
        steps = [step for step in known if step]
    stopped: Literal["turn", "reaction", "won", "limit"]
    if battle.pending and battle.pending.waiting:
        stopped, prompt = "reaction", repr(table.declared) if table.declared else "Another side may react."
    elif _is_over(battle):
        stopped, prompt = "won", f"Victory for {battle.winner}." if battle.winner else "No ship is left."
    elif limited:
        stopped, prompt = "limit", f"The captains have played {MOST_ROUNDS} Rounds. Run them again to go on."
    else:
        active = table.active
        stopped, prompt = "turn", f"It is {active.name}'s Turn." if active else "Another side is to act."
    return Account(tuple(steps), stopped, prompt)
