"""What each player is doing, for the others to see."""

from voidnb.screens.base import Node, box, follow

from .seat import Seat
from .table import Table

AT_REST = ("done", "offline", "here")


def _states(table: Table, side: str | None, but: Seat | None) -> dict[Seat, str]:
    follow(table)
    return {player.seat: table.state_of(player.seat) for player in table.crew(side) if player.seat != but}


def short_name(seat: Seat, table: Table) -> str:
    """An officer's last name, unless someone else on that side has it too."""
    last = seat.name.split()[-1]
    is_shared = any(each.seat != seat and last in each.seat.name.split() for each in table.crew(seat.side))
    return last if seat.officer and not is_shared else seat.name


def crew_line(table: Table, side: str | None, but: Seat | None = None) -> Node:
    """Who is here, done or offline: one side's players, or with None everyone."""

    def chip(seat: Seat, state: str) -> Node:
        look = state if state in AT_REST else "busy"
        told = look in ("done", "offline") and f" {state}"
        return box(box(short_name(seat, table), tag="b"), told, tag="li", classes=f"mate is-{look}")

    chips = (chip(*each) for each in _states(table, side, but).items())
    return box(*chips, tag="ul", classes="crew", aria_label="The players")


def doings(table: Table, side: str | None, but: Seat | None = None) -> Node:
    """What they are lining up or rolling."""
    busy = ((seat, state) for seat, state in _states(table, side, but).items() if state not in AT_REST)
    return box(*(box(f"{short_name(seat, table)} {state}") for seat, state in busy), classes="column doings")
