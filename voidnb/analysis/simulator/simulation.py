"""Checking what a simulation is asked to do, and running it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from itertools import repeat
from typing import Any

from msgspec.structs import replace

from voidnb.analysis.captain.command import check_captain
from voidnb.analysis.captain.temperaments import DEFAULT
from voidnb.battle.battle import BaseBattle
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Whole

from .progress import Listener, progress_bar
from .report import Simulation
from .runs import Trial
from .workers import run_all

MOST_RUNS = 1_000_000
MOST_ROUNDS = 1_000
MOST_WORKERS = 256


def whole(name: str, value: object, most: int, least: int = 1) -> int:
    number: int = Field(name, Whole(least, most)).read(value)
    return number


def check_battle(battle: object) -> BaseBattle:
    if not isinstance(battle, BaseBattle):
        what = "A side's view" if hasattr(battle, "position") else f"{battle!r:.80}"
        raise ValueError(f"{what} cannot be simulated. Give the GM's battle, such as vn.scenario('duel').")
    return battle


def _trial(battle: BaseBattle, seed: int, captains: Any, rounds: int) -> Trial:
    if battle.winner is not None or battle.drawn or not battle.position.ships():
        raise ValueError(
            "Nothing is left to fight for in this battle. Give it ships of two sides, or undo its ending."
        )
    if not isinstance(captains, Mapping):
        captains = {} if captains is None else dict.fromkeys(battle.sides, captains)
    for side in captains:
        battle.position.check_side(side)
    chosen = {side: captains.get(side, battle.captains.get(side, DEFAULT)) for side in battle.sides}
    return Trial(battle.position, {side: check_captain(each) for side, each in chosen.items()}, seed, rounds)


def simulate_each(
    battles: Sequence[BaseBattle],
    runs: int,
    seed: int | None,
    workers: int | None,
    captains: Any,
    rounds: int,
    executor: Executor | None,
    progress: bool | Listener,
    source: BaseBattle | None = None,
) -> list[Simulation]:
    """`source` is the battle of which these are variations."""
    runs, rounds = whole("runs", runs, MOST_RUNS // len(battles)), whole("rounds", rounds, MOST_ROUNDS)
    workers = None if workers is None else whole("workers", workers, MOST_WORKERS)
    if executor is not None and not isinstance(executor, Executor):
        raise ValueError(
            f"executor={executor!r:.80} is not a concurrent.futures executor. "
            "For a Dask client, give client.get_executor()."
        )
    seed = battles[0].seed if seed is None else battles[0].copy(seed).seed
    trials = [_trial(battle, seed, captains, rounds) for battle in battles]
    if source is not None and not source.steps:  # a scenario should not be judged by one roll for its order
        trials = [replace(each, rolls_order=each.opening.rulings.turn_order == "rolled") for each in trials]
    with progress_bar(runs * len(trials), progress) as report:
        tallies = run_all(trials, runs, workers, executor, report)
    return list(map(Simulation, trials, tallies, repeat(runs), battles))


def simulate(
    battle: BaseBattle,
    runs: int = 1000,
    seed: int | None = None,
    workers: int | None = None,
    *,
    captains: Any = None,
    rounds: int = 30,
    executor: Executor | None = None,
    progress: bool | Listener = True,
) -> Simulation:
    """Play a battle many times from where it stands, with computer captains, and report how it goes.

    The result depends on `seed` (by default the battle's), and never on `workers` or `executor`.
    `captains` is one captain for everyone, or one for each side by name. A battle that outlasts `rounds` is a
    draw.
    """
    battles = [check_battle(battle)]
    return simulate_each(battles, runs, seed, workers, captains, rounds, executor, progress, battle)[0]
