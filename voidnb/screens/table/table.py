"""What the players of one battle share: who is here, who is in the middle of an order, and who is done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from voidnb.battle.battle import BaseBattle
from voidnb.battle.view import BaseView
from voidnb.screens.base import Screen

from .seat import Seat, named_seats


@dataclass(eq=False)
class Player:
    """One phone in a seat. Its screen supplies the functions."""

    seat: Seat
    is_mid_order: Callable[[], bool] = bool  # with dice half in, or an attack that is declared
    moves_or_attacks: Callable[[], bool] = bool  # with the dice for either half in
    has_luck: Callable[[], bool] = bool  # left to spend on its last roll
    drop_order: Callable[[], object] = bool
    is_online: bool = False
    doing: str = ""


class Invitation(Protocol):
    """What the GM's drawer asks of the host."""

    paused: bool
    public: str | None
    address: str

    @property
    def addresses(self) -> list[str]: ...
    @property
    def network(self) -> bool: ...
    @property
    def port(self) -> int: ...
    @property
    def links(self) -> Mapping[str, str]: ...
    def free(self, seat: str) -> None: ...
    def move_to(self, battle: BaseBattle) -> None: ...
    def close(self) -> None: ...


class Table(Screen):
    """Screens `follow` it. What it tells a side is never about another."""

    def __init__(self, battle: BaseBattle, room: Invitation) -> None:
        self.battle, self.room = battle, room
        self.sides: list[str] = []
        self.players: list[Player] = []
        self.is_paused = False
        self.trouble = ""  # for the GM alone
        self.done: set[Seat] = set()  # with this Turn
        self._pointers: dict[Seat, tuple[float, float]] = {}
        self._views: dict[str, BaseView] = {}
        self._turn = self._this_turn()
        self._named_in = battle.identity, battle.position
        self.seats: dict[str, Seat] = {}

    def seat(self, side: str) -> None:
        """Give a side to players, and so take it from any computer captain."""
        if side not in self.sides:
            self.sides.append(side)
            self._name_seats()
        self.battle.hand_over(side, None)

    def view(self, side: str) -> BaseView:
        return self._views[side]

    def _name_seats(self) -> None:
        self._named_in = self.battle.identity, self.battle.position
        self.seats = named_seats(self.battle.position, self.sides)
        self._views |= {side: self.battle.view(side) for side in self.sides if side not in self._views}

    def follow_names(self) -> dict[Seat, Seat]:
        """Call this after each change to the battle. It gives what each renamed seat has become."""
        (identity, was), now = self._named_in, self.battle.position
        was = was if identity == self.battle.identity else now  # another game's ships are other ships
        seats = {seat: seat.renamed(was, now) for seat in self.seats.values()}
        self.sides = [seats[Seat(side)].side for side in self.sides]
        self._name_seats()
        return {old: new for old, new in seats.items() if new != old}

    def _this_turn(self) -> tuple[object, ...]:
        return self.battle.identity, self.battle.round, self.battle.position.active

    def catch_up(self) -> None:
        """Call this after each change to the battle."""
        if self._turn != self._this_turn():
            self._turn = self._this_turn()
            self.done.clear()
            position = self.battle.position
            acting = position.units[position.active].side
            # A side's pointers clear only as its own Turn begins. Any other time could betray a hidden ship.
            self._pointers = {seat: at for seat, at in self._pointers.items() if seat.side != acting}
            self.changed()

    # Who is doing what.

    def crew(self, side: str | None) -> list[Player]:
        """Those who give a side's orders, or with None anyone's. A seat that has gone holds nobody up."""
        seats = {seat for seat in self.seats.values() if side in (None, seat.side) and not seat.watches}
        return [player for player in self.players if player.seat in seats]

    def is_online(self, seat: Seat) -> bool:
        return any(player.is_online for player in self.players if player.seat == seat)

    def is_seated(self, name: str) -> bool:
        """Whether someone has sat down to command this unit, even if their phone is asleep now."""
        unit = self.battle.position.units.get(name)
        return not self.is_paused and any(player.seat.commands(unit) for player in self.players)

    def mid_order(self, side: str | None = None) -> list[Player]:
        return [player for player in self.crew(side) if player.is_mid_order()]

    def why_wait(self) -> str | None:
        """Why the GM should not end the Turn now."""
        if self.is_paused or not (busy := self.mid_order()):
            return None
        return f"{busy[0].seat.name} is in the middle of an order. Wait, or pause in Invite players."

    def state_of(self, seat: Seat) -> str:
        players = [player for player in self.players if player.seat == seat]
        if not players:
            return ""
        if not any(player.is_online for player in players):
            return "offline"
        doing = next((player.doing for player in players if player.is_online and player.doing), "")
        is_done = seat in self.done and not any(player.is_mid_order() for player in players)
        return "done" if is_done else doing or "here"

    # Pointing.

    def point(self, seat: Seat, at: tuple[float, float] | None) -> None:
        self._pointers.pop(seat, None)
        if at:
            self._pointers[seat] = at
        self.changed()

    def is_pointing(self, seat: Seat) -> bool:
        return seat in self._pointers

    def pointed(self, side: str | None = None) -> list[tuple[float, float, str]]:
        return [(*at, seat.name) for seat, at in self._pointers.items() if side in (None, seat.side)]

    # The computer.

    def run_captains(self) -> None:
        if not self.battle.has_captain_to_play:
            return
        try:
            self.battle.run_enemy_turns()
        except Exception as error:  # the GM's own captain can raise anything, and it may name a secret
            self.trouble = f"The computer could not take its Turn. {error}"
            self.changed()
            raise ValueError("The computer could not take its Turn. Ask the GM to look.") from None


class Tables(Screen):
    """Those that are open, so that a bridge finds its battle's however that was opened."""

    def __init__(self) -> None:
        self.open: list[Table] = []

    def of(self, battle: object) -> Table | None:
        return next((table for table in self.open if table.battle is battle), None)


tables = Tables()
