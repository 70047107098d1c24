"""What a simulation found, as words and as DataFrames."""

from collections import Counter
from functools import cached_property
from numbers import Integral
from statistics import NormalDist, median
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules.numbers import STATISTICS

from .runs import RunTotals, Trial
from .sides import unarmed_sides

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

CAVEAT = (
    "Computer captains are not players: they spend no points unless those are counted, and make no plans."
    " This is a guide."
)
MOST_SIDES_TOLD = 3
DRAW = "(draw)"
Row = dict[str, Any]
_Z = NormalDist().inv_cdf(0.975)


def interval(wins: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a rate."""
    centre, half = wins + _Z**2 / 2, _Z * (wins * (runs - wins) / runs + _Z**2 / 4) ** 0.5
    low, high = (centre - half) / (runs + _Z**2), (centre + half) / (runs + _Z**2)
    return low if wins else 0.0, high if wins < runs else 1.0


def frame(rows: list[Row], columns: str) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows, columns=columns.split())


class Simulation:
    """Many runs of one battle. Each DataFrame is made from plain rows, which words and charts read too."""

    def __init__(self, trial: Trial, tally: RunTotals, asked: int, battle: BaseBattle) -> None:
        self._trial, self._blows, self._acts = trial, tally.blows, tally.acts
        self._outcomes = dict(sorted(tally.outcomes.items()))
        self._about, self.rulings = battle.about, trial.opening.rulings
        self.seed, self.asked = trial.seed, asked
        self.sides = list(dict.fromkeys(ship.side for ship in trial.opening.ships()))
        self.players = players_of(battle)

    def __len__(self) -> int:
        return len(self._outcomes)

    @property
    def interrupted(self) -> bool:
        return len(self) < self.asked

    def _rate(self, name: str, times: int) -> Row:
        low, high = interval(times, len(self))
        return {name: times / len(self), "low": low, "high": high}

    def win_rows(self) -> list[Row]:
        wins = Counter(outcome.winner or DRAW for outcome in self._outcomes.values())
        sides = self.sides + [DRAW] * (DRAW in wins)
        return [{"side": side, "wins": wins[side], **self._rate("rate", wins[side])} for side in sides]

    def length_rows(self) -> list[Row]:
        counts = Counter(self._rounds())
        return [{"rounds": rounds, "runs": n, "share": n / len(self)} for rounds, n in counts.items()]

    def loss_rows(self) -> list[Row]:
        lost = Counter(name for outcome in self._outcomes.values() for name in outcome.lost)
        escaped = Counter(name for outcome in self._outcomes.values() for name in outcome.escaped)
        return [
            {"ship": ship.name, "side": ship.side, "escaped": escaped[ship.name] / len(self)}
            | self._rate("lost", lost[ship.name])
            for ship in self._trial.opening.ships()
        ]

    def damage_rows(self) -> list[Row]:
        units, runs = self._trial.opening.units, len(self)
        ranked = sorted(self._blows.items(), key=lambda item: (-item[1][2], item[0]))
        return [
            {"ship": ship, "side": units[ship].side, "weapon": weapon}
            | {"attacks": attacks / runs, "hit": hits / attacks, "wounds": wounds / runs}
            for (ship, weapon), (attacks, hits, wounds) in ranked
        ]

    def action_rows(self) -> list[Row]:
        units, runs = self._trial.opening.units, len(self)
        return [
            {
                "ship": ship,
                "side": units[ship].side,
                "action": name,
                "uses": uses / runs,
                "passed": passes / uses,
            }
            for (ship, name), (uses, passes) in sorted(
                self._acts.items(), key=lambda item: (-item[1][0], item[0])
            )
        ]

    def _rounds(self) -> list[int]:
        return sorted(outcome.rounds for outcome in self._outcomes.values())

    @property
    def median_rounds(self) -> float:
        return float(median(self._rounds()))

    @cached_property
    def runs(self) -> "pd.DataFrame":
        """A row for each battle. `winner` is missing for a draw, and `turns` counts ships' Turns."""
        rows = [{"run": run, **asdict(outcome)} for run, outcome in self._outcomes.items()]
        return frame(rows, "run winner rounds turns lost escaped").set_index("run")

    @cached_property
    def wins(self) -> "pd.DataFrame":
        """Each side's win rate, with the bounds of its 95% confidence interval. Any draws come last."""
        return frame(self.win_rows(), "side wins rate low high")

    @cached_property
    def lengths(self) -> "pd.DataFrame":
        """How many battles lasted each number of Rounds."""
        return frame(self.length_rows(), "rounds runs share")

    @cached_property
    def losses(self) -> "pd.DataFrame":
        """Each ship's chance of being destroyed, with its interval, and of escaping."""
        return frame(self.loss_rows(), "ship side lost low high escaped")

    @cached_property
    def damage(self) -> "pd.DataFrame":
        """Each weapon's attacks and Wounds in an average battle, and how often it hits. Most Wounds first."""
        return frame(self.damage_rows(), "ship side weapon attacks hit wounds")

    @cached_property
    def actions(self) -> "pd.DataFrame":
        """Each ship's uses of the scenario's own actions in an average battle, and the share passed."""
        return frame(self.action_rows(), "ship side action uses passed")

    @property
    def verdict(self) -> str:
        """Who is favoured and by how much, how long it takes, and what it costs the players' side."""
        ranked = sorted(self.win_rows(), key=lambda row: -row["rate"])
        best = ranked[0]
        rate = (
            f"{words.percent(best['rate'])} of {len(self):,} {'battle' if len(self) == 1 else 'battles'} "
            f"({words.percent(best['low'])} to {words.percent(best['high'])}, with 95% confidence)"
        )
        if best["side"] == DRAW:
            start, most = self._trial.opening, self._trial.rounds
            left = max(1, start.rounds - start.round + 1) if start.rounds else most
            limit = words.count(min(most, left), "Round")
            opening = f"Mostly a draw: no side wins within {limit} in {rate}."
        else:
            opening = f"{_judgement(best, ranked[1])}: victory for {best['side']} in {rate}."
            drawn = sum(row["rate"] for row in ranked if row["side"] == DRAW)
            opening += f" Another {words.percent(drawn)} are draws." * (drawn >= 0.05)
        rounds = self._rounds()
        low, usual, high = (rounds[(len(rounds) - 1) * tenths // 10] for tenths in (1, 5, 9))
        length = f"A typical battle lasts {words.count(usual, 'Round')}"
        length += f", and most last {low} to {high}." if low < high else "."
        costs = map(self._cost, [self.players] if self.players else self.sides[:MOST_SIDES_TOLD])
        return " ".join([opening, *self.oddities(), length, *costs, *self._actions_taken()])

    def _actions_taken(self) -> list[str]:
        uses = dict.fromkeys((action.name for action in self._trial.opening.actions), 0.0)
        for row in self.action_rows():
            uses[row["action"]] += row["uses"]
        told = [f"{name} {words.number(round(n, 1 if n > 0.1 else 3))}" for name, n in uses.items() if n]
        unused = [name for name, n in uses.items() if not n]
        sentences = [f"Uses in an average battle: {', '.join(told)}."] * bool(told)
        return sentences + [f"No captain found {' or '.join(unused)} worth using."] * bool(unused)

    def oddities(self) -> list[str]:
        """The commonest causes of a strange result."""
        return [*unarmed_sides(self._trial.opening), *self._untouchable()]

    def _untouchable(self) -> list[str]:
        game = self.rulings.game
        names = {**STATISTICS, **game.statistics}
        lacking = [
            f"{ship.name} has no {' or '.join(missing)}, so it cannot be shot (T9)."
            for ship in self._trial.opening.ships()
            if (missing := [names[field] for field in game.guns.target_needs if getattr(ship, field) is None])
        ]
        return lacking[:1] + [f"Nor can {words.count(len(lacking) - 1, 'other ship')}."] * (len(lacking) > 1)

    def _cost(self, side: str) -> str:
        own = {ship.name for ship in self._trial.opening.ships() if ship.side == side}
        lost = [len(own.intersection(outcome.lost)) for outcome in self._outcomes.values()]
        wiped = words.percent(lost.count(len(own)) / len(self))
        destroyed = self.rulings.game.say("destroyed")
        if len(own) == 1:
            return f"{own.pop()} is {destroyed} in {wiped if any(lost) else 'none of them'}."
        if not any(lost):
            return f"No ship of {side} is {destroyed} in any of them."
        mean = words.number(round(sum(lost) / len(self), 1))
        ships = f"{mean} of the {len(own)} ships of {side}"
        everyone = f"and all of them in {wiped}" if len(own) in lost else "but never all of them"
        return f"On average {ships} are {destroyed}, {everyone}."

    def __repr__(self) -> str:
        stopped = [f"Interrupted after {len(self):,} of {self.asked:,} battles."] * self.interrupted
        return "\n".join([self.verdict, *stopped, CAVEAT])

    def battle(self, run: int, rewound: bool = False) -> BaseBattle:
        """One run as a battle, with every order and die in its log. Rewound, `redo()` steps through it."""
        if not isinstance(run, Integral) or int(run) not in self._outcomes:
            raise ValueError(f"There is no run {run!r:.40}. Give a number from the index of `.runs`.")
        battle = BaseBattle.from_position(self._trial.opening_of(int(run)), self.seed, **self._about)
        self._trial.replay(int(run), battle)
        while rewound and battle.steps:
            battle.undo()
        return battle

    def plot(self, kind: str = "all") -> "Figure":
        """A Plotly figure of "wins", "rounds", "losses" or "damage", or of "all" four."""
        return PLOTS["simulation"](self, kind)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["simulation"](self)


def _judgement(best: Row, second: Row) -> str:
    if best["low"] <= second["high"]:
        return "An even fight" if best["high"] - best["low"] < 0.2 else "Too few battles to tell"
    for least, judgement in (0.95, "No contest"), (0.8, "One-sided"), (0.62, "A clear advantage"):
        if best["rate"] >= least:
            return judgement
    return "A close fight"
