"""The helm's briefing."""

import voidnb as vn
from voidnb.course.challenges import Give
from voidnb.course.scoring import ending_on
from voidnb.course.setups import scene
from voidnb.course.story.ships import US, VOW

TEACHES = "G1 G4 D1 D2 D3 D5 T5 T8 M1 M2 M3 M4 M5 M6 A6 B2"
MARK = -1, 5, "Rendezvous", 0.5

CHALLENGES = (
    Give(
        title="Make the rendezvous",
        question="We are at velocity 8, and the mark is 5 VU ahead and 1 to port. Give the order with the "
        "best chance of ending on it.",
        battle=scene(VOW),
        map_options={"marks": [MARK]},
        hint="That is 6 VU in all. Which power moves us that far?",
        lesson="The power sets how far you go, and Turn after stops a good roll from turning you too soon.",
        aim=ending_on(US, MARK),
        kinds=(vn.Move, vn.AdjustBearing, vn.AdjustSpeed, vn.AdjustSpeedAndBearing, vn.ComeToNewHeading),
        start=vn.Move("full"),
        answer=vn.AdjustBearing("half", -90, turn_after=5),
        wrong={
            vn.Move("half", -90): "The distance is right, but a basic move turns only at its end.",
            vn.AdjustBearing("half", -90): "More than 1 Degree would turn us too soon. Set Turn after.",
        },
    ),
)
