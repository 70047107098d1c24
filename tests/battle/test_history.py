import pickle
import random
import subprocess
import sys

import pytest

import voidnb as vn
from tests.fleet import duel, place
from tests.random_play import play_randomly, random_battle
from voidnb.rules import attacks

PASS, FAIL = [4, 4, 4, 2, 2], [2, 2, 2, 2, 2]
SHOT = vn.Fire("Foe", "Cannon")
TURN = vn.AdjustBearing("full", 90)


def test_the_same_seed_and_orders_give_the_same_battle():
    first, second = (play_randomly(random_battle(3), random.Random(3), 40) for _ in range(2))
    assert first.position == second.position and first.log.equals(second.log)


def test_undo_cannot_fish_for_better_dice_but_later_rounds_get_new_ones():
    battle, rolls = duel({"velocity": 0, "speed": 0}), []
    for _ in range(6):
        rolls.append(battle.do(TURN).rolls[0].faces)
        battle.undo()
        battle.do(vn.HardenShields())
        assert battle.do(TURN).rolls[0].faces == rolls[-1]
        battle.end_turn()
        battle.end_turn()
    assert len(set(rolls)) > 3


def test_seeded_dice_are_fair():
    faces = [f for seed in range(120) for f in duel({"crew": 50}).copy(seed).do(vn.WarpJump()).rolls[0].faces]
    assert all(880 < faces.count(face) < 1120 for face in range(1, 7))  # 1,000 expected; four deviations


def test_undo_puts_the_squadron_and_the_action_back():
    battle = duel({"hangar": "small"})
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.undo()
    assert (battle.active.squadrons, battle.active.combat, len(battle.log), len(list(battle))) == (2, 1, 0, 2)
    battle.redo()
    assert battle.active.squadrons == 1
    battle.undo()
    battle.end_turn()
    with pytest.raises(ValueError, match="nothing to redo"):
        battle.redo()


def test_the_log_marks_typed_dice_and_explains_each_modifier():
    battle = duel(theirs={"y": 3})
    battle.do(SHOT, dice=[[*PASS, 2]])
    row = battle.log.iloc[0]
    assert row.dice.startswith("4 4 4 2 2 2 (typed), ") and row.dice.count("typed") == 1
    assert "short range +1 [A9]" in row.result


def test_dice_can_be_typed_step_by_step_and_count_only_when_finished():
    battle = duel()
    rolling = battle.begin(SHOT)
    assert "roll 5 dice against DN 3" in rolling.prompt
    with pytest.raises(ValueError, match="needs 5"):
        rolling.enter("66")
    assert rolling.enter("6 6 6 4 1").prompt.endswith("now roll 7 ED")
    assert not battle.steps
    rolling.enter("6611111").finish()
    assert battle["Foe"].wounds == 4
    with pytest.raises(ValueError, match="moved on"):
        rolling.finish()
    assert len(battle.steps) == 1


def test_fate_rerolls_once_and_buys_degrees():
    battle = duel()
    battle.do(TURN, dice=[90])
    assert [(choice.kind, choice.chance) for choice in battle.choices] == [("reroll", 0.55)]
    battle.reroll(dice=[50])
    battle.buy()
    assert (place(battle.active), len(battle.steps)) == ((2, 6, 90, 8), 1)
    battle.undo()
    battle.do(TURN.but(reroll=True), dice=[90, 91])
    with pytest.raises(vn.IllegalOrder, match="nothing to reroll"):
        battle.reroll()


def test_wrath_rerolls_the_misses_but_not_a_wrath_one():
    battle = duel({"wounds": 5})
    battle.do(vn.EmergencyRepairs(), dice=[[1, 4, 1, 2, 3]])
    assert battle.choices[0].chance == pytest.approx(7 / 8)
    roll = battle.reroll(dice=[[6, 1, 4]]).rolls[0]
    assert (roll.faces, roll.wrath, battle.active.wounds) == ((1, 4, 6, 1, 4), "complication", 3)
    battle.buy(dice=[[6]])
    assert battle.active.wounds == 2
    battle.hold()
    assert battle.active.wounds == 3


def test_a_glory_die_keeps_the_damage_already_rolled():
    battle = duel()
    battle.do(SHOT, dice=[PASS, [6, 4]])
    assert battle.buy(dice=[[6], [4]]).rolls[1].faces == (6, 4, 4)


def test_a_declared_attack_waits_for_its_target():
    battle = duel()
    navy, orks = battle.view("Navy"), battle.view("Orks")
    assert navy.declare(SHOT).waiting == ("Foe",)
    assert (navy.reactions(), orks.reactions()) == ([], [vn.EvasiveManoeuvres(), vn.HardenShields()])
    with pytest.raises(vn.IllegalOrder, match="not answered"):
        navy.do()
    orks.react(vn.EvasiveManoeuvres())
    report = navy.do(dice=[FAIL])
    assert battle["Foe"].forfeits and battle.declared is None
    assert [roll.unit for roll in report.rolls] == ["Vow"]


def test_a_target_is_told_when_it_faces_ordnance_but_not_the_weapon_s_name():
    battle = duel({"weapons": [vn.Weapon("Doomfish", 9, 1, (4, 8, 12), ordnance=True)]})
    battle.declare(vn.Fire("Foe", "Doomfish"))
    assert str(battle.view("Orks").declared) == "Vow declares Fire, with ordnance, on Foe: Foe may react."


def test_a_correction_replays_later_orders_with_their_dice_and_is_one_step_to_undo():
    battle = duel(theirs={"x": 7.5, "y": 5, "velocity": 0})
    battle.do(TURN, dice=[23])  # ends at (4, 4): short range
    battle.do(SHOT, dice=[[4, 4, 4, 2, 2, 6], [6, 4, 4]])
    before = battle.position
    battle.correct(1, dice=[32])  # ends at (3, 5): medium range, so the last die and a Shift go
    assert (place(battle["Vow"]), battle["Foe"].wounds) == ((3, 5, 90, 8), 3)
    assert list(battle.log.order) == ["Adjust Bearing", "Fire", "Correction"]
    battle.undo()
    assert battle.position == before and battle["Foe"].wounds == 4


def test_a_correction_asks_for_the_dice_that_are_now_missing():
    battle = duel(theirs={"x": 7.5, "y": 5})
    battle.do(TURN, dice=[32])
    battle.do(SHOT, dice=[PASS, [6, 4]])
    rolling = battle.begin_correction(1, dice=[23])
    assert rolling.prompt == "Step 2: Vow, Cannon: now roll 1 die more"
    rolling.enter("6").enter("6").finish()
    assert battle["Foe"].wounds == 5


def test_dice_that_the_kit_adds_in_a_correction_are_not_called_typed():
    battle = duel(theirs={"x": 7.5, "y": 5})
    battle.do(TURN, dice=[32])
    battle.do(SHOT, dice=[FAIL])
    battle.correct(1, dice=[23])
    assert battle.log.dice[1].endswith("(partly typed)")


def test_a_correction_that_makes_a_later_order_illegal_changes_nothing():
    battle = duel(theirs={"x": 15, "y": 2})
    battle.do(TURN, dice=[1])
    battle.do(SHOT)
    before = battle.position
    with pytest.raises(vn.IllegalOrder, match=r"Step 2 \(Vow: Fire\).*beyond the 12 km"):
        battle.correct(1, dice=[99])
    assert battle.position is before


def test_a_correction_never_hands_an_order_to_another_ship():
    battle = duel(theirs={"wounds": 20})
    battle.do(SHOT, dice=[FAIL])
    battle.end_turn()
    battle.do(vn.Move("full"))
    with pytest.raises(vn.IllegalOrder, match=r"Step 3.*Vow's Turn"):
        battle.correct(1, dice=[PASS, [6, 6]])


def test_a_correction_is_refused_once_the_rules_have_changed(monkeypatch):
    battle = duel()
    battle.do(vn.HardenShields(pay="reflexive"))
    battle.do(SHOT, dice=[PASS, [6, 6]])
    monkeypatch.setattr(attacks, "resilience_of", lambda unit, ap: 1)
    with pytest.raises(ValueError, match=r"Step 2.*no longer replays"):
        battle.correct(1, dice=[FAIL])


@pytest.mark.parametrize("seed", range(5))
def test_correcting_a_step_to_itself_changes_nothing(seed):
    battle = play_randomly(random_battle(seed), random.Random(seed), 40)
    before = battle.position
    battle.correct(1, order=battle.steps[0].order)
    assert battle.position == before


def test_watchers_hear_of_every_change_and_stay_out_of_copies():
    battle, heard = duel(), []
    stop = battle.watch(lambda: heard.append(battle.active.name))
    battle.end_turn()
    battle.undo()
    pickle.loads(pickle.dumps(battle)).end_turn()
    stop()
    battle.redo()
    assert heard == ["Foe", "Vow"]


def test_a_played_turn_loads_no_heavy_library():
    code = """import sys, voidnb as vn
battle = vn.scenario("duel"); battle.do(vn.AdjustBearing("full", 30)); battle.end_turn()
print(*{"numpy", "pandas", "plotly", "ipywidgets"} & set(sys.modules))"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""


def test_a_scan_inside_a_multi_action_can_spend_its_shift_on_a_fact():
    battle = duel()
    battle.do(vn.MultiAction(vn.HardenShields(), vn.DeepScan("Foe")), dice=[[6] * 5, [4, 6, 6, 6, 2]])
    (learn,) = (choice for choice in battle.choices if choice.kind == "learn")
    battle.choose(learn)
    foe = battle.view("Navy")["Foe"]
    assert (foe.max_wounds, foe.unit.bonus("exposed")) == (20, 1)
    assert "learn" not in {choice.kind for choice in battle.choices}


@pytest.mark.parametrize("name", ["officers", "duel", "rogue-trader"])
def test_luck_on_an_earlier_step_never_changes_another(name):
    battle, spent, closed = vn.scenario(name, seed=11), 0, 0
    for side in battle.sides:
        battle.hand_over(side)
        battle.set_points(side, wrath=None, glory=None, ruin=None, fate=None)
    while battle.round < 6 and not battle.winner:
        battle.do(battle.suggest().order)
        if len(battle.steps) < 2 or not battle.steps[-2].rolls:
            continue
        *_, earlier, later = battle.steps
        try:
            rolling = battle.reopen(-2)
        except vn.IllegalOrder:
            closed += 1
            continue
        if rolling.choices:
            rolling.choose(rolling.choices[0]).finish()
            assert (battle.steps[-2].order, battle.steps[-2].rolls) == (later.order, later.rolls)
            assert type(battle.steps[-1].order) is type(earlier.order)
            battle.undo()
            assert list(battle.steps[-2:]) == [earlier, later]
            spent += 1
    assert spent and closed
