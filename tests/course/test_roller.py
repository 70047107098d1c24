import subprocess
import sys

import pytest

import voidnb as vn
from tests.screens.hands import Hands
from voidnb.course import progress
from voidnb.course.screens.roller import RollerScreen
from voidnb.widgets import course

TURN, SHOT = vn.AdjustBearing("full", 90), vn.Fire("Gutrippa", "Macrocannon")


@pytest.fixture
def battle():
    return vn.Battle([course.VOW, course.GUTRIPPA.but(x=5)], seed=1)


def test_a_manoeuvre_is_counted_by_its_degrees(battle):
    exact = RollerScreen(battle, TURN).tally.exact
    assert list(exact.values()) == pytest.approx([0.45, 0.1, 0.1, 0.1, 0.1, 0.1, 0.05])
    assert list(exact)[3] == "3 Degrees: forward 5, 90° to starboard, forward 3; velocity 8"


def test_the_odds_follow_the_order_and_the_ship_and_reset_restores_both(battle):
    hands = Hands(course.roller(battle, TURN, vary=["pilot"]))
    before = hands.text
    hands.slide("Pilot", 60)
    assert "roll 70 or less" in hands.text
    hands.screen.set(vn.AdjustBearing("half", 90))
    hands.press("Roll · 80%")
    assert "Your 1 roll" in hands.text
    hands.press("Reset")
    assert hands.text == before


def test_a_role_and_another_ship_can_be_varied(battle):
    roller = RollerScreen(battle, SHOT, vary=["gunnery", "Gutrippa.defence"])
    roller.set(gunnery=1, **{"Gutrippa.defence": 2})
    assert roller.tally.exact["Pass"] == pytest.approx(1 / 6)
    with pytest.raises(ValueError, match="does not vary 'crew'"):
        roller.set(crew=3)
    with pytest.raises(ValueError, match="many"):
        roller.set(**{"Gutrippa.defence": 3}, gunnery="many")
    assert "gunnery 1, Gutrippa.defence 2" in roller.summary()


@pytest.mark.parametrize("order", [TURN, SHOT])
def test_many_rolls_settle_on_the_exact_odds_and_leave_the_battle_alone(battle, order):
    roller = RollerScreen(
        battle, order, tally=course.damage_to("Gutrippa") if order is SHOT else None, seed=5
    )
    Hands(roller).press("Roll 100 times")
    assert roller.tally.rolls == 100
    roller.roll(1900)
    assert 0 < roller.tally.gap < 0.035  # three standard errors
    assert not battle.steps
    assert not roller.battle.steps


def test_wounds_that_cannot_come_up_keep_their_place(battle):
    # A hit does at least 13 against Resilience 11, so never just 1 Wound.
    assert " 1 0% 2 " in Hands(RollerScreen(battle, SHOT, tally=course.damage_to("Gutrippa"))).text


def test_the_map_holds_still_from_roll_to_roll(battle):
    hands = Hands(RollerScreen(battle, SHOT, seed=1))
    before = hands.figure()["layout"]["yaxis"]["range"]
    for _ in range(3):
        hands.press("Roll")
        assert hands.figure()["layout"]["yaxis"]["range"] == before


def test_a_change_forgets_the_rolls_so_far(battle):
    roller = RollerScreen(battle, TURN, vary=["velocity"])
    roller.roll(10)
    roller.set(velocity=2)
    assert roller.tally.rolls == 0


def test_an_order_that_is_not_allowed_says_why_and_cannot_be_rolled(battle):
    hands = Hands(RollerScreen(battle, SHOT, vary=["Gutrippa.x"]))
    hands.slide("East", 13)
    assert "13 km away" in hands.text
    assert "13 km away" in hands.find("Roll")["why"]
    with pytest.raises(ValueError, match="13 km away"):
        hands.screen.roll()


def test_another_kind_of_order_keeps_the_power_and_the_turn(battle):
    roller = RollerScreen(battle, TURN, kinds=[vn.Move])
    Hands(roller).choose("Basic")
    assert roller.order == vn.Move("full", 90)
    assert list(roller.tally.exact.values()) == [1]


def test_the_first_flight_ticks_off_each_manoeuvre_even_on_a_failure_and_carries_on_tomorrow():
    hands = Hands(course.first_flight(seed=1))
    hands.screen.battle.do(vn.AdjustSpeed("half", -1), dice=[100])
    assert "✓ Adjust Speed ○" in hands.text
    assert "Press End Turn" in hands.text
    hands = Hands(course.first_flight(seed=1))
    for tile in "Basic", "Bearing", "Both", "New heading":
        assert not progress.load().solved("first-flight")
        assert f"choose “{tile}”" in hands.text
        hands.choose(tile, "Order")
        hands.send(next(button for button in hands.controls("button") if "vn-primary" in button["classes"]))
        hands.press("End Turn")
    assert "That is all five" in hands.text
    assert progress.load().solved("first-flight")


EVERY_EXERCISE = """
import sys
from voidnb.course.lessons import challenges_of, lesson_names
from voidnb.course.screens import challenge, drill, first_flight, puzzles, roller, still
for lesson in lesson_names():
    for number, each in enumerate(challenges_of(lesson), 1):
        challenge.ChallengeScreen(lesson, number).answer(each.answer)
puzzle = puzzles.PuzzlesScreen()
puzzle.answer(*puzzle.puzzle.best)
for screen in puzzle, drill.DrillScreen(), roller.RollerScreen(puzzle.puzzle.battle(), *puzzle.puzzle.best):
    screen.draw()
first_flight.FirstFlightScreen().draw()
print(*{"pandas", "ipywidgets", "IPython", "loky"} & set(sys.modules))
"""


def test_the_exercises_need_neither_pandas_nor_jupyter():
    run = subprocess.run([sys.executable, "-c", EVERY_EXERCISE], capture_output=True, text=True)
    assert (run.returncode, run.stdout.strip()) == (0, ""), run.stderr
