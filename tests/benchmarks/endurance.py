"""What must cost no more late than early: an order, undo, autosave, a click and re-running a cell.

Run it with `python -m tests.benchmarks.endurance`. Each figure is a median. Cells run in a real kernel.
"""

import gc

import ipywidgets
from jupyter_client.manager import run_kernel

import voidnb as vn
from tests.benchmarks.features import click
from tests.benchmarks.support import HELM, SIZES, Column, fleet, fought, scratch, show, to_the_helm
from tests.screens.hands import Hands

CELLS = {
    "the bridge": "vn.load('scenario.void')",
    "a plot": "vn.load('scenario.void').plot()",
    "the scenario editor": "vn.ScenarioEditor('scenario.void')",
}
COUNT = "import gc, ipywidgets; gc.collect(); print(len(ipywidgets.widgets.widget._instances))"


def early_and_late(size):
    """The same position with no history and with all of it, taken in turn so that noise falls on both."""
    late, column = fought(*size), Column()
    to_the_helm(late)
    battles = {"early": late.copy(late.seed), "late": late}
    for saved in "", ", autosaved":
        for _ in range(200):
            for when, battle in battles.items():
                column.time(f"an order{saved}: {when}", battle.do, HELM)
                column.time(f"undo{saved}: {when}", battle.undo)
        for battle in battles.values():
            vn.autosave(battle)
    return dict(sorted(column.medians().items()))


def clicks(ships):
    battle, column, live = vn.Battle(fleet(ships)), Column(), {}
    bridge = Hands(vn.Bridge(battle))
    for start in range(0, 1000, 100):
        row = f"clicks {start + 1} to {start + 100}"
        timed = column if start in (0, 900) else Column()
        for _ in range(50):
            to_the_helm(battle)
            bridge.screen.load(HELM)
            for label in "Roll", "End Turn":
                click(timed, bridge, label, f"{row}, ms")
        if timed is column:
            gc.collect()
            live[f"live widgets after {row}"] = len(ipywidgets.widgets.widget._instances)
    bridge.session.close()
    return column.medians() | live


def reruns(ships):
    vn.Battle(fleet(ships)).save("scenario.void", scenario=True, overwrite=True)
    figures = {}
    with run_kernel(extra_arguments=["--log-level=ERROR"]) as kernel:

        def run(code):
            said = []
            reply = kernel.execute_interactive(
                code, output_hook=lambda m: said.append(m["content"].get("text"))
            )
            assert reply["content"]["status"] == "ok", reply["content"]
            return "".join(filter(None, said))

        run("import voidnb as vn")
        for name, cell in CELLS.items():
            for start in range(0, 100, 10):
                column = Column()
                for _ in range(10):
                    column.time(f"{name}: runs {start + 1} to {start + 10}, ms", run, cell)
                if start in (0, 90):
                    figures |= column.medians() | {
                        f"{name}: live widgets after {start + 10}": int(run(COUNT))
                    }
    return figures


if __name__ == "__main__":
    with scratch():
        show("Early and late, ms", {name: early_and_late(size) for name, size in SIZES.items()})
        for title, measure in ("1,000 clicks", clicks), ("A cell run 100 times", reruns):
            show(title, {f"{ships} ships": measure(ships) for ships, _ in SIZES.values()})
