"""Challenges on Deep Scans and Sweeps (A3)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option, Work
from voidnb.course.scoring import damage_to, finding
from voidnb.course.setups import first_test, scene
from voidnb.course.story.ships import IRON_MAW, REFITTED, SKAB

TEACHES = "A3 B4"

CREWED = REFITTED.but(officers=("Pell", "Kesh"))
SCAN, CANNON = vn.DeepScan("Skab"), vn.Fire("Skab", "Macrocannon")


def _dice_after_the_scan(battle: vn.Battle) -> int:
    battle.do(SCAN.but(learn=1), dice=[[5, 6, 6, 6, 1, 2, 3]])
    return int(first_test(battle, CANNON).dice)


CHALLENGES = (
    Work(
        title="Facts or dice",
        question="Pell scans Skab (Defence 3), rolls 5, 6, 6, 6 and three blanks, and spends one Shift to "
        "learn her Max Wounds. Kesh, who has 9 dice, then fires at medium range. How many does she roll?",
        battle=scene(CREWED, SKAB.but(x=5)),
        side="Navy",
        solve=_dice_after_the_scan,
        answer=11,
        wrong={
            9: "A successful scan always gives a die, whatever the Shifts are spent on.",
            10: "There were two Shifts, and only one went on a fact.",
            12: "A Shift buys a fact or a die, and not both.",
        },
        hint="The pass gives one die. How many Shifts are there, and how many are left?",
        lesson="One die for the pass, and one for the Shift that was left.",
    ),
    Decide(
        title="Short-handed",
        question="Pell is in the infirmary, so we have only one Combat Action. Skab is alone, at 5 km, and "
        "we mean to hit her as hard as we can this Turn, whatever a scan might say.",
        battle=scene(REFITTED, SKAB.but(x=-5)),
        side="Navy",
        aim=damage_to("Skab"),
        options=(
            Option(
                "Scan and fire, as a Multi-Action",
                vn.MultiAction((SCAN, CANNON)),
                "It costs 2 on the DN to win, at best, a die or two.",
            ),
            Option("Scan now, to help next Round's shot", SCAN, "The bonus is gone when this Round ends."),
            Best("Just fire", CANNON),
        ),
        hint="A die is worth two thirds of an Icon. What does a Multi-Action cost?",
        lesson="If no answer would change your order, do not pay for the question.",
    ),
    Give(
        title="A flicker on the screen",
        question="Something big is lurking within a kilometre or so of the mark. Sweep for it. Click the "
        "map to choose a point.",
        battle=scene(REFITTED.but(velocity=0), IRON_MAW.but(x=-7.4, y=6.5, velocity=0, hidden=True)),
        side="Navy",
        map_options={"marks": [(-7, 7, "Flicker", 1)]},
        aim=finding("Iron Maw"),
        start=vn.Sweep(),
        answer=vn.Sweep(at=(-7, 7)),
        wrong={
            vn.Sweep(): "A Sweep all round covers 6 km, and the flicker is nearly 10 away.",
            vn.Sweep(at=(-4, 4)): "A Sweep at a point covers only 2 km round it.",
        },
        hint="The narrow Sweep reaches twice as far as the wide one. Put its point on the mark.",
        lesson="Sweep all round when you have no idea, and at a point when you have one.",
    ),
)
