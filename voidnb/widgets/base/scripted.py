"""An anywidget that survives a slow browser."""

from importlib.resources import files
from typing import Any
from uuid import uuid4

import traitlets
from anywidget import AnyWidget


def script(package: str | None, name: str) -> str:
    """A widget's JavaScript, which should call `revive(model)` from its `initialize`."""
    sources = files(__package__) / "revive.js", files(package or "") / name
    return "".join(source.read_text("utf-8") for source in sources)


class SturdyWidget(AnyWidget):
    _id = traitlets.Unicode().tag(sync=True)  # the browser's way back to its own model

    def __init__(self, **traits: Any) -> None:
        name = uuid4().hex
        super().__init__(model_id=name, _id=name, **traits)
