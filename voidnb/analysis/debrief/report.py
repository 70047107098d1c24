"""The chance of winning at each of a battle's moments, found by simulating it from there."""

import math
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct

from voidnb.analysis.simulator.progress import Listener
from voidnb.analysis.simulator.report import Simulation, frame, interval
from voidnb.analysis.simulator.simulation import simulate_each
from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.battle.history import Entry, History
from voidnb.battle.perspective import Perspective
from voidnb.battle.players import players_of
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules.position import Position

from .luck import fortunes

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

RUNS = 200
ROUNDS = 30  # that each simulated battle may last
MOST_MOMENTS = 40


class Moment(Struct, frozen=True):
    """The battle after `step` steps, when `round` had ended. With no `runs`, it was already decided."""

    round: int
    step: int
    title: str
    chance: float
    low: float
    high: float
    runs: int

    def __str__(self) -> str:
        if not self.runs:
            return f"{self.title}: {'won' if self.chance else 'not won'}."
        chance, low, high = map(words.percent, (self.chance, self.low, self.high))
        return f"{self.title}: {chance} to win ({low} to {high})."


def _is_decided(position: Position) -> bool:
    return position.winner() is not None or position.drawn or not position.ships()


def _stops(battle: BaseBattle) -> dict[int, tuple[int, str]]:
    """By step: the Round that has just been played, and a title."""
    steps, positions = battle.steps, battle.history.positions
    first = next(number for number, step in enumerate(steps) if step.ship)  # the GM may arrange things first
    last = len(steps)
    while last > first + 1 and _is_decided(positions[last - 1]):
        last -= 1
    ends = [n for n in range(first + 1, last + 1) if positions[n].round > positions[n - 1].round]
    stops = {first: (positions[first].round - 1, "At the start")}
    for end in ends[:: math.ceil(len(ends) / MOST_MOMENTS) or 1]:
        stops[end] = steps[end - 1].round, f"After Round {steps[end - 1].round}"
    if last not in stops:
        round = steps[last - 1].round
        stops[last] = round, f"{'The end' if _is_decided(positions[last]) else 'Now'}, in Round {round}"
    return stops


def _rewound(battle: BaseBattle, step: int, seed: int | None = None) -> BaseBattle:
    """A separate battle with the same first steps, and new dice."""
    copy = battle.from_position(battle.position_at(0), seed, **battle.about)
    opening = battle.position_at(0)
    copy.captains, copy.history = dict(battle.captains), History(opening, battle.history.ships_in(opening))
    for at in range(step):
        copy.history.add(Entry(at, (battle.steps[at],), (battle.position_at(at + 1),)))
    return copy


class Debrief:
    """A battle as it stood when it was debriefed. Later play, and Undo, leave this alone."""

    def __init__(self, played: Perspective, side: str, runs: int, progress: bool | Listener) -> None:
        whole = played.battle_to_save()
        self._battle = battle = _rewound(whole, len(whole.steps), whole.seed)
        self.shown: Perspective = battle.view(played.side, solo=True) if played.side else battle
        self._stops = _stops(battle)
        positions = {step: battle.position_at(step) for step in self._stops}
        open_ = {step: battle.from_position(at) for step, at in positions.items() if not _is_decided(at)}
        for each in open_.values():
            each.captains = battle.captains
        if not open_:
            raise ValueError("No fight was ever in doubt here. A debrief needs ships on two sides.")
        found = simulate_each(list(open_.values()), runs, battle.seed, 1, None, ROUNDS, None, progress)
        self._simulations: dict[int, Simulation] = dict(zip(open_, found, strict=True))
        self.side, self.sides = side, [played.side] if played.side else battle.sides
        known = self.shown.sides
        self.luck = {each.side: each for each in fortunes(battle) if each.side in known}

    @property
    def moments(self) -> list[Moment]:
        return [self._moment(step, *stop) for step, stop in self._stops.items()]

    def _moment(self, step: int, round: int, title: str) -> Moment:
        if (simulation := self._simulations.get(step)) is None:
            won = float(self._battle.position_at(step).winner() == self.side)
            return Moment(round, step, title, won, won, won, 0)
        wins = sum(row["wins"] for row in simulation.win_rows() if row["side"] == self.side)
        return Moment(
            round, step, title, wins / len(simulation), *interval(wins, len(simulation)), len(simulation)
        )

    @property
    def chances(self) -> "pd.DataFrame":
        """The side's `chance` after each `round`, with the bounds of its 95% confidence interval."""
        columns = "round chance low high runs step"
        return frame(
            [{name: getattr(each, name) for name in columns.split()} for each in self.moments], columns
        )

    @property
    def turning_point(self) -> tuple[Moment, Moment]:
        """The moments before and after the largest change."""
        return max(pairwise(self.moments), key=lambda pair: abs(pair[1].chance - pair[0].chance))

    @property
    def verdict(self) -> str:
        start, (before, after) = self.moments[0], self.turning_point
        told = f"At the start, the chance of victory for {self.side} was {words.percent(start.chance)}."
        if after.low <= before.high and before.low <= after.high:
            return f"{told} No one Round clearly changed it."
        rounds = f"Round {after.round}"
        if after.round > before.round + 1:
            rounds = f"Rounds {before.round + 1} to {after.round}"
        change = f"from {words.percent(before.chance)} to {words.percent(after.chance)}"
        return f"{told} It changed most in {rounds}, {change}."

    @property
    def luck_told(self) -> list[str]:
        """A sentence or two for each side's dice, this side's first."""
        return [str(each) for each in sorted(self.luck.values(), key=lambda each: each.side != self.side)]

    @property
    def method(self) -> str:
        runs = words.count(min(map(len, self._simulations.values())), "battle")
        return f"Each point is from {runs} flown on by computer captains. The band is its 95% interval."

    def try_again(self, after_round: int = 0, seed: int | None = None) -> BaseBattle:
        """A copy of the battle as it stood after a Round (0 is the start), with its log and new dice."""
        steps = {each.round: each.step for each in reversed(self.moments) if each.runs}
        if not isinstance(after_round, int) or after_round not in steps:
            rounds = ", ".join(map(str, sorted(steps)))
            raise ValueError(
                f"The battle cannot be tried again after Round {after_round!r:.40}. Give {rounds}."
            )
        return self.battle_at(steps[after_round], seed)

    def battle_at(self, step: int, seed: int | None = None) -> BaseBattle:
        """A copy of the battle as it stood after so many steps of the GM's log."""
        return _rewound(self._battle, step, seed)

    def plot(self) -> "Figure":
        """The chart, as a Plotly figure."""
        return PLOTS["debrief"](self)

    def __repr__(self) -> str:
        return "\n".join([self.verdict, *self.luck_told, self.method])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["debrief"](self)


def why_no_debrief(played: Perspective) -> str | None:
    if not played.can_save:
        return "A debrief rests on every side's secrets. Ask the GM for it."
    battle = played.battle_to_save()
    if played.side and not _is_decided(battle.position):
        return "Your chances would give away what you cannot see. Finish the battle first."
    if not battle.has_begun:
        return "No ship has acted yet. Play some of the battle first."
    return None


def debrief(
    played: Perspective, side: str | None = None, runs: int = RUNS, progress: bool | Listener = True
) -> Debrief:
    """It uses this process alone, so that it works in a browser too."""
    if why := why_no_debrief(played):
        raise ValueError(why)
    battle = played.battle_to_save()
    side = played.position.check_side(side or played.side or players_of(battle) or battle.sides[0])
    return Debrief(played, side, runs, progress)
