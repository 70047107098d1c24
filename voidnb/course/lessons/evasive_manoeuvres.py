"""Challenges on Evasive Manoeuvres (A6)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import harm_to, loss_of
from voidnb.course.setups import END, first_test, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, SKAB, US

TEACHES = "A6"

EVADE, HARDEN = vn.EvasiveManoeuvres(), vn.HardenShields()
SMALL, BIG = vn.Fire(US, "Big gunz"), vn.Fire(US, "Heavy gunz")
RUNNING = REFITTED.but(y=-8)


def _second_shot(battle: vn.Battle) -> int:
    battle.do(SMALL.but(reaction=EVADE), dice=[[5, 6, 6, 6, 1, 2, 3], [2, 1, 3, 2, 1, 3]])
    battle.end_turn()
    return int(first_test(battle, SMALL).dn)


CHALLENGES = (
    Work(
        title="Still jinking",
        question="Gutrippa fires, and Brandt evades with 5, 6, 6, 6 and three blanks. Then Skab takes her "
        "Turn, and fires from medium range. Our Defence is 3. What is Skab's DN?",
        battle=scene(
            RUNNING,
            GUTRIPPA.but(x=-5, heading=90, velocity=0),
            SKAB.but(x=5, heading=270, velocity=0),
            after=[END],
        ),
        solve=_second_shot,
        answer=6,
        wrong={
            3: "The bonus is not spent on one shot. It lasts until our next Turn.",
            4: "The pass gives 1, and each Shift gives 1 more.",
            7: "Only two of the 6s can Shift. The third is needed to reach DN 3.",
        },
        hint="Count his Shifts against DN 3, and check how long the bonus lasts.",
        lesson="A pass and two Shifts make +3, against everyone, until our Turn starts.",
    ),
    Decide(
        title="At the convoy's pace",
        question="We spent our last Turn at half power, beside the grain ships. Iron Maw fires from long "
        "range. How do we answer?",
        battle=scene(
            REFITTED.but(y=-4, power="half", velocity=4), IRON_MAW.but(x=10, velocity=0), after=[END]
        ),
        aim=harm_to(US),
        options=(
            Option("Evade", BIG.but(reaction=EVADE), "The time to think of this was last Turn."),
            Best("Harden the shields", BIG.but(reaction=HARDEN)),
            Option(
                "Raise a Point Defence screen",
                BIG.but(reaction=vn.PointDefenceScreen()),
                "A screen stops torpedoes and bombers, but not shells.",
            ),
        ),
        hint="There are two lines of small print. One is about the Turn before.",
        lesson="Half power gives up the right to evade. If you expect to be shot at, keep the engines lit.",
    ),
    Decide(
        title="No tomorrow",
        question="We have 13 Wounds of 14, and are at full power. Iron Maw fires from long range. On our "
        "next Turn we mean to jump to the warp, which needs no Movement. Live until then.",
        battle=scene(RUNNING.but(wounds=13), IRON_MAW.but(x=-9, velocity=0), after=[END]),
        aim=loss_of(US),
        options=(
            Best("Evade", BIG.but(reaction=EVADE)),
            Option(
                "Harden the shields",
                BIG.but(reaction=HARDEN),
                "Shields make a hit smaller, but even a small hit would finish us.",
            ),
            Option(
                "Keep the reaction", BIG, "It comes back when our Turn starts, so there is nothing to save."
            ),
        ),
        hint="Do we need a smaller hit, or no hit? And do we need our next move?",
        lesson="When only a miss will do, and the next move does not matter, let Brandt show off.",
    ),
)
