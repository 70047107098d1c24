"""A button that brings in a file. ipywidgets' own adds a count to its label, and sends files of any size."""

from collections.abc import Callable
from typing import Any

import traitlets

from .part import Part
from .scripted import SturdyWidget, script

MEGABYTES = 10  # a larger message would cut the browser's connection to the kernel


class Upload(SturdyWidget):
    """Calls `take` with the file's bytes and name. Its `owner` shows any error."""

    _esm = script(__package__, "upload.js")
    label = traitlets.Unicode().tag(sync=True)
    accept = traitlets.Unicode().tag(sync=True)
    largest = traitlets.Int(MEGABYTES * 10**6).tag(sync=True)

    def __init__(self, owner: Part, label: str, accept: str, take: Callable[[bytes, str], object]) -> None:
        super().__init__(label=label, accept=accept)
        self._take = take
        self.on_msg(owner.guard(self._hear))

    def _hear(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if not buffers:
            raise ValueError(
                f"{message['name']:.80} is over {MEGABYTES} MB, too large to upload here. "
                "Drag it into JupyterLab's list of files, and open it by its name."
            )
        self._take(bytes(buffers[0]), message["name"])
