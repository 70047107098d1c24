import pytest

from tests.room.phones import Phone, broadside
from voidnb.screens.table import tables


@pytest.fixture(autouse=True)
def rooms_close(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
    yield
    for table in list(tables.open):
        table.room.close()


@pytest.fixture
def battle():
    return broadside()


@pytest.fixture
def room(battle):
    return battle.host("Traders")


@pytest.fixture
def phone():
    """`phone(link)` takes a seat until the test ends."""
    phones = []

    def sit(link, *args, **headers):
        phones.append(Phone(link, *args, **headers))
        return phones[-1]

    yield sit
    for each in phones:
        each.line.shutdown()
