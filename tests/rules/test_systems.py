import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, place, vow

PASS, FAIL = [4, 4, 4, 2, 2], [2, 2, 2, 2, 2]
SHOT = vn.Fire("Foe", "Cannon")


def next_round(battle):
    start = battle.round
    while battle.round == start:
        battle.end_turn()


@pytest.mark.parametrize(("order", "dn", "shifts"), [(vn.SilentRunning(), 3, 1), (vn.HardenShields(), 4, 0)])
def test_a_six_shifts_only_if_the_rest_still_pass(order, dn, shifts):
    roll = duel({"crew": 3}).do(order, dice=[[6, 6, 4]]).rolls[0]
    assert (roll.question.dn, roll.score, roll.passed, roll.shifts, roll.wrath) == (
        dn,
        5,
        True,
        shifts,
        "critical",
    )


@pytest.mark.parametrize(
    ("wounds", "hold", "faces", "left"),
    [(5, 0, [2, 6, 6, 5, 1], 3), (5, 1, [2, 6, 6, 5, 1], 4), (1, 0, [6] * 5, 0), (5, 0, [4, 1, 1, 1, 1], 5)],
)
def test_emergency_repairs(wounds, hold, faces, left):
    battle = duel({"wounds": wounds})
    battle.do(vn.EmergencyRepairs(hold=hold), dice=[faces])
    assert battle.active.wounds == left


def test_an_unwounded_ship_cannot_repair():
    assert "no Wounds" in duel().why_not(vn.EmergencyRepairs())


def test_a_complication_damages_the_shields_but_the_bonus_stays():
    battle = duel({"crew": 4})
    battle.do(vn.HardenShields(), dice=[[1, 6, 6, 6]])
    assert (battle.active.hardened, battle.active.shields) == (2, "damaged")
    assert "next Turn" in battle.why_not(vn.RepairShields())
    next_round(battle)
    assert "damaged" in battle.why_not(vn.HardenShields())
    for faces, state in ([2, 2, 2, 2], "damaged"), ([4, 4, 1, 1], "working"), ([1, 6, 6, 6], "inoperable"):
        battle.do(vn.RepairShields(), dice=[faces])
        assert battle.active.shields == state
        battle.undo()


def test_hardened_shields_absorb_damage_and_do_not_stack():
    battle = duel()
    battle.do(SHOT.but(reaction=vn.HardenShields()), dice=[[4, 6, 6, 4, 2], PASS, [6, 4]])
    assert battle["Foe"].wounds == 1  # 15 against 12 + 2
    battle.do(vn.HardenShields(), dice=[[4, 6, 6, 4, 2]])
    battle.edit("Vow", reflexive=True)
    battle.do(vn.HardenShields(), dice=[[4, 4, 4, 4, 2]])
    assert battle.active.hardened == 2


def test_a_scan_assists_one_attack_in_its_round():
    battle = duel({"crew": 6, "combat_actions": 3, "weapons": [CANNON, CANNON.but(name="Lance")]})
    battle.do(vn.DeepScan("Foe"), dice=[[*PASS, 2]])
    assert ["roll 7 dice" in battle.explain(SHOT) for _ in range(3)] == [True] * 3
    volley = battle.do(vn.Volley(SHOT, vn.Fire("Foe", "Lance")), dice=[[2] * 7, [2] * 6])
    assert [roll.question.dice for roll in volley.rolls] == [7, 6]
    battle.undo()
    battle.edit("Vow", velocity=0)
    battle.edit("Foe", velocity=0)
    next_round(battle)
    assert "roll 6 dice" in battle.explain(SHOT)


def test_a_shift_buys_a_die_or_a_fact():
    guns = [CANNON, CANNON.but(name="Secret", concealed=True)]
    battle = duel(theirs={"weapons": guns, "wounds": 2, "traits": ["Old"]})
    view = battle.view("Navy")
    assert (view["Foe"].speed, view["Foe"].wounds, view["Foe"].weapons, view["Foe"].defence) == (
        None,
        None,
        None,
        3,
    )
    view.do(vn.DeepScan("Foe", learn=1), dice=[[6, 6, 6, 4, 2]])  # two Shifts
    battle.edit("Foe", wounds=9)
    known = view["Foe"]
    assert (known.speed, known.wounds, known.weapons, known.max_wounds, known.traits) == (
        8,
        2,
        (CANNON,),
        20,
        None,
    )
    assert known.effects == ["Deep Scan: +2 dice for Navy's next attack until this Round ends"]


def test_a_scan_needs_range_and_an_auger_array():
    assert "reaches 6" in duel(theirs={"y": 6.1}).why_not(vn.DeepScan("Foe"))
    assert "Auger" in duel({"damaged": ["Auger Array"]}).why_not(vn.Sweep())


@pytest.mark.parametrize(
    ("sweep", "theirs", "found"),
    [
        (vn.Sweep(), {}, True),
        (vn.Sweep(), {"silent": 1}, False),
        (vn.Sweep(), {"y": 6.1}, False),
        (vn.Sweep(at=(0, 12)), {"y": 14}, True),
        (vn.Sweep(at=(0, 12)), {"y": 9.9}, False),
        (vn.Sweep(via=vn.Move("full")), {"y": 14}, True),
    ],
)
def test_sweep(sweep, theirs, found):
    battle = duel(theirs={"hidden": True} | theirs)
    assert battle.do(sweep, dice=[PASS]).passed == found == ("Foe" in battle.view("Navy"))


def test_a_sweep_analyses_bodies_for_its_side_alone():
    battle = vn.Battle([vow(), foe()], bodies=[vn.Body("Hulk", 3, 3, dn=3, findings="It is hollow.")])
    assert "It is hollow." in str(battle.do(vn.Sweep(), dice=[PASS]))
    assert [battle.view(side).position.bodies[0].findings for side in battle.sides] == ["It is hollow.", ""]


def test_a_probe_waits_a_turn_then_scans_once_with_two_more_dice():
    battle = duel({"damaged": ["auger array"], "probes": 1}, {"y": 16, "velocity": 0})
    battle.do(vn.LaunchProbe())
    scan = vn.DirectProbe("Vow probe 1", (0, 10), scan="Foe")
    assert "next Turn" in battle.why_not(scan)
    next_round(battle)
    assert "no probes" in battle.why_not(vn.LaunchProbe())
    assert battle.do(scan).rolls[0].question.dice == 7
    assert battle.why_not(scan) and (battle.active.combat, battle.active.simple) == (1, True)


def test_silent_running_halves_speed_and_guards_only_from_afar():
    battle = duel(theirs={"velocity": 0})
    battle.do(vn.SilentRunning(), dice=[[4, 6, 6, 2, 2]])
    assert (battle.active.silent, battle.active.velocity) == (2, 4)
    assert battle.why_not(vn.Move("full")) and battle.why_not(vn.AdjustSpeed("half", 1))
    battle.end_turn()
    assert (place(battle["Vow"]), battle["Vow"].power) == ((0, 4, 0, 4), "half")
    assert "DN 3" in battle.explain(vn.Fire("Vow", "Cannon"))
    assert "DN 5" in battle.explain(vn.DeepScan("Vow"))
    battle.edit("Foe", y=7.1)
    assert "DN 5" in battle.explain(vn.Fire("Vow", "Cannon"))
    battle.end_turn()
    battle.do(SHOT)
    assert battle.active.silent == 0


@pytest.mark.parametrize(("y", "silent"), [(6, 0), (6.1, 1)])
@pytest.mark.parametrize(
    ("order", "dice"),
    [
        (vn.SilentRunning(), [[1, 4, 4, 4, 2]]),
        (vn.MultiAction(vn.HardenShields(), vn.SilentRunning()), [FAIL, [4, 4, 4, 4, 4]]),
    ],
)
def test_betrayal_reaches_ships_in_sensor_range(order, dice, y, silent):
    battle = duel({"hidden": True}, {"y": y})
    battle.do(order, dice=dice)
    assert (battle.active.silent, battle.active.hidden) == (silent, bool(silent))


def test_what_silent_running_costs_and_when_it_is_refused():
    battle = duel({"traits": ["archeotech drive"]})
    battle.do(vn.SilentRunning(), dice=[PASS])
    assert (battle.active.combat, battle.active.simple) == (1, False)
    assert "already" in battle.why_not(vn.SilentRunning())
    battle.do(vn.EndSilentRunning())
    battle.do(vn.Move("full"))
    assert "full power" in battle.why_not(vn.SilentRunning())


@pytest.mark.parametrize(("dn", "escaped"), [(3, True), (4, False)])
def test_warp_jump(dn, escaped):
    battle = duel(warp_dn=dn)
    battle.do(vn.WarpJump(), dice=[PASS])
    assert (battle["Vow"].escaped, battle["Vow"].destroyed) == (escaped, False)


@pytest.mark.parametrize(("x", "dice", "wounds"), [(2, [FAIL], 3), (2, [PASS], 0), (2.01, [], 0)])
def test_debris_tests_a_path_that_touches_it(x, dice, wounds):
    battle = vn.Battle([vow()], debris=[vn.Debris("Wreckage", x, 4, radius=2, wounds=3)])
    report = battle.end_turn(dice=dice)
    assert (len(report.rolls), battle["Vow"].wounds) == (len(dice), wounds)


def test_a_screen_adds_a_die_against_debris():
    battle = vn.Battle([vow(weapons=[vn.Weapon("Flak", point_defence=3)])], debris=[vn.Debris("Rocks", 0, 4)])
    battle.do(vn.PointDefenceScreen())
    assert battle.do(vn.Move("full")).rolls[0].question.dice == 6


@pytest.mark.parametrize("hidden", ["ours", "theirs"])
@pytest.mark.parametrize(("x", "seen"), [(3, True), (3.01, False)])
def test_passing_within_visual_range_makes_contact(hidden, x, seen):
    battle = duel({"hidden": hidden == "ours"}, {"hidden": hidden == "theirs", "x": x, "y": 4})
    battle.do(vn.Move("full"))
    assert any(ship.hidden for ship in battle) != seen


def test_a_respite_refills_half_a_hangar_and_port_restores_everything():
    battle = duel({"hangar": "large", "squadrons": 1, "wounds": 5, "shields": "inoperable"})
    battle.do(vn.DeployAttackCraft("bombers"))
    next_round(battle)
    battle.do(vn.LaunchProbe())
    battle.do(vn.Respite())
    assert (battle["Vow"].squadrons, battle["Vow"].wounds, "Vow bombers 1" in battle) == (4, 5, False)
    battle.do(vn.Port("Vow"))
    ship = battle["Vow"]
    assert (ship.squadrons, ship.wounds, ship.shields, ship.probes) == (6, 0, "working", 2)


def test_a_sweep_s_officer_flies_its_move_through_debris():
    ship = vow(officers=[vn.Officer("Helm", pools={"piloting": 8})])
    battle = vn.Battle([ship], debris=[vn.Debris("Rocks", 0, 3, 1)])
    report = battle.do(vn.Sweep(via=vn.Move("full"), officer="Helm"))
    assert [len(roll.faces) for roll in report.rolls] == [8, 5]
