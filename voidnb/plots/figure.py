"""A Plotly figure that shows in a notebook as our own results do."""

from typing import Any

import plotly.graph_objects as go

from voidnb.display import BUNDLES

from .style import Json


class Figure(go.Figure):  # type: ignore[misc]
    """An ordinary figure in every other way: restyle it, add traces, or call `write_html`."""

    _summary = ""
    _ipython_display_ = None  # Plotly's own would put the figure's JSON in the notebook
    _repr_html_ = None  # and this a link to a script on the web

    @classmethod
    def of(cls, figure: Json, summary: str) -> "Figure":
        made = cls(figure["data"], {"template": {}} | figure.get("layout", {}))
        made._summary = summary
        return made

    def _repr_mimebundle_(self, **_: object) -> Any:
        return BUNDLES["figure"](self)
