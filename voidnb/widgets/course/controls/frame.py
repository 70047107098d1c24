"""The box round a lesson's widget, and its layout."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any

from voidnb.plots.cards import escape
from voidnb.plots.cards.markup import tag
from voidnb.widgets.base.elements import Column, Html, Row
from voidnb.widgets.base.part import Part

STYLE = f"<style>{files(__package__).joinpath('frame.css').read_text('utf-8')}</style>"


def heading(text: str) -> Html:
    return Html(tag("div", "vn heading", escape(text)))


def lines_html(lines: Iterable[str]) -> str:
    """A note of several lines."""
    return tag("div", "vn note info", "<br>".join(map(escape, lines)))


def beside(pictures: Sequence[Any], controls: Sequence[Any]) -> Row:
    """Pictures on the left, and controls on the right or, on a narrow screen, below."""
    return Row(
        Column(*pictures, classes="vn-pictures"), Column(*controls, classes="vn-beside"), classes="vn-split"
    )


class LessonPart(Part):
    def __init__(self, classes: str) -> None:
        super().__init__(classes=f"vn-lesson {classes}")

    def hold(self, *children: Any) -> None:
        self.children = (Html(STYLE, "vn-off"), *children)
