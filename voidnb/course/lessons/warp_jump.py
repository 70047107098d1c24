"""Challenges on the Warp Jump (A12)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import escape_of, loss_of
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import IRON_MAW, MARGIN, REFITTED, US

TEACHES = "A12"

JUMP, BROADSIDE = vn.WarpJump(), vn.Fire(US, "Heavy gunz")
ABEAM = IRON_MAW.but(x=5, velocity=0)


def _fate(battle: vn.Battle) -> str:
    battle.do(JUMP, dice=[[1, 6, 4, 2, 3, 2, 3]])
    return "We escape" if battle[US].escaped else "We are destroyed" if battle[US].destroyed else "We stay"


def _failed_jump() -> vn.Battle:
    battle = vn.Battle([REFITTED.but(wounds=12), ABEAM.but(x=8, y=2)], seed=1)
    battle.do(JUMP, dice=[[2, 4, 1, 3, 5, 2, 1]])
    return battle


CHALLENGES = (
    Work(
        title="A bad omen",
        question="Ilvane rolls 1, 6, 4, 2, 3, 2, 3 against DN 3, with the 1 on the Wrath die. What happens?",
        battle=scene(REFITTED, ABEAM),
        show_map=False,
        solve=_fate,
        answer="We escape",
        wrong={
            "We stay": "The 6 is two Icons and the 4 is a third. A Complication does not fail a test.",
            "We are destroyed": "The warp is not that cruel, or not by these rules.",
        },
        hint="Count the Icons first, and look at the Wrath die afterwards.",
        lesson="We are out of the battle. What the Complication means is for the GM to tell us.",
    ),
    Decide(
        title="One chance for the grain",
        question="The Patient Margin has 5 dice, and must jump this Turn. Her master may spend a Wrath point "
        "on a reroll, or a point of Glory on one more die, but not both.",
        battle=scene(MARGIN, ABEAM),
        show_map=False,
        aim=escape_of("Patient Margin"),
        options=(
            Option("Glory", JUMP.but(buy=1), "That is one new die, where a reroll gives three or more."),
            Best("Wrath", JUMP.but(reroll="failure")),
            Option("Save them both", JUMP, "For what?"),
        ),
        hint="When five dice fail, how many of them are showing 1, 2 or 3?",
        lesson="A failed roll is full of blanks, and Wrath rolls nearly all of them again.",
    ),
    Decide(
        title="The door stays shut",
        question="Our jump has failed, and there is no Wrath left. We have 12 Wounds, and velocity 8. Iron "
        "Maw will fire from where she lies. Is there anything to be done with the rest of the Turn?",
        battle=_failed_jump,
        aim=loss_of(US),
        options=(
            Option("Jump again", JUMP),
            Option(
                "Slow down, and harden the shields",
                [vn.Move("half"), END, BROADSIDE.but(reaction=vn.HardenShields())],
                "Shields seldom save a ship this hurt, and half power gives up evading.",
            ),
            Best(
                "Full power, and evade",
                [vn.Move("full"), END, BROADSIDE.but(reaction=vn.EvasiveManoeuvres())],
            ),
        ),
        hint="The jump took only the Combat Action. Do we need a smaller hit, or a miss?",
        lesson="A failed jump leaves the Movement and the reaction. "
        "And the next jump needs no Movement, so evading costs nothing.",
    ),
)
