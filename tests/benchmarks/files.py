"""Saving, opening and autosaving, against pickle of the same battle; and rosters, against pandas.

Run it with `python -m tests.benchmarks.files`. The goals: a fleet action's 20 Rounds in under 0.5 s,
the same cost for each step at any length, and an autosave that costs no more late than early.
"""

import gc
import os
import pickle
import random
import tempfile
import time
from pathlib import Path

import pandas as pd

import voidnb as vn
from tests.random_play import random_ship

SIZES = ((2, 20), (12, 20), (12, 100), (120, 100))  # ships, Rounds


def cost(job, *args, repeats=3):
    """The least CPU time of a few calls, in milliseconds."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = time.process_time()
        job(*args)
        times.append(time.process_time() - start)
    return min(times) * 1000


def fleet(ships):
    rng = random.Random(ships)
    fleet = (random_ship(rng, f"Ship {n}", ("Navy", "Orks")[n % 2]) for n in range(ships))
    return [ship.but(hidden=False, silent=0, max_wounds=1000, resilience=16) for ship in fleet]


def fought(ships, rounds):
    """A battle in which each Turn has a helm test, an attack or a repair, and its end."""
    battle, rng = vn.Battle(fleet(ships), seed=1), random.Random(rounds)
    while battle.round <= rounds:
        ship = battle.active
        battle.do(vn.AdjustBearing("half", rng.randint(30, 45)))
        target = f"Ship {(int(ship.name.split()[1]) + 1) % ships}"
        for order in vn.Fire(target, ship.weapons[0]), vn.HardenShields(), vn.DeepScan(target):
            if not battle.why_not(order):
                battle.do(order)
                break
        battle.end_turn()
    return battle


def autosave_cost(battle):
    """Milliseconds that autosave adds to a change."""

    def fidget():
        for _ in range(50):
            battle.end_turn()
            battle.undo()

    plain, running = cost(fidget), vn.autosave(battle)
    saved = cost(fidget)
    running.stop()
    return (saved - plain) / 100


def main(folder):
    os.environ["VOIDNB_DATA"] = str(folder)
    print(
        "ships Rounds  steps      MB  save ms  pickle  open ms  unpickle  open µs/step  autosave early, late"
    )
    for ships, rounds in SIZES:
        battle, path = fought(ships, rounds), folder / f"{ships}-{rounds}.void"
        repeats = 3 if ships < 100 else 1
        save, load = cost(battle.save, path, repeats=repeats), cost(vn.load, path, repeats=repeats)
        assert vn.load(path).history.entries == battle.history.entries
        dump = cost(pickle.dumps, battle, repeats=repeats)
        undump = cost(pickle.loads, pickle.dumps(battle), repeats=repeats)
        steps = len(battle.steps)
        print(
            f"{ships:5}{rounds:7}{steps:7}{path.stat().st_size / 1e6:8.2f}{save:9.0f}{dump:8.0f}{load:9.0f}"
            f"{undump:10.0f}{load / steps * 1000:14.0f}{autosave_cost(battle.copy()):19.2f}"
            f"{autosave_cost(battle):6.2f}"
        )
    print("\nships  file   read_ships ms  pandas ms (cells only)")
    for ships in 6, 120, 1000:
        for suffix, peer in (".csv", pd.read_csv), (".xlsx", pd.read_excel):
            path = vn.write_ships(fleet(ships), folder / f"{ships}{suffix}")
            print(f"{ships:5}  {suffix:6}{cost(vn.read_ships, path):14.1f}{cost(peer, path):11.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
