"""Every challenge of every lesson accepts its answer, and rejects and explains each foreseen mistake."""

import re

import nbformat
import pytest

import voidnb as vn
from tests.course.shelf import lessons
from tests.screens.hands import Hands
from voidnb.course import progress
from voidnb.course.challenges import Decide, Give, Option, Work
from voidnb.course.lessons import challenges_of, lesson_names
from voidnb.course.screens.challenge import ChallengeScreen
from voidnb.widgets import course

EVERY = [(name, number) for name in lesson_names() for number in range(1, len(challenges_of(name)) + 1)]
each_challenge = pytest.mark.parametrize(("lesson", "number"), EVERY)


@pytest.fixture
def box(lesson, number):
    return ChallengeScreen(lesson, number)


@each_challenge
def test_it_accepts_its_answer_and_explains_each_mistake(box, lesson, number):
    challenge = box.challenge
    assert challenge.mistakes
    explanations = set()
    for mistake in challenge.mistakes:
        verdict = box.answer(mistake)
        assert not verdict.right, mistake
        assert len(verdict.words) > 20
        assert challenge.lesson not in verdict.words
        explanations.add(verdict.words)
    assert len(explanations) == len(challenge.mistakes)
    verdict = box.answer(challenge.answer)
    assert verdict.right, verdict
    assert challenge.lesson in verdict.words
    assert challenge.lesson in Hands(ChallengeScreen(lesson, number)).text  # tomorrow
    if isinstance(challenge, Give):
        Hands(box).press("Check my order")  # the form can hold it, so the mouse can give it
        assert box.verdict == verdict
        assert not challenge.judge(challenge.start).right


@each_challenge
def test_our_side_is_listed_first_so_that_it_keeps_its_colour(box):
    options = getattr(box.challenge, "options", ())
    battles = [box.challenge.battle, *(option.battle for option in options)] if box.picture() else []
    assert {battle().sides[0] for battle in battles if battle} <= {"Navy", "Traders"}


def test_each_challenge_is_shown_once():
    code = "".join(cell.source for path in lessons() for cell in nbformat.read(path, 4).cells)
    shown = re.findall(r'course\.challenge\("([\w-]+)", (\d+)\)', code)
    assert sorted((name, int(number)) for name, number in shown) == sorted(EVERY)


def test_the_hint_and_the_answer_reach_the_page_only_when_asked_for():
    hands = Hands(ChallengeScreen("basic-move", 1))
    assert "heavy hull gains" not in str(hands.messages)
    hands.press("Hint")
    assert "heavy hull gains" in hands.text
    assert "She moves 2, then 4" not in str(hands.messages)
    hands.press("Show the answer")
    assert "Answer: 11. She moves 2, then 4" in hands.text


def test_buttons_answer_and_a_later_slip_keeps_the_tick():
    hands = Hands(ChallengeScreen("basic-move", 1))
    hands.press("6")
    assert "Not yet. You moved her first" in hands.text
    assert not progress.load().solved("basic-move/1")
    hands.press("11")
    hands.press("6")
    tomorrow = Hands(ChallengeScreen("basic-move", 1))
    assert "✓ Done" in tomorrow.text
    assert "You moved her first" in tomorrow.text
    with pytest.raises(ValueError, match="99 is not on offer"):
        hands.screen.answer(99)


def test_changing_the_order_takes_away_its_verdict():
    hands = Hands(ChallengeScreen("basic-move", 2))
    hands.press("Check my order")
    assert "Not yet" in hands.text
    hands.slide("Turn", -90)
    assert "Not yet" not in hands.text


def test_a_saved_lesson_reads_the_same_whoever_has_answered():
    before = repr(course.challenge("basic-move", 2))
    ChallengeScreen("basic-move", 2).answer(vn.Move("full", -60))
    assert repr(course.challenge("basic-move", 2)) == before


@pytest.mark.parametrize("given", ["99", 7, ["x"], {"order": "Fire"}, {"order": "Move", "power": "warp"}])
@pytest.mark.parametrize("number", [1, 2])
def test_an_answer_that_no_longer_fits_is_left_out(number, given):
    with progress.changing() as kept:
        kept.answer(f"basic-move/{number}", given, False)
    assert ChallengeScreen("basic-move", number).verdict is None


def test_a_challenge_is_still_marked_when_progress_cannot_be_read():
    progress.path().parent.mkdir()
    progress.path().write_text("{")
    hands = Hands(ChallengeScreen("basic-move", 1))
    hands.press("11")
    assert "Right." in hands.text
    assert "Choose Start again" in hands.text


def test_an_unforeseen_order_is_judged_on_its_merits():
    challenge = challenges_of("basic-move")[1]
    assert challenge.judge(vn.Move("full", -60)).right
    assert "fore arc" in challenge.judge(vn.Move("full", 10)).words


def test_a_wrong_helm_order_is_told_where_it_ends_and_is_not_given_the_hint():
    challenge = challenges_of("adjust-bearing")[2]
    told = challenge.judge(vn.AdjustBearing("full", 90)).words
    assert told.endswith("On the best roll it ends at (6, 2).")  # 6 Degrees: 2 VU north, then 6 east
    assert challenge.hint not in told


def test_a_modifier_cannot_buy_a_right_answer():
    challenge = challenges_of("come-to-new-heading")[0]
    verdict = challenge.judge(vn.AdjustBearing("full", -90, turn_after=4, buy=4, modifier=60))
    assert not verdict.right
    assert "order alone" in verdict.words


def test_the_engine_overrules_an_author_who_is_wrong():
    told = {"title": "", "question": "", "hint": "", "lesson": "", "battle": lambda: vn.Battle([course.VOW])}
    options = Option("half", vn.AdjustBearing("half", 90)), Option("full", vn.AdjustBearing("full", 90))
    turned = course.Aim("the chance of turning early", lambda b: b["Ardent Vow"].x > 0)
    verdict = Decide(**told, aim=turned, options=options).judge("full")
    assert (verdict.right, verdict.words) == (
        False,
        "The chance of turning early: 55%. The best choice gives 65%.",
    )
    assert not Work(**told, solve=lambda b: b.active.velocity, answer=4, wrong={}).judge(4).right


def test_a_misspelt_lesson_or_number_gets_the_remedy():
    with pytest.raises(ValueError, match="basic-move"):
        course.challenge("basic-mvoe", 1)
    with pytest.raises(ValueError, match="from 1 to 2"):
        course.challenge("basic-move", 0)
