"""The GM's briefing."""

from collections.abc import Callable

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import hiding
from voidnb.course.setups import scene
from voidnb.course.story.ships import SKAB, VOW

TEACHES = "G2 G3 D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 T1 T2 T4 T6 T7 T8 T9 T10 A12 B1 B2 B3 B4"


AHEAD = vn.Move("full")


def _waiting(x: float, y: float) -> Callable[[], vn.Battle]:
    return scene(VOW, SKAB.but(x=x, y=y, velocity=0, hidden=True))


CHALLENGES = (
    Decide(
        title="Lie in wait",
        question="The Vow will fly 8 VU north, with no Sweep. Where can Skab wait, and stay hidden?",
        battle=scene(VOW),
        aim=hiding("Skab"),
        options=(
            Option(
                "3 VU east of the middle of her path",
                AHEAD,
                "Passing at exactly 3 km is enough.",
                _waiting(3, 4),
            ),
            Best("4 VU east of the middle of her path", AHEAD, battle=_waiting(4, 4)),
            Option("10 VU ahead of her", AHEAD, "She ends her move 2 VU away.", _waiting(0, 10)),
        ),
        hint="Lookouts watch all along the path, and a boundary counts as within.",
        lesson="Keep an ambush more than 3 km from every point of the players' path.",
    ),
)
