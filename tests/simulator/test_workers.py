"""The same result from one process, from several, from a Dask cluster, and from a notebook."""

import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import voidnb as vn
from voidnb.rules.orders import ORDERS

CELL = """
import voidnb as vn

def whimsical(view):
    return view.suggest(view.random.choice(["steady", "brawler", "sniper"]))

def duels(**options):
    return vn.simulate(vn.scenario("duel"), 40, seed=3, captains={"Orks": whimsical}, **options)
"""


@pytest.fixture(scope="module")
def duels():
    """A captain that, like one in a notebook, cannot be imported by a worker."""
    names = {"__name__": "a_cell"}
    exec(CELL, names)
    return names["duels"]


def assert_same(result, alone):
    pd.testing.assert_frame_equal(result.runs, alone.runs)
    pd.testing.assert_frame_equal(result.damage, alone.damage)


def test_threads_and_spawned_processes_give_the_same_result(duels):
    alone = duels(workers=1)
    for executor in ThreadPoolExecutor(3), ProcessPoolExecutor(2, multiprocessing.get_context("spawn")):
        with executor:
            assert_same(duels(executor=executor), alone)


def test_a_dask_cluster_gives_the_same_result(duels, tmp_path):
    from distributed import Client, LocalCluster

    options = dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    options |= {"host": "127.0.0.1", "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        assert_same(duels(executor=client.get_executor()), duels(workers=1))
        assert any(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_a_captain_that_cannot_be_sent_is_refused_with_the_remedy():
    lock = threading.Lock()
    with ThreadPoolExecutor(1) as executor, pytest.raises(ValueError, match="workers=1"):
        vn.simulate(vn.scenario("duel"), 9, captains=lambda view: lock and None, executor=executor)


def test_a_notebook_uses_its_cores_and_passes_strict_nbval(tmp_path):
    cells = [
        CELL,
        "shared = duels(workers=2)\nassert shared.runs.equals(duels(workers=1).runs)",
        "import multiprocessing\nassert len(multiprocessing.active_children()) == 2",
        'vn.simulate(vn.scenario("duel"), 300, seed=1)',
        'vn.sweep(vn.scenario("duel", seed=1), [10, 20], 50, distance=True)',
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, kernel_name="python3", store_widget_state=False).execute()
    assert "victory for Navy" in notebook.cells[3].outputs[-1].data["text/plain"]
    nbformat.write(notebook, tmp_path / "balance.ipynb")
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "balance.ipynb"]
    check = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert check.returncode == 0, check.stdout


HOUSE_RULE = """
from typing import Annotated

import voidnb as vn
from voidnb.rules.kinds import Name, Whole
from voidnb.rules.orders import ShipOrder

class Needle(ShipOrder, frozen=True):
    title, clause, role = "Needle", "House", "sensors"
    target: Annotated[str, Name(of="enemy")]
    dn: Annotated[int, Whole(1, 9)] = 2

    def check(self, position, ship):
        super().check(position, ship)
        assert type(self) is Needle

    def resolve(self, scene, ship):
        scene.units[self.target].defence -= self.test(scene, ship, self.dn).passed and scene.round < 3

class Brace(ShipOrder, frozen=True):
    title, clause, cost = "Brace", "House", ("reflexive",)

    def resolve(self, scene, ship):
        ship.resilience += 1

def needler(view):
    order = Needle("Gutrippa")
    return order if view.round < 3 and view.why_not(order) is None else view.suggest()

needler.react = lambda view, ship, choices: next(each for each in choices if each.title == "Brace")
"""


def test_house_rules_written_in_a_cell_reach_the_workers():
    before, names = dict(ORDERS), {"__name__": "a_cell"}
    try:
        exec(HOUSE_RULE, names)
        duels = partial(vn.simulate, vn.scenario("duel"), 8, seed=3, captains={"Navy": names["needler"]})
        alone = duels(workers=1)
        assert "Needle" in {step.title for step in alone.battle(1).steps}
        for executor in ThreadPoolExecutor(2), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")):
            with executor:
                assert_same(duels(executor=executor), alone)
        assert ORDERS["Needle"] is names["Needle"]
    finally:
        ORDERS.clear()
        ORDERS.update(before)


def test_one_worker_needs_neither_loky_nor_pandas():
    script = """
import sys
sys.modules.update(loky=None, cloudpickle=None, pandas=None)
import voidnb as vn
from voidnb.plots.simulation import overview, sweep_figure
battle = vn.scenario("duel", seed=1)
battle.suggest(), battle.take_turn()
result, swept = vn.simulate(battle, 40, workers=1), vn.sweep(battle, [1, 2], 2, workers=1, copies="Gutrippa")
overview(result), sweep_figure(swept)
print(result, swept)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "of 40 battles" in run.stdout and "Win rate of Navy" in run.stdout, run.stderr
