"""What a battle holds: its story, its captains and its history. It tells watchers of each change."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Integral
from typing import Any, Self

from voidnb.dice.seeds import seed_or_new
from voidnb.rules.effects import Effect
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Many, Name, Nested, Text
from voidnb.rules.limits import UNITS
from voidnb.rules.opening import SETTING, opening, with_order_rolled, with_order_unrolled
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Craft, Ship

from .captains import Captain, Captains
from .declaring import Pending
from .history import Entry, History, Step
from .locking import locked
from .perspective import Perspective
from .report import Report, Status


class BattleState(Perspective):
    """Making, copying and undoing a battle. `BaseBattle` adds the orders."""

    def __init__(
        self,
        ships: Iterable[Ship | Status],
        seed: int | None = None,
        rulings: Rulings | None = None,
        *,
        debris: Iterable[Debris] = (),
        bodies: Iterable[Body] = (),
        goals: Iterable[Goal] = (),
        actions: Iterable[Action] = (),
        craft: Mapping[str, Craft] | None = None,
        title: str = "",
        briefing: str = "",
        notes: str = "",
        captains: Mapping[str, Captain] | None = None,
        players: str | None = None,
        points: Mapping[str, Mapping[str, int]] | None = None,
        rounds: int | None = None,
        bounds: Sequence[float] | None = None,
        complications: Iterable[str] = (),
        critical_table: Mapping[int, Effect] | Mapping[str, Effect] | None = None,
    ) -> None:
        listed = ships if isinstance(ships, Iterable) and not isinstance(ships, str) else [ships]
        fleet = Field("ships", Many(Nested(Ship), UNITS)).read(
            ship.as_ship() if isinstance(ship, Status) else ship for ship in listed
        )
        pieces = (
            *fleet,
            *SETTING["debris"].read(debris),
            *SETTING["bodies"].read(bodies),
            *SETTING["goals"].read(goals),
            *SETTING["actions"].read(actions),
        )
        rulings = SETTING["rulings"].read(rulings or Rulings())
        position = opening(
            pieces,
            rulings,
            craft or {},
            points=points,
            rounds=rounds,
            bounds=bounds,
            complications=complications,
            critical_table=critical_table,
        )
        self._start(position, seed, title, briefing, notes, captains, players)
        self.history = History(self.position, fleet)

    @classmethod
    def from_position(cls, position: Position, seed: int | None = None, **about: Any) -> Self:
        """A battle that opens at any position. `about` holds its title, captains, players and the like."""
        battle = cls.__new__(cls)
        battle._start(position, seed, **about)
        return battle

    def _start(
        self,
        position: Position,
        seed: int | None,
        title: str = "",
        briefing: str = "",
        notes: str = "",
        captains: Mapping[str, Captain] | None = None,
        players: str | None = None,
    ) -> None:
        if seed is not None and (not isinstance(seed, Integral) or abs(int(seed)) >= 2**64):
            raise ValueError("seed must be a whole number of up to 19 digits. Or leave it out.")
        self.seed = int(seed_or_new(seed))
        self.title: str = Field("title", Text(200)).read(title)
        self.briefing: str = Field("briefing", Text()).read(briefing)  # for the players
        self.notes: str = Field("notes", Text()).read(notes)  # for the GM alone
        self.identity = os.urandom(8).hex()  # tells this game from every other of the same scenario
        self.history = History(with_order_rolled(position, self.seed))
        self.players = players
        self.pending: Pending | None = None
        self.captains: dict[str, Captain] = {}  # by side
        self._watchers: list[Callable[[], object]] = []
        if not isinstance(captains or {}, Mapping):
            raise ValueError(f"captains cannot be {captains!r:.80}. Give each side's: {{'Orks': 'steady'}}.")
        for side, captain in (captains or {}).items():
            self.hand_over(side, captain)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_watchers": []}  # a copy leaves its widgets behind

    def anew(self) -> Self:
        """Another game of the same scenario, from its opening, with new dice."""
        opening = with_order_unrolled(self.position_at(0))
        return self.from_position(opening, None, captains=self.captains, **self.about)

    def copy(self, seed: int | None = None) -> Self:
        """A separate battle from this position on, with no history and, unless given a seed, new dice."""
        battle = self.from_position(self.position, seed, **self.about)
        battle.captains = dict(self.captains)
        return battle

    @locked
    def become(self, other: "BattleState") -> None:
        """Turn into another battle, so that every name for this one and every open view follows."""
        self.title, self.briefing, self.notes = other.title, other.briefing, other.notes
        self.seed, self.captains, self._players = other.seed, other.captains, other.players
        self.identity = other.identity
        vars(self.history).update(vars(other.history))  # in place, so that dice in the air are refused
        self._changed(other.pending)

    @property
    def about(self) -> dict[str, str]:
        return {
            "title": self.title,
            "briefing": self.briefing,
            "notes": self.notes,
            "players": self.players or "",
        }

    @property
    def players(self) -> str | None:
        """The side that the scenario gives to the players, if it names one."""
        return self._players if self._players and self._players in self.sides else None

    @players.setter
    def players(self, side: str | None) -> None:
        self._players = self.position.check_side(Field("players", Name()).read(side)) if side else None

    @property
    def position(self) -> Position:
        return self.history.positions[-1]

    @property
    def steps(self) -> Sequence[Step]:
        return self.history.steps

    def position_at(self, step: int) -> Position:
        return self.history.positions[step]

    def position_before(self, step: int) -> Position:
        return self.position_at(step - 1)

    @property
    def winner(self) -> str | None:
        return self.position.winner()

    @property
    def won_by_goal(self) -> bool:
        return self.position.victor is not None

    @property
    def active(self) -> Status:
        return self[self.position.active]

    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        self._watchers.append(redraw)

        def stop() -> None:
            self._watchers = [watcher for watcher in self._watchers if watcher is not redraw]

        return stop

    def _changed(self, pending: Pending | None = None) -> None:
        self.pending = pending
        for redraw in list(self._watchers):
            redraw()

    @locked
    def record(self, entry: Entry) -> Report:
        """Add to the history, and redraw every view."""
        before = self.position
        self.history.add(entry)
        self._follow_renamed_side(entry, before)
        self._changed(self.pending and self.pending.after(entry.steps[-1], before, self.position))
        return Report(entry.steps[0])

    def _follow_renamed_side(self, entry: Entry, before: Position) -> None:
        """Whoever flies a side goes with it to a new name, and back again on Undo."""
        if entry.steps[0].ship:  # only the GM renames
            return
        was, now = before.sides(), self.sides
        for old, new in zip(was, now, strict=False):
            if old not in now and new not in was:
                self.captains = {new if side == old else side: each for side, each in self.captains.items()}
                self._players = new if self._players == old else self._players

    @property
    def can_undo(self) -> bool:
        return bool(self.history.entries)

    @property
    def can_redo(self) -> bool:
        return bool(self.history.undone)

    @locked
    def undo(self) -> None:
        """Take back the last order, edit or correction."""
        self._take_back()
        self._changed()

    def _take_back(self) -> None:
        before = self.position
        self.history.undo()
        self._follow_renamed_side(self.history.undone[-1], before)

    @locked
    def redo(self) -> None:
        before = self.position
        self.history.redo()
        self._follow_renamed_side(self.history.entries[-1], before)
        self._changed()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Take back every order given inside, if an error stops them."""
        entries, undone, pending = len(self.history.entries), list(self.history.undone), self.pending
        try:
            yield
        except Exception:
            while len(self.history.entries) > entries:
                self._take_back()
            self.history.undone[:] = undone
            self._changed(pending)
            raise

    @property
    def _computer(self) -> Captains:
        raise NotImplementedError  # the public class supplies it

    @property
    def computer_sides(self) -> list[str]:
        return list(self.captains)

    @locked
    def hand_over(self, side: str, captain: Captain | None = "steady") -> None:
        """Give a side to a computer captain: a temperament, or your own function. None takes it back."""
        side = self.position.check_side(side)
        if captain is None:
            self.captains.pop(side, None)
        else:
            self.captains[side] = self._computer.check_captain(captain)
        self._changed(self.pending)
