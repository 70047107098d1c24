import re
from random import Random

import pytest

import voidnb as vn
from tests.screens.hands import Hands
from voidnb.course import progress
from voidnb.course.lessons import lesson_names, taught_by
from voidnb.course.printed.reference import sheet_html
from voidnb.course.questions import MAKERS
from voidnb.course.screens.drill import DrillScreen
from voidnb.rules.clauses import clauses
from voidnb.widgets import course

SCORES = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}


def questions(clause, how_many=40):
    rng = Random(clause)
    return [rng.choice(MAKERS[clause])(rng) for _ in range(how_many)]


def numbers(question):
    return list(map(int, re.findall(r"\d+", question.text)))


@pytest.mark.parametrize("clause", MAKERS)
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


def test_rogue_traders_answers_agree_with_arithmetic_too():
    for question in questions("R4"):
        skill, reach, distance = numbers(question)
        assert int(question.answer) == skill + (10 if distance <= reach / 2 else -10 * (distance > reach))
    for question in questions("R5"):
        strength, _, _, bonus, target, roll, armour, *faces = numbers(question)
        is_lance, degrees = "lance" in question.text, (target - roll) // 10
        hits = min(strength, 1 + degrees // (3 if is_lance else 1)) - ("one void" in question.text)
        total = sum(face + bonus for face in faces[:hits])
        assert int(question.answer) == (total if is_lance else max(0, total - armour))
    for question in questions("R11"):
        degrees, skill = numbers(question)
        assert int(question.answer) == skill - 10 * (1 + degrees)
    for question in questions("R12"):
        degrees, skill = numbers(question)
        assert int(question.answer) == skill + 5 * (1 + degrees // 2)


def test_each_game_is_drilled_apart_and_in_its_own_words():
    drill = DrillScreen(seed=1)
    drill.choose("Every rule")
    assert not [each for each in run(drill, 70) if each.clause.startswith("R")]
    drill.choose("Station: Gunner, in Rogue Trader")
    assert {each.clause for each in run(drill, 11)} == {f"R{n}" for n in range(1, 13) if n != 10}
    assert "A bare success has none" in repr(DrillScreen("R12", seed=1).describe())


def miss(drill):
    return drill.answer(next(choice for choice in drill.question.choices if choice != drill.question.answer))


def run(drill, how_many):
    asked = []
    for _ in range(how_many):
        asked.append(drill.question)
        drill.next()
    return asked


def test_only_the_first_try_counts_and_the_score_is_there_tomorrow():
    drill = DrillScreen("Shifts", seed=3)
    assert drill.question.working in miss(drill).words
    assert drill.answer(drill.question.answer).right
    hands = Hands(DrillScreen("Shifts", seed=4))
    assert "0 right of 1. To revise: Shifts." in hands.text
    hands.press(hands.screen.question.answer)
    assert "✓ Right." in hands.text and "1 right of 2." in hands.text


def test_a_missed_rule_comes_round_again():
    drill = DrillScreen(seed=1)
    drill.choose("Every rule")
    missed = drill.question.clause
    miss(drill)
    assert [question.clause for question in run(drill, 100)].count(missed) > 12  # by chance alone, about two


def test_it_asks_nothing_until_something_is_taught_or_chosen():
    hands = Hands(DrillScreen())
    assert "You have not finished a lesson yet" in hands.text
    hands.choose("A10 Ram")
    assert hands.screen.question.clause == "A10"


def test_it_asks_only_what_was_read_or_tried():
    with progress.changing() as kept:
        kept.finish("2-helm/02-adjust-bearing.ipynb")
        kept.answer("come-to-new-heading/1", None, False)
    asked = run(DrillScreen(seed=1), 40)
    assert {question.clause for question in asked} == {"M2", "M3", "M6"}
    assert not [each for each in asked if "Speed and Bearing" in each.text or "fire" in each.text]


def test_every_rule_that_a_lesson_teaches_has_questions():
    assert {code for lesson in lesson_names() for code in taught_by(lesson)} <= set(MAKERS)


def test_it_covers_a_topic_before_returning_to_a_rule_and_repeats_no_question():
    drill = DrillScreen(seed=2)
    drill.choose("Dice")
    asked = run(drill, 100)
    assert len({question.clause for question in asked[:10]}) == 10
    assert len({question.text for question in asked}) == 100


def test_a_rule_with_few_questions_repeats_only_once_they_run_out():
    texts = [question.text for question in run(DrillScreen("B4", seed=1), 12)]
    assert len(set(texts[:6])) == 6
    assert texts[6:] == texts[:6]


def test_it_opens_on_a_fresh_question_but_is_saved_the_same(new_seeds):
    drills = [course.drill("Degrees") for _ in range(8)]
    assert len({drill.screen.question.text for drill in drills}) > 1
    assert len(set(map(repr, drills))) == 1


VENT = vn.Action("Vent Plasma", role="tech", dn=4, target="enemy", range=4, wounds=3, wounds_per_shift=2)
ACTIONS = [
    VENT,
    vn.Action("Rally", skill="Command", modifier=-10, change={"Morale": 2}, sides=["Navy"]),
    vn.Action("Jink", skill="pilot", cost=["simple", "reflexive"], effect=vn.Effect("Jinking", defence=1)),
    vn.Action("Lend a hand", role="tech", target="friend", range=1, repairs=1, removes_one=True),
    vn.Action("Augury", cost="full-round", scan=True, reveal=True, range=20, uses=1),
]


def test_a_scenarios_own_action_is_marked_by_its_own_numbers():
    asked = run(DrillScreen(vn.Battle([course.VOW], actions=[VENT]), seed=1), 30)
    for question in asked:
        if "How many Wounds" in question.text:
            faces = numbers(question)
            spare = sum(SCORES[face] for face in faces) - 4
            assert int(question.answer) == (3 + 2 * min(faces.count(6), spare // 2) if spare >= 0 else 0)
        elif "reach" in question.text:
            assert question.answer == ("Yes" if numbers(question)[0] <= 4 else "No")
        else:
            assert question.answer == "Combat Action"
    assert len({question.text[:4] for question in asked}) == 3


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
def test_any_kind_of_own_action_can_be_drilled_and_shows_its_card(action):
    ship = course.VOW.but(values={"Command": 40, "Morale": 90})
    drill = DrillScreen(vn.Battle([ship], actions=[action]), seed=1)
    assert all(action.name in question.text for question in run(drill, 8))
    miss(drill)
    assert f"To revise: {action.name}." in Hands(drill).text
    assert f"H1 {action.name}" in Hands(drill).text


def test_a_side_is_not_drilled_on_an_enemys_secret_action():
    battle = vn.Battle([course.VOW, course.GUTRIPPA.but(x=9)], actions=[VENT.but(sides=["Orks"])])
    with pytest.raises(ValueError, match="no actions of its own"):
        DrillScreen(battle.view("Navy"))


def test_the_quick_reference_holds_every_clause_of_the_base_game_and_its_origins():
    sheet = course.quick_reference()
    optional = re.compile("[RPIKC]|G[56]")
    assert sheet_html().count("<p>") == sum(not optional.match(code) for code in clauses())
    assert "M3 Adjust Bearing (HPR): +0 half, −10 full." in repr(sheet)
    assert "Cruiser and up | ±1 VU | ±2 VU | 45°" in repr(sheet)
    assert re.search(r"10 dice \| 99% \| 97%", repr(sheet))
