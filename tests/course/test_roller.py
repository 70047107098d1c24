import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

import voidnb as vn
from voidnb.widgets import course
from voidnb.widgets.base.elements import tree

TURN, SHOT = vn.AdjustBearing("full", 90), vn.Fire("Gutrippa", "Macrocannon")


@pytest.fixture
def battle():
    return vn.Battle([course.VOW, course.GUTRIPPA.but(x=5)], seed=1)


def press(part, label):
    (button,) = (w for w in tree(part) if hasattr(w, "click") and getattr(w, "description", "") == label)
    button.click()


def test_a_manoeuvre_is_counted_by_its_degrees(battle):
    exact = course.roller(battle, TURN).tally.exact
    assert list(exact.values()) == pytest.approx([0.45, 0.1, 0.1, 0.1, 0.1, 0.1, 0.05])
    assert list(exact)[3] == "3 Degrees: forward 5, 90° to starboard, forward 3; velocity 8"


def test_the_odds_follow_the_order_and_the_ship_and_reset_restores_both(battle):
    roller = course.roller(battle, TURN, vary=["pilot"])
    before = repr(roller)
    roller.statistics["pilot"].widget.value = 60
    assert "roll 70 or less" in repr(roller)
    roller.set(vn.AdjustBearing("half", 90))
    press(roller, "Roll · 80%")
    assert roller.tally.rolls == 1
    press(roller, "Reset")
    assert repr(roller) == before


def test_a_role_and_another_ship_can_be_varied(battle):
    roller = course.roller(battle, SHOT, vary=["gunnery", "Gutrippa.defence"])
    roller.set(gunnery=1, **{"Gutrippa.defence": 2})
    assert roller.tally.exact["Pass"] == pytest.approx(1 / 6)
    with pytest.raises(ValueError, match="does not vary 'crew'"):
        roller.set(crew=3)


@pytest.mark.parametrize("order", [TURN, SHOT])
def test_many_rolls_settle_on_the_exact_odds_and_leave_the_battle_alone(battle, order):
    tally = course.damage_to("Gutrippa") if order is SHOT else None
    roller = course.roller(battle, order, tally=tally, seed=5)
    press(roller, "Roll 100 times")
    assert roller.tally.rolls == 100
    roller.roll(1900)
    assert 0 < roller.tally.gap < 0.035  # three standard errors
    assert sum(roller.bars.figure["data"][1]["y" if tally else "x"]) == pytest.approx(1)
    assert not battle.steps
    assert not roller.battle.steps


def test_wounds_that_cannot_come_up_keep_their_place(battle):
    # A hit does at least 13 against Resilience 11, so never just 1 Wound.
    bars = course.roller(battle, SHOT, tally=course.damage_to("Gutrippa")).bars.figure["data"][0]
    assert bars["x"][:3] == ["0", "1", "2"]
    assert bars["y"][1] == 0


def test_the_map_holds_still_from_roll_to_roll(battle):
    roller = course.roller(battle, SHOT, seed=1)
    before = roller.map.figure["layout"]["yaxis"]["range"]
    for _ in range(3):
        roller.roll()
        assert roller.map.figure["layout"]["yaxis"]["range"] == before


def test_a_change_forgets_the_rolls_so_far(battle):
    roller = course.roller(battle, TURN, vary=["velocity"])
    roller.roll(10)
    roller.set(velocity=2)
    assert roller.tally.rolls == 0


def test_an_order_that_is_not_allowed_says_why_and_cannot_be_rolled(battle):
    roller = course.roller(battle, SHOT, vary=["Gutrippa.x"])
    roller.statistics["Gutrippa.x"].widget.value = 13
    assert "13 km away" in repr(roller)
    with pytest.raises(ValueError, match="13 km away"):
        roller.roll()


def test_another_kind_of_order_keeps_the_power_and_the_turn(battle):
    roller = course.roller(battle, TURN, kinds=[vn.Move])
    roller.picker.menu.index = 1
    assert roller.order == vn.Move("full", 90)
    assert list(roller.tally.exact.values()) == [1]


def test_using_it_leaves_no_widgets_behind(battle):
    course.roller(battle, TURN).close()  # the first makes what all share
    before = len(live_widgets)
    roller = course.roller(battle, TURN, vary=["hull", "pilot"], kinds=[vn.Move])
    for index in 1, 0, 1:
        roller.picker.menu.index = index
        roller.roll()
    roller.close()
    assert len(live_widgets) == before


def test_the_first_flight_ticks_off_each_manoeuvre_even_on_a_failure():
    flight = course.first_flight(seed=1)
    flight.battle.do(vn.AdjustSpeed("half", -1), dice=[100])
    assert "1 of 5 flown" in repr(flight)
    assert "Press End Turn" in flight.advice
    for order in vn.Move("half"), TURN, vn.AdjustSpeedAndBearing("half", 1, 45), vn.ComeToNewHeading(45):
        flight.battle.end_turn()
        assert order.title in flight.advice
        flight.battle.do(order)
    assert "all five" in flight.advice
    flight.battle.undo()
    assert "4 of 5 flown" in repr(flight)
