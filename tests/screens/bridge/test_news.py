"""What the strip under the map says."""

import voidnb as vn
from tests.fleet import foe, vow
from tests.screens.hands import Hands
from voidnb.screens.parts import Result

GUN = vn.Weapon("Gun", damage=13, ed=0, range=(9, 18, 27), arcs="fore")


def watched(**about):
    ships = [
        vow(weapons=[GUN], crew=4, pools={}, resilience=10, defence=2, max_wounds=20),
        foe(name="Foe", y=6, resilience=10, defence=2, max_wounds=5),
    ]
    battle = vn.Battle(ships, 1, **about)
    return battle, Result(battle)


def test_many_steps_end_with_their_toll_and_leave_out_bare_ends_of_turns():
    battle, result = watched(rulings=vn.Rulings(coasting=False))
    battle.do(vn.Fire("Foe", "Gun"), [[4, 4, 2, 2, 2]])
    battle.end_turn()
    battle.end_turn()
    battle.do(vn.Fire("Foe", "Gun"), [[4, 4, 2, 2, 2]])
    told = Hands(result).text
    assert told.endswith("Hits in all: Foe, 6 Wounds and destroyed.")  # 13 against 10, twice
    assert "Vow ends its Turn" not in told and "Round 2 begins" in told


def test_one_shot_has_no_toll_and_comes_before_its_points():
    battle, result = watched(points={"Navy": {"glory": 0}})
    battle.do(vn.Fire("Foe", "Gun"), [[6, 2, 2, 2, 2]])
    told = Hands(result).text
    assert told.index("Vow hits Foe") < told.index("+1 Glory") and "in all" not in told


def test_a_house_attack_that_fails_says_so_once():
    battle, result = watched(actions=[vn.Action("Howl", role="tech", dn=3, target="enemy", wounds=2)])
    battle.do(vn.Act("Howl", target="Foe"), [[2, 2, 2, 2]])
    assert Hands(result).text.endswith("Vow tries Howl on Foe, and fails.")
