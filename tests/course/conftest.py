import pytest


@pytest.fixture(autouse=True)
def no_progress_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
