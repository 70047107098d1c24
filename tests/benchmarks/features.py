"""Each feature through code and through its widget, at three sizes; then the magic, the command and start-up.

The fleets are random, and the captains play their history. Each figure is a median over several Turns, in
milliseconds, and the peer is `copy.deepcopy` of the same position: what a naive Undo would cost.
"""

import copy
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median

import ipywidgets
import pandas as pd
from IPython.core.interactiveshell import InteractiveShell

import voidnb as vn
from tests.random_play import random_ship
from voidnb.widgets.base.elements import Button

SIZES = {"duel": (2, 2), "12 ships": (12, 3), "120 ships, 100 Rounds": (120, 100)}
HELM = vn.AdjustBearing("half", 30)


def milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def fleet(ships, rounds):
    """Hulls so tough that the fleet is still whole when its history has been played."""
    rng = random.Random(ships)
    spread = 4 * ships**0.5
    made = [random_ship(rng, f"Ship {n}", ["Navy", "Orks"][n % 2], spread) for n in range(ships)]
    tough = {"max_wounds": 1000, "hidden": False, "silent": 0, "hangar": None, "speed": 6}
    battle = vn.Battle([ship.but(**tough) for ship in made], seed=ships)
    while battle.round <= rounds:
        if battle.round > rounds - 3:
            battle.take_turn()
            while battle.declared:
                battle.do()
                battle.take_turn()
        else:
            battle.do(vn.AdjustBearing("half", 45))
            if battle.why_not(vn.HardenShields()) is None:
                battle.do(vn.HardenShields())
            battle.end_turn()
    return battle


def buttons(widget):
    if isinstance(widget, Button):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from buttons(child)


def click(bridge, label):
    next(b for b in buttons(bridge) if b.description.startswith(label) and not b.disabled).click()


def through_code(battle, times):
    ship = battle.active
    view = battle.view(ship.side)
    actions = {
        "peer: deepcopy of the position": lambda: copy.deepcopy(battle.position),
        "why_not": lambda: battle.why_not(HELM),
        "odds of a manoeuvre": lambda: battle.odds(HELM).sentence,
        "plan": lambda: battle.plan(to=(ship.x + 2, ship.y + 3), nearest=True),
        "reach": battle.reach,
        "suggest": battle.suggest,
        "plot": battle.plot,
        "an order": lambda: battle.do(HELM),
        "undo": battle.undo,
        "a view's order": lambda: view.do(HELM),
        "correct the last step": lambda: battle.correct(-1, dice=[50]),
        "end_turn": battle.end_turn,
    }
    for name, action in actions.items():
        times[name].append(milliseconds(action))


def measure(battle, folder):
    times = defaultdict(list)
    for _ in range(9):
        while battle.why_not(HELM):
            battle.end_turn()
        through_code(battle, times)
    times["log"].append(milliseconds(lambda: battle.log))
    times["save"].append(milliseconds(lambda: battle.save(folder / "battle.void", overwrite=True)))
    times["load"].append(milliseconds(lambda: vn.load(folder / "battle.void")))
    times["handout"].append(milliseconds(lambda: battle.export(folder / "page.html", "Navy", overwrite=True)))
    times["simulate one Round"].append(
        milliseconds(lambda: vn.simulate(battle, 2, workers=1, rounds=1, progress=False)) / 2
    )
    made = []
    times["widget: make the bridge"].append(milliseconds(lambda: made.append(vn.Bridge(battle))))
    bridge = made[0]
    for _ in range(9):
        while battle.why_not(HELM):
            battle.end_turn()
        times["widget: choose an order"].append(milliseconds(lambda: bridge.load(HELM)))
        for label in "Roll", "Undo", "End Turn":
            times[f"widget: {label}, autosaved"].append(
                milliseconds(lambda label=label: click(bridge, label))
            )
    bridge.close()
    return {name: median(each) for name, each in times.items()}


def endurance():
    """The cost of a click, and the number of live widgets, early and late."""
    battle = fleet(2, 0)
    bridge = vn.Bridge(battle)
    live = ipywidgets.widgets.widget._instances
    for start in range(0, 1000, 100):
        spent = []
        for _ in range(50):
            bridge.load(HELM)
            spent += [
                milliseconds(lambda label=label: click(bridge, label)) for label in ("Roll", "End Turn")
            ]
        gc.collect()
        if start in (0, 900):
            print(
                f"Clicks {start + 1} to {start + 100}: {median(spent):.1f} ms each, {len(live)} live widgets"
            )


def fresh(*arguments):
    return median(
        milliseconds(lambda: subprocess.run(arguments, check=True, capture_output=True)) for _ in range(7)
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOIDNB_DATA"] = folder
        measure(fleet(3, 1), Path(folder))  # imports and caches, so that no column pays for them
        table = {name: measure(fleet(*size), Path(folder)) for name, size in SIZES.items()}
        print(pd.DataFrame(table).round(2).to_string())
        endurance()
    shell = InteractiveShell.instance()
    shell.run_line_magic("load_ext", "voidnb")
    for line in "7 dn 3", "100 dn 50", "d100 55":
        with redirect_stdout(StringIO()):
            spent = milliseconds(lambda line=line: repr(shell.run_line_magic("roll", line)))
        print(f"%roll {line}: {spent:.1f} ms")
    bare = fresh(sys.executable, "-c", "pass")
    turn = "import voidnb as vn; b = vn.scenario('duel'); b.do(vn.AdjustBearing('full', 30)); b.end_turn()"
    played = fresh(sys.executable, "-c", turn)
    print(f"import voidnb, the duel and a Turn: {played:.0f} ms, of which bare Python is {bare:.0f}")
    print(f"voidnb --version: {fresh(Path(sys.executable).with_name('voidnb'), '--version'):.0f} ms")


if __name__ == "__main__":
    main()
