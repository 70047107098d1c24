import voidnb as vn

from ..puzzles import Aim, Decide, Give, Option, Work
from ..story import GUTRIPPA, VOW

US = VOW.name
SHOT, ABOUT = vn.Fire(GUTRIPPA.name, "Macrocannon"), vn.ComeToNewHeading(90, 90)


def _distance_flown(battle: vn.Battle) -> int:
    battle.do(ABOUT)
    return int(battle[US].velocity)


CHALLENGES = (
    Give(
        title="No dice needed",
        question=(
            "A mine is drifting down our track. We are at velocity 8. Give an order that is certain to end "
            "at the place marked to port."
        ),
        battle=lambda: vn.Battle([VOW], bodies=[vn.Body("Mine", 0, 6.5)], seed=1),
        map_options={"marks": [(-4, 4, "Clear", 0.5)]},
        hint="The mark is 4 VU ahead and 4 to port. Which manoeuvre turns at that corner even on a failure?",
        lesson="The halfway turn is yours whatever you roll.",
        aim=Aim("the chance of ending there", lambda b: abs(complex(b[US].x + 4, b[US].y - 4)) <= 0.5),
        kinds=(vn.AdjustBearing, vn.AdjustSpeedAndBearing, vn.ComeToNewHeading),
        start=vn.AdjustBearing("full", -90),
        answer=vn.ComeToNewHeading(-90),
        wrong={
            vn.AdjustBearing(
                "full", -90, turn_after=4
            ): "That is the right track, but it takes 4 Degrees. Choose another order from the menu.",
            vn.ComeToNewHeading(
                0, -90
            ): "The second turn comes at the end, and only on a pass. Use the first.",
        },
    ),
    Work(
        title="Full power, but no faster",
        question=(
            "We have Speed 8, and are at velocity 2. We Come to New Heading, which takes full power. How "
            "far do we move?"
        ),
        battle=lambda: vn.Battle([VOW.but(velocity=2)], seed=1),
        show_map=False,
        hint="Where is all that power going?",
        lesson=(
            "The power goes to the thrusters, and the velocity holds. A slow ship can turn about almost on "
            "the spot."
        ),
        solve=_distance_flown,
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
        battle=lambda: vn.Battle([VOW, GUTRIPPA.but(x=5, y=-2, heading=180)], seed=1),
        hint="Can the guns dodge the penalty by firing first? If not, which manoeuvres leave them alone?",
        lesson="When the shot is already there, take it, and make do with a gentler turn.",
        aim=Aim("the Wounds dealt", lambda b: b[GUTRIPPA.name].wounds),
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
            Option("Fire, then Adjust Bearing", [SHOT, vn.AdjustBearing("half", 90)]),
        ),
        answer="Fire, then Adjust Bearing",
    ),
)
