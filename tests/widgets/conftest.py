import pytest

import voidnb as vn


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bridge_for():
    made = []

    def make(table, **options):
        made.append(vn.Bridge(table, **options))
        return made[-1]

    yield make
    for bridge in made:
        bridge.close()
