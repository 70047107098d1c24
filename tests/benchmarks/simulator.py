"""A ship's Turn in the simulator, against `d20.roll("10d6")`, on one core.

Run it with `python tests/benchmarks/simulator.py`. The goal is a duel's Turn in at most two rolls.
"""

import sys
import time
from importlib import import_module
from statistics import median

import d20

import voidnb as vn

ROLLS, REPEATS = 5_000, 9


def roll_cost():
    start = time.process_time()
    for _ in range(ROLLS):
        d20.roll("10d6")
    return (time.process_time() - start) / ROLLS


def turn_cost(battle, runs, seed):
    """CPU seconds for each Turn, and for each battle."""
    start = time.process_time()
    simulation = vn.simulate(battle, runs, seed, workers=1, progress=False)
    spent = time.process_time() - start
    return spent / simulation.runs["turns"].sum(), spent / runs


def main(names):
    import_module("voidnb.analysis.simulator")  # imports are not what is measured
    roll_cost()
    print("scenario    first call  later calls  µs a Turn  µs a roll  battles/s")
    for name in names:
        battle, runs = vn.scenario(name), 1000 if name == "duel" else 100
        # Each repeat has a new seed, and is paired with its own timing of the peer.
        timings = [(*turn_cost(battle, runs, seed), roll_cost()) for seed in range(1 + REPEATS)]
        ratios = [turn / roll for turn, _, roll in timings]
        turn, whole, roll = map(median, zip(*timings[1:], strict=True))
        print(
            f"{name:10}{timings[0][0] / roll:>6.2f} rolls{median(ratios[1:]):>7.2f} rolls"
            f"{turn * 1e6:>11.1f}{roll * 1e6:>11.1f}{1 / whole:>11,.0f}"
        )


if __name__ == "__main__":
    main(sys.argv[1:] or ["duel", *(name for name in vn.scenarios() if name != "duel")])
