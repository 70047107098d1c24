"""The web server. Its thread only moves bytes: screens run on another, so a busy GM drops no connection."""

import asyncio
import gzip
import hashlib
import socket
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib.resources import files
from threading import Thread
from typing import Annotated, Any, TypeVar

import msgspec
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from voidnb.screens.base.session import Event
from voidnb.screens.table import Seat

from .sessions import ENDED, NO_SEAT, SeatSession, SeatSessions

T = TypeVar("T")

MOST_BYTES = 4096  # in one message
MOST_WAITING = 8  # messages; a page sends one at a time
MOST_STRANGERS = 64  # connections that have shown no token
MOST_PINGS = 20  # between two heartbeats
HEARTBEAT = 5  # seconds
LEAST_COST = 0.005  # seconds that a message is charged
SHARE, ALLOWANCE = (
    0.4,
    4,
)  # of the room's time that one seat can keep using, and the seconds it can use at once
MISBEHAVED = 1008

PAGE = b"""<!doctype html><html lang="en"><meta charset="utf-8"><title>voidnb</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><link rel="modulepreload" href="screen.js">
<body style="margin:0">
<noscript>A seat needs JavaScript.</noscript><script type="module" src="room.js"></script></body></html>"""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self' ws://{0} wss://{0}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Hello(msgspec.Struct, forbid_unknown_fields=True):
    """A page's first message. The token is after the link's #, so no request or tunnel's log holds it."""

    token: str
    device: Annotated[str, msgspec.Meta(max_length=40)]


@cache
def _packed(name: str) -> tuple[bytes, str]:
    data = (files("voidnb") / "static" / name).read_bytes() if name else PAGE
    return gzip.compress(data, compresslevel=6), f'"{hashlib.sha256(data).hexdigest()[:24]}"'


class Guarded(RequestHandler):
    def initialize(self, server: "Server") -> None:
        self.server = server

    def prepare(self) -> None:
        # Under any other name, a page from elsewhere could pass for ours.
        if self.request.host.lower() not in {origin.partition("//")[2] for origin in self.server.origins}:
            raise HTTPError(403)

    def log_exception(self, *_: Any) -> None:
        """Tornado's line would hold the address, and go into a notebook's output."""


class Files(Guarded):
    def get(self, name: str) -> None:
        data, self._etag = _packed(name)
        self.set_header("Content-Type", f"text/{'javascript' if name else 'html'}; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Content-Security-Policy", POLICY.format(self.request.host))
        self.set_header("Cache-Control", "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(data)

    def compute_etag(self) -> str:
        return self._etag


class Socket(Guarded, WebSocketHandler):
    def prepare(self) -> None:
        super().prepare()
        if self.request.headers.get("Origin") not in self.server.origins:
            raise HTTPError(403)
        self._stream: IOStream = getattr(self.request.connection, "stream")  # noqa: B009
        self._inbox: list[str | bytes] = []
        self._stirred = asyncio.Event()
        self._written: asyncio.Future[None] | None = None
        self.is_open, self._pings, self._came = True, 0, time.monotonic()

    def check_origin(self, origin: str) -> bool:
        return True  # `prepare` checks it; Tornado's check would refuse a tunnel that rewrites Host

    def open(self, *args: str, **named: str) -> None:
        self.set_nodelay(True)
        self.server.sockets.add(self)
        self._task = asyncio.create_task(self._serve())

    def on_message(self, message: str | bytes) -> None:
        if len(self._inbox) >= MOST_WAITING:
            self._end(MISBEHAVED)
        elif self.is_open:
            self._inbox.append(message)
            self._stirred.set()

    def on_ping(self, data: bytes) -> None:
        self._pings += 1
        if self._pings > MOST_PINGS:
            self._stream.close()

    on_pong = on_ping

    def on_close(self) -> None:
        self.is_open = False
        self._stirred.set()

    def _end(self, code: int) -> None:
        self.on_close()
        self.close(code)
        if code == MISBEHAVED:  # or it could go on sending while Tornado waits for its goodbye
            self._stream.close()

    def _write(self, message: bytes) -> None:
        with suppress(WebSocketClosedError):
            self._written = self.write_message(message)
            self._written.add_done_callback(lambda written: written.cancelled() or written.exception())

    def beat(self) -> None:
        """A page that hears nothing knows that it is offline."""
        self._pings = 0
        if self._stream in self.server.strangers:
            if time.monotonic() - self._came > HEARTBEAT and not self._inbox:
                self._end(MISBEHAVED)
        elif not self._stream.writing():
            self._write(b"{}")

    # As a `Connection`, for other threads.

    def send(self, message: bytes) -> None:
        self.server.soon(self._write, message)

    def wake(self) -> None:
        self.server.soon(self._stirred.set)

    def hang_up(self, code: int) -> None:
        self.server.soon(self._end, code)

    async def _serve(self) -> None:
        server, session = self.server, None
        try:
            await self._stirred.wait()
            if self.is_open and (session := await self._enter()):
                await self._keep_up(session)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            self._end(MISBEHAVED)
        except WebSocketClosedError:
            pass
        finally:
            self.close()
            server.sockets.discard(self)
            if session:
                with suppress(RuntimeError):  # Python is exiting
                    server.worker.submit(server.sessions.leave, self, session)

    async def _enter(self) -> SeatSession | None:
        server, hello = self.server, msgspec.json.decode(self._inbox.pop(0), type=Hello)
        if (seat := server.seat_of(hello.token)) is None:
            self._end(NO_SEAT)
            return None
        # It stays a stranger while it waits, so that one token cannot queue connections without end.
        self._inbox.insert(0, b"")
        await server.rest(seat)
        session = (
            await server.work(seat, server.sessions.enter, self, hello.token, hello.device)
            if self.is_open
            else None
        )
        del self._inbox[0]
        if session:
            server.strangers.pop(self._stream, None)
        else:
            await asyncio.sleep(0)  # for `hang_up`, which gives the reason
        return session

    async def _keep_up(self, session: SeatSession) -> None:
        """Nothing is drawn until the last screen has gone out, so a slow phone skips to the newest."""
        server, seat = self.server, session.player.seat
        while True:
            if self._written:
                await self._written
            if not self._inbox:
                await self._stirred.wait()
            self._stirred.clear()
            if self._inbox:
                await server.rest(seat)
            if not self.is_open:
                return
            event = msgspec.json.decode(self._inbox.pop(0), type=Event) if self._inbox else None
            await server.work(seat if event else None, session.serve, self, event)


class _Listener(HTTPServer):
    strangers: dict[IOStream, None]

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        """The oldest stranger makes way, so idle connections cannot keep a player out."""
        for old in list(self.strangers):
            if old.closed() or len(self.strangers) >= MOST_STRANGERS:
                del self.strangers[old]
                old.close()
        self.strangers[stream] = None
        super().handle_stream(stream, address)


class Server:
    """Serves the seats on sockets that are already bound, to pages from these `origins`."""

    def __init__(
        self, bound: list[socket.socket], sessions: SeatSessions, seat_of: Callable[[str], Seat | None]
    ) -> None:
        self.sessions, self.seat_of = sessions, seat_of
        self.origins: frozenset[str] = frozenset()
        self.sockets: set[Socket] = set()
        self.strangers: dict[IOStream, None] = {}
        self.worker = ThreadPoolExecutor(1, "voidnb screens")
        self._busy_until: dict[Seat, float] = defaultdict(float)
        self._stopped_listening: Future[None] = Future()
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        Thread(target=self._run, args=(bound,), name="voidnb room", daemon=True).start()

    def _run(self, bound: list[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(bound))
        self.worker.shutdown(wait=False)

    async def _serve(self, bound: list[socket.socket]) -> None:
        shared = {"server": self}
        application = Application(
            [(r"/(|room\.js|screen\.js)", Files, shared), (r"/seat", Socket, shared)],
            log_function=lambda handler: None,
            websocket_max_message_size=MOST_BYTES,
            websocket_ping_interval=2 * HEARTBEAT,
            websocket_ping_timeout=2 * HEARTBEAT,
        )
        listener = _Listener(
            application,
            max_header_size=16_384,
            max_body_size=1,
            max_buffer_size=65_536,
            idle_connection_timeout=30,
            body_timeout=HEARTBEAT,
        )
        listener.strangers = self.strangers
        listener.add_sockets(bound)
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), HEARTBEAT)
            for each in list(self.sockets):
                each.beat()
        listener.stop()
        self._stopped_listening.set_result(None)
        streams = [*self.strangers, *(each._stream for each in self.sockets)]
        for each in list(self.sockets):
            each._end(ENDED)
        for stream in streams:
            stream.close()
        await asyncio.sleep(0.05)  # for their handlers to finish

    def soon(self, call: Callable[..., object], *args: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call, *args)

    async def rest(self, seat: Seat) -> None:
        """Wait, if a seat has had more than its share of the room's time."""
        await asyncio.sleep(self._busy_until[seat] - time.monotonic() - ALLOWANCE / SHARE)

    async def work(self, payer: Seat | None, call: Callable[..., T], *args: object) -> T:
        def timed() -> tuple[T, float]:
            start = time.thread_time()
            return call(*args), time.thread_time() - start

        result, cost = await asyncio.wrap_future(self.worker.submit(timed))
        if payer:
            self._busy_until[payer] = (
                max(self._busy_until[payer], time.monotonic()) + max(cost, LEAST_COST) / SHARE
            )
        return result

    def stop(self) -> None:
        """The port is free when this returns."""
        self.soon(self._stopping.set)
        self._stopped_listening.result()
