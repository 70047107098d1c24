"""A Plotly figure that shows in a notebook as our own results do."""

import json
from typing import Any

import plotly.graph_objects as go

from voidnb.display import BUNDLES

from .style import Json, to_json

DRAWN = {"scatter", "bar", "heatmap"}  # the kinds of trace in our own build of plotly.js


class Figure(go.Figure):  # type: ignore[misc]
    """An ordinary figure in every other way: restyle it, add traces, or call `write_html`."""

    _summary = ""
    _made_from: tuple[Json, Json] | None = None  # our dict, and Plotly's reading of it
    _ipython_display_ = None  # Plotly's own would put the figure's JSON in the notebook
    _repr_html_ = None  # Plotly's own would load a script from the web

    @classmethod
    def of(cls, figure: Json, summary: str) -> "Figure":
        made = cls(figure["data"], {"template": {}} | figure.get("layout", {}))
        made._summary = summary
        made._made_from = figure, made.to_dict()
        return made

    @property
    def untouched(self) -> Json | None:
        """The dict that it was made from, unless it has been changed since."""
        plain = to_json(self.to_dict())  # arrays cannot be compared as they are
        return self._made_from[0] if self._made_from and to_json(self._made_from[1]) == plain else None

    def _repr_mimebundle_(self, **_: object) -> Any:
        if any(trace.type not in DRAWN for trace in self.data):
            return {"text/plain": self._summary, "application/vnd.plotly.v1+json": json.loads(self.to_json())}
        return BUNDLES["figure"](self)
