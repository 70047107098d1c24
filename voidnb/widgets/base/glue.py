"""What ipywidgets' own controls cannot do."""

from pathlib import Path

from voidnb.plots.cards import CSS

from .scripted import SturdyWidget, script


class Glue(SturdyWidget):
    """The stylesheet, the double-click guard and downloads. One serves every part in a kernel."""

    _esm = script(__package__, "glue.js")
    _css = CSS + Path(__file__).with_name("style.css").read_text("utf-8")
    _shared: "Glue | None" = None

    @classmethod
    def shared(cls) -> "Glue":
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls(_dom_classes=["vn-off"])
        return cls._shared

    def download(self, name: str, text: str) -> None:
        self.send({"download": name}, [text.encode()])
