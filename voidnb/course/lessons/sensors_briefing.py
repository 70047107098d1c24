"""The sensor officer's briefing."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import finding
from voidnb.course.setups import scene
from voidnb.course.story.ships import GUTRIPPA, VOW

TEACHES = "D3 D4 D5 D6 T1 T2 T4 T6 A3 A8 B3 B4"

CHALLENGES = (
    Decide(
        title="A smudge on the plot",
        question="We are at rest. You think that a raider is hiding at the mark, 9 km to the east. What is "
        "likeliest to find her this Turn?",
        battle=scene(VOW.but(velocity=0), GUTRIPPA.but(x=9, velocity=0, hidden=True)),
        side="Navy",
        map_options={"marks": [(9, 0, "Smudge", 1)]},
        aim=finding("Gutrippa"),
        options=(
            Option("Sweep round the ship", vn.Sweep(), "That covers only 6 km."),
            Best("Sweep round the mark", vn.Sweep(at=(9, 0))),
            Option("Launch a probe", vn.LaunchProbe(), "A probe does nothing until our next Turn."),
        ),
        hint="How far away can a Sweep's point be?",
        lesson="A narrow Sweep reaches twice as far as a scan, if you know where to look.",
    ),
)
