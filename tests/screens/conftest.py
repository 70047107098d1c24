import pytest


@pytest.fixture(autouse=True)
def short_debriefs(monkeypatch):
    """Random clicks open many, and each would simulate for seconds. tests/campaign checks what one says."""
    monkeypatch.setattr("voidnb.screens.afterwards.debrief.PATIENCE", 0)
