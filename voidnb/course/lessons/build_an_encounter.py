"""Challenges on laying an ambush."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import hiding
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, MARGIN, VOW

TEACHES = "T8 B3"

LURKER = GUTRIPPA.but(velocity=0, hidden=True, heading=180)
AHEAD, SWEEP = vn.Move("full"), vn.Sweep(via=vn.Move("full"))
SPOTS = "Beside the track, at (2, 4)", "Well ahead, at (0, 13)", "Off to one side, at (7, 4)"


def _rounds_to_the_gate(battle: vn.Battle) -> int:
    while True:
        battle.do(AHEAD)
        if battle.winner:
            return battle.round
        battle.do(END)
        battle.do(END)


CHALLENGES = (
    Decide(
        title="A place to lie in wait",
        question="Your players always Sweep as they go. The Vow will fly 8 VU north from (0, 0), and then "
        "sweep 6 VU round her. Where should Gutrippa wait, to be still hidden afterwards?",
        battle=scene(VOW),
        map_options={"marks": [(2, 4, "(2, 4)"), (0, 13, "(0, 13)"), (7, 4, "(7, 4)")]},
        aim=hiding("Gutrippa"),
        options=(
            Option(
                SPOTS[0],
                SWEEP,
                "The Vow passes within visual range on her way, and lookouts need no roll.",
                scene(VOW, LURKER.but(x=2, y=4)),
            ),
            Option(
                SPOTS[1],
                SWEEP,
                "That is far from where the Vow starts, but the Sweep is made from where she stops.",
                scene(VOW, LURKER.but(y=13)),
            ),
            Best(SPOTS[2], SWEEP, battle=scene(VOW, LURKER.but(x=7, y=4))),
        ),
        hint="Measure from her whole track for the lookouts, and from its end for the Sweep.",
        lesson="Outside the Sweep, and inside her own guns' 9 VU: that narrow band is where ambushes live.",
    ),
    Work(
        title="How long have the Orks got?",
        question="Patient Margin moves first, and makes 4 VU a Turn. She wins by coming within 2 VU of a "
        "point 12 VU ahead. In which Round does she win, if nobody stops her?",
        battle=scene(MARGIN, LURKER.but(x=9, y=9), goals=[vn.Goal("Navy", "reach", (MARGIN.name,), y=12)]),
        solve=_rounds_to_the_gate,
        answer=3,
        wrong={
            2: "After two moves she has made 8 VU, and the edge of the circle is at 10.",
            4: "She need only touch the circle, and she wins the moment that she does.",
        },
        hint="The goal is a circle. How far away is its near edge?",
        lesson="So the Orks get just two Turns. A goal's distance is the clock on your whole encounter.",
    ),
)
