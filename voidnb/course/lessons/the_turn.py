"""Challenges on what a Turn holds (T2, T5, T6)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import damage_to
from voidnb.course.setups import first_test, scene
from voidnb.course.story.ships import HULK, VOW

TEACHES = "D7 T1 T2 T3 T4 T6 T7"

SHOT, MOVE, MEND = vn.Fire(HULK.name, "Macrocannon"), vn.Move("full"), vn.EmergencyRepairs()
PASSING = scene(VOW, HULK.but(x=3, y=1, resilience=12))


def _coasted(battle: vn.Battle) -> float:
    battle.do(SHOT)
    battle.end_turn()
    return float(battle[VOW.name].y)


CHALLENGES = (
    Decide(
        title="Which first?",
        question=(
            "The hulk is abeam, and we mean to fly on at full power. In what order do we spend the Turn, to "
            "hurt it most?"
        ),
        battle=PASSING,
        map_options={"weapon": "Macrocannon"},
        hint="The Macrocannon fires to the sides. Where will the hulk be once we have moved?",
        lesson="Fire at whichever end of the move has the better shot.",
        aim=damage_to(HULK.name),
        options=(
            Option("Move, then fire", [MOVE, SHOT], "Nothing says that the move must come first."),
            Option(
                "Move, turn to starboard, then fire",
                [MOVE.but(turn=90), SHOT],
                "That brings the guns to bear, but from further off.",
            ),
            Best("Fire, then move", [SHOT, MOVE], "From here it is short range, which is worth a die."),
        ),
    ),
    Work(
        title="Everything at once",
        question=(
            "The Captain orders repairs (DN 2), a shot and harder shields, all as one Multi-Action. What is "
            "the DN of the repairs?"
        ),
        battle=scene(VOW.but(wounds=4), HULK.but(x=6)),
        show_map=False,
        hint="Count the actions after the first. Does it matter which one goes first?",
        lesson=(
            "Two extra actions add +4 to every test, the first included. Three at once is for the desperate."
        ),
        solve=lambda battle: first_test(battle, vn.MultiAction((MEND, SHOT, vn.HardenShields()))).dn,
        answer=6,
        wrong={
            2: "Going first is no shelter: the penalty falls on all of the tests.",
            4: "That would be right for two actions. Each after the first adds +2.",
            8: "The first action is free of charge. Only the other two add to the DN.",
        },
    ),
    Work(
        title="Nobody at the wheel",
        question=(
            "We are at velocity 8, on full power. Kesh fires, and the Turn ends with no order to the helm. "
            "How far do we move?"
        ),
        battle=PASSING,
        show_map=False,
        hint="What would stop a ship in the void?",
        lesson="With no helm order the ship coasts, straight on, at its last power setting.",
        solve=_coasted,
        answer=8,
        wrong={
            0: "Leaving the Movement unspent does not park the ship.",
            4: "A coasting ship keeps its last power setting, and ours was full.",
            6: "That would be a move at half power, which somebody has to order.",
        },
    ),
)
