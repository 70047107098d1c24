import json
from base64 import b64decode

import numpy as np
import plotly.graph_objects as go
import pytest
from IPython.core.formatters import DisplayFormatter

from tests.browser.harness import NO_CHROMIUM, find_chromium
from tests.plots.fleets import duel
from voidnb.widgets.base.figure_view import Click, FigureView, result_bundle
from voidnb.widgets.base.output import WIDGET_VIEW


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
    picture = b64decode(result_bundle("A map", duel().plot(height=300))["image/png"])
    assert picture.startswith(b"\x89PNG")
    assert int.from_bytes(picture[20:24]) == 300


def test_arrays_and_plotly_figures_are_sent_as_json():
    view = FigureView({"data": [{"y": np.array([1.5, np.nan]), "x": range(2)}]})
    assert json.loads(view.get_state()["_json"])["data"] == [{"y": [1.5, None], "x": [0, 1]}]
    view.show(go.Figure(go.Bar(y=[3]), {"height": 222}))
    assert json.loads(view.get_state()["_json"])["data"] == [{"type": "bar", "y": [3]}]
    assert view.get_state()["_height"] == 222


def test_only_a_figure_is_shown():
    with pytest.raises(ValueError, match="'map' is not a figure"):
        FigureView().show("map")


def test_code_can_click():
    view, heard = FigureView(), []
    view.on_click(heard.append)
    view.click(1, 2, "Vow")
    assert heard == [Click(1, 2, "Vow")]


def test_closing_leaves_no_widget_behind():
    view = FigureView()
    layout = view.layout
    view.close()
    assert view.comm is None and layout.comm is None
