"""The script that draws figures in a browser, for the widget and the handout alike."""

import json
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from .style import twins


def drawing_script() -> str:
    """JavaScript that defines `mount`, with plotly.js from the installed package."""
    spec = find_spec("plotly")  # importing it would cost more than the first picture does
    assert spec and spec.origin
    plotly = Path(spec.origin).with_name("package_data").joinpath("plotly.min.js").read_text("utf-8")
    return "\n".join(
        [
            "const module = { exports: {} };",
            plotly,
            f";const Plotly = module.exports, TWINS = {json.dumps(twins())};",
            files(__package__).joinpath("mount.js").read_text("utf-8"),
        ]
    )
