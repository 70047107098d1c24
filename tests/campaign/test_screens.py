import pytest

import voidnb as vn
from tests.campaign.test_carry import VIGIL, VOW, first, second
from tests.campaign.test_debrief import fought
from tests.screens.hands import Hands
from voidnb.screens.bridge import Bridge
from voidnb.screens.editors import ScenarioEditor
from voidnb.screens.pages.debrief import DebriefPage


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def won():
    battle = first(VOW.but(wounds=9), players="Navy")
    battle.end_turn()
    battle.edit("Skab", wounds=99)
    return battle


def test_one_button_carries_the_side_into_the_next_file_by_number(tmp_path):
    first().save("raid-9.void", scenario=True)
    second().save("raid-10.void", scenario=True)
    (tmp_path / "broken.void").write_text("ships: [")
    battle = won()
    hands = Hands(Bridge(battle))
    hands.press("Then Next encounter")
    assert hands.chosen("Go on to") == "Second (raid-10.void)" and "Vow arrives with 9 Wounds." in hands.text
    hands.choose("Port")
    assert "Vow arrives with no Wounds. It left with 9 Wounds." in hands.text
    hands.choose("No rest")
    hands.press("Carry them forward")
    now = hands.screen.battle
    assert (now.title, now["Vow"].wounds, now["Vow"].x) == ("Second", 9, 10)
    assert any(kept.title == "First" for kept in vn.autosaves())
    hands.press("End Turn")
    hands.press("Save")
    assert vn.load("raid-10.void")["Vow"].wounds == 0 and vn.load("second.void")["Vow"].wounds == 9


def test_the_preview_follows_the_battle_and_explains_a_scenario_that_will_not_do():
    battle = won()
    hands = Hands(Bridge(battle))
    hands.press("Next encounter")
    assert "Choose the scenario" in hands.text and "Carry them forward" not in hands.buttons
    hands.choose("The duel")
    battle.edit("Vow", wounds=2)
    assert "Vow arrives with 2 Wounds." in hands.text
    hands.upload("Upload a scenario", "odd.void", b"ships: [{stock: frigate, side: Traders}]")
    assert "has no ship of Navy" in hands.text and "Carry them forward" not in hands.buttons


def test_its_balance_is_tested_with_the_damage_carried():
    near = vn.stock_ship("Ork raider", name="Near", side="Orks", x=16, y=26, heading=225)
    vn.Battle([VOW.but(x=10, y=20), near], seed=5, title="Next", players="Navy").save("next.void")
    battle = first(VOW.but(wounds=14))
    expected = vn.simulate(battle.carry("Navy", into=vn.load("next.void")), 200, progress=False).verdict
    assert expected != vn.simulate(vn.load("next.void"), 200, progress=False).verdict
    hands = Hands(Bridge(battle))
    hands.press("Next encounter")
    hands.choose("Next")
    hands.press("Test its balance")
    assert expected in hands.text


def test_the_editor_tests_balance_with_the_damage_of_a_saved_battle():
    won().save("last-week.void")
    hands = Hands(ScenarioEditor(vn.scenario("duel")))
    hands.choose("Balance")
    hands.press("With damage carried")
    hands.choose("last-week.void")
    hands.choose("50")
    hands.press("Test the balance")
    assert "Vow arrives with 9 Wounds." in hands.text and "of the 2 ships of Navy" in hands.text


def test_a_solo_player_goes_on_against_the_computer_and_learns_no_secret():
    lurker = vn.stock_ship(
        "Ork raider", name="Lurker", side="Pirates", x=90, hidden=True, silent=2, velocity=0
    )
    second(lurker, VOW, VIGIL, notes="A trap.").save("on.void", scenario=True)
    battle = won()
    battle.add_condition("Vow", "Cursed", seen_by="gm")
    hands = Hands(Bridge(battle.view("Navy", solo=True)))
    hands.press("Then Next encounter")
    hands.choose("Second")
    assert "Vigil joins them." in hands.text and "Test its balance" not in hands.buttons
    hands.press("Carry them forward")
    assert hands.screen.battle.active.name == "Vow" and hands.screen.battle.side == "Navy"
    assert not [word for word in ("Lurker", "Pirates", "trap", "Cursed") if word in str(hands.messages)]


def test_a_player_at_a_table_is_offered_neither():
    assert not {"Debrief", "Next encounter"} & set(Hands(Bridge(won().view("Navy"))).buttons)


def test_a_click_on_the_chart_shows_that_moment_and_it_can_be_tried_again():
    battle = fought(2, 2, 2, 2, 2, 4)
    hands = Hands(Bridge(battle))
    hands.press("Then Debrief")
    assert any("progress" in message for message in hands.messages)
    assert "They passed 0 of 3 tests at the first throw, where 1.5 is usual." in hands.text
    hands.send(hands.find("Chances"), {"x": 3, "y": 0})
    assert "over by then" in hands.find("Try it again from here")["why"]
    hands.send(hands.find("Chances"), {"x": 1.2, "y": 0.5})
    assert hands.chosen("Moment") == "After Round 1" and "% to win (" in hands.text
    assert "Round 2" in hands.controls("figure")[-1]["label"]
    hands.choose("Them", "Side")
    assert "victory for Them was" in hands.text
    hands.press("Try it again from here")
    assert hands.screen.battle.position == battle.position_at(4) and battle.winner == "Them"


def test_alone_in_a_notebook_it_opens_a_bridge_and_comes_back():
    report = fought(2, 2, 4).view("Them", solo=True).debrief(runs=10, progress=False)
    hands = Hands(DebriefPage(report))
    hands.choose("At the start")
    hands.press("Try it again from here")
    assert "as Them" in hands.text
    hands.press("Back to the debrief")
    assert report.verdict in hands.text
