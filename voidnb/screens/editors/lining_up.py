"""Where a new ship goes when its own place is taken."""

from itertools import count

from voidnb.rules.ships import Ship

ABREAST, APART = 3, 14  # VU between the ships of a line, and between the sides' lines
LINE = 10  # ships


def in_line(ship: Ship, ships: list[Ship], taken: set[tuple[float, float]]) -> Ship:
    """Beside the first ship of its side, or for a new side in a line that faces the rest."""
    leader = next((each for each in ships if each.side == ship.side), None)
    x, y = (leader.x, leader.y) if leader else (ships[0].x, max(each.y for each in ships) + APART)
    heading = ship.heading or (leader.heading if leader else 180)
    rear = 1 if 90 < heading < 270 else -1
    spots = ((x + ABREAST * (n % LINE), y + rear * ABREAST * (n // LINE)) for n in count())
    x, y = next(spot for spot in spots if spot not in taken)
    return ship.but(x=x, y=y, heading=heading)
