"""Unseen ships must change nothing that is sent to a side's screen."""

import random

import pytest

from tests.battle.test_twins import twins
from tests.random_play import random_legal_order
from tests.screens.hands import Hands
from voidnb.screens.base.session import one_redraw
from voidnb.screens.bridge import Bridge


def pass_lurkers(battle):
    while battle.active.name.startswith("Lurker"):
        battle.end_turn()


def sent(view, drawer):
    hands = Hands(Bridge(view, autosave=False))
    hands.press(drawer)
    hands.session.close()
    return hands.tree


@pytest.mark.parametrize("seed", range(4))
def test_a_bridge_opened_at_any_moment_is_the_same(seed):
    (plain, haunted), rng = twins(seed), random.Random(seed)
    for _ in range(16):
        drawer = rng.choice(["Log", "Ships"])
        expected = sent(plain.view("Navy"), drawer)
        while haunted.active.name.startswith("Lurker"):
            assert plain.active.side == "Navy" or sent(haunted.view("Navy"), drawer) == expected
            haunted.end_turn()
        assert sent(haunted.view("Navy"), drawer) == expected
        order, by = random_legal_order(rng, plain)
        for battle in plain, haunted:
            battle.do(order, by=by)
        if rng.random() < 0.5:
            plain.end_turn()
            pass_lurkers(haunted)
            haunted.end_turn()


@pytest.mark.parametrize("seed", range(3))
def test_an_open_bridge_shows_the_same_whenever_the_turn_comes_round(seed):
    battles = twins(seed)
    pass_lurkers(battles[1])
    screens = [Hands(Bridge(battle.view("Navy"), autosave=False)) for battle in battles]
    for _ in range(10):
        with one_redraw():  # as when captains play
            for battle in battles:
                battle.end_turn()
                pass_lurkers(battle)
        assert screens[0].text == screens[1].text and screens[0].buttons == screens[1].buttons
        assert screens[0].figure()["data"] == screens[1].figure()["data"]
