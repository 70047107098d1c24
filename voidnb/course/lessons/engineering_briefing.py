"""The engineer's briefing."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import harm_to
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, US, VOW

TEACHES = "D3 D4 D5 D6 D10 T1 T2 T4 T6 A5 A7 A11 A12"
SHOT, SHIELDED = vn.Fire(US, "Big gunz"), vn.Fire(US, "Big gunz", vn.HardenShields())
REPAIRS = vn.EmergencyRepairs()

CHALLENGES = (
    Decide(
        title="Mend or shield?",
        question="We have 5 Wounds, and Gutrippa will fire when our Turn ends. The Combat Action and the "
        "Reflexive Action are both yours. What leaves us least hurt?",
        battle=scene(VOW.but(wounds=5, velocity=0), GUTRIPPA.but(x=5, heading=270)),
        aim=harm_to(US),
        options=(
            Option("Harden Shields now", [vn.HardenShields(), END, SHOT], "That mends nothing."),
            Best("Repair now, and harden when she fires", [REPAIRS, END, SHIELDED]),
            Option(
                "Both now, as a Multi-Action",
                [vn.MultiAction(REPAIRS, vn.HardenShields()), END, SHOT],
                "That adds 2 to both DNs, and leaves the Reflexive Action unused.",
            ),
        ),
        hint="Which of the two jobs can the Reflexive Action pay for?",
        lesson="Shields can wait for the shot, so you get both jobs with no penalty.",
    ),
)
