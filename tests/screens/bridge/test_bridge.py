from typing import Annotated

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, frigate, place, vow
from tests.screens.hands import Hands
from voidnb.hosts.notebook import Channel
from voidnb.rules.kinds import Whole
from voidnb.rules.orders import ORDERS, ShipOrder
from voidnb.screens.base.session import Event


def notes(hands, label):
    return {each["label"]: each.get("note", "") for each in hands.find(label, "choice")["options"]}


def test_a_helm_test_is_spelt_out_priced_and_typed_in(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Bearing")
    bridge.fill("Turn", 90)
    assert "Pilot 45, Manoeuvrability +20, full power −10" in bridge.text
    assert "Roll 55 or less · 55%" in bridge.buttons
    bridge.type_dice("31")
    assert place(battle["Vow"]) == (3, 5, 90, 8)
    assert "forward 5, 90° to starboard, forward 3; velocity 8" in bridge.text
    assert bridge.chosen("Station") == "Guns"


def test_real_dice_are_asked_for_one_handful_at_a_time(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Guns")
    bridge.type_dice("4 6 6")
    assert "needs 5 dice" in bridge.text
    bridge.type_dice("4 6 6 1 2")
    assert "now roll 3 ED" in bridge.text and not battle.steps
    bridge.type_dice("461")
    assert battle["Foe"].wounds == 3


def test_dice_typed_for_one_order_are_dropped_when_code_loads_another(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Guns")
    bridge.type_dice("4 6 6 1 2")
    bridge.screen.load(vn.Move("full"))
    assert "now roll" not in bridge.text
    bridge.press("Move")
    assert [step.title for step in battle.steps] == ["Basic move"]


def test_a_refused_order_is_disabled_with_its_reason(bridge_for):
    bridge = bridge_for(duel(theirs={"y": 20}))
    bridge.choose("Guns")
    assert "why" in bridge.find("Roll")
    assert "Foe is 20 km away" in bridge.text


def test_fate_is_offered_after_a_failure_with_its_chance(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.screen.load(vn.AdjustBearing("full", 90))
    bridge.type_dice("56")
    bridge.press("Reroll with Fate · 55%")
    bridge.type_dice("31")
    assert place(battle["Vow"]) == (3, 5, 90, 8) and len(battle.steps) == 1


def test_a_modifier_and_an_officer_count_once(bridge_for):
    guns = [CANNON, CANNON.but(name="Lance")]
    battle = duel({"weapons": guns, "officers": [vn.Officer("Kesh", pools={"gunnery": 8}), "Pell"]})
    bridge = bridge_for(battle)
    bridge.choose("Guns")
    bridge.choose("Kesh")
    bridge.press("More")
    bridge.fill("Modifier", "+2")
    bridge.press("Roll")
    assert len(battle.steps[0].rolls[0].faces) == 10
    assert bridge.screen.orders.order == vn.Fire("Foe", "Lance")
    assert notes(bridge, "Given by") == {"Crew": "", "Kesh": "✓", "Pell": ""}


def test_the_defender_picks_a_reaction_and_sees_what_it_saves(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Guns")
    assert "Roll 5 dice · 67%" in bridge.buttons  # 5 dice pass DN 3 with 97/144
    assert notes(bridge, "Foe may react")["Evasive Manoeuvres"].startswith("saves")
    bridge.choose("Evasive")
    bridge.type_dice("4 4 4 1 1")
    bridge.type_dice("4 4 4 1 1")
    assert (battle["Foe"].evading, battle.steps[0].passed) == (1, False)


def test_every_target_of_a_wide_volley_sees_what_its_reactions_save(bridge_for):
    guns = [CANNON.but(name=f"Gun {n}") for n in range(4)]
    foes = [foe(name=f"Foe {n}", x=n) for n in range(4)]
    bridge = bridge_for(vn.Battle([vow(weapons=guns, crew=14), *foes]))
    bridge.screen.load(vn.Volley([vn.Fire(f"Foe {n}", f"Gun {n}") for n in range(4)]))
    assert all(notes(bridge, f"Foe {n} may")["Evasive Manoeuvres"].startswith("saves") for n in range(4))


def test_an_attack_from_a_view_waits_for_the_other_side(bridge_for):
    battle = duel()
    navy, orks = bridge_for(battle.view("Navy")), bridge_for(battle.view("Orks"))
    navy.choose("Guns")
    assert not any("Evasive" in label for label in navy.options())
    navy.press("Roll")
    assert "why" in navy.find("Waiting") and "why" in navy.find("End Turn")
    orks.choose("Harden")
    orks.press("React")
    navy.press("Roll")
    assert battle.steps[0].order.reaction == vn.HardenShields()


def test_a_reflexive_action_out_of_turn(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("Off Turn")
    bridge.type_dice("4 4 4 4 2")
    assert (battle["Foe"].hardened, battle["Foe"].reflexive, battle.active.name) == (1, False, "Vow")


def test_coasting_through_debris_asks_for_its_dice(bridge_for):
    battle = vn.Battle([vow()], debris=[vn.Debris("Shoal", 0, 4)])
    bridge = bridge_for(battle)
    bridge.press("End Turn")
    bridge.type_dice("2 2 2 2 2")
    assert battle["Vow"].wounds == 1


def test_an_order_in_code_redraws_every_view(bridge_for):
    battle = duel()
    parts = [
        bridge_for(battle),
        bridge_for(battle.view("Orks")),
        Hands(vn.Result(battle)),
        Hands(vn.Log(battle)),
    ]
    card, chart = Hands(vn.ShipCard(battle, "Vow")), Hands(vn.Map(battle))
    before = chart.figure()
    battle.do(vn.Move("half", 45))
    assert all("forward 6, 45° to starboard" in part.text.lower() for part in parts)
    assert "At (0, 6), heading 45°" in card.text and chart.figure() != before


def test_undo_and_redo(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    assert "why" in bridge.find("Undo") and "why" in bridge.find("Redo")
    bridge.press("Move")
    bridge.press("Undo")
    assert (battle["Vow"].y, bridge.chosen("Station")) == (0, "Helm")
    bridge.press("Redo")
    assert battle["Vow"].y == 8


def test_a_table_that_only_flies_sees_no_guns_and_no_wounds(bridge_for):
    bridge = bridge_for(vn.Battle([frigate(), frigate(name="Other", x=3, y=4)]))
    assert bridge.options("Station") == ["Helm", "Ship", "GM"]
    bridge.click(3, 4, "Other")
    assert "Other: range 5 VU, bearing 037°" in bridge.text
    assert "Wound" not in bridge.text and "Combat" not in bridge.text


def test_a_clicked_ship_is_the_target_when_the_guns_come_up(bridge_for):
    bridge = bridge_for(vn.Battle([vow(), foe(), foe(name="Far", x=7)]))
    bridge.click(7, 6, "Far")
    bridge.choose("Guns")
    assert bridge.screen.orders.order.target == "Far"


def test_a_click_on_space_plans_a_course_there(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.click(3, 5)
    assert "On a failure" in bridge.text
    bridge.type_dice("1")
    assert (battle["Vow"].x - 3) ** 2 + (battle["Vow"].y - 5) ** 2 <= 0.25


def test_a_place_out_of_reach_gets_the_nearest(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.click(0, 30)
    assert "out of reach" in bridge.text
    bridge.screen.orders.roll()
    assert place(battle["Vow"])[:2] == (0, 8)


def test_planning_a_shot_brings_the_gun_to_bear(bridge_for):
    battle = duel({"weapons": [CANNON.but(arcs="port")]}, {"y": 14})
    bridge = bridge_for(battle)
    bridge.press("Plan a shot")
    bridge.screen.orders.roll("1")
    assert battle.why_not(vn.Fire("Foe", "Cannon")) is None


def test_reach_is_shaded_on_request(bridge_for):
    bridge = bridge_for(duel())
    plain = bridge.figure()
    bridge.press("Reach")
    assert "heatmap" in str(bridge.figure()) and "heatmap" not in str(plain)


def test_suggest_fills_the_controls_and_rolls_nothing(bridge_for):
    battle = vn.scenario("duel", seed=1)
    bridge = bridge_for(battle)
    bridge.press("Suggest")
    advice = battle.suggest()
    assert bridge.screen.orders.order == advice.order and advice.reason in bridge.text and not battle.steps


def test_orders_are_compared_side_by_side_and_in_a_row(bridge_for):
    bridge = bridge_for(duel({"combat_actions": 2}))
    for order in vn.DeepScan("Foe"), vn.Fire("Foe", "Cannon"):
        bridge.screen.load(order)
        bridge.press("Compare")
    assert "Deep Scan 67%" in bridge.text and "Fire Cannon 67%" in bridge.text
    bridge.press("Give the last two")
    assert "Deep Scan, then Fire Cannon" in bridge.text


def test_a_solo_player_is_asked_to_react_and_gets_the_turn_back(bridge_for):
    battle = vn.Battle([vow(speed=0), foe(speed=0)], seed=2, captains={"Orks": "brawler"})
    bridge = bridge_for(battle.view("Navy", solo=True))
    bridge.press("End Turn")
    assert "Vow may react" in bridge.text
    bridge.press("Take it")
    assert (battle.round, battle.active.name) == (2, "Vow")
    assert "Foe misses Vow" in bridge.text
    bridge.press("Undo")
    assert not battle.steps


def test_a_beaten_side_is_told_that_the_battle_is_over(bridge_for):
    battle = duel()
    battle.end_turn()
    battle.edit("Vow", wounds=99)
    assert "The battle is over: victory for Orks." in bridge_for(battle.view("Navy")).text


def test_the_rules_open_at_the_chosen_order(bridge_for):
    bridge = bridge_for(duel())
    bridge.press("Rules")
    bridge.choose("Bearing")
    assert "M3 Adjust Bearing House rule" in bridge.text


def test_a_fault_in_a_callback_is_shown(bridge_for, monkeypatch):
    bridge = bridge_for(duel())
    monkeypatch.setattr(vn.Battle, "suggest", lambda _: 1 / 0)
    bridge.session.hear(Event("Suggest"))
    assert "ZeroDivisionError" in bridge.text


def test_the_text_form_states_the_battle():
    battle = duel()
    battle.do(vn.Move("half"))
    bundle = battle._repr_mimebundle_()
    assert "Vow (frigate, Navy): at (0, 6), heading 0°, velocity 6" in bundle["text/plain"]
    assert set(bundle) == {"text/plain", "application/vnd.jupyter.widget-view+json"}


def test_the_rollers_score_typed_dice():
    d100, pool = Hands(vn.D100Roller(55)), Hands(vn.PoolRoller(3, dn=3))
    d100.type_dice("31")
    pool.type_dice("6 6 4")
    assert (
        d100.screen.summary() == "d100, 55 or less: passes 55% of the time. Rolled 31 against 55: 3 Degrees."
    )
    assert (pool.screen.last.score, pool.screen.last.shifts, pool.screen.last.wrath) == (5, 1, "critical")
    pool.fill("Dice", 5)
    assert "Roll · 67%" in pool.buttons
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
        bridge.choose("Actions")
        bridge.choose("Jettison cargo")
        bridge.choose("3", "Crates")
        bridge.press("Give the order")
    finally:
        del ORDERS["Jettison"]
    assert battle["Vow"].speed == 11


def test_a_player_who_waits_for_the_computer_is_told_what_to_press(bridge_for):
    battle = vn.Battle([vow(), foe()], captains={"Orks": "brawler"})
    battle.end_turn()
    assert "Press Run enemy Turns" in bridge_for(battle.view("Navy")).text


def test_a_helm_test_that_can_change_nothing_says_so(bridge_for):
    bridge = bridge_for(duel())
    bridge.screen.load(vn.AdjustSpeed("full", -2))
    assert "same course" not in bridge.text
    bridge.screen.load(vn.AdjustSpeed("full", 2))
    told = "same course: forward 8; velocity 8. The limit at full power is 8. A Basic move does that"
    assert told in bridge.text
    bridge.type_dice("99")
    assert "Reroll with Fate · same course" in bridge.buttons
    assert "Every roll" not in bridge.text


def test_fate_is_marked_in_a_view_after_a_turn_that_it_never_saw(bridge_for):
    battle = vn.Battle([vow(), foe(x=900, hidden=True)])
    battle.end_turn()
    battle.end_turn()
    battle.do(vn.AdjustSpeed("full", 2), dice=[99])
    assert "Reroll with Fate · same course" in bridge_for(battle.view("Navy")).buttons


def test_the_end_of_a_battle_is_announced_with_what_comes_next(bridge_for):
    battle = duel()
    gm, orks = bridge_for(battle), bridge_for(battle.view("Orks"))
    assert "Victory" not in gm.text
    battle.edit("Foe", wounds=99)
    assert "Victory for Navy" in gm.text
    assert "Defeat. Victory for Navy" in orks.text and "Play again" not in orks.buttons
    gm.press("Undo")
    assert "Victory" not in gm.text


def test_a_lone_side_wins_only_by_meeting_its_goal(bridge_for):
    battle = vn.Battle([vow()], goals=[vn.Goal("Navy", "reach", x=0, y=8, radius=1)])
    bridge = bridge_for(battle)
    assert "Victory" not in bridge.text
    bridge.press("Move")
    bridge.press("End Turn")
    assert "★ Victory for Navy" in bridge.text


def test_a_finished_solo_game_offers_another_from_the_opening(bridge_for):
    battle = vn.Battle([vow(), foe()], captains={"Orks": "brawler"}, title="Again")
    bridge = bridge_for(battle.view("Navy", solo=True))
    battle.edit("Foe", wounds=99)
    bridge.press("Play again")
    again = bridge.screen.battle
    assert (again.side, again.title, again["Foe"].destroyed, again.computer_sides) == (
        "Navy",
        "Again",
        False,
        ["Orks"],
    )
    assert battle["Foe"].destroyed


def test_a_new_ships_turn_does_not_open_on_the_last_ships_order(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.screen.load(vn.AdjustBearing("half", 45))
    bridge.screen.load(vn.WarpJump())
    bridge.press("End Turn")
    assert bridge.screen.orders.order == vn.Move("full")
    bridge.press("Move")
    bridge.choose("Actions")
    assert bridge.screen.orders.order is None and "Warp Jump" in bridge.options("Order")


def test_each_order_that_cannot_be_given_says_why_on_its_button(bridge_for):
    bridge = bridge_for(duel({"weapons": [CANNON, CANNON.but(name="Stern gun", arcs="aft")]}))
    bridge.choose("Guns")
    assert notes(bridge, "Weapon") == {"Cannon": "", "Stern gun": "out of arc"}
    bridge.choose("Actions")
    listed = notes(bridge, "Order")
    assert (listed["Emergency Repairs"], listed["Board"], listed["Warp Jump"]) == (
        "no Wounds",
        "out of range",
        "",
    )


def test_a_refused_order_keeps_no_odds_of_the_last(bridge_for):
    bridge = bridge_for(duel())
    bridge.screen.load(vn.HardenShields())
    assert "on average" in bridge.text
    bridge.screen.load(vn.EmergencyRepairs())
    assert "on average" not in bridge.text and "no Wounds to repair" in bridge.text


def test_a_views_odds_say_that_they_leave_out_the_reaction(bridge_for):
    bridge = bridge_for(duel().view("Navy"))
    bridge.choose("Guns")
    assert "Roll 5 dice · 67%" in bridge.buttons and "may react" in bridge.text


def test_while_a_place_is_picked_even_a_click_on_a_ship_is_a_place(bridge_for):
    battle = duel({"hangar": "small"})
    battle.do(vn.DeployAttackCraft("bombers"))
    bridge = bridge_for(battle)
    bridge.screen.load(vn.DirectSquadron("Vow bombers 1"))
    bridge.press("Pick")
    bridge.click(0.5, 5.5, "Foe")
    assert bridge.screen.orders.order == vn.DirectSquadron("Vow bombers 1", to=(0.5, 5.5))


def test_dragging_the_end_of_the_path_keeps_the_manoeuvre_if_it_can(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    bridge.choose("New heading")
    bridge.drag(4, 4)
    assert type(bridge.screen.orders.order) is vn.ComeToNewHeading
    bridge.type_dice("1")
    assert (battle["Vow"].x - 4) ** 2 + (battle["Vow"].y - 4) ** 2 <= 0.25


def test_another_manoeuvre_keeps_the_turn_that_was_set(bridge_for):
    bridge = bridge_for(duel())
    bridge.fill("Turn", "30 port")
    bridge.choose("Bearing")
    assert bridge.screen.orders.order == vn.AdjustBearing("full", -30)


def test_a_scenarios_own_action_has_a_button_odds_and_a_rule_card(bridge_for):
    vent = vn.Action("Vent Plasma", role="tech", dn=3, target="enemy", range=8, wounds=3)
    battle = vn.Battle([vow(), foe(), foe(name="Far", y=30)], actions=[vent])
    bridge = bridge_for(battle)
    bridge.choose("Actions")
    bridge.choose("Vent Plasma")
    assert "Roll 5 dice · 67%" in bridge.buttons and notes(bridge, "Target") == {
        "Foe": "",
        "Far": "out of range",
    }
    bridge.press("Rules")
    assert bridge.chosen("Rule") == "Vent Plasma"
    bridge.type_dice("4 4 4 2 2")
    assert battle["Foe"].wounds == 3


def test_a_press_that_was_meant_for_an_older_order_gives_none(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    move, end = bridge.find("Roll"), bridge.find("End Turn")
    bridge.send(end)
    for stale in move, end:
        bridge.send(stale)
        assert "nothing was done" in bridge.text and len(battle.steps) == 1


def test_the_documented_parts_follow_one_another():
    battle = duel()
    chart = vn.Map(battle)
    helm = vn.OrderControls(battle, vn.AdjustBearing, on_change=lambda: chart.preview(helm.order))
    seen = Hands(chart)
    before = seen.figure()
    Hands(helm).slide("Turn", 45)
    assert "Preview: AdjustBearing(power='full', turn=45)" in repr(chart) and seen.figure() != before


def test_a_scenario_from_a_file_shows_with_edit_and_a_view_of_it_does_not():
    battle = vn.load(duel().save("mine.void", scenario=True))

    def shown(each):
        each._repr_mimebundle_()
        return Hands(list(Channel.shared().sessions.values())[-1].screen)

    assert "Edit" not in shown(battle.view("Navy", solo=True)).buttons
    hands = shown(battle)
    hands.press("Edit")
    assert "Play" in hands.buttons


@pytest.mark.parametrize(("width", "shown"), [(390, [True, False, True]), (800, [True, True, True])])
def test_on_a_phone_a_shot_fills_the_map_and_the_helm_sees_every_ship(bridge_for, width, shown):
    bridge = bridge_for(vn.Battle([vow(), foe(), foe(name="Far", y=-60)]))
    bridge.send(bridge.controls("figure")[0], {"width": width, "height": 300})
    seen = []
    for station in "Helm", "Guns", "Helm":
        bridge.choose(station)
        south, north = bridge.figure()["layout"]["yaxis"]["range"]
        assert south < 0 < foe().y < north
        seen.append(south < -60)
    assert seen == shown
