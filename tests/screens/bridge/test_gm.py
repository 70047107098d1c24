import pytest

import voidnb as vn
from tests.fleet import duel, foe, place, vow


@pytest.fixture
def tool(bridge_for):
    def open_tool(battle, name):
        bridge = bridge_for(battle)
        bridge.choose("GM")
        bridge.choose(name, "Tool")
        return bridge

    return open_tool


def test_a_ship_is_picked_and_moved_with_two_clicks(tool):
    battle = duel(theirs={"heading": 12.3456789})
    bridge = tool(battle, "Edit")
    bridge.click(0, 6, "Foe")
    bridge.click(4, -2)
    bridge.press("Edit")
    assert battle.steps[0].order == vn.Edit("Foe", x=4, y=-2)
    bridge.fill("Wounds", "2")
    bridge.press("Edit")
    assert battle.steps[1].order == vn.Edit("Foe", wounds=2)


def test_the_gms_own_values_are_edited_and_shown(tool):
    battle = duel({"values": {"Morale": 100}})
    bridge = tool(battle, "Edit")
    bridge.fill("Own values", "Morale: 93\nHull Integrity: 35")
    bridge.press("Edit")
    assert battle["Vow"].values == {"Morale": 93, "Hull Integrity": 35}
    bridge.choose("Ship")
    assert "Hull Integrity 35" in bridge.text


def test_opening_every_field_changes_none(tool):
    bridge = tool(vn.scenario("officers"), "Edit")
    while folded := [each for each in bridge.controls("button") if each.get("expanded") == "false"]:
        bridge.send(folded[0])
    assert "Change a value" in bridge.find("Roll")["why"]


def test_a_ship_needs_no_guns_and_no_coordinates(tool):
    battle = duel()
    bridge = tool(battle, "Add")
    bridge.fill("Name", "Sabre")
    bridge.choose("Raider", "Hull")
    bridge.fill("Speed", "9")
    bridge.press("Add")
    assert battle["Sabre"].as_ship() == vn.Ship("Sabre", "raider", 9)


def test_a_stock_ship_is_added_twice_under_two_names(tool):
    battle, stock = duel(), vn.stock_ships()[0]
    bridge = tool(battle, "Add")
    for _ in range(2):
        bridge.choose(stock.name, "Start from")
        bridge.press("Add")
    assert battle[f"{stock.name} 2"].weapons == battle[stock.name].weapons == stock.weapons


def test_reveal_remove_port_and_who_acts(tool):
    battle = vn.Battle([vow(wounds=3), foe(), foe(name="Ghost", x=9, hidden=True)])
    bridge = tool(battle, "Reveal")
    bridge.press("Reveal")
    assert "Ghost" in battle.view("Navy")
    bridge.choose("Choose who acts", "Tool")
    bridge.choose("Ghost", "Ship")
    bridge.press("Give the Turn")
    bridge.choose("Remove", "Tool")
    bridge.choose("Foe", "Name")
    bridge.press("Remove")
    bridge.choose("Port", "Tool")
    bridge.press("Port")
    assert (battle.active.name, "Foe" in battle, battle["Vow"].wounds) == ("Ghost", False, 0)


def test_the_rulings_form_asks_each_question_and_keeps_the_other_answers(tool):
    battle = duel(warp_dn=5)
    bridge = tool(battle, "Rulings")
    battle.rule(criticals=False)
    bridge.choose("Down", "Which way does half an odd Speed round?")
    bridge.press("Change the rulings")
    assert battle.rulings == vn.Rulings(warp_dn=5, criticals=False, half_speed="down")


def test_each_half_of_the_rules_is_one_tick(tool):
    battle = duel()
    bridge = tool(battle, "Which rules")
    for label in "The helm alone", "Our own movement", "Fly with dice pools":
        bridge.tick(label)
    assert battle.rulings == vn.Rulings(actions=False, coasting=False, helm_dice="pool")
    bridge.press("Undo")
    assert not bridge.find("Fly with dice pools").get("value") and "Guns" not in bridge.options()
    bridge.choose("Helm")
    bridge.click(-3, 0)
    bridge.press("Move")
    assert place(battle["Vow"]) == (-3, 0, 270, 3)


def test_an_old_roll_is_corrected(tool):
    battle = duel()
    battle.do(vn.AdjustBearing("full", 90), dice=[56])
    battle.end_turn()
    bridge = tool(battle, "Correct")
    bridge.choose("1. Round 1, Vow", "Step")
    bridge.fill("1. Test", "31")
    bridge.press("Correct it")
    assert (place(battle["Vow"]), battle.active.name) == ((3, 5, 90, 8), "Foe")


def test_a_correction_asks_for_the_dice_that_it_lacks(tool):
    battle = duel()
    battle.do(vn.Fire("Foe", "Cannon"), dice=[[2, 2, 2, 2, 2]])
    bridge = tool(battle, "Correct")
    bridge.fill("1. Test", "4 6 6 1 2")
    bridge.press("Correct it")
    bridge.type_dice("4 6 1")
    assert battle["Foe"].wounds == 3


def test_an_old_order_is_corrected(tool):
    battle = duel()
    battle.do(vn.Move("full"))
    bridge = tool(battle, "Correct")
    bridge.press("Change the order")
    bridge.choose("Half")
    bridge.press("Correct it")
    assert battle["Vow"].y == 6


def test_a_side_is_handed_over_and_its_turns_are_run(tool):
    battle = duel(theirs={"y": 60})
    bridge = tool(battle, "Hand a side")
    bridge.choose("Computer", "Orks")
    assert list(battle.captains) == ["Orks"] and "Run enemy Turns" not in bridge.buttons
    bridge.press("End Turn")
    bridge.press("Run enemy Turns")
    assert (battle.round, battle.active.name) == (2, "Vow")


def test_a_roster_adds_ships_and_renews_one_where_it_stands(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.press("Bring in ships")
    bridge.upload("Upload", "more.csv", b"name,hull,speed,side\nFoe,cruiser,5,orks\nSkab,raider,9,orks\n")
    bridge.press("Replace")
    assert (battle["Foe"].hull, battle["Foe"].y, battle["Skab"].side) == ("cruiser", 6, "Orks")


def test_a_ship_that_a_roster_renews_keeps_its_secrets_and_its_damage(bridge_for):
    battle = duel(theirs={"y": 60, "hidden": True, "wounds": 3, "notes": "A spy", "shields": "damaged"})
    bridge = bridge_for(battle)
    bridge.press("Bring in ships")
    bridge.upload("Upload", "more.csv", b"name,hull,speed,max wounds\nFoe,cruiser,5,30\n")
    bridge.press("Replace")
    foe = battle["Foe"].as_ship()
    assert (foe.max_wounds, foe.wounds, foe.notes, foe.shields, foe.side) == (
        30,
        3,
        "A spy",
        "damaged",
        "Orks",
    )
    assert "Foe" not in battle.view("Navy")
