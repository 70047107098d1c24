"""The seat that only watches."""

from voidnb.screens.base import Node, box, follow, text
from voidnb.screens.bridge.players_screen import Watching
from voidnb.screens.table import Player, Seat, Table
from voidnb.screens.table.crew import crew_line, doings


class Television(Watching):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table.view(seat.side))
        self._table = table
        self.player = Player(seat)

    def describe(self) -> Node:
        follow(table := self._table)
        view = self.battle
        self.pointed = table.pointed(view.side)
        declared = repr(view.declared) if view.declared else ""
        call = "The GM has paused the battle." if table.is_paused else declared
        return box(
            super().describe(),
            box(
                text(call, "call", role="status"),
                doings(table, view.side),
                crew_line(table, view.side),
                classes="caption",
            ),
            classes="window television on-void",
        )
