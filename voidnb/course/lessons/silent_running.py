"""Challenges on Silent Running (A11)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import hiding
from voidnb.course.setups import END, first_test, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, US

TEACHES = "A11"

HUSH, REPAIR = vn.SilentRunning(), vn.EmergencyRepairs()
HER_SWEEP = [END, vn.Sweep()]


def _reply_to_our_shot(battle: vn.Battle) -> int:
    battle.do(vn.Fire("Gutrippa", "Macrocannon"), dice=[[2, 1, 3, 2, 1, 3, 2, 1, 3]])
    battle.end_turn()
    return int(first_test(battle, vn.Fire(US, "Big gunz")).dn)


CHALLENGES = (
    Decide(
        title="Order of business",
        question="We are hidden, at velocity 8, and Iron Maw will sweep when our Turn ends. Get past her.",
        battle=scene(REFITTED.but(hidden=True), IRON_MAW.but(x=-4, y=7, velocity=0)),
        aim=hiding(US),
        options=(
            Option(
                "Dash at full power, and go silent after",
                [vn.Move("full"), *HER_SWEEP],
                "A ship that has used full power cannot go silent that Turn, so she sweeps a noisy ship.",
            ),
            Option(
                "Move at half power, then go silent",
                [vn.Move("half"), HUSH, *HER_SWEEP],
                "That is allowed, but by then we are in her sensor range, where a Complication betrays us.",
            ),
            Best("Go silent, then move at half power", [HUSH, vn.Move("half"), *HER_SWEEP]),
        ),
        hint="She is 8 km away now. Where would you like to be when Voss-9 drops the spanner?",
        lesson="Roll while she is too far off to hear it go wrong.",
    ),
    Work(
        title="Just one shot",
        question="We are running silent at +3, with Defence 3. Kesh cannot resist, and fires at Gutrippa "
        "from 5 km. She misses. Gutrippa fires back, at medium range. What is her DN?",
        battle=scene(REFITTED.but(velocity=0, silent=3), GUTRIPPA.but(x=5, heading=270, velocity=0)),
        solve=_reply_to_our_shot,
        answer=3,
        wrong={
            5: "This is medium range for her guns. Only long range adds 2.",
            6: "That was her DN until Kesh fired. Any attack ends the silence, even one that misses.",
        },
        hint="Three things end Silent Running.",
        lesson="An attack ends the silence, hit or miss. Make the first shot count.",
    ),
    Decide(
        title="A little light welding",
        question="We are hidden, 5 km from Iron Maw, with 6 Wounds. Voss-9 would like to go silent and "
        "repair at once. She is not sweeping this Round. Which order is least likely to give us away?",
        battle=scene(REFITTED.but(hidden=True, wounds=6, velocity=0), IRON_MAW.but(x=5, velocity=0)),
        aim=hiding(US),
        options=(
            Option(
                "Both, as a Multi-Action",
                vn.MultiAction((HUSH, REPAIR)),
                "The repair is now at DN 4, and failing it betrays us.",
            ),
            Option("Silent Running", HUSH, "This close, a pass with a Complication betrays us."),
            Best("Emergency Repairs", REPAIR),
        ),
        hint="Hidden and silent are different things. Which of these orders can betray a ship?",
        lesson="A hidden ship stays hidden without being silent. This close, it is going quiet that is loud.",
    ),
)
