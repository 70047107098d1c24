"""A player's phone, as a websocket on loopback."""

import json
import socket
import struct
from itertools import count
from urllib.parse import urlsplit

import websocket

import voidnb as vn
from tests.screens.hands import Hands
from voidnb.battle.locking import lock

PATIENCE = 60
_numbers = count()


class HungUp(Exception):
    """Its argument is the closing code, or None if the line was cut."""


def dial(link, **headers):
    parts = urlsplit(link)
    line = socket.create_connection((parts.hostname, parts.port), PATIENCE)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return websocket.create_connection(
        f"ws://{parts.netloc}/seat", PATIENCE, socket=line, skip_utf8_validation=True, **headers
    )


def hear(line):
    while True:
        try:
            kind, data = line.recv_data()
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            raise HungUp(None) from None
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise HungUp(struct.unpack("!H", data[:2])[0] if data else None)
        if data != b"{}":
            return data


class Phone(Hands):
    """It reads its messages only when it acts or takes a `look`, so its screen can be stale."""

    def __init__(self, link, device=None, **headers):
        self.messages, self.downloads, self.tree = [], {}, None
        self.device = device or f"phone {next(_numbers)}"
        self.line = dial(link, **headers)
        try:
            self.line.send(json.dumps({"token": urlsplit(link).fragment, "device": self.device}))
            self.look()
        except BaseException:
            self.line.shutdown()
            raise

    def post(self, **event):
        ticket = str(next(_numbers))
        self.line.send(json.dumps({**event, "ticket": ticket}))
        return ticket

    def wait_for(self, ticket):
        while not self.messages or self.messages[-1].get("ticket") != ticket:
            self._receive(hear(self.line))
        with lock:  # the GM's screen is drawn after the answer has gone
            pass
        assert "gone wrong" not in self.text, self.text
        return self

    def look(self):
        return self.wait_for(self.post())

    def tap(self, control, value=None):
        return self.post(control=control["id"], value=value, stamp=control.get("stamp", ""))

    def send(self, control, value=None):
        self.wait_for(self.tap(control, value))

    def listen_for(self, words):
        """Read what comes unasked."""
        while words not in self.text:
            self._receive(hear(self.line))


def broadside(seed=3, **about):
    """The officers' ship with a raider in range on each beam."""
    battle = vn.scenario("officers", seed=seed)
    ships = [ship.as_ship() for ship in battle.ships]
    ships[1:3] = (
        ships[1].but(x=-4, y=0, heading=90, velocity=0),
        ships[2].but(x=4, y=0, heading=270, velocity=0),
    )
    return vn.Battle(ships, seed, players="Traders", **about)
