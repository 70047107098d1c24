"""Points, stations, the mat, tracks and dice, worked by mouse."""

import random

import pytest

import voidnb as vn
from tests.fleet import foe, vow
from voidnb.screens.bridge import Bridge
from voidnb.screens.editors import ScenarioEditor

from .hands import Hands, fumble


def bridge(ship=None, **about):
    battle = vn.Battle([ship or vow(), foe(y=6, heading=180)], 1, **about)
    return battle, Hands(Bridge(battle, autosave=False))


def test_luck_has_a_price_and_runs_out():
    battle, hands = bridge(points={"Navy": {"wrath": 2, "fate": 1}, "Orks": {"ruin": 7}})
    assert "Wrath 2 · Fate 1" in hands.text
    battle.do(vn.AdjustBearing("full", 90), [100])
    hands = Hands(hands.screen)
    hands.press("Reroll · 1 Fate")
    hands.type_dice("1")
    assert "Wrath 2 · Fate 0" in hands.text and not any("Fate" in label for label in hands.buttons)
    hands.choose("GM")
    hands.choose("Wrath, Glory")
    hands.press("Raise Navy's Fate")
    hands.press("Count Glory")
    hands.press("Stop counting Navy's Wrath")
    assert battle.points["Navy"] == {"fate": 1, "glory": 0}
    hands.press("End Turn")
    assert "Ruin 7" in hands.text
    assert "Ruin" not in Hands(Bridge(battle.view("Navy"), autosave=False)).text.replace("Ruin, for", "")


def test_tracks_and_conditions_have_buttons():
    battle, hands = bridge(vow(values={"Morale": "80/100"}))
    hands.choose("Ship")
    hands.press("Lower Morale by 5")
    hands.press("Raise Morale")
    assert battle["Vow"].values["Morale"] == "76/100"
    hands.press("Add a condition")
    hands.fill("Name", "On fire")
    hands.fill("Turns", "1")
    hands.press("Put it on Vow")
    for label, turns in ("Lengthen", 3), ("Shorten", 2), ("Shorten", 1):  # this Turn is counted too
        hands.press(f"{label} On fire")
        assert battle["Vow"].unit.effects[0].turns == turns
    hands.press("End On fire")
    assert not battle["Vow"].effects


def test_the_gm_rolls_any_dice_sets_the_limits_and_is_prompted():
    battle, hands = bridge(vow(pools={"tech": 2}), rounds=9, complications=["A gasket blows."])
    hands.choose("GM")
    hands.choose("Roll any dice")
    hands.fill("Dice", "2d10+3")
    hands.tick("Secret")
    hands.type_dice("4 7")
    hands.press("Roll")
    assert battle.steps[0].rolls[0].score == 14 and len(battle.steps) == 2 and not battle.view("Navy").steps
    hands.choose("Last Round and edges")
    hands.fill("Edges", "-9, -9, 9, 9")
    hands.press("Roll")
    assert (battle.rounds, battle.bounds) == (9, (-9, -9, 9, 9)) and "Round 1 of 9" in hands.text
    battle.do(vn.HardenShields(), [[1, 4]])
    assert "Complication for Vow: A gasket blows." in Hands(hands.screen).text


def test_the_helm_snaps_to_the_mat():
    battle, hands = bridge(rulings=vn.Rulings(grid="square"))
    assert hands.find("Turn", "slider")["step"] == 45 and hands.figure()["layout"]["meta"]["map"]["squares"]
    hands.click(2.3, 5.8)
    assert battle.odds(hands.screen.orders.order).of(lambda b: (b["Vow"].x, b["Vow"].y))[2, 6] > 0


def test_the_strip_follows_the_turn_order_and_a_draw_is_announced():
    ships = [vow(name="Alpha"), vow(name="Beta"), foe(name="Xeno", y=90)]
    hands = Hands(Bridge(vn.Battle(ships, 1, vn.Rulings(turn_order="alternate"), rounds=1), autosave=False))
    assert [name for name in hands.buttons if name in ("Alpha", "Beta", "Xeno")] == ["Alpha", "Xeno", "Beta"]
    for _ in ships:
        hands.press("End Turn")
    assert "A draw" in hands.text


def test_a_new_scenario_counts_points_and_keeps_its_terms(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    editor = ScenarioEditor()
    editor.add(vow(x=0.4, heading=40), foe())
    assert editor.battle.points == {"Navy": {"wrath": 2, "glory": 0, "fate": 2}, "Orks": {"ruin": 2}}
    hands = Hands(editor)
    hands.choose("Sides")
    hands.fill("Fate", "")
    hands.fill("Side", "Fleet")
    hands.choose("Rulings")
    hands.fill("Last Round", "8")
    hands.fill("Edges", "-20, -10, 20, 40")
    hands.fill("Complications", "Smoke, and then fire.\nA gun jams.")
    hands.choose("Square")
    saved = vn.load(path := editor.save("new.void"))
    assert saved.points == {"Fleet": {"wrath": 2, "glory": 0}, "Orks": {"ruin": 2}}
    assert (saved.rounds, saved.bounds, saved["Vow"].x, saved["Vow"].heading) == (
        8,
        (-20, -10, 20, 40),
        0,
        45,
    )
    assert saved.position.complications == ("Smoke, and then fire.", "A gun jams.")
    assert ScenarioEditor(path).battle.position == saved.position
    assert not ScenarioEditor(vn.Battle([vow(), foe()])).battle.points


@pytest.mark.parametrize("seed", range(4))
def test_no_clicking_breaks_a_bridge_with_every_rule_on(seed):
    ship = vow(officers=[vn.Officer("Ash", wrath=1), "Birch"], values={"Morale": "3/30"})
    rulings = vn.Rulings(turn_order=("rolled", "alternate")[seed % 2], one_action_each=True, grid="square")
    terms = {"points": {"Navy": {"glory": 1, "fate": 1}}, "rounds": 3, "bounds": (-20, -20, 20, 20)}
    battle, hands = bridge(ship, rulings=rulings, **terms)
    rng = random.Random(seed)
    for _ in range(120):
        fumble(hands, rng)
    assert all(unit.x % 1 == unit.y % 1 == 0 for unit in battle if unit.in_play and battle.rulings.squares)
