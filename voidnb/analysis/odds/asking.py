"""Turning an order, or a list of them, into a question that the asker is entitled to have answered."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from voidnb.battle.declaring import check_unanswered, nothing_declared, secret_reactions
from voidnb.battle.perspective import Perspective, as_order
from voidnb.battle.readable import as_name
from voidnb.dice.exact import Branching
from voidnb.dice.live import Roll
from voidnb.rules import limits
from voidnb.rules.actions.boarding import Board
from voidnb.rules.actions.gunnery import Fire, Volley
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.actions.reactions import answering, attacks_in, legal_reactions, targets_of, with_reaction
from voidnb.rules.actions.sensors import DirectProbe, Sweep
from voidnb.rules.errors import IllegalOrder, remedy
from voidnb.rules.game import ROGUE_TRADER
from voidnb.rules.gm import GMOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.turns import EndTurn

from .result import Odds, OddsQuery
from .rogue_trader import SalvoOdds
from .shots import ShotOdds
from .unknowns import extremes

if TYPE_CHECKING:
    from voidnb.analysis.compare import Reactions

SHOT_ODDS: dict[str, type[Odds]] = {ROGUE_TRADER: SalvoOdds}  # for a game whose shots land together


def odds(battle: Perspective, order: Order | Sequence[Order] | None = None, by: str | None = None) -> Odds:
    """The odds of an order, of several in a row, or of the declared attack."""
    if order is None:
        return _declared(battle)
    orders = [as_order(each) for each in order] if isinstance(order, list | tuple) else [as_order(order)]
    if not 0 < len(orders) <= limits.LIST:
        raise ValueError(f"A list of {len(orders)} orders has no odds. Give from 1 to {limits.LIST}.")
    battle.check(orders[0], by)
    if len(orders) > 1:
        return _in_a_row(battle, orders, by)
    return _one(battle, battle.as_answered(orders[0], by), by, asked=orders[0])


def _play(scene: Scene, order: Order, by: str | None) -> None:
    order.carry_out(scene, order.play, by)


def _rest(scene: Scene) -> None:
    """Do nothing, for a position that has been reached already."""


def _question(position: Position, order: Order, by: str | None) -> OddsQuery:
    call = _play, (order, by)
    return OddsQuery(
        order.title, _verb(order), by or position.active, call, position, harmless=_is_simple(order)
    )


def _one(
    battle: Perspective,
    order: Order,
    by: str | None,
    target: str | None = None,
    asked: Order | None = None,
    rolled: tuple[Roll, ...] = (),
) -> Odds:
    position = battle.position
    if isinstance(order, GMOrder):  # it rolls nothing, and may rename or remove units
        scene = Scene.of(position, Branching())
        order.play(scene, by)
        return Odds(OddsQuery(order.title, "passes", scene.active, (_rest, ()), scene.position(position)))
    question = replace(_question(position, order, by), rolled=rolled)
    if battle.side is not None:
        question = _as_seen(battle, question, [order])
    elif asked:
        question = replace(question, caveat=_captains_answers(asked, order))
    kind = SHOT_ODDS.get(position.rulings.combat, ShotOdds) if _is_unanswered_shot(order) else Odds
    return kind(question, partial(_reactions, question, order, by, target))


def _is_unanswered_shot(order: Order) -> bool:
    return type(order) in (Fire, Volley) and not answering(order)


def _captains_answers(asked: Order, order: Order) -> str:
    answers = [
        (each.target, each.reaction) for each in attacks_in(order) if each.target not in answering(asked)
    ]
    told = [f"{target}'s captain answers with {reaction.title}" for target, reaction in answers if reaction]
    return f"{' and '.join(told)}, which these odds include." if told else ""


def _verb(order: Order) -> str:
    if isinstance(order, Volley):
        return "hits with at least one shot"
    if isinstance(order, MultiAction):
        return "passes every test"
    if _sweeps(order):
        return "finds a unit or analyses a body"
    return "hits" if order.is_attack and not isinstance(order, Board) else "succeeds"


def _sweeps(order: Order) -> bool:
    return isinstance(order, Sweep) or (isinstance(order, DirectProbe) and bool(order.sweep or order.at))


def _is_simple(order: Order) -> bool:
    """Whether an order's success is the same however many Wounds it causes."""
    if isinstance(order, MultiAction):
        # A later part is lost if its target, or a rammer, has been destroyed.
        first = next((index for index, part in enumerate(order.orders) if part.is_attack), None)
        if first is None:
            return False
        attack, later = order.orders[first], order.orders[first + 1 :]
        return _is_simple(attack) and not any(
            hasattr(p, "target") or p.is_house_rule() or type(attack) is Ram for p in later
        )
    return type(order) in (Fire, Volley, Ram)


def _as_seen(battle: Perspective, question: OddsQuery, orders: Sequence[Order]) -> OddsQuery:
    sturdy, frail = extremes(battle)
    attacks = battle.rulings.game.has_reactions and any(
        battle.position.units[name].kind == "ship" for o in orders for name in targets_of(o) if name in battle
    )
    return replace(
        question,
        position=sturdy,
        frail=frail,
        viewer=battle.side,
        ends_turn=any(isinstance(order, EndTurn) for order in orders),
        secret_success="Only the GM can tell whether a Sweep will find anything." * any(map(_sweeps, orders)),
        caveat="The target may react, which these odds leave out." * attacks,
        leaves_out_reaction=attacks,
    )


class _Row:
    """Orders one after another. One that an earlier one has made impossible is lost."""

    def __init__(self, battle: Perspective, orders: Sequence[Order], by: str | None) -> None:
        self.battle, self.orders, self.by = battle, orders, by
        self.given: set[int] = set()
        self.refusals: dict[int, IllegalOrder] = {}

    def give(self, scene: Scene, index: int, passed: bool) -> None:
        scene.passed = passed = passed and scene.passed
        if index == len(self.orders):
            return
        try:
            self.orders[index].admit(scene, self.by)
        except IllegalOrder as refusal:
            self.refusals.setdefault(index, refusal)
            passed = False
        else:
            self.given.add(index)
            order = self.orders[index]
            if self.battle.side is None and self.battle.computer_sides and targets_of(order):
                order = self.battle.as_answered(order, self.by, scene.position())
            _play(scene, order, self.by)
        scene.then(self.give, index + 1, passed)


def _in_a_row(battle: Perspective, orders: Sequence[Order], by: str | None) -> Odds:
    if any(isinstance(order, GMOrder) for order in orders):
        raise ValueError("A list cannot hold the GM's orders. Give those to a battle.copy(), and ask there.")
    title = ", then ".join(order.title for order in orders)
    row, position = _Row(battle, orders, by), battle.position
    question = OddsQuery(title, "passes every test", by or position.active, (row.give, (0, True)), position)
    if battle.side is not None:
        if any(isinstance(order, EndTurn) for order in orders[:-1]):
            raise IllegalOrder(f"{battle.side} cannot tell whose Turn is next. End the list with this Turn.")
        for order in orders:
            check_unanswered(order)
        question = _as_seen(battle, question, orders)
    result = Odds(question)
    if result.walk and (never := row.refusals.keys() - row.given):
        raise row.refusals[min(never)]
    return result


def _declared(battle: Perspective) -> Odds:
    pending, declared, position = battle.own_attack, battle.declared, battle.position
    if not declared:
        raise nothing_declared()
    if pending:
        waiting = pending.waiting[0] if pending.waiting else None
        return _one(battle, pending.order, pending.by, waiting, rolled=pending.rolls)
    secret = (
        f"{battle.side} cannot tell the odds of this {declared.title}, "
        "as the attacker's dice are its own secret (B4). The GM can."
    )
    question = OddsQuery(declared.title, "hits", declared.attacker, (_rest, ()), position, secret=secret)
    tests = {
        reaction: _own_test(battle, declared.moves_first, declared.waiting[0], reaction)
        for reaction in battle.reactions()
    }
    return Odds(question, partial(_blind_reactions, {None: Odds(question), **tests}))


def _react(scene: Scene, name: str, reaction: ShipOrder) -> None:
    scene.actor = name
    reaction.carry_out(scene, reaction.resolve, scene.units[name])


def _own_test(battle: Perspective, moves: bool, name: str, reaction: ShipOrder) -> Odds:
    """A reaction by itself, which is all that the defender knows."""
    question = OddsQuery(reaction.title, _verb(reaction), name, (_react, (name, reaction)), battle.position)
    # Repel is half of an opposed test, and an attacker that moves first is shot at from somewhere else.
    aim = getattr(reaction, "target", None)
    if reaction.is_opposed or (aim not in (None, name) and (moves or aim not in battle)):
        return Odds(replace(question, secret="It depends on the attacker."))
    return Odds(_as_seen(battle, question, []))


def _blind_reactions(tests: dict[Any, Odds], target: str | None) -> "Reactions":
    from voidnb.analysis.compare import Reactions

    return Reactions(tests, None)


def _reactions(
    asked: OddsQuery, order: Order, by: str | None, waiting: str | None, target: Any
) -> "Reactions":
    from voidnb.analysis.compare import Reactions

    if asked.viewer is not None:
        raise secret_reactions()
    targets = targets_of(order)
    if not targets:
        raise ValueError(f"{order.title} cannot be answered. Ask about an attack, such as Fire.")
    name = as_name(target) or waiting or targets[0]
    if name not in targets:
        raise ValueError(f"That order does not attack {name!r:.130}. {remedy(name, targets)}")
    others = tuple(roll for roll in asked.rolled if roll.unit != name)
    question = replace(asked, ignored=frozenset(targets) - {name}, rolled=others, caveat="")
    rows = {
        reaction: Odds(replace(question, call=(_play, (with_reaction(order, name, reaction), by))))
        for reaction in (None, *legal_reactions(asked.position, with_reaction(order, name, None), by, name))
    }
    return Reactions(rows, name)
