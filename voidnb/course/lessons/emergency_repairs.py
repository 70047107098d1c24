"""Challenges on Emergency Repairs (A5), and on packing them into a Multi-Action (T6)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import loss_of
from voidnb.course.setups import END, played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, US

TEACHES = "A5"

REPAIR = vn.EmergencyRepairs()
BRINK = REFITTED.but(wounds=13, velocity=0)
AT_RAIDER, RAIDER_REPLIES = vn.Fire("Gutrippa", "Macrocannon"), [END, vn.Fire(US, "Big gunz")]
AT_CRUISER, CRUISER_REPLIES = vn.Fire("Iron Maw", "Macrocannon"), [END, vn.Fire(US, "Heavy gunz")]

CHALLENGES = (
    Work(
        title="A good day in the engine room",
        question="We have 9 Wounds. Voss-9 rolls 1, 6, 6, 6, 2, 3, 2, and the 1 is on the Wrath die. "
        "How many Wounds are left?",
        battle=scene(REFITTED.but(wounds=9)),
        show_map=False,
        solve=played(REPAIR, [[1, 6, 6, 6, 2, 3, 2]], US, "wounds"),
        answer=6,
        wrong={
            4: "You counted the Icons over the DN. Only whole 6s Shift, and each mends one Wound.",
            5: "You Shifted all three 6s. One has to stay behind to pass the test.",
            7: "You counted the two Shifts, and forgot that the pass mends a Wound too.",
            9: "A Complication does not fail a test. It gives the GM something to think about.",
        },
        hint="How many 6s can you take away, and still have 2 Icons?",
        lesson="One 6 passes the test and the other two Shift, which mends 3 Wounds.",
    ),
    Decide(
        title="Two wrecks",
        question="We have 13 Wounds of 14, and Gutrippa has 10 of her 11. She fires next. Keep us alive.",
        battle=scene(BRINK, GUTRIPPA.but(x=-4, heading=90, velocity=0, wounds=10)),
        aim=loss_of(US),
        options=(
            Option("Repair", [REPAIR, *RAIDER_REPLIES], "That leaves her alive to take her shot."),
            Best("Fire", [AT_RAIDER, *RAIDER_REPLIES]),
            Option(
                "Both, as a Multi-Action",
                [vn.MultiAction((REPAIR, AT_RAIDER)), *RAIDER_REPLIES],
                "The higher DN spoils the one shot that would have saved us.",
            ),
        ),
        hint="How many Wounds does it take to stop her shooting at all?",
        lesson="When you can kill first, the guns are the best repair.",
    ),
    Decide(
        title="The same wreck, a bigger enemy",
        question="We still have 13 Wounds, but this time it is Iron Maw, unhurt, who fires next, from long "
        "range. Keep us alive.",
        battle=scene(BRINK, IRON_MAW.but(x=10, velocity=0)),
        aim=loss_of(US),
        options=(
            Best("Repair", [REPAIR, *CRUISER_REPLIES]),
            Option(
                "Fire", [AT_CRUISER, *CRUISER_REPLIES], "A wounded cruiser shoots as well as a whole one."
            ),
            Option(
                "Both, as a Multi-Action",
                [vn.MultiAction((REPAIR, AT_CRUISER)), *CRUISER_REPLIES],
                "The shot cannot stop her, and it raises the DN of the repair.",
            ),
        ),
        hint="She has 24 Max Wounds. Can any one shot of ours change what she does next?",
        lesson="The next hit could kill us, and we cannot kill first. This is what repairs are for.",
    ),
)
