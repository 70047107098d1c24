"""Whose side the players are."""

from .battle import BaseBattle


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
