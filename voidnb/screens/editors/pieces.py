"""What a scenario is made of, each part with a form of its own."""

from collections.abc import Mapping
from itertools import count
from typing import Annotated, TypeGuard

from frozendict import frozendict

from voidnb.battle import words
from voidnb.rules import limits
from voidnb.rules.effects import Effect
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Checked
from voidnb.rules.kinds import Name, Text, Whole
from voidnb.rules.own_actions import Action
from voidnb.rules.ships import Ship
from voidnb.rules.terms import BOUNDS, COMPLICATIONS, CRITICAL_TABLE, LAST_ROUND

MapPiece = Ship | Debris | Body | Goal
Piece = MapPiece | Action
BLANK = Ship("New ship", hull="frigate", speed=8)


class Story(Checked, frozen=True):
    title: Annotated[str, Text(200, help="Such as Ambush at the Shoals")] = ""
    briefing: Annotated[str, Text(help="What the players are told")] = ""
    notes: Annotated[str, Text(help="No player's view, link or handout holds these")] = ""


Count = Annotated[int | None, Whole(0, limits.POINTS, help="Not counted")]


class Side(Checked, frozen=True):
    name: Annotated[str, Name()]
    wrath: Count = None
    glory: Count = None
    fate: Count = None
    ruin: Count = None

    @property
    def points(self) -> frozendict[str, int]:
        return frozendict({kind: count for kind, count in self.given().items() if kind != "name"})


class Terms(Checked, frozen=True):
    rounds: Annotated[int | None, LAST_ROUND] = None
    bounds: Annotated[tuple[float, float, float, float] | None, BOUNDS] = None
    complications: Annotated[tuple[str, ...], COMPLICATIONS] = ()
    critical_table: Annotated[Mapping[str, Effect], CRITICAL_TABLE] = frozendict()


def free_name(name: str, taken: list[str]) -> str:
    """The name, with a number if it is taken."""
    stem, _, last = name.rpartition(" ")
    stem = stem if stem and last.isdecimal() else name
    names = (f"{stem[: limits.NAME - 5]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def has_place(piece: Piece | None) -> TypeGuard[MapPiece]:
    return piece.kind == "reach" if isinstance(piece, Goal) else isinstance(piece, MapPiece)


def tell(piece: Piece) -> str:
    if isinstance(piece, Goal):
        return words.tell_goal(piece)
    if isinstance(piece, Action):
        return f"Action: {piece.name}"
    where = f"at {words.place(piece.x, piece.y)}"
    if not isinstance(piece, Ship):
        return f"{piece.name}: {where}, radius {words.number(piece.radius)}"
    facing = f"heading {words.number(piece.heading)}°{', hidden' * piece.hidden}"
    return f"{piece.name} ({piece.hull}, {piece.side}): {where}, {facing}"
