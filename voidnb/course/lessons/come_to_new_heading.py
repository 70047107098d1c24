"""Challenges on Come to New Heading (M6)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option, Work
from voidnb.course.scoring import damage_to, ending_on
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import GUTRIPPA, US, VOW

TEACHES = "M6 J2"

MARK = -4, 4, "Clear", 0.5

SHOT, ABOUT = vn.Fire(GUTRIPPA.name, "Macrocannon"), vn.ComeToNewHeading(90, 90)


CHALLENGES = (
    Give(
        title="No dice needed",
        question=(
            "A mine is drifting down our track. We are at velocity 8. Give an order that is certain to end "
            "at the place marked to port."
        ),
        battle=scene(VOW, bodies=[vn.Body("Mine", 0, 6.5)]),
        map_options={"marks": [MARK]},
        hint="The mark is 4 VU ahead and 4 to port. Which manoeuvre turns at that corner even on a failure?",
        lesson="The halfway turn is yours whatever you roll.",
        aim=ending_on(US, MARK),
        kinds=(vn.AdjustBearing, vn.AdjustSpeedAndBearing, vn.ComeToNewHeading),
        start=vn.AdjustBearing("full", -90),
        answer=vn.ComeToNewHeading(-90),
        wrong={
            vn.AdjustBearing("full", -90, turn_after=4): (
                "That is the right track, but it takes 4 Degrees. Choose another order from the menu."
            ),
            vn.ComeToNewHeading(0, -90): (
                "The second turn comes at the end, and only on a pass. Use the first."
            ),
        },
    ),
    Work(
        title="Full power, but no faster",
        question=(
            "We have Speed 8, and are at velocity 2. We Come to New Heading, which takes full power. How "
            "far do we move?"
        ),
        battle=scene(VOW.but(velocity=2)),
        show_map=False,
        hint="Where is all that power going?",
        lesson=(
            "The power goes to the thrusters, and the velocity holds. A slow ship can turn about almost on "
            "the spot."
        ),
        solve=played(ABOUT, [45], US, "velocity"),
        answer=2,
        wrong={
            6: "Any other order at full power would add 4 VU. This one adds nothing.",
            8: "Full power never jumps a ship to its Speed, and here it does not speed it up at all.",
        },
    ),
    Decide(
        title="The gunner's objection",
        question=(
            "Gutrippa is passing down our starboard side. Brandt wants to come about, and Kesh wants her "
            "shot. Which plan does Gutrippa the most harm this Turn?"
        ),
        battle=scene(VOW, GUTRIPPA.but(x=5, y=-2, heading=180)),
        hint="Can the guns dodge the penalty by firing first? If not, which manoeuvres leave them alone?",
        lesson="When the shot is already there, take it, and make do with a gentler turn.",
        aim=damage_to(GUTRIPPA.name),
        options=(
            Option(
                "Fire, then Come to New Heading",
                [SHOT, ABOUT],
                "The penalty cannot be dodged by shooting early.",
            ),
            Option(
                "Come to New Heading, then fire",
                [ABOUT, SHOT],
                "The DN is 2 higher, and a second turn swings the guns off her.",
            ),
            Best("Fire, then Adjust Bearing", [SHOT, vn.AdjustBearing("half", 90)]),
        ),
    ),
)
