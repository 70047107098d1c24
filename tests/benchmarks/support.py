"""The battles, clocks and tables that the benchmarks share."""

import gc
import os
import pickle
import random
import tempfile
import time
from collections import defaultdict
from contextlib import chdir, contextmanager
from statistics import median

import voidnb as vn
from tests.random_play import random_ship

SIZES = {"duel": (2, 5), "12 ships": (12, 20), "120 ships, 100 Rounds": (120, 100)}  # ships, Rounds
SEED = int(os.environ.get("BENCHMARK_SEED", 40_000))  # give another, for other fleets
HELM = vn.AdjustBearing("half", 30)


def fleet(ships):
    """Random ships, so tough that they are all still flying after a long battle."""
    rng, spread = random.Random(SEED + ships), 4 * ships**0.5
    made = (random_ship(rng, f"Ship {n}", ("Navy", "Orks")[n % 2], spread) for n in range(ships))
    tough = {"max_wounds": 1000, "resilience": 16, "hidden": False, "silent": 0, "hangar": None, "speed": 6}
    return [ship.but(**tough) for ship in made]


def fought(ships, rounds):
    """Each Turn has a helm test and an action, and the captains play the last two Rounds."""
    rulings = vn.Rulings(ram_contact=0)  # a Ram's damage is Max Wounds, so it would end the toughest duel
    battle, rng = vn.Battle(fleet(ships), SEED, rulings), random.Random(SEED)
    while battle.round <= rounds - 2:
        ship = battle.active
        battle.do(vn.AdjustBearing("half", rng.randint(30, 45)))
        target = f"Ship {(int(ship.name.split()[1]) + 1) % ships}"
        orders = vn.Fire(target, ship.weapons[0]), vn.HardenShields(), vn.DeepScan(target)
        if legal := next((order for order in orders if not battle.why_not(order)), None):
            battle.do(legal)
        battle.end_turn()
    while battle.round <= rounds:
        battle.do() if battle.declared else battle.take_turn()
    return battle


def to_the_helm(battle):
    """Go on to a ship that can manoeuvre."""
    while battle.declared or battle.why_not(HELM):
        battle.do() if battle.declared else battle.end_turn()


@contextmanager
def scratch():
    """Work in a folder that also takes the autosaves."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["VOIDNB_DATA"] = folder
        # Links need a repository, and naming one would replace the user's own setting.
        os.environ["BINDER_REPO_URL"] = "https://example.org/gm/fleet.git"
        yield


class Column:
    """Timings in milliseconds, by their rows' names."""

    def __init__(self):
        self._times = defaultdict(list)

    def time(self, row, action, /, *args, **named):
        start = time.perf_counter()
        result = action(*args, **named)
        self._times[row].append((time.perf_counter() - start) * 1000)
        return result

    def thrice(self, row, action, /, *args, **named):
        """For long work, each run of which should start with the last one's litter gone."""
        for _ in range(3):
            gc.collect()
            self.time(row, action, *args, **named)

    def saves(self, battle, path):
        """A step is turned into text once, so only a copy that has never been saved shows the whole cost."""
        for _ in range(3):
            unsaved = pickle.loads(pickle.dumps(battle))
            gc.collect()
            self.time("first save", unsaved.save, path, overwrite=True)
        self.thrice("save again", unsaved.save, path)

    def medians(self):
        return {row: median(times) for row, times in self._times.items()}


def show(title, columns):
    """Print a Markdown table of {column: {row: figure}}."""

    def cell(figure):
        if isinstance(figure, str | int):
            return str(figure)
        return f"{figure:,.{0 if figure >= 10 else 1 if figure >= 1 else 2 if figure >= 0.1 else 3}f}"

    names = dict.fromkeys(row for column in columns.values() for row in column)
    rows = [[title, *columns], *([row, *(cell(c.get(row, "-")) for c in columns.values())] for row in names)]
    first, *widths = (max(4, *map(len, cells)) for cells in zip(*rows, strict=True))
    rows.insert(1, ["-" * width for width in (first, *widths)])
    for name, *cells in rows:
        print("|", " | ".join([name.ljust(first), *map(str.rjust, cells, widths)]), "|")
    print(flush=True)
