"""An attack between its declaration and its dice, while its targets choose their reactions (T3)."""

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.live import Roll
from voidnb.rules.actions.craft import DirectSquadron
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.actions.reactions import (
    answering,
    attacks_in,
    legal_reactions,
    parts_of,
    squadron_of,
    targets_of,
)
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position

from .history import Step
from .report import Declaration


class Pending(Struct, frozen=True):
    """A declared attack, with the reactions chosen so far. Only the GM may see all of it."""

    order: Order
    by: str | None
    waiting: tuple[str, ...]
    rolls: tuple[Roll, ...] = ()  # of the defenders who have rolled their own reactions

    def after(self, step: Step, before: Position, position: Position) -> "Pending | None":
        """What is left of it once another order is given. Only an attack takes its place."""
        is_replaced = step.order is None or targets_of(step.order) or not position.is_same_turn(before)
        if is_replaced or not self.order.is_legal(position, self.by):
            return None
        able = may_react(position, self.order, self.by)
        return replace(self, waiting=tuple(name for name in self.waiting if name in able))

    def declaration(self, position: Position) -> Declaration:
        """What everyone concerned is told."""
        squadron, attacks = squadron_of(self.order), attacks_in(self.order)
        attacker = squadron or self.by or position.active
        title = "a squadron attack" if squadron else " and ".join(dict.fromkeys(a.title for a in attacks))
        guns = (attack.weapon for attack in attacks if isinstance(attack, Fire))
        ordnance = any(position.units[attacker].weapon(gun).ordnance for gun in guns)
        moves = any(isinstance(attack, Ram | DirectSquadron) for attack in attacks)
        return Declaration(attacker, title, tuple(targets_of(self.order)), self.waiting, ordnance, moves)

    def reactions(self, position: Position) -> list[ShipOrder]:
        """Those open to the next target that is waiting."""
        return legal_reactions(position, self.order, self.by, self.waiting[0]) if self.waiting else []


def may_react(position: Position, order: Order, by: str | None) -> dict[str, list[ShipOrder]]:
    """Each target that has not answered and could, with its choices."""
    targets = (target for target in targets_of(order) if target not in answering(order))
    return {name: legal for name in targets if (legal := legal_reactions(position, order, by, name))}


def upsets_an_attack(order: Order) -> bool:
    """Whether an order could move the ship from under an attack that is under way, or take its place."""
    return any(isinstance(part, ShipOrder) and (part.is_helm or part.is_attack) for part in parts_of(order))


def nothing_declared() -> IllegalOrder:
    return IllegalOrder("No attack has been declared. Give an order, such as vn.Move('full').")


def check_unanswered(order: Order) -> None:
    """A side cannot choose its enemy's reaction."""
    if answering(order):
        raise IllegalOrder(
            "A reaction is the target's own choice (T3). Leave it out, and declare() the attack."
        )


def secret_reactions() -> IllegalOrder:
    return IllegalOrder("How an enemy could react is its own secret. declare() the attack to find out.")
