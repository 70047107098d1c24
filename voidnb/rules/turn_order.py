"""Which ship acts next: as listed, side after side, or by a roll (T1, I1)."""

from collections import Counter, deque
from collections.abc import Iterator

from voidnb.dice.questions import Attempt, Handful

from .position import Position, Scene
from .units import Unit


def yet_to_act(position: Position) -> list[Unit]:
    """The ships that are still to take a Turn in this Round, in their order."""
    waiting = [ship for ship in position.ships() if ship.last_round < position.round]
    return in_turn_order(position, waiting, _last_side(position))


def _last_side(position: Position) -> str:
    """The side that took the latest Turn of this Round, if any has."""
    if acting := position.units.get(position.active):
        return acting.side if acting.last_round == position.round else ""
    # A hidden ship that was acting has been left out, so count the Turns of the rest.
    taken = Counter(unit.side for unit in position.units.values() if unit.last_round == position.round)
    return max(reversed(position.sides()), key=taken.__getitem__) if taken else ""


def in_turn_order(position: Position, ships: list[Unit], after: str = "") -> list[Unit]:
    """`after` is the side that has just acted, if the Round has begun."""
    if position.rulings.turn_order == "rolled":
        return sorted(ships, key=lambda ship: -ship.initiative)
    return list(_alternating(position, ships, after)) if position.rulings.turn_order == "alternate" else ships


def _alternating(position: Position, ships: list[Unit], after: str) -> Iterator[Unit]:
    """A hidden ship takes no place from one that is seen, or the order would give it away."""
    units = position.units.values()
    in_sight = {unit.side for unit in units if not unit.hidden}
    sides = list(dict.fromkeys(unit.side for unit in units if not (unit.hidden and unit.side in in_sight)))
    first = sides.index(after) + 1 if after in sides else 0
    queues = {side: deque[Unit]() for side in sides[first:] + sides[:first]}
    for ship in sorted(ships, key=lambda ship: ship.hidden):
        queues[ship.side].append(ship)
    waiting = deque(filter(None, queues.values()))
    while waiting:
        yield (queue := waiting.popleft()).popleft()
        if queue:
            waiting.append(queue)


def round_order(position: Position) -> list[Unit]:
    """Every ship, for a strip: those whose Turns are past, the one that is acting, and then the rest."""
    ships = [unit for unit in position.units.values() if unit.kind == "ship"]
    if position.rulings.turn_order != "alternate":
        return in_turn_order(position, ships)
    if not position.active:  # a side's view does not know whose Turn it is
        return in_turn_order(position, position.ships()) + [ship for ship in ships if not ship.in_play]
    ahead = [position.units[position.active], *yet_to_act(position)]
    names = {ship.name for ship in ahead}
    return in_turn_order(position, [ship for ship in ships if ship.name not in names]) + ahead


def unrolled(position: Position) -> list[Unit]:
    if position.rulings.turn_order != "rolled":
        return []
    return [unit for unit in position.units.values() if unit.kind == "ship" and not unit.initiative]


def roll_initiative(scene: Scene) -> None:
    """Roll for each ship that has not, if the Turn order is rolled."""
    for ship in unrolled(scene):
        roll = Handful(1, 10, max(0, ship.game.detection(ship)) // 10)
        ship.initiative = scene.dice.total(roll, Attempt(ship.name, "Turn order", "I1"))
