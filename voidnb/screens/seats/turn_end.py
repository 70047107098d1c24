"""Who ends the Turn: each player says that they are done, and the last of them ends it."""

from voidnb.rules.turns import EndTurn
from voidnb.screens.base import Handler, Node, button, stamp_of
from voidnb.screens.parts.dice_tray import Tray
from voidnb.screens.table import Seat, Table
from voidnb.screens.table.crew import short_name

from .view import SeatView


def names_of(seats: list[Seat], table: Table) -> str:
    *most, last = (short_name(seat, table) for seat in seats)
    return " and ".join(filter(None, [", ".join(most), last]))


class TurnEnd:
    def __init__(self, table: Table, view: SeatView, tray: Tray, on_done: Handler) -> None:
        self._table, self._view, self._tray, self._on_done = table, view, tray, on_done

    def undecided(self, online: bool) -> list[Seat]:
        """The acting ship's other seats that are not done: those that are `online`, or the rest."""
        table, position = self._table, self._view.position
        seats = dict.fromkeys(player.seat for player in table.crew(self._view.side))
        return [
            seat
            for seat in seats
            if seat != self._view.seat
            and seat.commands(position.units.get(position.active))
            and seat not in table.done
            and table.is_online(seat) == online
        ]

    def _finish(self) -> None:
        self._tray.insist(unentered=True)
        if self.undecided(online=True):
            self._table.done.add(self._view.seat)
            self._table.changed()
        else:
            self._tray.take(self._view.begin(EndTurn()), self._on_done)

    def think_again(self) -> None:
        if self._view.seat in self._table.done:
            self._table.done.remove(self._view.seat)
            self._table.changed()

    def describe(self, why_wait: str | None) -> Node | None:
        view, position = self._view, self._view.position
        if not view.owns(position.active):
            return None
        absent, turn = self.undecided(online=False), (position.round, position.active)
        why = self._tray.why_wait or ("Roll the attack first, or call it off." if view.declared else None)
        if self.undecided(online=True):
            if view.seat in self._table.done:
                return button("Not done", self.think_again, "quiet")
            # Its key and stamp are End Turn's, so the last two players can tap at the same moment.
            return button("Done", self._finish, why=why, key="End Turn", stamp=stamp_of(turn, absent))
        return button(
            "End Turn" + (f" without {names_of(absent, self._table)}" if absent else ""),
            self._finish,
            "lit",
            why=why or why_wait or view.why_not(EndTurn()),
            key="End Turn",
            stamp=stamp_of(turn, absent),
        )
