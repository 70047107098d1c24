"""A screen that shows a battle."""

from voidnb.battle.perspective import Perspective
from voidnb.screens.base import Node, Screen, follow


class Live(Screen):
    """Shows a battle, or a side's view of one, and is drawn again when it changes."""

    def __init__(self, battle: Perspective) -> None:
        self.battle = as_battle(battle)

    def draw(self) -> Node:
        follow(self.battle)
        return super().draw()


def as_battle(battle: object) -> Perspective:
    if not isinstance(battle, Perspective):
        raise ValueError(f"{battle!r:.80} is not a battle. Give a Battle, or a side's view of one.")
    return battle
