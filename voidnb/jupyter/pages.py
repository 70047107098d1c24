"""Screens with no notebook in sight: the extension's tabs, and the Voilà pages that players' links open."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs

import ipywidgets as ipw

from voidnb.api import View
from voidnb.api.opening import load, scenario
from voidnb.battle.battle import BaseBattle
from voidnb.files import sharing
from voidnb.files.catalogue import scenarios
from voidnb.plots.cards import briefing_html, note_html
from voidnb.widgets.base.elements import Button, Column, Html, Row, Select
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.base.part import Part
from voidnb.widgets.bridge import Bridge
from voidnb.widgets.editors import ScenarioEditor


class Page(Part):
    """Shows what `build` makes, or else why it could not."""

    def __init__(self, build: Callable[["Page"], ipw.Widget], advice: str = "") -> None:
        super().__init__()
        self.body, self._build, self._advice = Column(), build, advice
        self.children = (self.body,)
        self.rebuild()

    def rebuild(self) -> None:
        try:
            self.body.fill(self._build(self))
        except ValueError as error:
            again = Button("Try again", self.guard(self.rebuild), "vn-start")
            self.body.fill(Html(note_html(str(error), "bad")), Html(self._advice), again)


def _against_the_computer(battle: BaseBattle, side: str) -> Bridge:
    view = View(battle, side, solo=True)
    for other in battle.sides:
        if other != side and other not in battle.captains:
            battle.hand_over(other)
    if battle.captains:
        view.run_enemy_turns()  # so that the page opens on the player's own Turn
    return Bridge(view)


def play(path: str, side: str) -> Page:
    """A scenario file, to play as one side against the computer."""
    return Page(lambda _: _against_the_computer(load(path), side))


def play_link() -> Page:
    """The scenario in the player link that opened this Voilà page."""

    def build(_: Page) -> ipw.Widget:
        # The query also holds the server's token, so no message may quote it.
        packed = parse_qs(os.environ.get("QUERY_STRING", "")).get("battle")
        if not packed:
            raise ValueError("This page opens a player link, and was opened without one. Ask your GM for it.")
        return _against_the_computer(*sharing.unpack(packed[0]))

    return Page(build)


class _Chooser(Column):
    """A stock scenario, and who flies what."""

    def __init__(self, page: Page) -> None:
        self._page, self._briefing, self._map = page, Html(classes="vn-narrow"), FigureView()
        self.scenario = Select("Battle", page.guard(self._choose), "vn-narrow")
        self.scenario.offer([(title, name) for name, title in scenarios().items()], "duel")
        self.side = Select("You fly", page.guard(self._preview), "vn-narrow")
        start = Row(Button("Start the battle", page.guard(self._start), "vn-primary"))
        yours = Html("To fight a scenario of your own, double-click its .void file.", "vn-aside")
        super().__init__(self.scenario, self.side, start, yours, self._briefing, self._map)
        self._choose()

    def _choose(self) -> None:
        self._battle = scenario(self.scenario.chosen)
        sides = [(f"{side}, against the computer", side) for side in self._battle.sides]
        self.side.offer([*sides, ("Every side, as the GM", None)], ... if self.side.choices else sides[0][1])
        self._preview()

    def _preview(self) -> None:
        table = self._battle.view(self.side.chosen) if self.side.chosen else self._battle
        self._briefing.value = briefing_html(table)
        self._map.show(table.plot(height=420))

    def _start(self) -> None:
        battle, side = self._battle, self.side.chosen
        self._page.body.fill(_against_the_computer(battle, side) if side else Bridge(battle))


@cache
def tab(kind: str, path: str = "") -> Page:
    """What the extension shows in a tab: a "battle" or a "scenario" to edit, from a file or new.

    A tab has a kernel to itself, so after a browser reload it gets the same page back.
    """
    if not path:
        return Page(_Chooser if kind == "battle" else lambda _: ScenarioEditor())
    file = Path(path).absolute()
    os.chdir(file.parent)  # where the bridge's Save and Open look
    return Page(
        lambda _: Bridge(load(file)) if kind == "battle" else ScenarioEditor(file.name),
        advice="To mend it, right-click the file and choose Open With ▸ Editor.",
    )
