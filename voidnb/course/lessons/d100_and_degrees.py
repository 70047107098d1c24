"""Challenges on helm tests and Degrees (D1, D2)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import Aim
from voidnb.course.setups import first_test, scene
from voidnb.course.story.ships import VOW

TEACHES = "D1 D2"

TURN = vn.AdjustBearing("full", 90)


def _degrees(pilot: int, roll: int) -> int:
    battle = vn.Battle([VOW.but(pilot=pilot, manoeuvrability=10)], seed=1)
    return battle.do(TURN, dice=[roll]).rolls[0].score


CHALLENGES = (
    Work(
        title="Read the dice",
        question="A relief helmsman needs 42 or less, and rolls 35. How many Degrees has she earned?",
        hint="The pass is worth one. Then count each full ten between the roll and the target.",
        lesson="She passed by 7, which is not a full ten, so she has the pass and nothing more.",
        solve=lambda _: _degrees(42, 35),
        answer=1,
        wrong={
            0: "Rogue Trader's book would say no Degrees, but the helm rules reward the pass itself.",
            2: "Comparing the tens digits is another edition's rule. Here the gap must be a full ten.",
            7: "That is how far under she rolled. Only a full ten of it earns a further Degree.",
        },
    ),
    Work(
        title="A borrowed barge",
        question=(
            "Brandt, pilot 45, is lent a barge with Manoeuvrability −10. The test is at a further −10. What "
            "is his target?"
        ),
        hint="Start from his skill, and add every modifier with its sign.",
        lesson="Manoeuvrability is a modifier like any other, and a clumsy hull takes away.",
        battle=scene(VOW.but(manoeuvrability=-10)),
        show_map=False,
        solve=lambda battle: first_test(battle, TURN).target,
        answer=25,
        wrong={
            35: "There are two penalties here: the barge's, and the test's.",
            45: "The two modifiers do not cancel, as both are negative.",
            65: "Penalties lower the target. On a d100, a high target is an easy test.",
        },
    ),
    Decide(
        title="One favour",
        question=(
            "Brandt tries the buoy again, at a target of 55, and needs 3 Degrees. He may have one kind of "
            "help. Which gives him the best chance?"
        ),
        battle=scene(VOW),
        show_map=False,
        hint="Two of these move the number that he needs by the same amount. One gives him another go.",
        lesson=(
            "A Degree and a +10 are worth the same. Here a second throw beats both, as nearly half of first "
            "throws fail."
        ),
        aim=Aim("the chance of 3 Degrees or more", lambda b: b[VOW.name].x >= 3),
        options=(
            Option("A beacon to steer by: +10", TURN.but(modifier=10), "That adds ten rolls in the hundred."),
            Option(
                "A Fate point, to buy 1 more Degree",
                TURN.but(buy=1),
                "It is just as good as +10, and no better.",
            ),
            Best("A Fate point, to reroll a failure", TURN.but(reroll="failure")),
        ),
    ),
)
