"""Challenges on the basic move (M1)."""

import voidnb as vn
from voidnb.course.challenges import Give, Work
from voidnb.course.scoring import damage_to
from voidnb.course.setups import scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, VOW

TEACHES = "G1 G2 G4 M1 T5"


def _three_turns(battle: vn.Battle) -> float:
    for _ in range(3):
        battle.do(vn.Move("full"))
        battle.end_turn()
    return float(battle.active.y)


CHALLENGES = (
    Work(
        title="A cruiser gets under way",
        question=(
            "A cruiser of Speed 5 lies at rest. She makes three basic moves at full power. How far has she "
            "gone in all?"
        ),
        battle=scene(IRON_MAW.but(velocity=0)),
        show_map=False,
        hint="A heavy hull gains 2 VU a Turn at full power, and the gain comes before the move.",
        lesson=(
            "She moves 2, then 4, then 5, where her Speed stops her. A frigate is at full Speed in two Turns."
        ),
        solve=_three_turns,
        answer=11,
        wrong={
            6: "You moved her first and sped her up afterwards. The velocity changes before the move.",
            12: "Her third move would be 6, but full power stops at her Speed.",
            14: "That is a light hull's acceleration. A cruiser gains half as much.",
            15: "Speed is her limit. She has to work up to it.",
        },
    ),
    Give(
        title="A warning shot",
        question=(
            "Gutrippa has crept up dead ahead, where our guns cannot point. Give one basic move after which "
            "the Macrocannon does her the most harm."
        ),
        battle=scene(VOW.but(velocity=4, power="half"), GUTRIPPA.but(y=11, heading=180)),
        hint="Power decides the range, and the turn at the end decides the arc. Short range is 4 km.",
        lesson="A run and a turn, with no dice, and she is on the beam at short range.",
        aim=damage_to(GUTRIPPA.name),
        then=[vn.Fire(GUTRIPPA.name, "Macrocannon")],
        start=vn.Move("half"),
        answer=vn.Move("full", 90),
        wrong={
            vn.Move("full"): (
                "We are close enough, but still pointing at her. A basic move may end with a turn."
            ),
            vn.Move("half", 90): "The guns bear, but only at medium range. Full power would close it.",
        },
    ),
)
