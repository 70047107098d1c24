"""Keeps every test and lesson clear of chance, of other tests, and of the user's own files.

Settings go in the environment, so that they also reach kernels, servers and other child processes.
"""

import os
import random
from itertools import count
from tempfile import TemporaryDirectory

import hypothesis
import pytest
from jupyter_client.connect import LocalPortCache

from tests.ports import free_port
from voidnb.rules.orders import ORDERS

hypothesis.settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("steady")
_homes = count()


def pytest_configure(config):
    os.environ.setdefault("VOIDNB_SEED", "40000")  # unlike any seed that a test gives
    os.environ.setdefault("PYTHONHASHSEED", "1")
    home = TemporaryDirectory(prefix="voidnb-tests-")  # for lessons, and fixtures that tests share
    config.add_cleanup(home.cleanup)
    os.environ.update(VOIDNB_DATA=home.name, XDG_DATA_HOME=home.name, XDG_CONFIG_HOME=home.name)
    LocalPortCache.find_available_port = lambda *_: free_port()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test finds another's autosaves or progress."""
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path_factory.getbasetemp() / "data" / str(next(_homes))))


@pytest.fixture(autouse=True)
def own_house_rules():
    """A house rule that one test loads must not stop another from sharing a battle."""
    before = set(ORDERS)
    yield
    for name in set(ORDERS) - before:
        if ORDERS[name].is_house_rule():
            del ORDERS[name]


@pytest.fixture
def new_seeds(monkeypatch):
    """Each unseeded thing gets a seed of its own, as in play, though from a fixed sequence."""
    monkeypatch.delenv("VOIDNB_SEED")
    sequence = random.Random(0)
    monkeypatch.setattr("voidnb.dice.seeds.SystemRandom", lambda: sequence)
