"""Challenges on Adjust Speed (M4)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option, Work
from voidnb.course.scoring import Aim, clear_shot
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import GUTRIPPA, MARGIN, US, VOW

TEACHES = "M4"

CHALLENGES = (
    Work(
        title="Flat out",
        question=(
            "We have Speed 8, and are at velocity 2. Brandt orders full power and all the speed that he can "
            "get. He earns 5 Degrees. What is our velocity?"
        ),
        battle=scene(VOW.but(velocity=2)),
        show_map=False,
        hint="First the basic move's change, then the Degrees. Is there a ceiling?",
        lesson=(
            "Full power takes us to 6 and two Degrees to 8. The other three are wasted: the test gets us to "
            "our Speed sooner, and never past it."
        ),
        solve=played(vn.AdjustSpeed("full", 5), [20], US, "velocity"),
        answer=8,
        wrong={
            6: "That is the basic move alone. The Degrees come on top.",
            7: "You added the Degrees, and forgot the 4 VU that full power gives for nothing.",
            11: "The sum is right, but no roll lifts a ship above its power setting's limit.",
        },
    ),
    Give(
        title="Come alongside",
        question=(
            "Patient Margin has broken down 3 VU ahead, and we are at velocity 6. Give the order with the "
            "best chance of ending this Turn level with her."
        ),
        battle=scene(VOW.but(velocity=6), MARGIN.but(x=1, y=3, velocity=0)),
        hint="See what velocity each power gives for nothing. Then ask for just the difference.",
        lesson=(
            "Half power gives 4, so we need only one Degree. Asking for no more makes every pass the right "
            "one."
        ),
        aim=Aim("the chance of ending level with her", lambda b: b[US].y == 3),
        start=vn.AdjustSpeed("full", 0),
        answer=vn.AdjustSpeed("half", -1),
        wrong={
            vn.AdjustSpeed("half", -3): (
                "The change counts from 4, which half power gives. A good roll now stops us short."
            ),
            vn.AdjustSpeed("full", -5): "Full power first speeds us up to 8, and the Degrees must undo that.",
        },
    ),
    Decide(
        title="From a standing start",
        question=(
            "We are stopped, and Gutrippa is making off, 17 VU away. The Macrocannon reaches 12. Which "
            "order is likeliest to give Kesh a shot this Turn?"
        ),
        battle=scene(VOW.but(velocity=0), GUTRIPPA.but(y=17)),
        hint="We need 5 VU. How many does each power give before any roll?",
        lesson="Adjust Speed is the same test at either power, so take the one that pulls your way.",
        aim=clear_shot(vn.Fire(GUTRIPPA.name, "Macrocannon")),
        options=(
            Option(
                "Basic move at full power, then turn", vn.Move("full", 90), "From rest, that is only 4 VU."
            ),
            Option(
                "Adjust Speed at half power, +3, then turn",
                vn.AdjustSpeed("half", 3, 90),
                "Half power can never take us above 4.",
            ),
            Best("Adjust Speed at full power, +1, then turn", vn.AdjustSpeed("full", 1, 90)),
        ),
    ),
)
