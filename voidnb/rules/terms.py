"""What a scenario can ask for beside its pieces and rulings. Each is a position's field and a file's key."""

from collections.abc import Iterable, Mapping
from typing import Any

from frozendict import frozendict

from . import limits
from .effects import Effect
from .fields import Field
from .kinds import Keyed, Kind, Many, Name, Nested, OneOf, Real, Text, Whole
from .points import POINTS
from .position import Position


class Rectangle(Kind, frozen=True):
    def read(self, value: object) -> tuple[float, ...]:
        if isinstance(value, Iterable) and not isinstance(value, Mapping):
            edges = Many(Real(-limits.DISTANCE, limits.DISTANCE), 4).read(value)
            if len(edges) == 4 and edges[0] < edges[2] and edges[1] < edges[3]:
                return edges
        raise ValueError(
            f"cannot be {value!r:.80}. Give the west, south, east and north edges: -20, -10, 20, 40."
        )


class Sentences(Many, frozen=True):
    def read(self, value: object) -> tuple[Any, ...]:
        lines = super().read(value.splitlines() if isinstance(value, str) else value)
        return tuple(line.strip() for line in lines if line.strip())


class CriticalNumber(OneOf, frozen=True):
    def read(self, value: object) -> str:
        return str(Whole(1, len(self.options)).read(value))


COUNT = Whole(0, limits.POINTS)
LAST_ROUND = Whole(1, limits.ROUNDS - 1, help="With no winner by the end of this Round, it is a draw")
BOUNDS = Rectangle(help="West, south, east, north. A ship that ends its Turn outside has escaped")
COMPLICATIONS = Sentences(Text(500), 100, help="One to a line. The GM is prompted with one of these")
CRITICAL_TABLE = Keyed(CriticalNumber(tuple(map(str, range(1, 11)))), Nested(Effect))
TERMS = {
    "points": Field("points", Keyed(Name(), Keyed(OneOf(POINTS), COUNT)), False, frozendict()),
    "rounds": Field("rounds", LAST_ROUND, False, None),
    "bounds": Field("bounds", BOUNDS, False, None),
    "complications": Field("complications", COMPLICATIONS, False, ()),
    "critical_table": Field("critical_table", CRITICAL_TABLE, False, frozendict()),
}


def terms_of(position: Position) -> dict[str, Any]:
    """Those that a position has, as keywords for a `Battle`. A side that has gone has no points."""
    sides = position.sides() if position.points else ()
    points = frozendict({side: own for side, own in position.points.items() if side in sides})
    terms = {name: getattr(position, name) for name in TERMS} | {"points": points}
    return {name: value for name, value in terms.items() if value}
