"""What a battlefield holds besides ships: debris, bodies to analyse, and goals."""

from collections.abc import Container, Sequence
from typing import Annotated, Literal

from . import limits
from .fields import Checked
from .kinds import Many, Name, OneOf, Real, Text, Whole
from .ships import Coordinate

Radius = Annotated[float, Real(0, limits.DISTANCE, help="In VU")]


class Debris(Checked, frozen=True):
    """A circle that tests the piloting of any ship whose path touches it (B2)."""

    name: Annotated[str, Name()]
    x: Coordinate = 0
    y: Coordinate = 0
    radius: Radius = 2
    dn: Annotated[int, Whole(1, limits.POOL, help="The DN to pass unharmed")] = 3
    wounds: Annotated[int, Whole(0, limits.STATISTIC, help="Taken on a failure")] = 1


class Body(Checked, frozen=True):
    """A moon, hulk or anomaly. A Sweep that reaches its DN tells that side its `findings` (A3)."""

    name: Annotated[str, Name()]
    x: Coordinate = 0
    y: Coordinate = 0
    radius: Radius = 0.5
    dn: Annotated[int, Whole(1, limits.POOL, help="The DN to analyse it")] = 3
    findings: Annotated[str, Text(help="What a Sweep reveals")] = ""
    analysed_by: Annotated[tuple[str, ...], Many(Name(of="side"), limits.UNITS)] = ()


class Goal(Checked, frozen=True):
    """Another way for a side to win.

    `count` of `ships` must escape, reach the circle, survive for `rounds`, or be destroyed.
    With no `ships`, any of the side's own will do, or for "destroy" any enemy.
    """

    side: Annotated[str, Name(of="side")]
    kind: Annotated[
        Literal["escape", "reach", "survive", "destroy"], OneOf(("escape", "reach", "survive", "destroy"))
    ]
    ships: Annotated[Sequence[str], Many(Name(of="ship"), limits.UNITS)] = ()
    count: Annotated[int, Whole(1, limits.UNITS)] = 1
    x: Coordinate = 0
    y: Coordinate = 0
    radius: Radius = 2
    rounds: Annotated[int, Whole(1, limits.ROUNDS)] = 6

    @property
    def name(self) -> str:
        return f"Goal of {self.side}: {self.kind}"

    def among(self, names: Container[str]) -> "Goal | None":
        """This goal when only some units are left, or None if every ship that it names has gone."""
        left = [name for name in self.ships if name in names]
        if len(left) == len(self.ships):
            return self
        return self.but(ships=left, count=min(self.count, len(left))) if left else None

    def settle(self) -> None:
        if self.ships and self.count > len(self.ships):
            raise ValueError(f"{self.name} counts {self.count} ships, but names fewer. Lower its count.")
