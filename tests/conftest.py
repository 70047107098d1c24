import pytest

from voidnb.rules.orders import ORDERS


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """Keep tests' autosaves and settings out of the user's own folders."""
    home = tmp_path_factory.getbasetemp() / "data"
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home))


@pytest.fixture(autouse=True)
def own_house_rules():
    """A house rule that one test loads must not stop another from sharing a battle."""
    before = set(ORDERS)
    yield
    for name in set(ORDERS) - before:
        if ORDERS[name].is_house_rule():
            del ORDERS[name]
