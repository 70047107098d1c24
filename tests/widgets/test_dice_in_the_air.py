"""Half-entered dice are never lost without a word."""

import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from tests.widgets.hands import choose, fill, press, text_of, type_dice

REFUSAL = "These dice come first"
BRAKE = vn.AdjustSpeed("full", -2)


def shoal():
    return vn.Battle([vow(), foe(x=9)], debris=[vn.Debris("Shoal", 0, 4)], seed=1)


@pytest.mark.parametrize(
    "slip",
    [
        lambda bridge: press(bridge, "End Turn"),
        lambda bridge: press(bridge, "Undo"),
        lambda bridge: press(bridge, "Redo"),
        lambda bridge: press(bridge, "Suggest"),
        lambda bridge: press(bridge, "Plan a shot"),
        lambda bridge: press(bridge.result, "Reroll with Wrath"),
        lambda bridge: choose(bridge, "Guns"),
        lambda bridge: bridge.map.view.click(3, 5),
        lambda bridge: (press(bridge, "Open…"), press(bridge, "Open it")),
    ],
    ids=["end", "undo", "redo", "suggest", "shot", "luck", "tab", "map", "open"],
)
def test_a_control_that_would_drop_typed_dice_is_refused(bridge_for, slip):
    battle = shoal()
    battle.do(vn.HardenShields(), dice=[[2, 2, 2, 2, 2]])
    battle.edit("Foe", wounds=1)
    battle.undo()
    bridge = bridge_for(battle)
    bridge.load(BRAKE)
    type_dice(bridge, "31")
    slip(bridge)
    assert REFUSAL in text_of(bridge.orders) and bridge.stations.tab == "Helm"
    type_dice(bridge, "2 2 2 2 2")
    assert (battle.steps[-1].rolls[0].faces, battle["Vow"].y) == ((31,), 6)
    assert REFUSAL not in text_of(bridge)


def test_cancel_is_the_way_out(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Guns")
    type_dice(bridge, "4 6 6 1 2")
    press(bridge, "Cancel")
    press(bridge, "End Turn")
    assert [step.title for step in battle.steps] == ["End Turn"]


def test_dice_still_in_the_box_outlast_a_slider_and_hold_up_end_turn(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.load(BRAKE)
    fill(bridge, "I rolled", "31")
    fill(bridge, "Turn", 45)
    press(bridge, "End Turn")
    assert "Press Enter to use them" in text_of(bridge) and not battle.steps


def test_no_order_is_rolled_while_a_coasting_ship_waits_for_its_dice(bridge_for):
    battle = shoal()
    bridge = bridge_for(battle)
    press(bridge, "End Turn")
    bridge.orders.roll()
    assert REFUSAL in text_of(bridge.result) and not battle.steps


def test_the_gm_keeps_a_tool_whose_dice_are_in_the_air(bridge_for):
    bridge = bridge_for(shoal())
    choose(bridge, "GM")
    choose(bridge, "End the Turn")
    press(bridge, "End Turn")
    choose(bridge, "Rulings")
    assert REFUSAL in text_of(bridge) and bridge.stations.gm.chooser.chosen is vn.EndTurn


def test_a_change_from_code_says_that_the_dice_have_lapsed(bridge_for):
    battle = shoal()
    bridge = bridge_for(battle)
    bridge.load(BRAKE)
    type_dice(bridge, "31")
    battle.edit("Foe", wounds=1)
    assert "none of them counted" in text_of(bridge)
