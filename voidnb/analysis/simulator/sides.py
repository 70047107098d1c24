"""What a report says about a battle's sides."""

from voidnb.analysis.captain.models import is_armed
from voidnb.rules.position import Position


def unarmed_sides(position: Position) -> list[str]:
    """A sentence for each side that has nothing to fire at a ship."""
    ships = position.ships() if position.rulings.actions else []
    armed = {ship.side for ship in ships if is_armed(position, ship)}
    return [
        f"{side} is unarmed: a ship needs a weapon with damage and range, and a crew to fire it."
        for side in dict.fromkeys(ship.side for ship in ships)
        if side not in armed
    ]
