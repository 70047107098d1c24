"""A scenario being written. Each change gives a new draft, so a refusal changes nothing."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from frozendict import frozendict
from msgspec import Struct
from msgspec.structs import replace

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.rules import limits
from voidnb.rules.errors import remedy
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.kinds import Name
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import STOCK_CRAFT, Craft, Ship

Piece = Ship | Debris | Body | Goal
ABREAST, APART = 3, 14  # VU between the ships of a line, and between the sides' lines
LINE = 10  # ships
BLANK = Ship("New ship", hull="frigate", speed=8)


class Draft(Struct, frozen=True):
    pieces: tuple[Piece, ...] = ()  # ships take their Turns in this order
    title: str = ""
    briefing: str = ""
    notes: str = ""
    rulings: Rulings = Rulings()
    craft: frozendict[str, Craft] = STOCK_CRAFT
    captains: frozendict[str, Any] = frozendict()

    @classmethod
    def of(cls, battle: object) -> "Draft":
        """A battle's ships and battlefield as they stand. Squadrons and probes in flight are left out."""
        if not isinstance(battle, Battle):
            what = type(battle).__name__
            raise ValueError(f"{what} is not a whole battle. Give the GM's Battle, or a file's name.")
        p = battle.position
        ships = (unit.as_ship() for unit in p.units.values() if unit.kind == "ship")
        pieces: tuple[Any, ...] = (*ships, *p.debris, *p.bodies, *p.goals)
        return cls(
            pieces,
            battle.title,
            battle.briefing,
            battle.notes,
            p.rulings,
            p.craft,
            frozendict(battle.captains),
        )

    def all(self, kind: type) -> list[Any]:
        return [piece for piece in self.pieces if isinstance(piece, kind)]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship.side for ship in self.all(Ship)))

    def __getitem__(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        names = [piece.name for piece in self.pieces]
        raise ValueError(f"Nothing here is named {name!r:.130}. {remedy(name, names)}")

    def battle(self, seed: int | None = None) -> Battle:
        if not self.all(Ship):
            raise ValueError("This scenario has no ship yet. Add one first.")
        return Battle(
            self.all(Ship),
            seed,
            self.rulings,
            debris=self.all(Debris),
            bodies=self.all(Body),
            goals=self.all(Goal),
            craft=self.craft,
            title=self.title,
            briefing=self.briefing,
            notes=self.notes,
            captains=self.captains,
        )

    def position(self) -> Position:
        """The opening position, with nobody's Turn begun. It refuses what a battle would."""
        if self.all(Ship):
            return replace(self.battle().position, active="")
        if self.all(Goal):
            raise ValueError("A goal belongs to a side. Add a ship first.")
        if len({piece.name for piece in self.pieces}) < len(self.pieces):
            raise ValueError("Two things would have the same name. Choose another.")
        debris, bodies = tuple(self.all(Debris)), tuple(self.all(Body))
        return Position({}, 1, "", self.rulings, self.craft, debris, bodies, (), None)

    def __str__(self) -> str:
        return "\n".join([self.title or "untitled", *map(_tell, self.pieces)])

    def but(self, **changes: Any) -> "Draft":
        return replace(self, **changes)

    def adding(self, pieces: Iterable[Piece]) -> "Draft":
        """With more pieces. A name that is taken gets a number, and a ship on top of another joins a line."""
        draft, names = self, {piece.name for piece in self.pieces}
        spots = {(ship.x, ship.y) for ship in self.all(Ship)}
        for piece in pieces:
            if not isinstance(piece, Piece):
                raise ValueError(f"{piece!r:.80} cannot be placed. Give a Ship, Debris, Body or Goal.")
            if piece.name in names and not isinstance(piece, Goal):
                piece = piece.but(name=next(name for name in _numbered(piece.name) if name not in names))
            if isinstance(piece, Ship):
                if (piece.x, piece.y) in spots:
                    piece = _in_line(piece, draft.all(Ship), spots)
                spots.add((piece.x, piece.y))
            names.add(piece.name)
            draft = draft.but(pieces=(*draft.pieces, piece))
        return draft

    def replacing(self, name: str, new: Piece | None) -> "Draft":
        """With one piece changed or, given None, gone. Goals and captains follow a new name or side."""
        old = self[name]
        draft = self.but(pieces=tuple(filter(None, (new if each is old else each for each in self.pieces))))
        if not isinstance(old, Ship):
            return draft
        if new is None or new.name != old.name:
            draft = draft.renaming_in_goals(old.name, new.name if new else None)
        if old.side not in draft.sides:
            heir = new.side if isinstance(new, Ship) and new.side not in self.sides else None
            draft = draft.passing_side_to(old.side, heir)
        return draft

    def renaming_in_goals(self, old: str, new: str | None) -> "Draft":
        """With a ship's name changed in every goal or, given None, struck out."""

        def kept() -> Iterator[Piece]:
            for piece in self.pieces:
                if not (isinstance(piece, Goal) and old in piece.ships):
                    yield piece
                elif ships := list(filter(None, (new if name == old else name for name in piece.ships))):
                    yield piece.but(ships=ships, count=min(piece.count, len(ships)))

        return self.but(pieces=tuple(kept()))

    def passing_side_to(self, old: str, new: str | None) -> "Draft":
        """With all that a side has under a new name or, given None, gone."""

        def kept() -> Iterator[Piece]:
            for piece in self.pieces:
                if isinstance(piece, Body) and old in piece.analysed_by:
                    yield piece.but(
                        analysed_by=list(filter(None, (new if s == old else s for s in piece.analysed_by)))
                    )
                elif getattr(piece, "side", None) != old:
                    yield piece
                elif new:
                    yield piece.but(side=new)

        captains = {
            new if side == old else side: each for side, each in self.captains.items() if new or side != old
        }
        return self.but(pieces=tuple(kept()), captains=frozendict(captains))

    def renaming_side(self, old: str, new: str) -> "Draft":
        if old not in self.sides:
            raise ValueError(f"No side is named {old!r:.130}. {remedy(old, self.sides)}")
        try:
            return self.passing_side_to(old, Name().read(new))
        except ValueError as error:
            raise ValueError(f"A side's name {error}") from None

    def reordering(self, name: str, places: int) -> "Draft":
        """With a ship's Turn some places later, or if negative earlier."""
        ships, ship = self.all(Ship), self[name]
        if not isinstance(ship, Ship):
            raise ValueError(f"{name} takes no Turn. Choose a ship.")
        index = ships.index(ship)
        ships.insert(max(0, index + places), ships.pop(index))
        return self.but(pieces=(*ships, *(each for each in self.pieces if not isinstance(each, Ship))))


def _numbered(name: str) -> Iterator[str]:
    stem, _, last = name.rpartition(" ")
    stem = stem if stem and last.isdecimal() else name
    return (f"{stem[: limits.NAME - 5]} {number}" for number in count(2))


def _in_line(ship: Ship, ships: list[Ship], taken: set[tuple[float, float]]) -> Ship:
    """Beside the first ship of its side, or for a new side in a line that faces the rest."""
    leader = next((each for each in ships if each.side == ship.side), None)
    x, y = (leader.x, leader.y) if leader else (ships[0].x, max(each.y for each in ships) + APART)
    heading = ship.heading or (leader.heading if leader else 180)
    rear = 1 if 90 < heading < 270 else -1
    spots = ((x + ABREAST * (n % LINE), y + rear * ABREAST * (n // LINE)) for n in count())
    x, y = next(spot for spot in spots if spot not in taken)
    return ship.but(x=x, y=y, heading=heading)


def has_place(piece: Piece) -> bool:
    return not isinstance(piece, Goal) or piece.kind == "reach"


def _tell(piece: Piece) -> str:
    if isinstance(piece, Goal):
        return words.tell_goal(piece)
    where = f"at {words.place(piece.x, piece.y)}"
    if not isinstance(piece, Ship):
        return f"{piece.name}: {where}, radius {words.number(piece.radius)}"
    facing = f"heading {words.number(piece.heading)}°{', hidden' * piece.hidden}"
    return f"{piece.name} ({piece.hull}, {piece.side}): {where}, {facing}"
