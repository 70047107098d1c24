import pytest

import voidnb as vn
from tests.fleet import duel, foe, place, vow
from tests.widgets.hands import buttons, choose, fill, find, options, press, text_of, type_dice


@pytest.fixture
def tool(bridge_for):
    def open_tool(battle, name):
        bridge = bridge_for(battle)
        choose(bridge, "GM")
        choose(bridge, name, "Tool")
        return bridge

    return open_tool


def test_a_ship_is_picked_and_moved_with_two_clicks(tool):
    battle = duel(theirs={"heading": 12.3456789})
    bridge = tool(battle, "Edit")
    bridge.map.view.click(0, 6, "Foe")
    bridge.map.view.click(4, -2)
    press(bridge, "Edit")
    assert battle.steps[0].order == vn.Edit("Foe", x=4, y=-2)
    fill(bridge, "Wounds", "2")
    press(bridge, "Edit")
    assert battle.steps[1].order == vn.Edit("Foe", wounds=2)


def test_the_gms_own_values_are_edited_and_shown(tool):
    battle = duel({"values": {"Morale": 100}})
    bridge = tool(battle, "Edit")
    fill(bridge, "Own values", "Morale: 93\nHull Integrity: 35")
    press(bridge, "Edit")
    assert battle["Vow"].values == {"Morale": 93, "Hull Integrity": 35}
    assert "Hull Integrity 35" in text_of(bridge)


def test_opening_every_field_changes_none(tool):
    bridge = tool(vn.scenario("officers"), "Edit")
    while folded := [label for label in buttons(bridge.orders) if label.startswith("▸")]:
        press(bridge.orders, folded[0])
    assert "Change a value" in bridge.orders.refusal


def test_a_ship_needs_no_guns_and_no_coordinates(tool):
    battle = duel()
    bridge = tool(battle, "Add")
    fill(bridge, "Name", "Sabre")
    choose(bridge, "raider", "Hull")
    fill(bridge, "Speed", "9")
    press(bridge, "Add")
    assert battle["Sabre"].as_ship() == vn.Ship("Sabre", "raider", 9)


def test_a_stock_ship_is_added_twice_under_two_names(tool):
    battle, stock = duel(), vn.stock_ships()[0]
    bridge = tool(battle, "Add")
    for _ in range(2):
        choose(bridge, stock.name, "Start from")
        press(bridge, "Add")
    assert battle[f"{stock.name} 2"].weapons == battle[stock.name].weapons == stock.weapons


def test_reveal_remove_port_and_who_acts(tool):
    battle = vn.Battle([vow(wounds=3), foe(), foe(name="Ghost", x=9, hidden=True)])
    bridge = tool(battle, "Reveal")
    press(bridge, "Reveal")
    assert "Ghost" in battle.view("Navy")
    choose(bridge, "Choose who acts", "Tool")
    choose(bridge, "Ghost", "Ship")
    press(bridge, "Give the Turn")
    choose(bridge, "Remove", "Tool")
    choose(bridge, "Foe", "Name")
    press(bridge, "Remove")
    choose(bridge, "Port", "Tool")
    press(bridge, "Port")
    assert (battle.active.name, "Foe" in battle, battle["Vow"].wounds) == ("Ghost", False, 0)


def test_the_rulings_form_asks_each_question_and_keeps_the_other_answers(tool):
    battle = duel(warp_dn=5)
    bridge = tool(battle, "Rulings")
    battle.rule(criticals=False)
    choose(bridge, "down", "Which way does half an odd Speed round?")
    press(bridge, "Change the rulings")
    assert battle.rulings == vn.Rulings(warp_dn=5, criticals=False, half_speed="down")


def test_each_half_of_the_rules_is_one_tick(tool):
    battle = duel()
    bridge = tool(battle, "Which rules")
    for label in "The helm alone", "Our own movement", "Fly with dice pools":
        fill(bridge, label, True)
    assert battle.rulings == vn.Rulings(actions=False, coasting=False, helm_dice="pool")
    press(bridge, "Undo")
    assert not find(bridge, "Fly with dice pools").value and "Guns" not in options(bridge)
    choose(bridge, "Helm")
    bridge.map.view.click(-3, 0)
    press(bridge, "Move")
    assert place(battle["Vow"]) == (-3, 0, 270, 3)


def test_an_old_roll_is_corrected(tool):
    battle = duel()
    battle.do(vn.AdjustBearing("full", 90), dice=[56])
    battle.end_turn()
    bridge = tool(battle, "Correct")
    choose(bridge, "1. Round 1, Vow", "Step")
    fill(bridge, "1. Test", "31")
    press(bridge, "Correct it")
    assert (place(battle["Vow"]), battle.active.name) == ((3, 5, 90, 8), "Foe")


def test_a_correction_asks_for_the_dice_that_it_lacks(tool):
    battle = duel()
    battle.do(vn.Fire("Foe", "Cannon"), dice=[[2, 2, 2, 2, 2]])
    bridge = tool(battle, "Correct")
    fill(bridge, "1. Test", "4 6 6 1 2")
    press(bridge, "Correct it")
    type_dice(bridge, "4 6 1")
    assert battle["Foe"].wounds == 3


def test_an_old_order_is_corrected(tool):
    battle = duel()
    battle.do(vn.Move("full"))
    bridge = tool(battle, "Correct")
    press(bridge, "▸ Change the order")
    choose(bridge, "half")
    press(bridge, "Correct it")
    assert battle["Vow"].y == 6


def test_a_side_is_handed_over_and_its_turns_are_run(tool):
    battle = duel(theirs={"y": 60})
    bridge = tool(battle, "Hand a side")
    find(bridge, "Flown by").index = 1
    assert list(battle.captains) == ["Orks"] and "Run enemy Turns" not in buttons(bridge)
    press(bridge, "End Turn")
    press(bridge, "Run enemy Turns")
    assert (battle.round, battle.active.name) == (2, "Vow")
