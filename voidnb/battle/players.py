"""Whose side the players are, and what they start with."""

from frozendict import frozendict
from msgspec.structs import replace

from voidnb.rules.position import Position

from .battle import BaseBattle

PLAYERS_POINTS = frozendict(wrath=2, glory=0, fate=2)


def players_of(battle: BaseBattle) -> str | None:
    """The side that the scenario names, or else the only one without a captain. If None, ask."""
    if battle.players:
        return battle.players
    people = [side for side in battle.sides if side not in battle.captains]
    return people[0] if len(people) == 1 else None


def hand_over_the_rest(battle: BaseBattle, side: str) -> None:
    """Give a captain to every other side that has none."""
    own = battle.position.check_side(side)
    for other in battle.sides:
        if other != own and other not in battle.captains:
            battle.hand_over(other)


def with_luck_counted(position: Position, side: str) -> Position:
    """For a game with no GM, where luck that is not counted could be spent on every roll."""
    if side in position.points:
        return position
    own = {kind: count for kind, count in PLAYERS_POINTS.items() if kind in position.rulings.game.points}
    return replace(position, points=position.points | {side: frozendict(own)})
