"""The quick reference and a station's card, each with a button that prints it."""

from importlib.resources import files
from typing import Any

import traitlets
from anywidget import AnyWidget

from voidnb.course.printed.card import card_page
from voidnb.course.printed.page import page
from voidnb.course.printed.reference import TITLE, sheet_html, sheet_text
from voidnb.widgets.base.output import close_on_rerun, widget_bundle


class Printable(AnyWidget):
    _esm = files(__package__).joinpath("print_button.js").read_text("utf-8")
    sheet = traitlets.Unicode().tag(sync=True)
    page = traitlets.Unicode().tag(sync=True)

    def _repr_mimebundle_(self, **_: object) -> Any:
        return widget_bundle(self, repr(self)) | ({"text/html": self.sheet} if self.sheet else {})


class QuickReference(Printable):
    def __init__(self) -> None:
        super().__init__(sheet=sheet_html(), page=page(TITLE, sheet_html()))
        close_on_rerun(self)

    def __repr__(self) -> str:
        return sheet_text()


class Card(Printable):
    def __init__(self, station: str) -> None:
        super().__init__(page=card_page(station))
        close_on_rerun(self)

    def __repr__(self) -> str:
        return "Print this briefing as one card."
