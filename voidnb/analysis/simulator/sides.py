"""What a report says about a battle's sides."""

from voidnb.rules.attacks import guns_for
from voidnb.rules.position import Position
from voidnb.rules.units import Unit


def _is_armed(ship: Unit) -> bool:
    has_gun = any(guns_for(weapon).ranges(weapon) and not weapon.point_defence for weapon in ship.weapons)
    return bool(ship.hangar) or (has_gun and ship.has_pool("gunnery"))


def unarmed_sides(position: Position) -> list[str]:
    """A sentence for each side that has nothing to fire at a ship."""
    ships = position.ships() if position.rulings.actions else []
    armed = {ship.side for ship in ships if _is_armed(ship)}
    return [
        f"{side} is unarmed: a ship needs a weapon with damage and range, and a crew to fire it."
        for side in dict.fromkeys(ship.side for ship in ships)
        if side not in armed
    ]
