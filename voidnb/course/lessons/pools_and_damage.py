"""Challenges on pools, Shifts and damage (D3 to D9)."""

from collections.abc import Callable

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import damage_to
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import HULK, VOW

TEACHES = "D3 D4 D5 D6 D8 D9 D10"

SHOT = vn.Fire(HULK.name, "Macrocannon")


def _range(gunnery: int = 9, defence: int = 3, resilience: int = 15, **gun: int) -> Callable[[], vn.Battle]:
    ship = VOW.but(pools={"gunnery": gunnery}, weapons=[VOW.weapons[0].but(**gun)])
    return scene(ship, HULK.but(x=6, defence=defence, resilience=resilience))


CHALLENGES = (
    Work(
        title="Count the Shifts",
        question="Against DN 4, five dice come up 2, 6, 6, 4 and 1. How many Shifts?",
        battle=_range(gunnery=5, defence=4),
        show_map=False,
        hint="Take a 6 away, and see whether the dice that are left still reach the DN.",
        lesson=(
            "Five Icons pass, but without either 6 there would be only three. A Shift takes two spare Icons."
        ),
        solve=lambda b: b.do(SHOT, dice=[[2, 6, 6, 4, 1]]).rolls[0].shifts,
        answer=0,
        wrong={
            1: "There is one Icon to spare, but a 6 carries two away with it, and the test would fail.",
            2: "A 6 is not a Shift by right. It is one only if the pass can do without it.",
        },
    ),
    Work(
        title="Thick armour",
        question=(
            "A shot of damage 13 hits with a 6 on the Wrath die. All its ED together add just 1. The target "
            "has Resilience 20. How many Wounds?"
        ),
        battle=_range(gunnery=5, resilience=20),
        show_map=False,
        hint="Compare the damage with the Resilience. Then remember what the Wrath die showed.",
        lesson="A Wrath Critical always finds a weak plate: one hit in six or so hurts anything.",
        solve=played(SHOT, [[6, 4, 1, 2, 3], [4, 1, 1, 2, 3, 3]], HULK.name, "wounds"),
        answer=1,
        wrong={
            0: "Damage 14 does fall short of the armour, but a critical hit causes at least 1 Wound.",
            3: "A critical adds 3 ED, not 3 Wounds, and those dice have been counted already.",
            14: "That is the damage. Only what exceeds Resilience becomes Wounds.",
        },
    ),
    Decide(
        title="The dockmaster's offer",
        question=(
            "Port Sorrel will make one improvement before we sail. Which puts the most Wounds on a target "
            "like the hulk?"
        ),
        battle=_range(),
        show_map=False,
        hint="Kesh already hits nearly every time. What does each offer add to a shot that hits?",
        lesson="Once you rarely miss, buy damage. A point of it is certain, where an ED averages two thirds.",
        aim=damage_to(HULK.name),
        options=(
            Option(
                "Drill the crews: 3 more gunnery dice",
                SHOT,
                "More dice help only through the odd Shift.",
                _range(gunnery=12),
            ),
            Option("Better powder: 1 more ED", SHOT, "Half of all ED roll nothing.", _range(ed=4)),
            Best("Heavier shells: 1 more base damage", SHOT, battle=_range(damage=14)),
        ),
    ),
)
