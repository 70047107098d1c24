"""A ship's Turn in the simulator, against `d20.roll("10d6")`, on one core.

Run it with `python -m tests.benchmarks.simulator`. Each scenario's figure is for the first call in a new
process. The goal is a geometric mean of three rolls.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from statistics import geometric_mean

import d20

import voidnb as vn

RUNS, ROLLS = 200, 1000


def roll_cost():
    start = time.process_time()
    for _ in range(ROLLS):
        d20.roll("10d6")
    return (time.process_time() - start) / ROLLS


def first_call(name):
    """CPU seconds for a Turn, for a battle and for a roll."""
    import_module("voidnb.analysis.simulator")  # imports are not what is measured
    battle, start = vn.scenario(name), time.process_time()
    simulation = vn.simulate(battle, RUNS, 1, workers=1, progress=False)
    spent = time.process_time() - start
    return spent / simulation.runs["turns"].sum(), spent / RUNS, min(roll_cost() for _ in range(5))


def main():
    print("scenario  rolls a Turn  µs a Turn  battles/s")
    ratios = []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for name in vn.scenarios():
            turn, whole, roll = processes.submit(first_call, name).result()
            ratios.append(turn / roll)
            print(f"{name:10}{turn / roll:>12.1f}{turn * 1e6:>11.0f}{1 / whole:>11,.0f}", flush=True)
    print(f"Geometric mean: {geometric_mean(ratios):.1f} rolls a Turn")


if __name__ == "__main__":
    main()
