"""How values show in a notebook. A value asks here by name, and `api.displays` registers the answers."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Bundle = dict[str, Any]  # a notebook's output, by MIME type

HTML: dict[str, Callable[[Any], str]] = {}
BUNDLES: dict[str, Callable[[Any], Bundle]] = {}
PLOTS: dict[str, Callable[..., "Figure"]] = {}


def in_a_page() -> bool:
    """Whether this is a web page's worker, which has no Jupyter and no lasting disk."""
    return os.environ.get("VOIDNB_HOST") == "page"
