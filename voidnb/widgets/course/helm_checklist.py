"""The first flight: a bridge with the helm alone, under a list of the five manoeuvres that ticks itself."""

from typing import Any

from voidnb.api import Battle
from voidnb.course.story.ships import VOW
from voidnb.plots.cards import note_html
from voidnb.plots.cards.markup import tag
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
)
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Html
from voidnb.widgets.base.part import Part
from voidnb.widgets.bridge import Bridge

COACHING: dict[type[Manoeuvre], str] = {
    Move: "Drag Turn to either side, and watch the map. Then press the blue button.",
    AdjustBearing: "Set a Turn. Each track on the map is one result: a better roll turns us sooner.",
    AdjustSpeed: "Drag “Change by” to the left to brake, or to the right to speed up. Then roll.",
    AdjustSpeedAndBearing: "Set “Change by” and Turn. The test is harder, but it counts for both.",
    ComeToNewHeading: "Set both turns. We get the first whatever happens, and the second on a pass.",
}
FLYING = ("name", "hull", "side", "speed", "manoeuvrability", "pilot")


def _chip(title: str, done: bool) -> str:
    return tag("span", "chip good", f"✓ {title}") if done else tag("span", "chip", f"○ {title}")


class FirstFlight(Part):
    """A failed test counts: the point is to have given each order once."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        ship = Ship(**{name: getattr(VOW, name) for name in FLYING}, velocity=4)
        self.battle = Battle([ship], seed, Rulings(actions=False))
        self._list = Html()
        self.bridge = Bridge(self.battle, autosave=False)
        self.children = (self._list, self.bridge)
        self.follow(self.battle, self._redraw)
        self._redraw()

    @property
    def flown(self) -> list[type[Manoeuvre]]:
        given = {type(step.order) for step in self.battle.steps}
        return [kind for kind in COACHING if kind in given]

    @property
    def advice(self) -> str:
        kind = next((kind for kind in COACHING if kind not in self.flown), None)
        if kind is None:
            return "That is all five. Fly on if you like, or scroll down for a fight."
        if not self.battle.active.movement:
            return "A ship has one manoeuvre a Turn. Press End Turn, at the top right."
        return f"Choose {kind.title} from the Order menu. {COACHING[kind]}"

    def _redraw(self) -> None:
        flown = self.flown
        chips = " ".join(_chip(kind.title, kind in flown) for kind in COACHING)
        advice = note_html(self.advice, "good" if len(flown) == len(COACHING) else "info")
        self._list.value = tag("div", "vn fleet", chips, style="margin-bottom: 6px") + advice

    def summary(self) -> str:
        return f"First flight: {len(self.flown)} of {len(COACHING)} flown. {self.advice}\n{self.bridge!r}"

    def picture(self) -> Any:
        return self.bridge.picture()
