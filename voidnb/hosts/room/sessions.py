"""A phone's session in a seat. It outlives its connections, so a reload loses nothing."""

import logging
from collections.abc import Callable
from typing import Protocol

from voidnb.battle.locking import lock
from voidnb.screens.base import Session
from voidnb.screens.base.session import Event
from voidnb.screens.seats import SeatScreen, Television
from voidnb.screens.table import Seat, Table

from .keys import Keys

MOST_DEVICES = 6  # in one seat
MOST_PLACES = 48

# A websocket's closing codes. frontend/src/room.ts has the words for each.
ENDED, NO_SEAT, REPLACED, FULL, MOVED = 4000, 4001, 4002, 4003, 4004


class Connection(Protocol):
    """A connection. Any thread may call these, and none of them waits."""

    is_open: bool

    def send(self, message: bytes) -> None: ...
    def wake(self) -> None: ...
    def hang_up(self, code: int) -> None: ...


class SeatSession(Session):
    """A change only marks its screen as behind. It is drawn when the phone is ready, on the room's thread."""

    screen: SeatScreen | Television

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__((Television if seat.watches else SeatScreen)(table, seat), self._pass_on)
        self.table, self.player = table, self.screen.player
        self.connection: Connection | None = None
        self._is_behind = False
        self._last = b""

    def _pass_on(self, message: bytes) -> None:
        # Even a repeat of the last screen would tell of a change that this side cannot see.
        if self.connection and message != self._last:
            self.connection.send(message)
        screen, is_answer, _ = message.partition(b',"ticket":')
        self._last = screen + b"}" * bool(is_answer)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, ValueError):
            return str(error)
        logging.getLogger("voidnb").error("A seat's screen failed", exc_info=error)
        return "voidnb has gone wrong. Tell the GM."  # the error could name a secret

    def redraw(self) -> None:
        self._is_behind = True
        if connection := self.connection:
            connection.wake()

    def serve(self, connection: Connection, event: Event | None) -> None:
        """Bring the phone up to date, so that an event is judged against the battle as it is now."""
        with lock:
            if connection is not self.connection:
                return
            if self._is_behind and (event is None or event.control):
                super().redraw()
            if event:
                if event.control and not event.passive and isinstance(self.screen, SeatScreen):
                    self.screen.touch()
                self.hear(event)

    def send_screen(self) -> None:
        self._is_behind = False
        super().send_screen()

    def connect(self, connection: Connection | None) -> None:
        self.connection, self.player.is_online = connection, connection is not None
        self.table.changed()


class SeatSessions:
    """Who is in which seat. `table` gives the room's present one."""

    def __init__(self, table: Callable[[], Table], keys: Keys) -> None:
        self._table, self._keys = table, keys
        self._all: dict[tuple[Seat, str], SeatSession] = {}

    def enter(self, connection: Connection, token: str, device: str) -> SeatSession | None:
        """Seat a phone, or hang up on it."""
        with lock:
            table, seat = self._table(), self._keys.seat_of(token)
            if not connection.is_open or seat is None or seat.side not in table.sides:
                connection.hang_up(ENDED if seat else NO_SEAT)  # the GM may yet seat that side again
                return None
            if not (session := self._all.get((seat, device)) or self._session_for(table, seat)):
                connection.hang_up(FULL)
                return None
            if session.connection:
                session.connection.hang_up(REPLACED)
            self._all = {key: each for key, each in self._all.items() if each is not session}
            self._all[seat, device] = session
            session.connect(connection)
            return session

    def _session_for(self, table: Table, seat: Seat) -> SeatSession | None:
        """A code that is scanned again opens a new tab, which takes up where the last left off."""
        taken = [session for session in self._all.values() if session.player.seat == seat]
        if left := [session for session in taken if session.connection is None]:
            return left[-1]
        if len(taken) >= MOST_DEVICES or len(self._all) >= MOST_PLACES:
            return None
        session = SeatSession(table, seat)
        table.players.append(session.player)
        return session

    def leave(self, connection: Connection, session: SeatSession) -> None:
        with lock:
            if session.connection is connection:
                session.connect(None)

    def clear(self, code: int, seat: Seat | None = None) -> None:
        """Put everyone out of one seat, or out of all."""
        for key, session in list(self._all.items()):
            if seat in (None, key[0]):
                del self._all[key]
                if session.connection:
                    session.connection.hang_up(code)
                session.table.players.remove(session.player)
                session.table.done.discard(key[0])
                session.table.point(key[0], None)
                session.connect(None)
                session.close()
