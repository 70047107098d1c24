"""A part that shows a battle."""

from typing import TypeVar, cast

from voidnb.api import Battle, BattleOrView

from .elements import tree
from .part import Part

L = TypeVar("L", bound="Live")


class Live(Part):
    """A part that shows a battle, or a side's view of one, and redraws when it changes."""

    leader: "Live | None" = None

    def __init__(self, table: BattleOrView, classes: str = "") -> None:
        if not isinstance(table, BattleOrView):
            raise ValueError(f"{table!r:.80} is not a battle. Give a Battle, or a side's view of one.")
        super().__init__(classes=classes)
        self.table = table
        self.follow(table, self.redraw)

    def redraw(self) -> None:
        raise NotImplementedError

    def attach(self, table: BattleOrView) -> None:
        """Show another battle from now on."""
        old = self.table
        for part in tree(self):
            if isinstance(part, Live) and part.table is old:
                part.table = table
                if part.is_following:
                    part.unfollow()
                    part.follow(table, part.redraw)
        self.redraw()

    def lead(self, part: L) -> L:
        """Take a part inside this one, which then decides when it redraws."""
        part.unfollow()
        part.leader = self
        return part

    @property
    def screen(self) -> "Live":
        """The outermost part that holds this one."""
        return self.leader.screen if self.leader else self


def battle_behind(table: BattleOrView) -> Battle:
    return cast(Battle, getattr(table, "_battle", table))
