import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, frigate, place, vow

PASS, FAIL = [4, 4, 4, 4, 2], [2, 2, 2, 2, 2]
SHOT = vn.Fire("Foe", "Cannon")


def test_ships_act_in_order_and_coast_at_their_last_power():
    battle = duel({"power": "half"}, {"velocity": 0})
    battle.end_turn()
    assert (battle.round, battle.active.name, place(battle["Vow"])) == (1, "Foe", (0, 6, 0, 6))
    battle.end_turn()
    assert (battle.round, battle.active.name, place(battle["Foe"])) == (2, "Vow", (0, 6, 90, 0))


def test_each_action_is_spent_once():
    battle = duel({"wounds": 3})
    battle.do(vn.Move("half"))
    battle.do(vn.EmergencyRepairs(), dice=[FAIL])
    assert "spent its Movement" in battle.why_not(vn.Move("half"))
    assert "spent its Combat Action" in battle.why_not(SHOT)


def test_officers_bring_combat_actions_and_their_own_dice():
    officers = [vn.Officer("Kell", pilot=60), vn.Officer("Ruhl", pools={"tech": 8}), "Osk"]
    battle = duel({"officers": officers, "wounds": 9, "weapons": [CANNON, CANNON.but(name="Lance")]})
    assert "roll 80 or less" in battle.explain(vn.AdjustSpeed("half", 1, officer="Kell"))
    assert "roll 5 dice" in battle.explain(vn.EmergencyRepairs(officer="Kell"))
    assert battle.do(vn.EmergencyRepairs(officer="Ruhl", modifier=-1)).rolls[0].question.dice == 7
    assert "different action" in battle.why_not(vn.EmergencyRepairs())
    battle.do(SHOT, dice=[FAIL])
    assert "has fired" in battle.why_not(SHOT)
    battle.do(vn.Fire("Foe", "Lance"), dice=[FAIL])
    assert (battle.active.combat, battle.active.officers_acted) == (0, ("Ruhl",))
    assert duel({"officers": officers, "combat_actions": 1}).active.combat == 1


def test_the_reflexive_action_is_the_last_choice_and_returns_with_the_turn():
    battle = duel()
    battle.do(vn.HardenShields(), dice=[FAIL])
    assert (battle.active.combat, battle.active.reflexive) == (0, True)
    battle.do(vn.HardenShields(), dice=[PASS], by="Foe")
    assert "Reflexive" in battle.why_not(vn.HardenShields(), by="Foe")
    assert "Wait for its Turn" in battle.why_not(vn.Move("full"), by="Foe")
    battle.end_turn()
    assert (battle["Foe"].reflexive, battle["Foe"].hardened) == (True, 0)
    battle.do(vn.HardenShields(pay="reflexive"), dice=[FAIL])
    assert (battle.active.combat, battle.active.reflexive) == (1, False)


def test_a_full_round_action_takes_the_whole_turn_and_holds_the_ship():
    battle = duel()
    battle.do(vn.HardenShields(pay="reflexive"), dice=[FAIL])
    battle.do(vn.LaunchProbe())
    assert battle.why_not(vn.Move("full")) and battle.why_not(SHOT)
    battle.end_turn()
    assert place(battle["Vow"]) == (0, 0, 0, 8)
    battle.do(vn.Move("half"))
    assert "Full-Round" in battle.why_not(vn.LaunchProbe())


def test_a_multi_action_adds_two_to_every_dn_for_each_extra_action():
    battle = duel({"wounds": 2})
    report = battle.do(vn.MultiAction(SHOT, vn.EmergencyRepairs(), vn.HardenShields()))
    assert [roll.question.dn for roll in report.rolls if hasattr(roll.question, "dn")] == [7, 6, 8]


def test_a_part_made_impossible_is_lost():
    battle = duel(theirs={"wounds": 20, "y": 5})
    report = battle.do(vn.MultiAction(SHOT, vn.DeepScan("Foe")), dice=[[4, 4, 4, 4, 4], [6, 6]])
    assert battle["Foe"].destroyed and not report.passed and "lost" in str(report)


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ((SHOT, vn.Ram("Foe")), "at most one attack"),
        ((vn.WarpJump(), vn.WarpJump()), "twice"),
        ((SHOT,), "at least two"),
        ((SHOT, vn.LaunchProbe()), "not a Combat Action"),
        ((SHOT, vn.Move("full")), "not a Combat Action"),
    ],
)
def test_illegal_multi_actions(orders, reason):
    with pytest.raises(vn.IllegalOrder, match=reason):
        duel().do(vn.MultiAction(*orders))


def test_an_order_names_the_statistic_that_it_lacks():
    assert "no crew" in duel({"crew": None}).why_not(SHOT)
    assert "no resilience" in duel(theirs={"resilience": None}).why_not(SHOT)


@pytest.mark.parametrize(("ruling", "destroyed"), [("exceeds", False), ("reaches", True)])
def test_destruction_at_max_wounds(ruling, destroyed):
    battle = duel(theirs={"wounds": 19}, destroyed_at=ruling)
    battle.do(SHOT, dice=[PASS, [4, 1]])
    assert (battle["Foe"].wounds, battle["Foe"].destroyed, battle.winner == "Navy") == (
        20,
        destroyed,
        destroyed,
    )


def test_a_destroyed_ship_takes_no_turn_and_play_goes_on():
    battle = duel(theirs={"wounds": 20})
    battle.do(SHOT, dice=[PASS, [6, 6]])
    battle.end_turn()
    assert (battle.round, battle.active.name, battle["Foe"].wounds) == (2, "Vow", 24)


@pytest.mark.parametrize(
    ("goal", "turns"),
    [
        (vn.Goal("Navy", "reach", x=0, y=12, radius=1), 3),
        (vn.Goal("Navy", "survive", rounds=2), 4),
    ],
)
def test_goals(goal, turns):
    battle = vn.Battle([vow(), foe()], goals=[goal])
    for _ in range(turns):
        assert battle.winner is None
        battle.end_turn()
    assert battle.winner == "Navy"


def test_an_escape_can_be_the_goal():
    battle = vn.Battle([vow(), foe()], goals=[vn.Goal("Navy", "escape")])
    battle.do(vn.WarpJump(), dice=[PASS])
    assert battle.winner == "Navy"


def test_a_ship_with_no_side_is_its_own():
    assert vn.Battle([frigate(), frigate(name="Other")]).sides == ["Frigate", "Other"]
