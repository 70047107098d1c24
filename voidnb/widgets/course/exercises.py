"""Each of the course's screens, as one widget."""

from collections.abc import Iterable
from typing import Any

from voidnb.api import Battle
from voidnb.battle.perspective import Perspective
from voidnb.course.printed.reference import sheet_html
from voidnb.course.scoring import Aim
from voidnb.course.screens.challenge import ChallengeScreen
from voidnb.course.screens.drill import DrillScreen
from voidnb.course.screens.first_flight import FirstFlightScreen
from voidnb.course.screens.puzzles import PuzzlesScreen
from voidnb.course.screens.roller import RollerScreen
from voidnb.course.screens.still import CardScreen, PictureScreen, ReferenceScreen
from voidnb.hosts.output import S, ScreenWidget, display
from voidnb.plots.cards import escape
from voidnb.rules.orders import Order


class _Worded(ScreenWidget[S]):
    """A saved lesson keeps its `words` as well as its picture, to be read where there is no kernel."""

    def __init__(self, screen: S, words: str) -> None:
        super().__init__(screen)
        self._words = words

    def _ipython_display_(self) -> None:
        bundle = self._repr_mimebundle_() | {"text/html": self._words}
        picture = [{"image/png": bundle.pop("image/png")}] if "image/png" in bundle else []
        display(bundle, *picture, raw=True)  # type: ignore[no-untyped-call]


def challenge(lesson: str, number: int) -> ScreenWidget[ChallengeScreen]:
    """One of a lesson's challenges, counted from 1."""
    screen = ChallengeScreen(lesson, number)
    return _Worded(screen, f"<h4>{escape(screen.title)}</h4><p>{escape(screen.challenge.question)}</p>")


def first_flight(seed: int | None = None) -> ScreenWidget[FirstFlightScreen]:
    """A bridge with the helm alone, and advice on each of the five manoeuvres in turn."""
    return ScreenWidget(FirstFlightScreen(seed))


def puzzles() -> ScreenWidget[PuzzlesScreen]:
    """The ten helm puzzles."""
    screen = PuzzlesScreen()
    return _Worded(screen, "".join(f"<p>{escape(line)}</p>" for line in screen.summary().splitlines()))


def roller(
    battle: Battle,
    order: Order,
    vary: Iterable[str] = (),
    tally: Aim | None = None,
    kinds: Iterable[type[Order]] = (),
    seed: int | None = None,
    **map_options: Any,
) -> ScreenWidget[RollerScreen]:
    """One order, to change and roll as often as you like. The battle itself is left alone."""
    return ScreenWidget(RollerScreen(battle, order, vary, tally, kinds, seed, **map_options))


def drill(*about: object, seed: int | None = None) -> ScreenWidget[DrillScreen]:
    """Questions on some rules, or on a battle's own actions. With neither, on what you have been taught."""
    return ScreenWidget(DrillScreen(*about, seed=seed))


def picture(battle: Perspective, order: Order | None = None, **options: Any) -> ScreenWidget[PictureScreen]:
    """The map as it is now. It takes the options of `battle.plot`."""
    return ScreenWidget(PictureScreen(battle, order, **options))


def quick_reference() -> ScreenWidget[ReferenceScreen]:
    return _Worded(ReferenceScreen(), sheet_html())


def card(station: str) -> ScreenWidget[CardScreen]:
    """A button that prints a station's briefing."""
    return ScreenWidget(CardScreen(station))
