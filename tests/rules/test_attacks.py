import math

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, place, vow

PASS, FAIL = [4, 4, 4, 2, 2], [2, 2, 2, 2, 2]
SHOT = vn.Fire("Foe", "Cannon")
LANCE = CANNON.but(name="Lance")
SECONDARY = CANNON.but(name="Light", battery="secondary")
TURRETS = vn.Weapon("Turrets", 7, 1, (1, 2, 2), point_defence=2)


def asked(report):
    return report.rolls[0].question.dice, report.rolls[0].question.dn


@pytest.mark.parametrize(
    ("resilience", "dice", "wounds"),
    [
        (12, [[4, 6, 6, 1, 2], [4, 6, 1]], 3),
        (12, [[4, 4, 4, 1, 2], [1, 2]], 0),
        (30, [[6, 4, 1, 1, 2], [1, 1, 1, 1, 1]], 1),
        (1, [[6, 1, 1, 1, 1]], 0),
    ],
)
def test_fire(resilience, dice, wounds):
    battle = duel(theirs={"resilience": resilience})
    battle.do(SHOT, dice=dice)
    assert battle["Foe"].wounds == wounds


def test_criticals_can_be_turned_off():
    battle = duel(theirs={"resilience": 30}, criticals=False)
    battle.do(SHOT, dice=[[6, 4, 1, 1, 2], [6, 6]])
    assert battle["Foe"].wounds == 0


@pytest.mark.parametrize(("ap", "wounds"), [(2, 2), (-2, 2), (50, 11)])
def test_ap_has_either_sign_and_stops_at_resilience_one(ap, wounds):
    battle = duel({"weapons": [CANNON.but(ap=ap)]})
    battle.do(SHOT, dice=[PASS, [1, 1]])
    assert battle["Foe"].wounds == wounds


def test_no_extra_damage_dice_are_no_roll():
    battle = duel({"weapons": [CANNON.but(ed=0, damage=13)]})
    with pytest.raises(ValueError, match="No roll is left"):
        battle.do(SHOT, dice=[PASS, [6]])
    assert (len(battle.do(SHOT, dice=[PASS]).rolls), battle["Foe"].wounds) == (1, 1)


def test_a_number_typed_as_text_is_a_number():
    report = duel({"weapons": [CANNON.but(ed="5")]}).do(SHOT, dice=[[4, 6, 6, 1, 2]])
    assert len(report.rolls[1].faces) == 6


@pytest.mark.parametrize(
    ("km", "test"), [(4, (6, 3)), (4.01, (5, 3)), (8, (5, 3)), (8.01, (5, 5)), (12, (5, 5))]
)
def test_range_bands_include_their_boundaries_on_any_bearing(km, test):
    for angle in range(0, 360, 17):
        battle = duel(theirs={"x": km * math.sin(angle), "y": km * math.cos(angle)})
        assert asked(battle.do(SHOT)) == test


def test_nothing_reaches_beyond_long_range():
    assert "beyond the 12 km" in duel(theirs={"y": 12.001}).why_not(SHOT)
    assert "18 km away" in duel(km_per_vu=3).why_not(SHOT)


@pytest.mark.parametrize("heading", range(0, 360, 35))
@pytest.mark.parametrize(
    ("off_bow", "arcs"),
    [
        (0, {"fore"}),
        (45, {"fore", "starboard"}),
        (46, {"starboard"}),
        (225, {"aft", "port"}),
        (-44, {"fore"}),
    ],
)
def test_arcs(heading, off_bow, arcs):
    angle = math.radians(heading + off_bow)
    guns = [CANNON.but(name=arc, arcs=arc) for arc in ("fore", "starboard", "aft", "port")]
    battle = duel({"heading": heading, "weapons": guns}, {"x": 5 * math.sin(angle), "y": 5 * math.cos(angle)})
    assert {gun.name for gun in guns if battle.why_not(vn.Fire("Foe", gun.name)) is None} == arcs


def test_a_target_at_the_same_point_is_in_every_arc():
    assert len(duel(theirs={"y": 0}).sight("Foe").arcs) == 4


def test_modifiers_are_summed_before_the_pool_is_raised():
    battle = duel({"crew": 1}, {"y": 4})
    assert asked(battle.do(vn.Fire("Foe", "Cannon", modifier=-1))) == (1, 3)
    battle = duel({"crew": 1, "weapons": [TURRETS]}, {"y": 2, "hangar": "small"})
    battle.end_turn(next="Foe")
    battle.edit("Vow", y=0)
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.end_turn()
    assert asked(battle.do(vn.PointDefenceFire("Foe bombers 1", modifier=-2)))[0] == 1


@pytest.mark.parametrize(("y", "left"), [(4, (1, True)), (8, (1, False)), (12, (0, True))])
def test_what_a_secondary_battery_costs(y, left):
    battle = duel({"weapons": [SECONDARY]}, {"y": y})
    battle.do(vn.Fire("Foe", "Light"))
    assert (battle.active.combat, battle.active.simple) == left


def test_a_secondary_falls_back_on_the_combat_action_and_fires_out_of_turn_only_when_close():
    battle = duel({"weapons": [SECONDARY, TURRETS]}, {"weapons": [SECONDARY]})
    battle.do(vn.PointDefenceScreen())
    battle.do(vn.Fire("Foe", "Light"))
    assert battle.active.combat == 0
    assert battle.why_not(vn.Fire("Vow", "Light"), by="Foe")
    battle.do(vn.Move("half"))
    battle.do(vn.Fire("Vow", "Light"), by="Foe")
    assert not battle["Foe"].reflexive


def test_a_reaction_that_destroys_the_attacker_stops_the_attack():
    battle = duel({"wounds": 14}, {"y": 3, "weapons": [SECONDARY]})
    report = battle.do(SHOT.but(reaction=vn.Fire("Vow", "Light")), dice=[[*PASS, 1], [6, 6]])
    assert battle["Vow"].destroyed and battle["Foe"].wounds == 0 and not report.passed


def test_a_volley_is_harder_and_never_shifts():
    battle = duel({"weapons": [CANNON, LANCE]})
    report = battle.do(
        vn.Volley(SHOT, vn.Fire("Foe", "Lance")), dice=[[4, 6, 6, 6, 6], [6, 4], [4, 4, 4, 4, 1]]
    )
    assert (asked(report), battle["Foe"].wounds, report.passed) == ((5, 5), 3, True)


def test_a_shot_at_a_wreck_is_lost():
    battle = duel({"weapons": [CANNON, LANCE]}, {"wounds": 20})
    report = battle.do(vn.Volley(SHOT, vn.Fire("Foe", "Lance")), dice=[[4, 6, 6, 1, 1], [6, 4]])
    assert (len(report.rolls), battle["Foe"].wounds) == (2, 23)


def test_a_screen_counts_against_ordnance_boarders_and_craft_only():
    torpedo = CANNON.but(name="Torpedo", ordnance=True)
    battle = duel({"weapons": [CANNON, torpedo], "hangar": "small"}, {"y": 2, "weapons": [TURRETS]})
    battle.do(vn.PointDefenceScreen(), by="Foe")
    assert "DN 3" in battle.explain(SHOT)
    assert "DN 5" in battle.explain(vn.Fire("Foe", "Torpedo"))
    assert "DN 5" in battle.explain(vn.Board("Foe"))
    battle.do(vn.DeployAttackCraft("bombers"))
    assert "roll 6 dice against DN 5" in battle.explain(vn.DirectSquadron("Vow bombers 1", target="Foe"))
    battle.end_turn()
    assert battle["Foe"].screen == 0
    assert "only at squadrons" in battle.why_not(vn.PointDefenceFire("Vow"))
    assert asked(battle.do(vn.PointDefenceFire("Vow bombers 1"))) == (7, 3)


@pytest.mark.parametrize(
    ("reaction", "dice", "wounds"),
    [
        (None, [[4, 6, 5, 5, 2]], 3),
        (vn.Repel(), [[4, 6, 6, 1], [4, 6, 5, 5, 2]], 1),
        (vn.Repel(), [[2, 2, 2, 1], [4, 6, 5, 5, 2]], 5),
        (None, [[6, 2, 2, 2, 2]], 0),
    ],
)
def test_board(reaction, dice, wounds):
    battle = duel(theirs={"y": 3, "crew": 4})
    battle.do(vn.Board("Foe", reaction), dice=dice)
    assert battle["Foe"].wounds == wounds


def test_defence_bonuses_become_the_repelling_crew_s_dice():
    battle = duel(theirs={"y": 3})
    battle.edit("Foe", screen=2, evading=1)
    assert battle.do(vn.Board("Foe", vn.Repel())).rolls[0].question.dice == 8


def test_boarding_range_and_repel_s_place():
    assert "boarders reach 3" in duel().why_not(vn.Board("Foe"))
    assert "only boarders" in duel().why_not(SHOT.but(reaction=vn.Repel()))
    assert "only ever a reaction" in duel().why_not(vn.Repel())


def test_evading_counts_against_the_attack_and_forfeits_the_next_movement():
    battle = duel()
    report = battle.do(SHOT.but(reaction=vn.EvasiveManoeuvres()), dice=[[4, 6, 6, 2, 2], [4, 4, 4, 4, 2]])
    assert (report.passed, battle["Foe"].evading) == (False, 2)
    battle.end_turn()
    assert "evade" in battle.why_not(vn.Move("full"))
    assert battle.why_not(vn.Ram("Vow")) and battle.why_not(vn.Sweep(via=vn.Move("full")))
    assert battle.why_not(vn.Sweep()) is None
    battle.end_turn()
    assert place(battle["Foe"]) == (0, 6, 90, 8)
    assert "cannot evade" in battle.why_not(SHOT.but(reaction=vn.EvasiveManoeuvres()))


def test_a_failed_evasion_costs_the_movement_too():
    battle = duel()
    battle.do(SHOT.but(reaction=vn.EvasiveManoeuvres()), dice=[FAIL, FAIL])
    battle.end_turn()
    assert not battle.active.movement


@pytest.mark.parametrize("theirs", [{"velocity": 0}, {"power": "half"}, {"silent": 1}])
def test_a_slow_ship_cannot_evade(theirs):
    assert vn.EvasiveManoeuvres() not in duel(theirs=theirs).reactions(SHOT)


def test_the_worked_ram():
    battle = duel({"crew": 4}, {"resilience": 15, "defence": 2})
    battle.do(vn.Ram("Foe"), dice=[[4, 6, 5, 1], [6, 6, 4, 1, 1], [4, 1, 1, 1]])
    assert (battle["Foe"].wounds, battle["Vow"].wounds, place(battle["Vow"])) == (4, 9, (0, 6, 0, 8))


def test_a_missed_ram_harms_nobody_and_makes_no_later_turn():
    battle = duel(theirs={"x": 1})
    battle.do(vn.Ram("Foe", vn.Move("full", 90)), dice=[FAIL])
    assert (battle["Foe"].wounds, battle["Vow"].wounds, place(battle["Vow"])) == (0, 0, (0, 6, 0, 8))


@pytest.mark.parametrize(("own_wounds", "end"), [(0, (0, 6, 90, 6)), (14, (0, 5, 0, 6))])
def test_a_rammer_that_survives_its_kill_goes_on(own_wounds, end):
    battle = duel({"wounds": own_wounds}, {"wounds": 20, "y": 5})
    battle.do(vn.Ram("Foe", vn.Move("half", 90)), dice=[PASS])  # half power: no ED for either
    assert (battle["Foe"].wounds, battle["Vow"].wounds, place(battle["Vow"])) == (22, own_wounds + 8, end)


def test_a_ram_can_fall_short_or_be_out_of_reach():
    battle = duel(theirs={"x": 3, "y": 5})
    assert "No roll" in battle.why_not(vn.Ram("Foe"))
    assert "No roll" in duel(theirs={"y": -0.5}).why_not(vn.Ram("Foe"))
    report = battle.do(vn.Ram("Foe", vn.AdjustBearing("full", 90)), dice=[90])
    assert (report.passed, battle.active.combat, place(battle.active)) == (False, 0, (0, 8, 90, 8))
    battle.undo()
    assert battle.do(vn.Ram("Foe", vn.AdjustBearing("full", 90)), dice=[31, PASS]).passed


def test_squadrons_share_one_simple_action_and_leave_with_their_ship():
    battle = vn.Battle([vow(hangar="small", combat_actions=2), foe(velocity=0)], seed=1)
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.end_turn()
    battle.end_turn()
    battle.do(vn.DeployAttackCraft("interceptors"))
    assert "flies 9" in battle.why_not(vn.DirectSquadron("Vow bombers 1", (0, 9.1)))
    battle.do(vn.DirectSquadron("Vow bombers 1", (0, 5), "Foe"), dice=[[*PASS, 1, 1], [6, 4, 1]])
    battle.do(vn.DirectSquadron("Vow interceptors 1", (12, 8)))
    assert (battle["Foe"].wounds, battle.active.squadrons) == (4, 0)
    assert "no more orders" in battle.why_not(vn.DirectSquadron("Vow bombers 1"))
    battle.do(vn.WarpJump(), dice=[PASS])
    assert [unit.escaped for unit in battle] == [True, False, True, True]


def test_a_scenario_can_replace_the_craft():
    battle = vn.Battle([vow(hangar="huge")], craft={"bombers": vn.Craft(3, 4, 5, 6, 7)})
    battle.do(vn.DeployAttackCraft("bombers"))
    assert (battle["Vow bombers 1"].speed, battle["Vow bombers 1"].max_wounds, battle["Vow"].squadrons) == (
        3,
        7,
        9,
    )


def test_nobody_reacts_to_a_rammer_that_debris_has_destroyed():
    battle = vn.Battle([vow(), foe()], debris=[vn.Debris("Rocks", 0, 3, 1, wounds=20)])
    battle.do(vn.Ram("Foe", reaction=vn.EvasiveManoeuvres()), dice=[FAIL])
    assert (battle["Vow"].destroyed, battle["Foe"].reflexive, battle["Foe"].forfeits) == (True, True, False)
