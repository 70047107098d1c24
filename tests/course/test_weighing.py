"""The table behind a lesson's advice, against odds worked by hand."""

import pytest

import voidnb as vn
from voidnb.widgets import course

JUMP, ESCAPE = vn.WarpJump(), course.aims.escape_of("Ardent Vow")


def battle(**changes):
    return vn.Battle([course.VOW.but(**changes), course.GUTRIPPA.but(x=5)], seed=1)


def values(weighing, label):
    return [score and score.value for score in weighing.rows[label]]


def test_a_column_for_each_value_leaves_the_battle_as_it_was():
    start = battle()
    weighing = course.weigh(start, {"Jump": JUMP}, ESCAPE, across=("Ardent Vow", "Crew", [2, 5, 10]))
    # Two dice make 3 Icons with a 6 and a 4, 5 or 6: five ways in 36.
    assert values(weighing, "Jump") == pytest.approx([5 / 36, 97 / 144, 993 / 1024])
    assert weighing.columns == ["Ardent Vow: Crew 2", "Ardent Vow: Crew 5", "Ardent Vow: Crew 10"]
    assert (start["Ardent Vow"].crew, len(start.steps)) == (7, 0)


def test_a_list_is_played_in_turn_and_the_most_is_starred():
    choices = {"Once": JUMP, "Twice": [JUMP, vn.EndTurn(), vn.EndTurn(), JUMP]}
    weighing = course.weigh(battle(crew=5), choices, ESCAPE)
    assert values(weighing, "Twice") == pytest.approx([1 - (47 / 144) ** 2])
    assert repr(weighing).splitlines()[1:] == ["Once    67%", "Twice   89% ★"]


def test_the_least_is_starred_for_harm_and_a_refusal_is_never_best():
    battles = {"Hurt": battle(wounds=1, crew=1), "Sound": battle()}
    choices = {"Wait": vn.EndTurn(), "Repair": vn.EmergencyRepairs()}
    weighing = course.weigh(battles, choices, course.aims.harm_to("Ardent Vow"))
    # One die makes DN 2 only with a 6.
    assert values(weighing, "Repair") == [pytest.approx(5 / 6), None]
    assert repr(weighing).splitlines()[2:] == ["Wait     1.0     0.0 ★", "Repair   0.8 ★   not allowed"]


def test_labels_stay_text():
    page = course.weigh({"<i>here</i>": battle()}, {"<script>": JUMP}, ESCAPE)._repr_html_()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "<i>" not in page


@pytest.mark.parametrize(
    ("battles", "choices", "across", "words"),
    [
        (battle(), {}, None, "nothing to weigh"),
        (battle(), {"Repair": vn.EmergencyRepairs()}, None, "no Wounds to repair"),
        (battle(), {"Jump": JUMP}, ("Ardent Vow", "crow", [1]), "crew"),
        ({"One": battle()}, {"Jump": JUMP}, ("Ardent Vow", "crew", [1]), "single battle"),
    ],
)
def test_a_question_with_no_answer_says_why(battles, choices, across, words):
    with pytest.raises(ValueError, match=words):
        course.weigh(battles, choices, ESCAPE, across)
