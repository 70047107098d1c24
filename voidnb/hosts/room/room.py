"""A battle that is open to players' phones."""

import os
import socket
from collections.abc import Sequence
from numbers import Integral
from typing import Any, Self

from voidnb.battle.battle import BaseBattle
from voidnb.battle.locking import locked
from voidnb.battle.players import players_of
from voidnb.display import BUNDLES
from voidnb.rules.errors import remedy
from voidnb.screens.base import Handler
from voidnb.screens.table import Table, tables
from voidnb.screens.table.invite import why_unreachable

from .addresses import LOOPBACK, local_addresses, origin_of
from .keys import Keys
from .server import Server
from .sessions import ENDED, MOVED, NO_SEAT, SeatSessions

PORT_TAKEN = "Another program has this battle's old port, so the links are new. Show the codes again."


class Link(str):
    """A seat's address. It hides as a cell's value, since a notebook stores that. `print` shows it."""

    def __repr__(self) -> str:
        return "<a private link: show the room for its QR code>"


def _bind(addresses: Sequence[str], port: int) -> list[socket.socket]:
    bound: list[socket.socket] = []
    try:
        for address in addresses:
            bound.append(socket.create_server((address, bound[0].getsockname()[1] if bound else port)))
            bound[-1].setblocking(False)
    except OSError:
        for each in bound:
            each.close()
        raise
    return bound


class Room:
    """An open invitation. Show it in a notebook for its QR codes, and to see who is seated."""

    def __init__(self, battle: BaseBattle) -> None:
        self._table, self._keys = Table(battle, self), Keys(battle.identity)
        self._sessions = SeatSessions(lambda: self._table, self._keys)
        self._server: Server | None = None
        self._addresses, self._address = [LOOPBACK], LOOPBACK
        self._public: str | None = None
        self._unwatch: Handler = lambda: None

    def _listen(self, addresses: list[str], port: int) -> None:
        if self._server and addresses == self._addresses and port in (0, self.port):
            return
        if self._server and port in (0, self.port):
            self._stop_listening(MOVED)
        every = list(dict.fromkeys([LOOPBACK, *addresses]))
        try:
            try:
                bound = _bind(every, port or self._keys.port)
            except OSError:
                if port or not self._keys.port:
                    raise
                bound, self._table.trouble = _bind(every, 0), PORT_TAKEN
        except OSError as error:
            raise ValueError(
                f"That port cannot be used: {os.strerror(error.errno or 0)}. Choose another, or none."
            ) from None
        self._stop_listening(MOVED)
        self._addresses, self._address, self._keys.port = addresses, addresses[0], bound[0].getsockname()[1]
        self._server = Server(bound, self._sessions, self._keys.seat_of)

    def _stop_listening(self, code: int) -> None:
        if self._server:
            self._sessions.clear(code)
            self._server.stop()
            self._server = None

    def _open(self, sides: Sequence[str]) -> None:
        table = self._table
        for side in sides:
            table.seat(side)
        if table not in tables.open:
            self._unwatch = table.battle.watch(self._on_change)
            tables.open.append(table)
        self._keys.identity = table.battle.identity
        self._keys.issue(table.seats.values())
        self._keys.save()
        table.trouble = table.battle.keep_safe() or table.trouble
        self._tell()
        tables.changed()

    def _leave(self) -> None:
        if self._table in tables.open:
            self._unwatch()
            tables.open.remove(self._table)
            tables.changed()

    def _on_change(self) -> None:
        if self._keys.identity != self._table.battle.identity:  # another game was picked up in its place
            self._keys.identity = self._table.battle.identity
            self._keys.save()
        seats = self._table.seats
        if renamed := self._table.follow_names():
            self._keys.pass_on(renamed)
            for seat in renamed:
                self._sessions.clear(MOVED, seat)  # its phones come straight back
        if seats != self._table.seats:
            self._table.changed()
        self._table.catch_up()

    def _tell(self) -> None:
        if self._server:
            own = (f"http://{name}:{self.port}" for name in (*self._addresses, LOOPBACK, "localhost"))
            self._server.origins = frozenset(filter(None, [*own, self._public]))
        self._table.changed()

    @property
    @locked
    def links(self) -> dict[str, str]:
        """Each seat's name and address. Whoever has an address can take that seat."""
        seats = self._table.seats if self._server else {}
        self._keys.issue(seats.values())
        start = self._public or f"http://{self._address}:{self.port}"
        return {name: Link(f"{start}/#{self._keys.tokens[seat]}") for name, seat in seats.items()}

    @property
    @locked
    def seated(self) -> list[str]:
        """The seats that someone is connected to."""
        return [name for name, seat in self._table.seats.items() if self._table.is_online(seat)]

    @property
    def port(self) -> int:
        return self._keys.port

    @property
    def network(self) -> bool:
        return self._addresses != [LOOPBACK]

    @property
    def addresses(self) -> list[str]:
        """Those of this computer that the links can use."""
        return list(self._addresses)

    @property
    def address(self) -> str:
        """The one that they do use."""
        return self._address

    @address.setter
    @locked
    def address(self, address: str) -> None:
        if address not in self._addresses:
            raise ValueError(f"The room is not at {address!r:.80}. {remedy(address, self._addresses)}")
        self._address = address
        self._tell()

    @property
    def public(self) -> str | None:
        """The address of a tunnel to `port`, which the links then use."""
        return self._public

    @public.setter
    @locked
    def public(self, address: str | None) -> None:
        self._public = None if address is None else origin_of(address)
        self._tell()

    @property
    def paused(self) -> bool:
        """While this is set, seats follow the battle and can give no order."""
        return self._table.is_paused

    @paused.setter
    @locked
    def paused(self, is_paused: bool) -> None:
        self._table.is_paused = bool(is_paused)
        self._tell()

    @locked
    def free(self, seat: str) -> None:
        """Put out whoever is in a seat, and give it a new link."""
        if seat not in (seats := self._table.seats):
            raise ValueError(f"There is no seat named {seat!r:.80}. {remedy(seat, seats)}")
        self._sessions.clear(NO_SEAT, seats[seat])
        self._keys.revoke(seats[seat])
        self._tell()

    @locked
    def move_to(self, battle: BaseBattle) -> None:
        """Take the players to another battle. Seats of the same names keep their links."""
        if not isinstance(battle, BaseBattle) or not self._server or tables.of(battle):
            raise ValueError("Only an open room can move, and only to a whole battle that has no room yet.")
        if not (sides := [side for side in self._table.sides if side in battle.sides]):
            raise ValueError(
                f"That battle has no {self._table.sides[0]}. End this invitation, and make another."
            )
        self._sessions.clear(MOVED)
        self._leave()
        self._table = Table(battle, self)
        self._open(sides)

    @locked
    def close(self) -> None:
        """Stop listening. If this battle is offered again, the same links work."""
        self._stop_listening(ENDED)
        self._leave()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        if not self._server:
            return "A room that has closed."
        reach = "to the local network" if self.network else "on this computer only"
        sides, seats = " and ".join(self._table.sides), ", ".join(self._table.seats)
        return f"A room for {sides}, open {reach}. Seats: {seats}."

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        shown = BUNDLES["room"](self._table.battle) if self._server else {}
        return shown | {"text/plain": repr(self)}


@locked
def host(battle: BaseBattle, sides: Sequence[str], network: bool, port: int, public: str | None) -> Room:
    """Open a battle's room, or add to the one that it has."""
    if why := why_unreachable():
        raise ValueError(why)
    if not (sides := sides or [*filter(None, [players_of(battle)])]):
        raise ValueError(f"Say whose side the players are, as in host({battle.sides[0]!r}).")
    sides = [battle.position.check_side(side) for side in sides]
    if not isinstance(network, bool):
        raise ValueError(f"network cannot be {network!r:.40}. Give True or False.")
    if isinstance(port, bool) or not isinstance(port, Integral) or not 0 <= port < 2**16:
        raise ValueError(f"There is no port {port!r:.40}. Give one up to 65535, or leave it out.")
    origin = None if public is None else origin_of(public)
    addresses = local_addresses() if network else [LOOPBACK]
    for table in list(tables.open):  # a cell that resumes the battle has been run again
        if table.battle is not battle and table.battle.identity == battle.identity:
            table.room.close()
    room = found.room if (found := tables.of(battle)) else Room(battle)
    assert isinstance(room, Room)
    room._public = origin or room._public
    try:
        room._listen(addresses, int(port))
        room._open(sides)
    except (ValueError, OSError):
        if not (found and room._server):
            room.close()
        raise
    return room
