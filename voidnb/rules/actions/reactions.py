"""Who an order attacks, and how they may answer it (T3)."""

from collections.abc import Iterator

from voidnb.rules.fields import fields_of
from voidnb.rules.orders import ORDERS, Order, ShipOrder, commander
from voidnb.rules.position import Position

from .act import every_act
from .attack import Attack
from .craft import DirectSquadron
from .gunnery import Fire, Volley
from .multi import MultiAction


def parts_of(order: Order) -> Iterator[Order]:
    """An order, and every order that the same ship gives inside it."""
    yield order
    inner = (
        order.orders if isinstance(order, MultiAction) else order.fires if isinstance(order, Volley) else ()
    )
    for part in inner:
        yield from parts_of(part)


def attacks_in(order: Order) -> list[Attack]:
    """The parts of an order that their targets could answer."""
    return [part for part in parts_of(order) if isinstance(part, Attack) and part.target]


def targets_of(order: Order) -> list[str]:
    return list(dict.fromkeys(attack.target for attack in attacks_in(order)))


def answering(order: Order) -> set[str]:
    """The targets whose reactions an order holds."""
    return {attack.target for attack in attacks_in(order) if attack.reaction}


def squadron_of(order: Order) -> str | None:
    """The squadron that attacks in its ship's place, if one does."""
    return order.squadron if isinstance(order, DirectSquadron) else None


def with_reaction(order: Order, target: str, reaction: ShipOrder | None) -> Order:
    """The order, with its first attack on `target` answered by `reaction`, and no later one answered."""
    if not isinstance(order, MultiAction | Volley):
        return order.but(reaction=reaction)
    field = "orders" if isinstance(order, MultiAction) else "fires"
    parts = list(getattr(order, field))
    for index, part in enumerate(parts):
        if target in targets_of(part):
            parts[index], reaction = with_reaction(part, target, reaction), None
    return order.but(**{field: parts})


def unanswered(order: Order) -> Order:
    """The order as its attacker knows it, with no reactions."""
    for target in answering(order):
        order = with_reaction(order, target, None)
    return order


def legal_reactions(position: Position, order: Order, by: str | None, target: str) -> list[ShipOrder]:
    """Each reaction that `target` could give to this order. Its guns are offered against the attacker."""
    defender = position.units[target]
    if not defender.reflexive:
        return []
    attacker = squadron_of(order) or commander(position, by).name
    candidates = [
        kind()
        for kind in ORDERS.values()
        if issubclass(kind, ShipOrder)
        and kind.may_be_reflexive(defender)
        and not any(field.required for field in fields_of(kind).values())
    ]
    candidates += [
        Fire(attacker, weapon.name) for weapon in defender.weapons if weapon.battery == "secondary"
    ]
    candidates += [act for act in every_act(position, defender) if act.target in (None, target, attacker)]
    return [each for each in candidates if with_reaction(order, target, each).is_legal(position, by)]
