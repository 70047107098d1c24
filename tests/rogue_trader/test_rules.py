"""R1 to R12. Every expected number is worked by hand from the clause."""

import pytest

import voidnb as vn
from tests import fleet
from tests.rogue_trader.fleet import BATTERY, BEAM, LANCE, SHOT, duel, foe, ours, state, target_of
from voidnb.files.void import dumps, loads
from voidnb.rules.rogue_trader.extended_actions import EXTENDED_ACTIONS

HEAVY = BATTERY.but(name="Heavy", damage="1d10+6", strength=2, crit=2)
OFFICERS = [
    vn.Officer("Helm", pilot=55),
    vn.Officer("Gunner", skills={"Ballistic Skill": 60}),
    vn.Officer("Seer", skills={"scrutiny": 52}),
]


def test_the_worked_battery_and_then_its_lance():
    battle = duel()
    report = battle.do(SHOT, dice=[27, [9, 4, 7]])
    assert "Rolled 27 against 58: a success, with 3 Degrees." in repr(report)
    assert "4 hits on Foe, and its void shields stop 1." in repr(report)
    assert "26 against Armour 15, 11 damage" in repr(report)
    assert state(battle["Foe"]) == (19, 89, 89)
    report = battle.do(BEAM, dice=[15, [3], [2]])
    assert "against 48: a success, with 3 Degrees" in repr(report)
    assert "critical hit 2: look it up" in repr(report)
    assert state(battle["Foe"]) == (12, 82, 82)


def test_the_worked_long_shot_rolls_no_damage():
    battle = duel(theirs={"y": 10})
    report = battle.do(SHOT, dice=[38])
    assert [roll.question.target for roll in report.rolls] == [38] and report.passed
    assert state(battle["Foe"]) == (30, 100, 100)


@pytest.mark.parametrize(("last", "destroyed"), [(7, True), (6, False)])
def test_the_worked_blow_on_a_crippled_ship(last, destroyed):
    battle = duel(theirs={"hull_integrity": 0})
    assert f"critical hit {4 + last}" in repr(battle.do(SHOT, dice=[27, [9, 4, last]]))
    assert (battle["Foe"].destroyed, battle["Foe"].morale) == (destroyed, 96 - last)


@pytest.mark.parametrize(("vu", "target"), [(4.5, 58), (4.6, 48), (9, 48), (9.1, 38), (18, 38)])
def test_range(vu, target):
    assert target_of(duel(theirs={"y": vu}, rulings={"km_per_vu": 5}), SHOT) == target
    assert "18 VU" in duel(theirs={"y": 18.1}).why_not(SHOT)


@pytest.mark.parametrize(
    ("mount", "hull", "arcs"),
    [
        ("port", "frigate", "P"),
        ("starboard", "frigate", "S"),
        ("dorsal", "frigate", "FSP"),
        ("keel", "frigate", "FSAP"),
        ("prow", "frigate", "F"),
        ("prow", "transport", "F"),
        ("prow", "light cruiser", "FSP"),
    ],
)
def test_mounts(mount, hull, arcs):
    places = {"F": (0, 4), "S": (4, 0), "A": (0, -4), "P": (-4, 0)}
    own = {"hull": hull, "weapons": [BATTERY.but(mount=mount)]}
    assert "".join(a for a, (x, y) in places.items() if not duel(own, {"x": x, "y": y}).why_not(SHOT)) == arcs


def test_a_prow_weapon_follows_a_change_of_hull():
    assert ours(hull="cruiser").but(hull="raider").weapons[1].arcs == ("fore",)


def test_a_salvo_takes_armour_once_and_shields_stop_the_weakest_hits():
    battle = duel({"weapons": [HEAVY, BATTERY]}, {"void_shields": 2})
    # Heavy: 2 Degrees, so its 2 hits and a critical. Battery: 3 hits, of which the shields stop 2.
    battle.do(vn.Volley(vn.Fire("Foe", "Heavy"), SHOT), dice=[38, 38, [1, 2], [5], [4]])
    assert (battle["Foe"].hull_integrity, battle["Foe"].criticals) == (30 - (7 + 8 + 7 - 15), (4,))


def test_a_critical_needs_a_hit_past_the_shields_and_does_at_least_one():
    battle = duel({"weapons": [HEAVY]}, {"void_shields": 2})
    assert len(battle.do(vn.Fire("Foe", "Heavy"), dice=[1]).rolls) == 1
    battle = duel({"weapons": [HEAVY]})
    battle.do(vn.Fire("Foe", "Heavy"), dice=[1, [1], [5]])
    assert state(battle["Foe"]) == (29, 99, 99)


def test_shields_are_back_when_the_attackers_turn_ends():
    battle = duel()
    battle.do(SHOT, dice=[58])
    assert battle["Foe"].shields_down == 1
    battle.end_turn()
    assert battle["Foe"].shields_down == 0


def test_a_lances_hits_land_one_by_one():
    battle = duel({"weapons": [LANCE.but(strength=3, crit=None)]}, {"hull_integrity": 3, "void_shields": 0})
    battle.do(BEAM, dice=[18, [10, 2]])  # 14 only cripples it, and then 6 is a critical hit
    assert (state(battle["Foe"]), battle["Foe"].criticals, battle["Foe"].in_play) == ((0, 80, 80), (6,), True)


def test_a_crippled_ship_is_slow_clumsy_and_weak():
    battle = duel(
        {"hull_integrity": 0, "speed": 9, "weapons": [BATTERY.but(strength=3)]}, {"void_shields": 0}
    )
    assert target_of(battle, vn.AdjustBearing("half", 45)) == 48 + 20 - 10
    assert len(battle.do(SHOT, dice=[18]).rolls[1].faces) == 2
    battle.do(vn.Move("full"))
    assert battle["Ours"].velocity == 5


def test_a_table_may_have_crippled_ships_destroyed():
    battle = duel(theirs={"hull_integrity": 11}, rulings={"crippled": "destroyed"})
    battle.do(SHOT, dice=[27, [9, 4, 7]])
    assert battle.winner == "Traders"


@pytest.mark.parametrize(
    ("own", "helm", "shot"),
    [
        ({"crew_population": 51, "morale": 61}, 0, 0),
        ({"crew_population": 50}, -10, 0),
        ({"crew_population": 20}, -20, 0),
        ({"morale": 60}, 0, -5),
        ({"morale": 40}, -10, -10),
    ],
)
def test_crew_and_morale(own, helm, shot):
    battle = duel(own)
    assert (target_of(battle, vn.AdjustBearing("half", 45)), target_of(battle, SHOT)) == (
        68 + helm,
        58 + shot,
    )


@pytest.mark.parametrize(("field", "fate"), [("morale", "surrendered"), ("crew_population", "destroyed")])
def test_no_morale_or_no_crew_is_out_of_play_until_the_gm_says_otherwise(field, fate):
    battle = duel(theirs={field: 11})
    battle.do(SHOT, dice=[27, [9, 4, 7]])
    battle.edit("Foe", x=1)
    assert (battle["Foe"].fate, battle.winner) == (fate, "Traders")
    battle.edit("Foe", **{field: 50})
    assert (battle["Foe"].fate, battle.winner) == ("", None)


def test_the_scenarios_critical_table_gives_conditions_and_is_saved():
    battle = duel(theirs={"void_shields": 0}, critical_table={2: vn.Effect("Holed", speed=-2)})
    battle = loads(dumps(battle))
    assert "look it up" not in repr(battle.do(BEAM, dice=[15, [3], [2]]))
    assert battle["Foe"].top_speed == 6
    assert loads(dumps(battle)).position == battle.position


def test_shots_are_all_before_the_move_or_all_after():
    battle = duel(theirs={"y": 12})
    battle.do(SHOT)
    battle.do(vn.Move("half"))
    assert "all before the move" in battle.why_not(BEAM)
    battle = duel(theirs={"y": 12})
    battle.do(vn.ComeToNewHeading(0), dice=[1])
    assert target_of(battle, SHOT) == 58 - 20
    battle.do(SHOT)
    assert battle.why_not(BEAM) is None and "already" in battle.why_not(SHOT)


def test_an_officer_flies_fires_or_takes_an_extended_action():
    battle = duel({"officers": OFFICERS}, {"y": 12}, actions=EXTENDED_ACTIONS)
    battle.do(vn.Move("half", officer="Helm"))
    assert "has acted" in battle.why_not(SHOT.but(officer="Helm"))
    assert (target_of(battle, SHOT.but(officer="Gunner")), target_of(battle, SHOT)) == (60, 48)
    # It goes to the Seer: 52 and Detection 15. Four Degrees are +5, and +10.
    battle.do(vn.Act("Lock On"), dice=[27])
    assert battle.do(SHOT.but(officer="Gunner")).rolls[0].question.target == 75
    assert battle.do(BEAM.but(officer="Gunner")).rolls[0].question.target == 60
    assert "no Extended Action left" in battle.why_not(vn.Act("Augury"))


@pytest.mark.parametrize(("rating", "actions"), [(20, 0), (39, 1), (48, 2)])
def test_a_crew_has_extended_actions_by_its_rating(rating, actions):
    assert duel({"crew_rating": rating})["Ours"].combat == actions


def test_evading_spoils_shots_both_ways_until_its_next_turn():
    battle = duel(theirs={"y": 12, "velocity": 0, "speed": 0})
    battle.do(vn.Evade("full"), dice=[48])  # against 58: a success with 1 Degree
    assert target_of(battle, SHOT) == 58 - 20
    battle.end_turn()
    assert target_of(battle, vn.Fire("Ours", "Battery")) == 40 - 20
    battle.end_turn()
    assert target_of(battle, SHOT) == 58


@pytest.mark.parametrize(
    ("dice", "escapes"), [([68, 46], True), ([68, 45], False), ([58, 45], True), ([69, 99], False)]
)
def test_disengaging_must_beat_every_enemy_within_twenty(dice, escapes):
    battle = duel(theirs={"y": 15}, more=[foe(name="Far", y=21)])
    assert len(battle.do(vn.Disengage("half"), dice=dice).rolls) == 2  # against 68, and 30 + 15
    assert battle["Ours"].escaped == escapes
    assert escapes or "Disengage" in battle.why_not(SHOT)


def test_disengaging_needs_room_and_silent_guns():
    assert "within 8" in duel(theirs={"y": 8}).why_not(vn.Disengage("full"))
    battle = duel(theirs={"y": 9})
    battle.do(SHOT)
    assert "has fired" in battle.why_not(vn.Disengage("full"))


def test_debris_is_a_helm_test_against_hull_integrity():
    battle = duel(debris=[vn.Debris("Wrack", y=2, radius=1, dn=4, wounds=5)])
    assert battle.do(vn.Move("full"), dice=[59]).rolls[0].question.target == 58
    assert state(battle["Ours"]) == (30, 100, 100)


def test_an_enemys_armour_and_shields_are_seen_and_the_rest_takes_a_scan():
    battle = duel(theirs={"morale": 77}, actions=EXTENDED_ACTIONS)
    view = battle.view("Traders")
    assert (view["Foe"].armour, view["Foe"].void_shields, state(view["Foe"])) == (15, 1, (None,) * 3)
    twin = duel(theirs={"hull_integrity": 99, "crew_rating": 70, "detection": 1}, actions=EXTENDED_ACTIONS)
    assert twin.view("Traders").position == view.position
    view.do(vn.Act("Augury"), dice=[1])
    assert state(loads(dumps(battle)).view("Traders")["Foe"]) == (30, 100, 77)


def test_rallying_stops_at_a_hundred_and_port_restores_all():
    battle = duel({"morale": 98, "hull_integrity": 0, "max_hull_integrity": 35}, actions=EXTENDED_ACTIONS)
    battle.do(vn.Act("Rally the Crew"), dice=[1])
    assert battle["Ours"].morale == 100
    battle.do(vn.Port())
    assert (battle["Ours"].hull_integrity, battle["Ours"].crippled) == (35, False)


def test_fate_rerolls_a_shot_and_is_counted():
    battle = duel(points={"Traders": {"fate": 1}})
    battle.do(SHOT, dice=[99])
    battle.reroll(dice=[27, [9, 4, 7]])
    assert (battle["Foe"].hull_integrity, battle.points["Traders"]["fate"]) == (19, 0)


def test_damage_is_carried_to_the_next_battle():
    battle = duel()
    battle.do(SHOT, dice=[27, [9, 4, 7]])
    second = battle.carry("Reavers", into=duel())
    assert (state(second["Foe"]), second["Foe"].max_hull_integrity) == ((19, 89, 89), 30)


@pytest.mark.parametrize(("rest", "kept"), [(None, (2,)), ("respite", (2,)), ("port", ())])
def test_critical_hits_are_carried_until_port(rest, kept):
    battle = duel(theirs={"void_shields": 0})
    battle.do(BEAM, dice=[15, [3], [2]])
    assert battle.carry("Reavers", into=duel(), rest=rest)["Foe"].criticals == kept


def test_a_volley_at_two_ships_takes_its_damage_dice_in_the_order_named():
    lances = [LANCE.but(name=name) for name in "ABC"]
    battle = duel({"weapons": lances}, {"void_shields": 0}, more=[foe(name="Other", void_shields=0)])
    volley = vn.Volley(vn.Fire("Foe", "A"), vn.Fire("Other", "B"), vn.Fire("Foe", "C"))
    battle.do(volley, dice=[48, 48, 48, [1], [9], [2]])
    assert (battle["Foe"].hull_integrity, battle["Other"].hull_integrity) == (30 - 5 - 6, 30 - 13)


def test_each_game_refuses_the_others_orders_and_guns():
    assert "Rogue Trader" in duel().why_not(vn.WarpJump())
    assert "Evade" in duel().why_not(vn.EvasiveManoeuvres())
    assert "Wrath & Glory" in fleet.duel().why_not(vn.Evade("full"))
    assert "for Rogue Trader" in vn.Battle([ours(), foe()]).why_not(SHOT)


@pytest.mark.parametrize(
    "bad", [{"damage": 12}, {"damage": "1d"}, {"range": "4/8/12"}, {"kind": None}, {"ed": 1}]
)
def test_a_bad_weapon_is_refused(bad):
    with pytest.raises(ValueError, match="Battery"):
        BATTERY.but(**bad)
