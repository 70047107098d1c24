import re

import voidnb as vn
from tests.fleet import duel
from tests.screens.hands import Hands
from voidnb.plots.cards import log_html


def test_the_log_says_each_thing_once():
    battle = duel()
    battle.do(vn.AdjustSpeed("full", -2), dice=[99])
    battle.end_turn()
    battle.end_turn()
    log = vn.Log(battle)
    assert repr(log).splitlines() == [
        "Vow: Adjust Speed. Rolled 99 against 65: a failure. Forward 8; velocity 8.",
        "Vow: End Turn.",
        "Foe: End Turn. Coasts: forward 8; velocity 8. Round 2 begins.",
    ]
    assert [Hands(log).text.count(words) for words in ("Vow", "Adjust Speed", "ends its Turn")] == [2, 1, 0]


def test_the_log_still_names_another_ship_that_rolls():
    battle = duel()
    battle.do(vn.Fire("Foe", "Cannon", reaction=vn.HardenShields()))
    told = Hands(vn.Log(battle)).text
    assert "Foe, Harden Shields: crew" in told and "against DN 4 [A7]." in told


def test_the_log_sets_what_happened_apart_from_the_sums():
    battle = duel()
    battle.do(vn.AdjustSpeed("full", -2), dice=[99])
    markup = log_html(battle.steps)
    (working,) = re.findall('class="vn-working">(.*?)<', markup)
    assert "Rolled 99" in working and "Forward 8" not in working and "Forward 8" in markup
