from typing import Annotated

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, frigate, place, vow
from tests.widgets.hands import buttons, choose, fill, find, options, press, text_of, type_dice
from voidnb.rules.kinds import Whole
from voidnb.rules.orders import ORDERS, ShipOrder


def test_a_helm_test_is_spelt_out_priced_and_typed_in(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Adjust Bearing")
    fill(bridge, "Turn", 90)
    assert "pilot 45, Manoeuvrability +20, full power −10: roll 55 or less" in text_of(bridge)
    assert "Roll · 55%" in buttons(bridge)
    type_dice(bridge, "31")
    assert place(battle["Vow"]) == (3, 5, 90, 8)
    assert "forward 5, 90° to starboard, forward 3; velocity 8" in text_of(bridge)
    assert bridge.stations.tab == "Guns"


def test_real_dice_are_asked_for_one_handful_at_a_time(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Guns")
    type_dice(bridge, "4 6 6")
    assert "needs 5 dice" in text_of(bridge)
    type_dice(bridge, "4 6 6 1 2")
    assert "now roll 3 ED" in text_of(bridge) and not battle.steps
    type_dice(bridge, "461")
    assert battle["Foe"].wounds == 3


def test_dice_typed_for_one_order_are_dropped_when_code_loads_another(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Guns")
    type_dice(bridge, "4 6 6 1 2")
    bridge.load(vn.Move("full"))
    assert "none of them counted" in text_of(bridge)
    press(bridge, "Move")
    assert [step.title for step in battle.steps] == ["Basic move"]


def test_a_refused_order_is_disabled_with_its_reason(bridge_for):
    bridge = bridge_for(duel(theirs={"y": 20}))
    choose(bridge, "Guns")
    assert find(bridge, "Roll").disabled
    assert "Foe is 20 km away" in text_of(bridge)


def test_fate_is_offered_after_a_failure_with_its_chance(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.load(vn.AdjustBearing("full", 90))
    type_dice(bridge, "56")
    press(bridge, "Reroll with Fate · 55%")
    type_dice(bridge.result, "31")
    assert place(battle["Vow"]) == (3, 5, 90, 8) and len(battle.steps) == 1


def test_a_modifier_and_an_officer_count_once(bridge_for):
    guns = [CANNON, CANNON.but(name="Lance")]
    battle = duel({"weapons": guns, "officers": [vn.Officer("Kesh", pools={"gunnery": 8}), "Pell"]})
    bridge = bridge_for(battle)
    choose(bridge, "Guns")
    choose(bridge, "Kesh")
    press(bridge, "▸ More")
    fill(bridge, "Modifier", "+2")
    press(bridge, "Roll")
    assert len(battle.steps[0].rolls[0].faces) == 10
    assert bridge.orders.order == vn.Fire("Foe", "Lance")
    assert {"Kesh ✓", "Pell"} <= set(options(bridge))


def test_the_defender_picks_a_reaction_and_sees_what_it_saves(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Guns")
    assert "Roll · 67%" in buttons(bridge)  # 5 dice pass DN 3 with 97/144
    assert any(label.startswith("Evasive Manoeuvres\nsaves") for label in options(bridge))
    choose(bridge, "Evasive")
    type_dice(bridge, "4 4 4 1 1")
    type_dice(bridge, "4 4 4 1 1")
    assert (battle["Foe"].evading, battle.steps[0].passed) == (1, False)


def test_every_target_of_a_wide_volley_sees_what_its_reactions_save(bridge_for):
    guns = [CANNON.but(name=f"Gun {n}") for n in range(4)]
    foes = [foe(name=f"Foe {n}", x=n) for n in range(4)]
    bridge = bridge_for(vn.Battle([vow(weapons=guns, crew=14), *foes]))
    bridge.load(vn.Volley([vn.Fire(f"Foe {n}", f"Gun {n}") for n in range(4)]))
    assert sum(label.startswith("Evasive Manoeuvres\nsaves") for label in options(bridge)) == 4


def test_an_attack_from_a_view_waits_for_the_other_side(bridge_for):
    battle = duel()
    navy, orks = bridge_for(battle.view("Navy")), bridge_for(battle.view("Orks"))
    choose(navy, "Guns")
    assert not any("Evasive" in label for label in options(navy))
    press(navy, "Roll")
    assert find(navy, "Waiting").disabled and find(navy, "End Turn").disabled
    choose(orks, "Harden")
    press(orks, "React")
    press(navy, "Roll")
    assert battle.steps[0].order.reaction == vn.HardenShields()


def test_a_reflexive_action_out_of_turn(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    choose(bridge, "Out of Turn")
    type_dice(bridge, "4 4 4 4 2")
    assert (battle["Foe"].hardened, battle["Foe"].reflexive, battle.active.name) == (1, False, "Vow")


def test_coasting_through_debris_asks_for_its_dice(bridge_for):
    battle = vn.Battle([vow()], debris=[vn.Debris("Shoal", 0, 4)])
    bridge = bridge_for(battle)
    press(bridge, "End Turn")
    type_dice(bridge.result, "2 2 2 2 2")
    assert battle["Vow"].wounds == 1


def test_an_order_in_code_redraws_every_view(bridge_for):
    battle = duel()
    parts = [bridge_for(battle), bridge_for(battle.view("Orks")), vn.Result(battle), vn.Log(battle)]
    card, chart = vn.ShipCard(battle, "Vow"), vn.Map(battle)
    before = chart.view.figure
    battle.do(vn.Move("half", 45))
    assert all("forward 6, 45° to starboard" in text_of(part).lower() for part in parts)
    assert "At (0, 6), heading 45°" in text_of(card) and chart.view.figure != before


def test_undo_and_redo(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    assert bridge.undo.disabled and bridge.redo.disabled
    press(bridge, "Move")
    press(bridge, "Undo")
    assert (battle["Vow"].y, bridge.stations.tab) == (0, "Helm")
    press(bridge, "Redo")
    assert battle["Vow"].y == 8


def test_a_table_that_only_flies_sees_no_guns_and_no_wounds(bridge_for):
    bridge = bridge_for(vn.Battle([frigate(), frigate(name="Other", x=3, y=4)]))
    assert bridge.stations.tabs.options == ("Helm", "GM")
    bridge.map.view.click(3, 4, "Other")
    assert "Other: range 5 VU, bearing 037°" in text_of(bridge)
    assert "Wound" not in text_of(bridge) and "Combat" not in text_of(bridge)


def test_a_clicked_ship_is_the_target_when_the_guns_come_up(bridge_for):
    bridge = bridge_for(vn.Battle([vow(), foe(), foe(name="Far", x=7)]))
    bridge.map.view.click(7, 6, "Far")
    choose(bridge, "Guns")
    assert bridge.orders.order.target == "Far"


def test_a_click_on_space_plans_a_course_there(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.map.view.click(3, 5)
    assert "On a failure" in text_of(bridge)
    type_dice(bridge, "1")
    assert (battle["Vow"].x - 3) ** 2 + (battle["Vow"].y - 5) ** 2 <= 0.25


def test_a_place_out_of_reach_gets_the_nearest(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.map.view.click(0, 30)
    assert "out of reach" in text_of(bridge)
    bridge.orders.roll()
    assert place(battle["Vow"])[:2] == (0, 8)


def test_planning_a_shot_brings_the_gun_to_bear(bridge_for):
    battle = duel({"weapons": [CANNON.but(arcs="port")]}, {"y": 14})
    bridge = bridge_for(battle)
    press(bridge, "Plan a shot")
    bridge.orders.roll("1")
    assert battle.why_not(vn.Fire("Foe", "Cannon")) is None


def test_reach_is_shaded_on_request(bridge_for):
    bridge = bridge_for(duel())
    kinds = lambda: {trace.get("type") for trace in bridge.map.view.figure["data"]}  # noqa: E731
    assert "heatmap" not in kinds()
    fill(bridge, "Show reach", True)
    assert "heatmap" in kinds()


def test_suggest_fills_the_controls_and_rolls_nothing(bridge_for):
    battle = vn.scenario("duel", seed=1)
    bridge = bridge_for(battle)
    press(bridge, "Suggest")
    advice = battle.suggest()
    assert bridge.orders.order == advice.order and advice.reason in text_of(bridge) and not battle.steps


def test_orders_are_compared_side_by_side_and_in_a_row(bridge_for):
    bridge = bridge_for(duel({"combat_actions": 2}))
    for order in vn.DeepScan("Foe"), vn.Fire("Foe", "Cannon"):
        bridge.load(order)
        press(bridge, "Compare")
    assert "Deep Scan 67%" in text_of(bridge) and "Fire Cannon 67%" in text_of(bridge)
    press(bridge, "Give the last two")
    assert "Deep Scan, then Fire Cannon" in text_of(bridge)


def test_a_solo_player_is_asked_to_react_and_gets_the_turn_back(bridge_for):
    battle = vn.Battle([vow(speed=0), foe(speed=0)], seed=2, captains={"Orks": "brawler"})
    bridge = bridge_for(battle.view("Navy", solo=True))
    press(bridge, "End Turn")
    assert "Vow may react" in text_of(bridge)
    press(bridge, "Take it and roll")
    assert (battle.round, battle.active.name) == (2, "Vow")
    assert "Foe misses Vow" in text_of(bridge.result)
    press(bridge, "Undo")
    assert not battle.steps


def test_a_beaten_side_is_told_that_the_battle_is_over(bridge_for):
    battle = duel()
    battle.end_turn()
    battle.edit("Vow", wounds=99)
    assert "The battle is over: victory for Orks." in text_of(bridge_for(battle.view("Navy")))


def test_the_rules_open_at_the_chosen_order(bridge_for):
    bridge = bridge_for(duel())
    choose(bridge, "Rules")
    choose(bridge, "Adjust Bearing")
    assert "M3 Adjust Bearing House rule" in text_of(bridge.drawers)


def test_a_fault_in_a_callback_is_shown(bridge_for, monkeypatch):
    bridge = bridge_for(duel())
    monkeypatch.setattr(vn.Battle, "suggest", lambda _: 1 / 0)
    find(bridge, "Suggest").click()
    assert "ZeroDivisionError" in text_of(bridge)


def test_the_text_form_states_the_battle():
    battle = duel()
    battle.do(vn.Move("half"))
    bundle = battle._repr_mimebundle_()
    assert "Vow (frigate, Navy): at (0, 6), heading 0°, velocity 6" in bundle["text/plain"]
    assert set(bundle) == {"text/plain", "application/vnd.jupyter.widget-view+json"}


def test_the_rollers_score_typed_dice():
    d100, pool = vn.D100Roller(55), vn.PoolRoller(3, dn=3)
    type_dice(d100, "31")
    type_dice(pool, "6 6 4")
    assert repr(d100) == "d100, 55 or less: passes 55% of the time. Rolled 31 against 55: 3 Degrees."
    assert (pool.last.score, pool.last.shifts, pool.last.wrath) == (5, 1, "critical")
    fill(pool, "Dice", 5)
    assert "Roll · 67%" in buttons(pool)
    assert vn.PoolRoller(seed=4).roll() == vn.PoolRoller(seed=4).roll()
    with pytest.raises(ValueError, match="dice cannot be 0"):
        vn.PoolRoller(0)


def test_a_house_rule_order_gets_its_controls_for_nothing(bridge_for):
    class Jettison(ShipOrder, frozen=True):
        title, clause = "Jettison cargo", "H1"
        crates: Annotated[int, Whole(1, 4)]

        def resolve(self, scene, ship):
            ship.speed += self.crates

    try:
        battle = duel()
        bridge = bridge_for(battle)
        choose(bridge, "Actions")
        choose(bridge, "Jettison cargo")
        choose(bridge, "3", "Crates")
        press(bridge, "Give the order")
    finally:
        del ORDERS["Jettison"]
    assert battle["Vow"].speed == 11


def test_a_player_who_waits_for_the_computer_is_told_what_to_press(bridge_for):
    battle = vn.Battle([vow(), foe()], captains={"Orks": "brawler"})
    battle.end_turn()
    assert "Press Run enemy Turns" in text_of(bridge_for(battle.view("Navy")))


def test_the_fleet_names_a_velocity_so_that_it_is_not_read_as_a_range(bridge_for):
    assert "velocity 3" in text_of(bridge_for(vn.Battle([vow(), foe(velocity=3)])))


def test_a_helm_test_that_can_change_nothing_says_so(bridge_for):
    bridge = bridge_for(duel())
    bridge.load(vn.AdjustSpeed("full", -2))
    assert "same course" not in text_of(bridge)
    bridge.load(vn.AdjustSpeed("full", 2))
    told = "same course: forward 8; velocity 8. The limit at full power is 8. A Basic move does that"
    assert told in text_of(bridge.orders)
    type_dice(bridge, "99")
    assert "Reroll with Fate · same course" in buttons(bridge)
    assert "Every roll" not in text_of(bridge)


def test_fate_is_marked_in_a_view_after_a_turn_that_it_never_saw(bridge_for):
    battle = vn.Battle([vow(), foe(x=900, hidden=True)])
    battle.end_turn()
    battle.end_turn()
    battle.do(vn.AdjustSpeed("full", 2), dice=[99])
    assert "Reroll with Fate · same course" in buttons(bridge_for(battle.view("Navy")))


def test_the_speed_box_stops_where_its_slider_does(bridge_for):
    bridge = bridge_for(duel())
    bridge.load(vn.AdjustSpeed("full", 2))
    box = bridge.orders.menu.form.controls["change"].entry
    for typed, kept in ("31", 8), ("-31", -8), ("3", 3):
        box.value = typed
        assert (box.value, bridge.orders.order.change) == (str(kept), kept)


def test_the_end_of_a_battle_is_announced_with_what_comes_next(bridge_for):
    battle = duel()
    gm, orks = bridge_for(battle), bridge_for(battle.view("Orks"))
    assert "Victory" not in text_of(gm)
    battle.edit("Foe", wounds=99)
    assert "Victory for Navy" in text_of(gm) and "Open… starts another battle" in text_of(gm)
    assert "Defeat. Victory for Navy" in text_of(orks) and "Open…" not in text_of(orks)
    press(gm, "Undo")
    assert "Victory" not in text_of(gm)


def test_a_lone_side_wins_only_by_meeting_its_goal(bridge_for):
    battle = vn.Battle([vow()], goals=[vn.Goal("Navy", "reach", x=0, y=8, radius=1)])
    bridge = bridge_for(battle)
    assert "Victory" not in text_of(bridge)
    press(bridge, "Move")
    press(bridge, "End Turn")
    assert "★ Victory for Navy" in text_of(bridge)
