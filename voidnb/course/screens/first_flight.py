"""The first flight: a bridge with the helm alone, under a list of the five manoeuvres that ticks itself."""

from typing import Any

from voidnb.api import Battle
from voidnb.course import progress
from voidnb.course.story.ships import VOW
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
from voidnb.screens.base import Node, Screen, column, follow, note, row, text
from voidnb.screens.base.nodes import Tone
from voidnb.screens.bridge import Bridge
from voidnb.screens.parts.helm_icons import HELM_TILES

from .parts import progress_so_far

KEY = "first-flight"
COACHING: dict[type[Manoeuvre], str] = {
    Move: "Drag Turn to either side, and watch the map. Then press the blue button.",
    AdjustBearing: "Set a Turn. Each track on the map is one result: a better roll turns us sooner.",
    AdjustSpeed: "Drag “Change by” to the left to brake, or to the right to speed up. Then roll.",
    AdjustSpeedAndBearing: "Set “Change by” and Turn. The test is harder, but it counts for both.",
    ComeToNewHeading: "Set both turns. We get the first whatever happens, and the second on a pass.",
}
FLYING = ("name", "hull", "side", "speed", "manoeuvrability", "pilot")


class FirstFlightScreen(Screen):
    """A failed test counts: the point is to have given each order once."""

    def __init__(self, seed: int | None = None) -> None:
        ship = Ship(**{name: getattr(VOW, name) for name in FLYING}, velocity=4)
        self.battle = Battle([ship], seed, Rulings(actions=False), title="First flight")
        self.bridge = Bridge(self.battle, autosave=False)
        kept = progress_so_far().answers.get(KEY, progress.Answer()).given
        self.flown = {kind for kind in COACHING if isinstance(kept, list) and kind.__name__ in kept}
        self._trouble = ""
        self._stop = self.battle.watch(self._tick)

    def _tick(self) -> None:
        given = {type(step.order) for step in self.battle.steps}
        if fresh := {kind for kind in COACHING if kind in given} - self.flown:
            self.flown |= fresh
            try:
                with progress.changing() as kept:
                    kept.answer(
                        KEY, sorted(kind.__name__ for kind in self.flown), len(self.flown) == len(COACHING)
                    )
            except ValueError as refusal:  # the order itself has been played
                self._trouble = str(refusal)

    @property
    def advice(self) -> str:
        kind = next((kind for kind in COACHING if kind not in self.flown), None)
        if kind is None:
            return "That is all five. Fly on if you like, or scroll down for a fight."
        if not self.battle.active.movement:
            return "A ship has one manoeuvre a Turn. Press End Turn, beside her name."
        return f"{kind.title}: under Helm, choose “{HELM_TILES[kind][0]}”. {COACHING[kind]}"

    def describe(self) -> Node:
        follow(self.battle)
        chips = (
            text(f"✓ {kind.title}", "chip good") if kind in self.flown else text(f"○ {kind.title}", "chip")
            for kind in COACHING
        )
        tone: Tone = "good" if len(self.flown) == len(COACHING) else "info"
        return column(
            row(*chips),
            note(self.advice, tone),
            note(self._trouble, "bad"),
            self.bridge,
            classes="first-flight",
        )

    def summary(self) -> str:
        return f"First flight: {', '.join(kind.title for kind in COACHING)}.\n{self.bridge.summary()}"

    def picture(self) -> Any:
        return self.bridge.picture()

    def close(self) -> None:
        self._stop()
        self.bridge.close()
