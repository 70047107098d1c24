"""Reading a battle or a side's view of it: its units, its Round and its log."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from voidnb.rules.geometry import arcs_of, bearing, swing
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.turn_order import round_order

from . import words
from .history import Step
from .report import Sighting, Status

if TYPE_CHECKING:
    import pandas as pd


def as_name(unit: object) -> Any:
    """A name, from a name or from whatever has one."""
    return unit if unit is None else str(getattr(unit, "name", unit))


class Readable(ABC):
    """The half of a `Perspective` that changes nothing."""

    side: str | None = None  # whose view this is; None for the GM's

    if TYPE_CHECKING:

        @property
        def title(self) -> str: ...

    @property
    @abstractmethod
    def position(self) -> Position:
        """The present position, for code that reads the rules' own records. Never change it."""

    @property
    @abstractmethod
    def steps(self) -> Sequence[Step]: ...

    @abstractmethod
    def position_at(self, step: int) -> Position:
        """The position after so many steps; 0 gives the opening."""

    @property
    @abstractmethod
    def winner(self) -> str | None: ...

    @abstractmethod
    def position_before(self, step: int) -> Position:
        """The position just before a step of the log, the first being 1."""

    @property
    @abstractmethod
    def won_by_goal(self) -> bool:
        """Whether the winner met a goal, rather than outlasting the rest."""

    @property
    def round(self) -> int:
        return self.position.round

    @property
    def rulings(self) -> Rulings:
        return self.position.rulings

    @property
    def active(self) -> Status | None:
        """The ship whose Turn it is. In a side's view it is None during every other side's Turn."""
        return self[self.position.active] if self.position.active else None

    @property
    def ships(self) -> list[Status]:
        return [status for status in self if status.kind == "ship"]

    @property
    def sides(self) -> list[str]:
        return self.position.sides()

    @property
    def points(self) -> Mapping[str, Mapping[str, int]]:
        """Each side's counts of `wrath`, `glory`, `ruin` and `fate`. A side's view has only its own."""
        return self.position.points

    @property
    def rounds(self) -> int | None:
        """The last Round, if there is one."""
        return self.position.rounds

    @property
    def bounds(self) -> tuple[float, float, float, float] | None:
        """The battlefield's west, south, east and north edges, if it has any."""
        return self.position.bounds

    @property
    def drawn(self) -> bool:
        """Whether the last Round has ended with no winner."""
        return self.position.drawn

    @property
    def has_begun(self) -> bool:
        """Whether a ship has acted. Until then the GM is only arranging the scenario."""
        return any(step.ship for step in self.steps)

    @property
    def turn_order(self) -> list[str]:
        """The ships in play, in the order of this Round's Turns."""
        return [ship.name for ship in round_order(self.position) if ship.in_play]

    def owns(self, name: str) -> bool:
        """Whether a unit takes its orders from here."""
        return name in self.position.units and self.side in (None, self.position.units[name].side)

    def __getitem__(self, name: str) -> Status:
        return Status(self.position.unit(as_name(name)), self.round)

    def __iter__(self) -> Iterator[Status]:
        position = self.position
        return (Status(unit, position.round) for unit in position.units.values())

    def __contains__(self, name: object) -> bool:
        return as_name(name) in self.position.units

    def _ipython_key_completions_(self) -> list[str]:
        return list(self.position.units)

    def sight(self, target: str, by: str | None = None) -> Sighting:
        """The range, bearing and arc of a target, from the active ship or the one named."""
        if by is None and not self.position.active:
            raise ValueError("No ship that you can see is taking its Turn. Say whose sighting with by=.")
        position = self.position
        ship, other = position.unit(as_name(by) or position.active), position.unit(as_name(target))
        gap, towards = position.vu(ship, other), bearing(ship, other)
        km = gap * position.rulings.km_per_vu
        return Sighting(other.name, gap, km, towards, swing(towards - ship.heading), arcs_of(ship, other))

    @property
    def log(self) -> "pd.DataFrame":
        """A row for each step: who gave which order, its dice, and what happened."""
        import pandas as pd

        rows = [
            (
                number,
                step.round,
                step.ship or "GM",
                step.title,
                ", ".join(words.throw(throw) for roll in step.rolls for throw in roll.throws),
                words.tell(step, sums=True),
            )
            for number, step in enumerate(self.steps, 1)
        ]
        return pd.DataFrame(rows, columns=["step", "round", "ship", "order", "dice", "result"])

    def __repr__(self) -> str:
        whose = f"{self.position.active}'s Turn" if self.position.active else "waiting"
        seen = f", as {self.side} sees it" if self.side else ""
        won = f"; {self.winner} has won" if self.winner and len(self.sides) > 1 else "; a draw" * self.drawn
        return "\n".join([f"Round {self.round}, {whose}{seen}{won}", *map(repr, self)])
