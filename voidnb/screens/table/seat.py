"""The seats that a battle has."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from voidnb.rules.position import Position
from voidnb.rules.units import Unit


class Seat(NamedTuple):
    """A whole side, one of its ships, one of that ship's officers, or a screen that only `watches`."""

    side: str
    ship: str = ""
    officer: str = ""
    watches: bool = False

    @property
    def name(self) -> str:
        return f"Watch {self.side}" if self.watches else self.officer or self.ship or self.side

    @property
    def about(self) -> str:
        if self.watches:
            return "For a television"
        return f"Aboard {self.ship}" if self.officer else "One ship" if self.ship else "The whole side"

    def commands(self, unit: Unit | None) -> bool:
        if unit is None or self.watches or unit.side != self.side:
            return False
        return self.ship in ("", unit.name) or self.ship == unit.mother

    def renamed(self, was: Position, now: Position) -> "Seat":
        """The same seat, after any change to the name of its side, ship or officer."""
        side, ship = (
            _new_name(self.side, was.sides(), now.sides()),
            _new_name(self.ship, was.units, now.units),
        )
        officer = _new_name(self.officer, _officers(was, self.ship), _officers(now, ship))
        return Seat(side, ship, officer, self.watches)


def _new_name(name: str, was: Collection[str], now: Collection[str]) -> str:
    """What is renamed keeps its place in the list."""
    new = dict(zip(was, now, strict=False)).get(name, name)
    return name if name in now or new in was else new


def _officers(position: Position, ship: str) -> list[str]:
    return [officer.name for officer in position.units[ship].officers] if ship in position.units else []


def _seats_of(position: Position, side: str) -> Iterator[Seat]:
    ships = position.fleet(side)
    yield from (Seat(side, ship.name, officer.name) for ship in ships for officer in ship.officers)
    yield from (Seat(side, ship.name) for ship in ships)
    yield Seat(side)
    yield Seat(side, watches=True)


def named_seats(position: Position, sides: Iterable[str]) -> dict[str, Seat]:
    """Every seat of these sides. Namesakes are told apart by what each is."""
    seats = [seat for side in sides for seat in _seats_of(position, side)]
    uses = Counter(seat.name for seat in seats)
    return {seat.name + f" ({seat.about})" * (uses[seat.name] > 1): seat for seat in seats}
