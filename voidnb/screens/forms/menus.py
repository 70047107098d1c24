"""Lists that more than one screen offers."""

from typing import Any

from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.files.catalogue import ships_for
from voidnb.rules.game import Game
from voidnb.rules.orders import ORDERS, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.ships import Ship
from voidnb.rules.units import Unit

from .scope import Scope


def ship_orders(scope: Scope, reactions: bool = False) -> list[type[ShipOrder]]:
    """The kinds of order that the ship has the statistics for. `reactions` adds those that only answer."""
    position, ship = scope.position, scope.ship
    kinds = (k for k in ORDERS.values() if issubclass(k, ShipOrder) and (reactions or not k.reaction_only))
    return [kind for kind in kinds if not (position and ship) or _suits(kind, position, ship)]


def _suits(kind: type[ShipOrder], position: Position, ship: Unit) -> bool:
    return position.rulings.game.has_order(kind) and kind.suits(position, ship)


def stock_choices(game: Game) -> list[tuple[str, Ship]]:
    return [(f"{ship.name} ({ship.hull if ship.speed else 'station'})", ship) for ship in ships_for(game)]


def captain_choices(present: Any) -> list[tuple[str, Any]]:
    """Who can fly a side, including the function that flies it now."""
    shipped = [(f"Computer: {each.label}", name) for name, each in TEMPERAMENTS.items()]
    own = [("Your own function", present)] * (present is not None and not isinstance(present, str))
    return [("A person", None), *shipped, *own]
