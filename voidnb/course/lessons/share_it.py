"""Challenges for the lesson on sharing."""

import voidnb as vn
from voidnb.course.challenges import Work
from voidnb.course.story.battles import sprung_ambush
from voidnb.files.sharing import for_players


def _mauled() -> vn.Battle:
    battle = sprung_ambush()
    battle.edit("Ardent Vow", wounds=2)
    battle.do(vn.Move("half"))
    battle.edit("Ardent Vow", wounds=9)
    return battle


CHALLENGES = (
    Work(
        title="The curious player",
        question=(
            "You send the Navy a link to this battle, with hidden units put in. One player takes the link "
            "apart instead of playing it. How many ships does he find?"
        ),
        battle=sprung_ambush,
        solve=lambda battle: len(for_players(battle, "Navy", "include").ships),
        answer=4,
        wrong={
            2: "The computer flies the Orks on his copy, so their ships must travel too.",
            3: "That is what his map shows. But Skab cannot spring her trap unless she is in the link.",
        },
        hint="His copy of the battle never speaks to your machine. What does it need in order to run?",
        lesson="Hidden on the map is not hidden in the link. If it would spoil the campaign, leave it out.",
    ),
    Work(
        title="The rematch",
        question=(
            "Before play you gave the Vow 2 Wounds from last week. She has since moved, and now has 9. "
            "You share the battle from its opening. How many Wounds does she start with?"
        ),
        battle=_mauled,
        solve=lambda battle: for_players(battle, "Navy", "omit", "opening")["Ardent Vow"].wounds,
        answer=2,
        wrong={
            0: "What you arranged before any ship acted is part of the opening.",
            9: "That is sharing from now. The opening goes back to before the first ship's order.",
        },
        hint="The opening is the last moment before a ship was given an order.",
        lesson="Share the opening for a rematch, and the present for a cliff-hanger. The log stays home.",
    ),
)
