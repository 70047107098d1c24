"""Challenges on Adjust Bearing (M3)."""

import voidnb as vn
from voidnb.course.challenges import Give, Work
from voidnb.course.scoring import ending_on
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import US, VOW

TEACHES = "M2 M3"

MARK = 2, 4, "Lifepod", 0.5


def _heading_after_failure(battle: vn.Battle) -> str:
    battle.do(vn.AdjustBearing("full", 90), dice=[97])
    return f"{battle[US].y:g} VU north, heading {'east' if battle[US].heading == 90 else 'north'}"


CHALLENGES = (
    Work(
        title="A bad roll",
        question=(
            "Heading north at velocity 8, Brandt tries to Adjust Bearing 90° to starboard at full power. He "
            "rolls 97. Where does that leave us?"
        ),
        battle=scene(VOW),
        show_map=False,
        hint="What could we have done with no test at all?",
        lesson="A failure is a basic move, and a basic move may end with a turn.",
        solve=_heading_after_failure,
        answer="8 VU north, heading east",
        wrong={
            "8 VU north, heading north": "The test decides when the ship turns, not whether.",
            "4 VU north, heading east": "Only Come to New Heading turns halfway on a failure.",
        },
    ),
    Work(
        title="A very good roll",
        question="At velocity 4 and half power, Brandt earns 7 Degrees. How far must we run before the turn?",
        battle=scene(VOW.but(velocity=4, power="half")),
        show_map=False,
        hint="However good the roll, there is a least distance, and it depends on the power.",
        lesson="Three Degrees would have done as much. The rest are wasted.",
        solve=played(vn.AdjustBearing("half", -90), [5], US, "y"),
        answer=1,
        wrong={
            0: "No roll lets a ship pivot before it has moved.",
            2: "That is the least run at full power. Half power allows a tighter turn.",
            3: "Each Degree brings the turn 1 VU earlier, not just the first.",
        },
    ),
    Give(
        title="Pick up the pod",
        question=(
            "Gutrippa has shot up a picket boat, and its lifepod is adrift to starboard. Give the order "
            "with the best chance of ending on it."
        ),
        battle=scene(VOW),
        map_options={"marks": [MARK]},
        hint=(
            "The pod is 4 VU ahead and 2 to the right. Which power moves us that far in all? Then use Turn "
            "after, so that a good roll cannot turn us too soon."
        ),
        lesson="Name the turning point, and every roll that is good enough gives the same result.",
        aim=ending_on(US, MARK),
        start=vn.AdjustBearing("full", 90),
        answer=vn.AdjustBearing("half", 90, turn_after=4),
        wrong={
            vn.AdjustBearing("half", 90): (
                "This needs exactly 2 Degrees, as more would turn us too soon. Set Turn after."
            ),
            vn.AdjustBearing("full", 90, turn_after=4): (
                "The corner is right, but full power carries us 8 VU in all, and past the pod."
            ),
        },
    ),
)
