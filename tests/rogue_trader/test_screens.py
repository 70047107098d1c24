"""Rogue Trader by mouse: the bridge, a seat and the editors."""

import json
import random
import re

import pytest

import voidnb as vn
from tests.rogue_trader.fleet import BATTERY, BEAM, SHOT, duel, ours, state
from tests.room.phones import Phone
from tests.screens.hands import Hands, fumble, walk
from tests.screens.test_roster import uploaded
from voidnb.files.rosters import roster_bytes
from voidnb.files.void import dumps, loads
from voidnb.screens.bridge import Bridge
from voidnb.screens.editors import ScenarioEditor, ShipEditor
from voidnb.screens.forms.form import OrderForm

FOREIGN = re.compile(
    r".{0,40}\b(Wounds?|Icons?|Shifts?|Resilience|Defence|Glory|Wrath|ED|km|Combat Action)\b.{0,30}"
)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def foreign_words(hands):
    """Whatever of the other game is written anywhere on the screen, but its name."""
    parts = (
        {k: v for k, v in node.items() if k != "children"} if isinstance(node, dict) else node
        for node in walk(hands.tree)
    )
    told = re.sub(r"(?i)Wrath & Glory|<style.*?</style>", "", json.dumps(list(parts), ensure_ascii=False))
    return [match[0] for match in FOREIGN.finditer(told)]


def test_the_worked_example_with_typed_dice():
    bridge = Hands(Bridge(battle := duel()))
    bridge.choose("Guns")
    assert "Damage to Foe" in bridge.text and "A critical hit: 8%" in bridge.text
    bridge.type_dice("27")
    assert "a success, with 3 Degrees" in bridge.text and "now roll 3d10" in bridge.text
    bridge.type_dice("9 4 7")
    for typed in "15", "3", "2":
        bridge.type_dice(typed)
    assert state(battle["Foe"]) == (12, 82, 82)


@pytest.mark.parametrize("typed", [False, True])
def test_the_scenario_is_played_to_its_end_in_its_own_words(typed):
    battle, rng = vn.scenario("rogue trader", 2), random.Random(1)
    battle.hand_over("Reavers")
    bridge = Hands(Bridge(battle.view("Traders", solo=True)))
    for _ in range(400):
        assert not foreign_words(bridge)
        if battle.winner:
            break
        if battle.has_captain_to_play:
            bridge.press("Run enemy Turns")
            continue
        bridge.press("Suggest")
        if "End Turn: " in bridge.text:
            bridge.press("End Turn")
        elif typed and "I rolled" in [entry["label"] for entry in bridge.controls("entry")]:
            bridge.type_dice("")
            while "Roll the rest" in bridge.buttons:
                asked = re.search(r"now roll (\d+)d(\d+)", bridge.text)
                count, sides = map(int, asked.groups()) if asked else (1, 100)
                bridge.type_dice(" ".join(str(rng.randint(1, sides)) for _ in range(count)))
        else:
            bridge.press("Roll")
    assert f"Victory for {battle.winner}" in bridge.text
    own = [roll.typed for step in battle.steps for roll in step.rolls if roll.unit == "Honest Profit"]
    assert own and set(own) == {typed}
    assert loads(dumps(battle)).position == battle.position


def test_the_gms_tools_speak_the_game():
    bridge, seen = Hands(Bridge(vn.scenario("rogue trader", 2))), []
    bridge.choose("GM")
    for tool in bridge.options("Tool"):
        bridge.choose(tool, "Tool")
        for fold in [each["label"] for each in bridge.controls("button") if each.get("expanded") == "false"]:
            bridge.press(fold)
        seen += foreign_words(bridge)
    assert not seen


@pytest.mark.parametrize("seed", range(2))
def test_any_clicks_are_answered(seed):
    bridge, rng = Hands(Bridge(vn.scenario("rogue trader", seed))), random.Random(seed)
    for _ in range(30):
        fumble(bridge, rng)


def test_a_gunners_seat_opens_on_the_guns_with_their_own_skill():
    battle = duel({"officers": [vn.Officer("Okoth", skills={"ballistic": 60}), "Sarn"]})
    room = battle.host("Traders")
    seat = Phone(room.links["Okoth"])
    try:
        assert not foreign_words(seat)
        seat.press("Roll 70 or less")
        assert battle.steps[-1].order == vn.Fire("Foe", "Battery", officer="Okoth")
    finally:
        seat.line.shutdown()
        room.close()


def test_a_new_scenario_asks_for_its_game():
    editor = Hands(ScenarioEditor())
    assert "Which game does your table play?" in editor.text
    editor.choose("Rogue Trader", "Game")
    editor.press("Add this ship")
    editor.screen.unfolded |= {"Defences and crew", "Weapons", "Officers", "How it starts"}
    editor.choose("Edit", "Panel")
    editor.fill("Crew rating", "Veteran (50)")
    editor.fill("Damage", "2d10 + 1")
    seen = foreign_words(editor)
    for tab in editor.options("Panel"):
        editor.choose(tab, "Panel")
        seen += foreign_words(editor)
    battle = editor.screen.battle
    assert (battle.rulings.combat, len(battle.actions), not seen) == ("rogue trader", 4, True), seen
    assert (battle.ships[0].crew_rating, battle.ships[0].weapons[0].damage) == (50, "2d10+1")


def test_the_editor_keeps_and_edits_the_critical_table():
    editor = Hands(ScenarioEditor(vn.scenario("rogue trader")))
    editor.choose("Rulings", "Panel")
    editor.press("Critical table")
    editor.fill("Name", "Holed")
    table = vn.load(editor.screen.save()).position.critical_table
    assert (len(table), table["1"].name, table["1"].modifier) == (5, "Holed", -5)


def test_a_roster_tells_an_empty_scenario_its_game():
    editor = Hands(ScenarioEditor())
    editor.upload("Upload a roster", "fleet.csv", roster_bytes([ours()], ".csv"))
    assert "These are Rogue Trader ships." in editor.text
    editor.press("Add 1 ship")
    assert editor.screen.battle.rulings.combat == "rogue trader"


def test_the_ship_editor_takes_a_stat_block():
    editor = Hands(ShipEditor())
    assert "Hull Integrity" not in [entry["label"] for entry in editor.controls("entry")]
    editor.choose("Rogue Trader", "Game")
    editor.press("+ Add weapon")
    boxes = {
        "Manoeuvrability": "+20",
        "Hull Integrity": "35",
        "Crew rating": "Competent (30)",
        "Crew Population": "90%",
    }
    for label, typed in (
        boxes | {"Strength": "4", "Damage": "1d10+2", "Crit rating": "5", "Range": "9"}
    ).items():
        editor.fill(label, typed)
    editor.fill("Name", "Battery", nth=1)
    editor.choose("Dorsal", "Mount")
    ship = editor.screen.work
    assert (ship.manoeuvrability, state(ship), ship.crew_rating, ship.weapons) == (
        20,
        (35, 90, 100),
        30,
        (BATTERY,),
    )


def test_plan_a_shot_and_balance():
    plans = duel(theirs={"y": -12, "x": 3}).plan(weapon="Battery", target="Foe")
    assert set(plans["band"]) <= {"close", "normal", "long"} and plans["wounds"].max() > 0
    editor = Hands(ScenarioEditor(duel(rulings={"crippled": "destroyed"}, players="Traders")))
    editor.choose("Balance", "Panel")
    editor.choose("Crew rating of Reavers")
    editor.choose("50", "Battles")
    editor.press("Test the balance")
    assert not foreign_words(editor)
    editor.press("Give them a crew rating of 50")
    assert editor.screen.battle["Foe"].crew_rating == 50


def test_new_statistics_do_not_mend_a_ship(tmp_path):
    worn = ours(hull_integrity=20, max_hull_integrity=30, morale=70)
    hands, taken = uploaded(
        tmp_path, f"name,hull,speed,armour,hull integrity\n{worn.name},frigate,7,18,40", [worn]
    )
    hands.press("Replace 1")
    (new,), _ = taken[0]
    assert (new.armour, new.hull_integrity, new.max_hull_integrity, new.morale) == (18, 30, 40, 70)


def test_a_ship_that_has_surrendered_is_not_called_destroyed():
    battle = duel({"hull_integrity": 0, "max_hull_integrity": 30})
    battle.do(vn.Surrender())
    bridge = Hands(Bridge(battle))
    assert "(surrendered)" in json.dumps(bridge.tree) and "destroyed" not in bridge.text


def test_a_suggested_reroll_is_in_sight():
    battle = duel(
        {"speed": 0, "weapons": [BATTERY, BATTERY.but(name="Aft")]}, points={"Traders": {"fate": 2}}
    )
    assert isinstance(order := battle.suggest().order, vn.Volley) and "reroll" in repr(order)
    bridge = Hands(Bridge(battle))
    bridge.press("Suggest")
    shown = [node.get("chosen") for node in bridge.controls("choice") if node["label"].startswith("Reroll")]
    assert str(shown).lower().count("fail") == repr(order).count("reroll='failure'") > 0, shown


@pytest.mark.parametrize("extra", [{}, {"reroll": "failure"}, {"modifier": 10}])
def test_only_a_shot_with_something_to_show_is_unfolded(extra):
    form = Hands(OrderForm(duel(points={"Traders": {"fate": 2}}), vn.Volley(SHOT, BEAM.but(**extra))))
    assert [form.find("Options for", nth=nth)["expanded"] for nth in (0, 1)] == [
        "false",
        str(bool(extra)).lower(),
    ]
