"""How values show in a notebook. A value asks here by name, and `api.displays` registers the answers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Bundle = dict[str, Any]  # a notebook's output, by MIME type

HTML: dict[str, Callable[[Any], str]] = {}
BUNDLES: dict[str, Callable[[Any], Bundle]] = {}
PLOTS: dict[str, Callable[..., "Figure"]] = {}
