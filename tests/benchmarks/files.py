"""How saving and opening grow, against pickle of the same battle; and rosters, against pandas.

Run it with `python -m tests.benchmarks.files`. Each figure is a median of three. The goals: a fleet action's
20 Rounds in under 0.5 s, and the same cost for each step at any length.
"""

import pickle

import pandas as pd

import voidnb as vn
from tests.benchmarks.support import Column, fleet, fought, scratch, show

LENGTHS = (2, 20), (12, 20), (12, 100), (12, 500), (120, 100)  # ships, Rounds


def saves(ships, rounds):
    battle, column = fought(ships, rounds), Column()
    path = battle.save("battle.void", overwrite=True)
    assert vn.load(path).history.entries == battle.history.entries
    column.saves(battle, path)
    column.thrice("peer: pickle", pickle.dumps, battle)
    column.thrice("open", vn.load, path)
    column.thrice("peer: unpickle", pickle.loads, pickle.dumps(battle))
    times, steps = column.medians(), len(battle.steps)
    each = {f"{job}, µs a step": times[job] / steps * 1000 for job in ("first save", "open")}
    return {"steps": steps, "MB": path.stat().st_size / 1e6} | times | each


def rosters(count):
    ships, column = fleet(count), Column()
    table = vn.ships_table(ships)
    peers = {".csv": (table.to_csv, pd.read_csv), ".xlsx": (table.to_excel, pd.read_excel)}
    for suffix, (write, read) in peers.items():
        column.thrice(f"write {suffix}", vn.write_ships, ships, f"fleet{suffix}", overwrite=True)
        column.thrice(f"peer: pandas writes {suffix}", write, f"peer{suffix}")
        column.thrice(f"read {suffix}", vn.read_ships, f"fleet{suffix}")
        column.thrice(f"peer: pandas reads {suffix}", read, f"fleet{suffix}")
    return column.medians()


if __name__ == "__main__":
    with scratch():
        show("Ships, Rounds; ms", {"{}, {}".format(*length): saves(*length) for length in LENGTHS})
        show("Rosters, ms (the peer checks nothing)", {f"{n:,} ships": rosters(n) for n in (6, 120, 1000)})
