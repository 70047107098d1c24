"""Challenges on Adjust Speed and Bearing (M5)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option, Work
from voidnb.course.scoring import Aim, ending_on
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import MARGIN, US, VOW

TEACHES = "M5"

MARK = -2, 3, "Our station", 0.5


CHALLENGES = (
    Work(
        title="Faster and sooner",
        question=(
            "From velocity 2, Brandt orders full power, 2 VU of extra speed and a turn. He earns 2 Degrees. "
            "How far do we run before turning?"
        ),
        battle=scene(VOW.but(velocity=2)),
        show_map=False,
        hint="Settle the velocity first. Then count back from the end of that longer move.",
        lesson=(
            "The move grows from 6 to 8, and the turn comes 2 before its end. When you speed up, the corner "
            "stays where it was, and the Degrees lengthen the second leg."
        ),
        solve=played(vn.AdjustSpeedAndBearing("full", 2, 90), [35], US, "y"),
        answer=6,
        wrong={
            4: "You counted back from 6. The extra speed is settled first, and makes the move 8.",
            7: "The Degrees are not shared out. Both count for the speed, and both for the turn.",
            8: "That is the whole move. The same Degrees also bring the turn forward.",
        },
    ),
    Decide(
        title="Is it worth it?",
        question=(
            "We are at velocity 8, and the next bend is gentler: we must turn after no more than 5 VU. "
            "Which order is likeliest to make it?"
        ),
        battle=scene(VOW),
        map_options={"marks": [(0, 5, "Turn by here")]},
        hint="Half power makes the move 6. How many Degrees does each order need after that?",
        lesson="When a bare pass is enough, take the easier test.",
        aim=Aim("the chance of turning in time", lambda b: b[US].y <= 5),
        options=(
            Option(
                "Adjust Speed and Bearing, at half power",
                vn.AdjustSpeedAndBearing("half", -2, 90),
                "One Degree would do, so we are paying −10 for nothing.",
            ),
            Best("Adjust Bearing, at half power", vn.AdjustBearing("half", 90)),
            Option(
                "Adjust Speed and Bearing, at full power",
                vn.AdjustSpeedAndBearing("full", -2, 90),
                "This needs two Degrees, and on the hardest test.",
            ),
        ),
    ),
    Give(
        title="Tuck in",
        question=(
            "Our station is 3 VU ahead and 2 to port, beside Patient Margin. We are at velocity 8. Give the "
            "order with the best chance of ending on it."
        ),
        battle=scene(VOW, MARGIN.but(x=-2, y=5, heading=270)),
        map_options={"marks": [MARK]},
        hint="The two legs add up to the velocity that you need. Set Turn after to the first leg.",
        lesson="Add the legs to find the velocity, ask for exactly that, and name the corner.",
        aim=ending_on(US, MARK),
        start=vn.AdjustSpeedAndBearing("full", 0, -90),
        answer=vn.AdjustSpeedAndBearing("half", -1, -90, turn_after=3),
        wrong={
            vn.AdjustSpeedAndBearing("half", -1, -90): (
                "Exactly 2 Degrees will do it, but more would turn us too soon. Set Turn after."
            ),
            vn.AdjustSpeedAndBearing("half", -3, -90, turn_after=3): (
                "Half power has already slowed us to 6. We need 5, so ask for only 1 less."
            ),
        },
    ),
)
