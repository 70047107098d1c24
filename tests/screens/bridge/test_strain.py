"""Random hands on the bridge: nothing breaks, nothing is left behind, and no secret is sent."""

import random

import pytest

import voidnb as vn
from tests.fleet import foe, vow
from tests.random_play import play_randomly, random_battle
from tests.screens.hands import fumble, words_of


@pytest.mark.parametrize("seed", range(6))
def test_random_hands_break_nothing_and_closing_frees_everything(seed, bridge_for):
    rng, battle = random.Random(seed), random_battle(seed)
    if seed % 3 == 2:
        battle.hand_over("Orks")
    bridge = bridge_for(battle.view("Navy", solo=True) if seed % 3 == 2 else battle, autosave=False)
    for _ in range(150):
        fumble(bridge, rng)
        if rng.random() < 0.05:
            play_randomly(battle, rng, 2)
    bridge.session.close()
    assert not battle._watchers


@pytest.mark.parametrize("solo", [False, True])
def test_no_message_to_a_view_ever_holds_a_secret(solo, bridge_for):
    gun = vn.Weapon("SECRET gun", 13, 3, (1, 2, 3))
    enemy = foe(
        y=9, weapons=[gun], notes="SECRET", values={"SECRET": 1}, officers=["SECRET"], traits=["SECRET"]
    )
    ships = [vow(scan_range=0, notes="SECRET"), enemy, foe(name="SECRET ship", x=900, speed=0, hidden=True)]
    battle, rng = vn.Battle(ships, seed=987654321, notes="SECRET"), random.Random(1)
    bridge = bridge_for(battle.view("Navy", solo=solo))
    for turn in range(90):
        fumble(bridge, rng)
        if turn % 6 == 0:
            battle.end_turn()
    sent = str(bridge.messages) + bridge.screen.summary()
    assert "SECRET" not in sent and "987654321" not in sent and battle.round > 3


def test_the_players_window_shows_one_sides_view_and_outlives_the_battle(bridge_for):
    def ambush(title):
        return vn.Battle([vow(), foe(), foe(name="Ghost", x=30, hidden=True)], players="Navy", title=title)

    def window():
        return words_of(bridge.controls("window")[0]["children"][0])

    bridge = bridge_for(ambush("First"))
    bridge.press("Players' screen")
    bridge.send(bridge.controls("window")[0], True)
    bridge.press("Close")
    assert "First" in window() and "Foe" in window() and "Ghost" not in window()
    bridge.screen.play(ambush("Second"))
    assert "Second" in window() and "Ghost" not in window()
    bridge.screen.play(vn.Battle([vow(side="Eldar"), foe()]))
    assert window() == "Waiting for the GM."
    bridge.press("Players' screen")
    bridge.choose("Orks", "As seen by")
    assert "Foe" in window()
