"""Every challenge of every lesson accepts its answer, and rejects and explains each foreseen mistake."""

import re

import nbformat
import pytest

import voidnb as vn
from tests.course.shelf import lessons
from voidnb.course.challenges import Decide, Give, Option, Work
from voidnb.course.lessons import challenges_of, lesson_names
from voidnb.widgets import course
from voidnb.widgets.base.elements import tree

EVERY = [(name, number) for name in lesson_names() for number in range(1, len(challenges_of(name)) + 1)]
each_challenge = pytest.mark.parametrize(("lesson", "number"), EVERY)


@pytest.fixture
def box(lesson, number):
    made = course.challenge(lesson, number)
    yield made
    made.close()


def on_screen(box):
    return " ".join(
        str(getattr(widget, "value", "")) for widget in tree(box) if hasattr(widget, "placeholder")
    )


@each_challenge
def test_it_accepts_its_answer_and_explains_each_mistake(box):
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
    if isinstance(challenge, Give):
        assert box.picker.form.value == challenge.answer  # so the mouse can give it
        assert not challenge.judge(challenge.start).right


@each_challenge
def test_the_navy_is_listed_first_so_that_it_keeps_its_colour(box):
    options = getattr(box.challenge, "options", ())
    battles = [box.challenge.battle, *(option.battle for option in options)] if box.map else []
    assert {battle().sides[0] for battle in battles if battle} <= {"Navy"}


def test_each_challenge_is_shown_once():
    code = "".join(cell.source for path in lessons() for cell in nbformat.read(path, 4).cells)
    shown = re.findall(r'course\.challenge\("([\w-]+)", (\d+)\)', code)
    assert sorted((name, int(number)) for name, number in shown) == sorted(EVERY)


@pytest.mark.parametrize(("lesson", "number"), [("basic-move", 1)])
def test_the_hint_and_the_answer_reach_the_page_only_when_asked_for(box):
    assert "heavy hull gains" not in on_screen(box)
    box.hint.children[0].click()
    assert "heavy hull gains" in on_screen(box)
    assert "She moves 2, then 4" not in on_screen(box)
    box.solution.children[0].click()
    assert "Answer: 11. She moves 2, then 4" in on_screen(box)


@pytest.mark.parametrize(("lesson", "number"), [("basic-move", 1)])
def test_buttons_answer_and_the_text_form_follows(box):
    assert repr(box) == "Choose from: 6 | 11 | 12 | 14 | 15\nNot answered yet."
    box.answers.children[0].click()
    assert "Not yet. You moved her first" in repr(box)
    assert "You moved her first" in on_screen(box)
    box.answers.children[1].click()
    assert box.verdict.right
    with pytest.raises(ValueError, match="99 is not on offer"):
        box.answer(99)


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
    verdict = Decide(**told, aim=turned, options=options, answer="full").judge("full")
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
