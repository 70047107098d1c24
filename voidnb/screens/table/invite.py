"""The GM's drawer: open the battle to phones, show each seat's QR code, and see who has sat down."""

import os
import sys
from functools import lru_cache, partial
from typing import Protocol, cast

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.files.autosave import is_shared
from voidnb.screens.base import (
    Child,
    Node,
    Screen,
    box,
    button,
    check,
    choice,
    column,
    entry,
    fold,
    follow,
    html,
    note,
    notices,
    row,
    say,
    text,
)
from voidnb.screens.base.nodes import node

from .seat import Seat
from .table import Invitation, Table, tables

UNENCRYPTED = "Traffic on the local network is not encrypted, so use one that you trust."
NO_WAY_IN = (
    "Phones cannot reach this server. To invite players, run voidnb on your own computer. "
    "From here, use the Players' screen and its second window."
)


class Hostable(Protocol):
    def host(self, *sides: str, network: bool = False) -> Invitation: ...


def why_unreachable() -> str | None:
    """Binder and other hubs let in only Jupyter's port, and a page's visitor must not open others."""
    on_a_hub = "BINDER_REPO_URL" in os.environ or "JUPYTERHUB_API_URL" in os.environ
    return NO_WAY_IN if on_a_hub or is_shared() or sys.platform == "emscripten" else None


@lru_cache(maxsize=128)
def _qr_code(link: str) -> str:
    import segno

    code = segno.make(link, error="l", micro=False)
    return code.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None)


class Invite(Screen):
    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._ticked = {players_of(battle)}
        self._side: str | None = None  # whose codes are on show
        self._tunnel, self._shows_tunnel = "", False

    def _host(self, *sides: str, network: bool) -> None:
        cast(Hostable, self._battle).host(*sides, network=network)  # every battle is of the public class

    def describe(self) -> Node:
        follow(tables)
        follow(self._battle)
        if table := tables.of(self._battle):
            follow(table)
            return self._open(table)
        return note(why_unreachable()) or self._closed()

    def summary(self) -> str:
        return "Invite players."

    # Before anything listens.

    def _tick(self, side: str, is_on: bool) -> None:
        self._ticked = self._ticked | {side} if is_on else self._ticked - {side}

    def _closed(self) -> Node:
        sides = [side for side in self._battle.sides if side in self._ticked]
        why = None if sides else "Tick the players' side first."
        ticks = (check(side, side in sides, partial(self._tick, side)) for side in self._battle.sides)
        return column(
            *map(self._elsewhere, tables.open),
            text("Each player scans the QR code of a seat, and plays it on their own phone."),
            row(text("Seats for", "label"), *ticks),
            row(
                button(
                    "Open to the local network", partial(self._host, *sides, network=True), "primary", why=why
                ),
                button("Open on this computer only", partial(self._host, *sides, network=False), why=why),
            ),
            text(f"A seat is sent only what its side knows. {UNENCRYPTED}", "aside"),
        )

    def _elsewhere(self, table: Table, can_come: bool = True) -> Node:
        return row(
            text(f"Players are invited to {table.battle.title or 'another battle'}.", "strong"),
            can_come
            and button("Bring them to this battle", partial(table.room.move_to, self._battle), "primary"),
            button("End that invitation", table.room.close),
        )

    # While it is open.

    def _open(self, table: Table) -> Node:
        room = table.room
        side = self._side if self._side in table.sides else table.sides[0]
        links, sides = room.links, ((each, each) for each in table.sides)
        more = (
            button(f"Seat {other} too", partial(self._host, other, network=room.network))
            for other in self._battle.sides
            if other not in table.sides
        )
        pause = partial(setattr, room, "paused", not room.paused)
        cards = (
            self._card(table, name, seat, str(links[name]))
            for name, seat in table.seats.items()
            if seat.side == side
        )
        return column(
            row(
                text(self._reach(room), "aside reach"),
                button(
                    "Let them play on" if room.paused else "Pause",
                    pause,
                    "primary" * room.paused,
                    key="Pause",
                ),
                button("End the invitation", room.close),
            ),
            note(table.trouble, "bad"),
            *(self._elsewhere(other, can_come=False) for other in tables.open if other is not table),
            len(table.sides) > 1 and choice("Side", sides, side, self.setter("_side"), style="tabs"),
            box(*cards, classes="seats"),
            row(
                *more,
                not room.network
                and button("Open to the local network", partial(self._host, side, network=True)),
            ),
            fold(
                "A phone cannot connect, or is far away",
                self._shows_tunnel,
                self.setter("_shows_tunnel"),
                partial(self._help, room),
            ),
        )

    def _reach(self, room: Invitation) -> str:
        if room.network:
            return f"Open to the local network. {UNENCRYPTED}"
        return "Open through your tunnel." if room.public else "Open on this computer only."

    def _card(self, table: Table, name: str, seat: Seat, link: str) -> Node:
        def free() -> None:
            table.room.free(name)
            say(f"{name} has a new link. The old one no longer works.")

        state = table.state_of(seat)
        told = {"": "Empty", "here": "Seated", "offline": "Offline"}.get(state, f"Seated: {state}")
        return column(
            text(name, "strong"),
            text(seat.about, "aside"),
            box(html(_qr_code(link)), classes="qr", role="img", aria_label=f"The QR code for {name}"),
            text(told, "taken" if table.is_online(seat) else "aside", role="status"),
            row(
                node(
                    "copy",
                    id=name,
                    label=f"Link for {name}",
                    text=link,
                    copied="Copied.",
                    failure="Press Ctrl+C.",
                ),
                button("Free", free, hint="Put out whoever is in this seat, and give it a new link"),
                classes="nowrap",
            ),
            classes="seat-card",
            key=name,
        )

    def _help(self, room: Invitation) -> Child:
        def use() -> None:
            room.public = self._tunnel.strip() or None

        addresses = ((each, each) for each in room.addresses)
        return column(
            text(
                "If a firewall asks, allow Python on private networks. "
                "Guest Wi-Fi keeps devices apart: use a phone's hotspot."
            ),
            len(room.addresses) > 1
            and choice("This computer", addresses, room.address, partial(setattr, room, "address"), "narrow"),
            text(
                f"For players elsewhere, run a tunnel to http://127.0.0.1:{room.port} and enter its address."
            ),
            row(
                entry(
                    "Tunnel",
                    self._tunnel,
                    self.setter("_tunnel"),
                    "grow",
                    enter=use,
                    placeholder=room.public or "https://…",
                ),
                button("Use this address", use),
            ),
        )


class InvitePanel(Invite):
    """The drawer, standing alone."""

    def describe(self) -> Node:
        return column(super().describe(), notices(), classes="panel")
