import re
from random import Random

import pytest

from voidnb.course.questions import make_up
from voidnb.rules.clauses import clauses
from voidnb.widgets import course

SCORES = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}


def questions(clause, how_many=40):
    rng = Random(clause)
    return [make_up(rng, [clause]) for _ in range(how_many)]


def numbers(question):
    return list(map(int, re.findall(r"\d+", question.text)))


@pytest.mark.parametrize("clause", clauses())
def test_every_rule_has_varied_questions_with_one_answer_each(clause):
    asked = questions(clause)
    assert len({question.answer for question in asked}) > 1
    assert len({question.choices.index(question.answer) for question in asked}) > 1
    answers = {}
    for question in asked:
        assert len(set(question.choices)) == len(question.choices) > 1
        assert question.working
        assert answers.setdefault(question.text, question.answer) == question.answer  # nothing is left unsaid


def test_answers_agree_with_arithmetic_done_on_the_question_itself():
    for question in questions("D2"):
        target, roll = numbers(question)
        assert int(question.answer) == (1 + (target - roll) // 10 if roll <= target else 0)
    for question in questions("D5"):
        dn, *faces = numbers(question)
        spare = sum(SCORES[face] for face in faces) - dn
        assert int(question.answer) == max(0, min(faces.count(6), spare // 2))


def test_only_the_first_try_counts_and_a_miss_is_explained():
    drill = course.drill("Shifts", seed=3)
    question = drill.question
    wrong = next(place for place, choice in enumerate(question.choices) if choice != question.answer)
    drill.answers.children[wrong].click()
    assert not drill.verdict.right
    assert question.working in drill.verdict.words
    assert drill.answer(question.answer).right
    assert drill.score == "0 right of 1. To revise: Shifts."
    drill.next()
    drill.answer(drill.question.answer)
    assert drill.score == "1 right of 2."


def test_a_missed_rule_comes_round_again():
    drill = course.drill(seed=1)
    missed = drill.question
    drill.answer(next(choice for choice in missed.choices if choice != missed.answer))
    again = 0
    for _ in range(100):
        drill.next()
        again += drill.question.clause == missed.clause
    assert again > 15  # by chance alone, about two


def test_with_no_seed_only_the_first_question_is_fixed():
    def run():
        drill, texts = course.drill(), []
        for _ in range(8):
            texts.append(drill.question.text)
            drill.next()
        return texts

    one, other = run(), run()
    assert one[0] == other[0]
    assert one != other


def test_the_menu_narrows_the_questions():
    drill = course.drill(seed=1)
    drill.topic.index = drill.topic.options.index("A10 Ram")
    assert drill.question.clause == "A10"


def test_the_quick_reference_holds_every_clause_and_its_origins():
    sheet = course.quick_reference()
    assert sheet.page.count("<p>") == len(clauses())
    assert "M3 Adjust Bearing (HPR): +0 half, −10 full." in repr(sheet)
    assert "Cruiser and up | ±1 VU | ±2 VU | 45°" in repr(sheet)
    assert re.search(r"10 dice \| 99% \| 97%", repr(sheet))
