"""Challenges on damage in Rogue Trader (R7 to R9)."""

from voidnb.course.challenges import Work
from voidnb.course.setups import played
from voidnb.course.story.traders import FORE, LANCE, meeting

TEACHES = "R7 R8 R9"

CHALLENGES = (
    Work(
        title="The blow that cripples",
        question="The reaver has Hull Integrity 4, Morale 100 and no shields. Our lance hits her for 13. "
        "What is her Morale?",
        battle=meeting(hull_integrity=4, void_shields=0),
        show_map=False,
        solve=played(LANCE, [40, [10]], "Reaver", "morale"),
        answer=87,
        wrong={
            96: "Hull Integrity stops at 0, but every point of the damage costs Morale.",
            100: "Each point of damage costs 1 Crew Population and 1 Morale too.",
        },
        hint="What does each point of damage cost, besides Hull Integrity?",
        lesson="All 13 come off Crew and Morale. She is crippled, but that blow is no critical hit.",
    ),
    Work(
        title="A crippled ship",
        question="She is crippled now, with Armour 14 and no shields. Two hits from a battery total 21. "
        "Which critical hit does she suffer?",
        battle=meeting(hull_integrity=0, void_shields=0),
        show_map=False,
        solve=lambda battle: played(FORE, [40, [7, 8]], "Reaver", "criticals")(battle)[0],
        answer=7,
        wrong={
            21: "Her Armour still counts. Only what passes it matters.",
            5: "The 1d5 is for reaching a crit rating. Here the damage itself is the number.",
        },
        hint="How much passes her Armour?",
        lesson="The 7 that pass her Armour are critical hit 7. With 11 or more she would be destroyed.",
    ),
)
