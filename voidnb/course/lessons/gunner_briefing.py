"""The briefing of a Rogue Trader gunner."""

from voidnb.course.challenges import Work
from voidnb.course.setups import played
from voidnb.course.story.traders import FORE, meeting

TEACHES = "R1 R2 R3 R4 R5 R6 R7 R8 R9 R11 R12"

CHALLENGES = (
    Work(
        title="One shot, start to finish",
        question="The Fore battery (Strength 3, 1d10+3) needs 55, and you roll 31. The reaver has one void "
        "shield, Armour 14 and Hull Integrity 27. Every damage die shows 8. What Hull Integrity is left?",
        battle=meeting(),
        show_map=False,
        solve=played(FORE, [31, [8, 8]], "Reaver", "hull_integrity"),
        answer=19,
        wrong={
            8: "That is all three hits. The void shield cancels one.",
            27: "Add the hits up first, and take Armour off once, not from each.",
            5: "Armour counts against a macrobattery. Only a lance ignores it.",
        },
        hint="Two Degrees make three hits. How many pass the shield?",
        lesson="Two hits of 11 are 22, and 8 of that passes Armour 14.",
    ),
)
