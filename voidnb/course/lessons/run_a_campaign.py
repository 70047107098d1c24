"""Challenges on carrying a side from one battle to the next (C1, C2)."""

from typing import Literal

import voidnb as vn
from voidnb.course.challenges import Work
from voidnb.course.setups import scene
from voidnb.course.story.ships import VOW

TEACHES = "C1 C2"
TEMPORARY = vn.Rulings(repairs="temporary")


def _wounds_on_arrival(battle: vn.Battle, later: int, rest: Literal["respite"] | None) -> int:
    """Voss-9 repairs 3 Wounds, and the ship then takes some more."""
    battle.do(vn.EmergencyRepairs(), dice=[[6, 6, 6, 1, 2, 3, 1]])
    battle.edit(VOW.name, wounds=battle.position.units[VOW.name].wounds + later)
    return battle.carry(VOW.side, into=vn.Battle([VOW]), rest=rest).position.units[VOW.name].wounds


CHALLENGES = (
    Work(
        title="A night's rest",
        question="Repairs are temporary. The Vow took 8 Wounds, and Voss-9 repaired 3. She has a Respite on "
        "the way to the next battle. How many Wounds does she arrive with?",
        battle=scene(VOW.but(wounds=8), rulings=TEMPORARY),
        show_map=False,
        solve=lambda battle: _wounds_on_arrival(battle, 0, "respite"),
        answer=8,
        wrong={
            0: "That takes port. A Respite only replaces squadrons.",
            5: "She left with 5, but temporary repairs do not last the journey.",
        },
        hint="What does a Respite mend?",
        lesson="Only port mends a hull, so the distance to it is your best dial for a campaign's danger.",
    ),
    Work(
        title="Held together by prayer",
        question="The Vow has 14 Max Wounds. She took 12, had 3 repaired for the time being, and took 4 "
        "more. How many Wounds does she bring to the next battle?",
        battle=scene(VOW.but(wounds=12), rulings=TEMPORARY),
        show_map=False,
        solve=lambda battle: _wounds_on_arrival(battle, 4, None),
        answer=14,
        wrong={
            13: "She left with 13, and then the repairs gave way.",
            16: "That would destroy her, and failing repairs never do.",
        },
        hint="The repaired Wounds come back, up to a point.",
        lesson="She arrives one Wound from destruction. Test that battle's balance before you run it.",
    ),
)
