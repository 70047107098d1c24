"""From a click on the bridge to the repainted map, in JupyterLab, beside a bare ipywidgets button.

Run it with `python -m tests.benchmarks.clicks`. The goals: at most twice the bare button in a duel and with
12 ships, five times with 120 after 100 Rounds, and a map that stops when a dragged slider does.
"""

import statistics
import sys
from tempfile import TemporaryDirectory

from tests.benchmarks.support import SEED, SIZES, show
from tests.browser.hands import Hands
from tests.browser.harness import session

TURNS = 12
BARE = "peer: a bare button"
BATTLE = """
import random
rng, (ships, rounds) = random.Random({seed}), {size}
guns = [vn.Weapon("Lance", 13, 3, (8, 16, 90)), vn.Weapon("Cannon", 12, 2, (4, 8, 12), "port")]
ship = vn.Ship("Ship", "frigate", 8, pilot=45, defence=3, resilience=12, max_wounds=900, crew=7, weapons=guns)
spread = 4 * ships**0.5
battle = vn.Battle([
    ship.but(name=f"Ship {{n}}", side=["Navy", "Orks"][n % 2], heading=rng.randrange(360),
             x=rng.uniform(-spread, spread), y=rng.uniform(-spread, spread))
    for n in range(ships)
], seed={seed})
while battle.round <= rounds:
    battle.do(vn.AdjustBearing("half", 90))
    battle.end_turn()
battle
"""
PEER = """
import ipywidgets
button, label = ipywidgets.Button(description="Bare"), ipywidgets.HTML().add_class("bare")
button.on_click(lambda _: setattr(label, "value", label.value + "."))
ipywidgets.HBox([button, label])
"""
# Times from the last press or release of the mouse to the frame after the next change.
WATCH = """([selector, changes]) => {
    let start;
    for (const type of ['pointerdown', 'pointerup', 'pointermove'])
        addEventListener(type, (event) => (start = event.timeStamp), true);
    window.waits ??= [];
    new MutationObserver(() => {
        const from = start;
        requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - from)));
    }).observe(document.querySelector(selector), changes);
}"""


def timed(hands, button):
    hands.page.evaluate("waits.length = 0")
    button.click()
    hands.page.wait_for_function("waits.length", polling=50)
    hands.settle()
    hands.page.wait_for_timeout(100)
    return hands.page.evaluate("waits[0]")


def drag(hands):
    """How long the map goes on moving after a long, quick drag has ended."""
    page = hands.page
    handle = hands.field("Turn", "slider")
    handle.hover()
    box = handle.bounding_box()
    page.mouse.down()
    for offset in -70, 70, -70, 70, -35:
        page.mouse.move(box["x"] + box["width"] / 2 + offset, box["y"] + 5, steps=30)
    page.evaluate("waits.length = 0")
    page.mouse.up()
    page.wait_for_timeout(2500)
    return page.evaluate("Math.max(0, ...waits)")


def measure(tab, size):
    hands = Hands(tab, PEER, BATTLE.format(size=size, seed=SEED))
    tab.page.evaluate(WATCH, [".bare", {"subtree": True, "childList": True}])
    tab.page.evaluate(WATCH, [".vn-bridge .vn-plot", {"attributeFilter": ["data-drawn"]}])
    buttons = {
        "choose a manoeuvre": hands.button("Bearing"),
        "helm roll": hands.go,
        "fire": hands.go,
        "End Turn": hands.button("End Turn"),
        "Undo": hands.button("Undo"),
        "Redo": hands.button("Redo"),
    }
    buttons[BARE] = tab.page.get_by_role("button", name="Bare")
    times = {name: [] for name in buttons}
    for _ in range(TURNS):
        hands.field("Turn", "slider").fill("45")  # or every manoeuvre would draw the same straight path
        hands.settle()
        for name, button in buttons.items():
            times[name].append(timed(hands, button))
    medians = {name: statistics.median(taken) for name, taken in times.items()}
    ratios = {f"{name}, in bare buttons": ms / medians[BARE] for name, ms in medians.items() if name != BARE}
    return medians | ratios | {"after a drag": drag(hands)}


def main():
    """Arguments choose sizes by how their names start."""
    columns = {}
    for name, size in SIZES.items():
        if name.startswith(tuple(sys.argv[1:]) or ""):
            with TemporaryDirectory() as root, session(root, height=1300) as tab:
                columns[name] = measure(tab, size)
    show("Click to repainted map, ms", columns)


if __name__ == "__main__":
    main()
