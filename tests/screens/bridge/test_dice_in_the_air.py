"""Half-entered dice are never lost without a word."""

import voidnb as vn
from tests.fleet import duel, foe, vow

REFUSAL = "These dice come first"
BRAKE = vn.AdjustSpeed("full", -2)


def shoal():
    return vn.Battle([vow(), foe(x=9)], debris=[vn.Debris("Shoal", 0, 4)], seed=1)


def test_no_control_but_cancel_drops_typed_dice(bridge_for):
    battle = shoal()
    battle.do(vn.HardenShields(), dice=[[2, 2, 2, 2, 2]])
    battle.edit("Foe", wounds=1)
    battle.undo()
    bridge = bridge_for(battle)
    bridge.screen.load(BRAKE)
    before = bridge.controls("button")
    bridge.type_dice("31")
    bridge.click(3, 5)
    assert REFUSAL in bridge.text
    for button in before:
        if button["id"] != "Roll" and button["label"] != "Share":
            bridge.send(button)
    bridge.press("Open…")
    bridge.press("Open it")
    assert REFUSAL in bridge.text
    bridge.type_dice("2 2 2 2 2")
    assert (battle.steps[-1].rolls[0].faces, battle["Vow"].y) == ((31,), 6)
    assert REFUSAL not in bridge.text


def test_cancel_is_the_way_out(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Guns")
    bridge.type_dice("4 6 6 1 2")
    bridge.press("Cancel")
    bridge.press("End Turn")
    assert [step.title for step in battle.steps] == ["End Turn"]


def test_dice_still_in_the_box_outlast_a_slider_and_hold_up_end_turn(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.screen.load(BRAKE)
    bridge.fill("I rolled", "31")
    bridge.fill("Turn", 45)
    bridge.press("End Turn")
    assert "Press Enter to use them" in bridge.text and not battle.steps


def test_dice_outlast_a_change_from_code_unless_it_leaves_no_place_for_them(bridge_for):
    battle = shoal()
    bridge = bridge_for(battle)
    bridge.screen.load(BRAKE)
    bridge.type_dice("31")
    battle.edit("Foe", wounds=1)
    bridge.type_dice("2 2 2 2 2")
    assert (battle.steps[1].rolls[0].faces, battle["Foe"].wounds) == ((31,), 1)
    battle.undo()
    bridge.screen.load(BRAKE)
    bridge.type_dice("31")
    battle.do(vn.Move("half"))
    assert "none of them counted" in bridge.text
