import pytest

from tests.screens.hands import Hands
from voidnb.screens.bridge import Bridge


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bridge_for():
    made = []

    def make(battle, **options):
        made.append(Hands(Bridge(battle, **options)))
        return made[-1]

    yield make
    for hands in made:
        hands.session.close()
