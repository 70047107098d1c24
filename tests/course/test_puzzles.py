import pytest

import voidnb as vn
from tests.course.puzzle_search import STEPS, search
from tests.screens.hands import Hands
from voidnb.course.puzzles import PUZZLES, puzzle_numbered
from voidnb.course.screens.puzzles import PuzzlesScreen

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.title)


@each_puzzle
def test_its_best_plan_has_the_chance_of_the_best_that_a_search_finds(puzzle):
    found, _ = search(puzzle, STEPS[puzzle.turns])
    assert puzzle.chance(puzzle.best) == pytest.approx(found)
    assert puzzle.judge(puzzle.chance(puzzle.best)).right


@each_puzzle
def test_flying_straight_on_does_not_solve_it(puzzle):
    assert not puzzle.judge(puzzle.chance([vn.Move("half")] * puzzle.turns)).right


def test_a_plan_is_scored_against_the_best():
    corner = puzzle_numbered(3)
    # Against 55, exactly 2 Degrees is 36 to 45. With Turn after, any roll up to 45 will do.
    told = corner.judge(corner.chance([vn.AdjustBearing("full", 90)])).words
    assert told == "Your plan works 10% of the time. The best that we found gives 45%."
    assert "beats the best" in corner.judge(0.5).words


@pytest.mark.parametrize(
    ("plan", "refusal"),
    [
        ([], "Give 1 manoeuvre"),
        ([vn.HardenShields()], "Give 1 manoeuvre"),
        ([vn.AdjustBearing("full", 90, modifier=30)], "order alone"),
        ([vn.Move("full", 120)], "at most 90°"),
    ],
)
def test_a_plan_that_is_not_allowed_is_refused(plan, refusal):
    with pytest.raises(ValueError, match=refusal):
        puzzle_numbered(3).chance(plan)


@pytest.mark.parametrize("number", range(1, 11))
def test_the_forms_can_hold_the_best_plan(number):
    screen = PuzzlesScreen()
    screen.open(number)
    screen.answer(*screen.puzzle.best)
    hands = Hands(screen)
    for turn in range(1, screen.puzzle.turns):
        hands.choose(f"Turn {turn + 1}")
    hands.press("Score my plan")
    assert "we found none better" in hands.text


def test_it_opens_on_the_first_unsolved_puzzle_and_keeps_each_plan():
    hands = Hands(PuzzlesScreen())
    hands.choose("Full")
    hands.press("Score my plan")
    hands.press("Next puzzle")
    hands.slide("Turn", 15)
    hands.press("Score my plan")
    tomorrow = Hands(PuzzlesScreen())
    assert tomorrow.options("Puzzle")[:3] == ["1 ✓", "2", "3"]
    assert "Puzzle 2: Show her the guns Your best: 0%" in tomorrow.text
    assert "15" in tomorrow.value("Turn")
