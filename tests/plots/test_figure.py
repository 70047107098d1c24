from base64 import b64decode

import numpy as np
import plotly.graph_objects as go
import pytest
from IPython.core.formatters import DisplayFormatter

from tests.browser.harness import NO_CHROMIUM, find_chromium
from tests.plots.fleets import duel
from tests.screens.hands import Hands
from voidnb.hosts.notebook import WIDGET_VIEW
from voidnb.plots.style import as_dict
from voidnb.screens.parts.captioned import Captioned


def test_a_plot_shows_as_text_and_a_widget_and_never_as_plotly_json(monkeypatch):
    monkeypatch.delenv("VOIDNB_PICTURES", raising=False)
    data, _ = DisplayFormatter().format(duel().plot())
    assert set(data) == {"text/plain", WIDGET_VIEW}
    assert "Gutrippa (frigate, Orks): at (9, 6), heading 300°" in data["text/plain"]


def test_pictures_are_drawn_when_asked_for(monkeypatch):
    if not find_chromium():
        pytest.skip(NO_CHROMIUM)
    monkeypatch.setenv("BROWSER_PATH", find_chromium())
    monkeypatch.setenv("VOIDNB_PICTURES", "1")
    picture = b64decode(duel().plot(height=300)._repr_mimebundle_()["image/png"])
    assert picture.startswith(b"\x89PNG")
    assert int.from_bytes(picture[20:24]) == 300


def test_arrays_and_plotly_figures_are_sent_as_json():
    arrays = Hands(Captioned({"data": [{"y": np.array([1.5, np.nan]), "x": range(2)}]}, "Arrays"))
    assert arrays.figure()["data"] == [{"y": [1.5, None], "x": [0, 1]}]
    bars = Hands(Captioned(as_dict(go.Figure(go.Bar(y=[3]), {"height": 222})), "Bars"))
    assert (bars.figure()["data"], bars.find("Bars")["height"]) == ([{"type": "bar", "y": [3]}], 222)
