"""Still pictures, which let a saved notebook show its figures where scripts are off."""

import atexit
import json
import os
from functools import cache
from typing import Any

from .style import as_dict, to_json

WIDTH = 720


def wanted() -> bool:
    """Pictures need Chromium, so they are drawn only when the committed notebooks are refreshed."""
    return os.environ.get("VOIDNB_PICTURES") == "1"


@cache
def _kaleido() -> Any:
    import kaleido

    kaleido.start_sync_server(mathjax=False, silence_warnings=True)
    atexit.register(kaleido.stop_sync_server, silence_warnings=True)
    return kaleido


def png(figure: Any) -> bytes:
    plain = json.loads(to_json(as_dict(figure)))
    layout = plain.setdefault("layout", {})
    layout["paper_bgcolor"] = "white"  # the page behind it may be dark
    size = {"width": layout.get("width") or WIDTH, "height": layout.get("height") or 400}
    picture: bytes = _kaleido().calc_fig_sync(plain, opts={"format": "png", **size})
    return picture
