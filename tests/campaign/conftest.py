import math

import pytest


@pytest.fixture(autouse=True)
def whole_debriefs(monkeypatch):
    """A slow machine must not cut one short."""
    monkeypatch.setattr("voidnb.screens.afterwards.debrief.PATIENCE", math.inf)
