"""The table behind a lesson's advice, against odds worked by hand."""

import pytest

import voidnb as vn
from voidnb.widgets import course

JUMP, ESCAPE = vn.WarpJump(), course.escape_of("Ardent Vow")


def battle(**changes):
    return vn.Battle([course.VOW.but(**changes), course.GUTRIPPA.but(x=5)], seed=1)


def values(table, label):
    return [score and score.value for score in table.rows[label]]


def test_a_column_for_each_value_leaves_the_battle_as_it_was():
    start = battle()
    table = course.weigh(start, {"Jump": JUMP}, ESCAPE, across=("Ardent Vow", "Crew", [2, 5, 10]))
    # Two dice make 3 Icons with a 6 and a 4, 5 or 6: five ways in 36.
    assert values(table, "Jump") == pytest.approx([5 / 36, 97 / 144, 993 / 1024])
    assert table.columns == ["Ardent Vow: Crew 2", "Crew 5", "Crew 10"]
    assert (start["Ardent Vow"].crew, len(start.steps)) == (7, 0)


def test_a_list_is_played_in_turn_and_the_most_is_starred():
    choices = {"Once": JUMP, "Twice": [JUMP, vn.EndTurn(), vn.EndTurn(), JUMP]}
    table = course.weigh(battle(crew=5), choices, ESCAPE)
    assert values(table, "Twice") == pytest.approx([1 - (47 / 144) ** 2])
    assert repr(table).splitlines()[1:] == ["Once    67%", "Twice   89% ★"]


def test_the_least_is_starred_for_harm_and_a_refusal_is_never_best():
    battles = {"Hurt": battle(wounds=1, crew=1), "Sound": battle()}
    choices = {"Wait": vn.EndTurn(), "Repair": vn.EmergencyRepairs()}
    table = course.weigh(battles, choices, course.harm_to("Ardent Vow"))
    # One die makes DN 2 only with a 6.
    assert values(table, "Repair") == [pytest.approx(5 / 6), None]
    assert repr(table).splitlines()[2:] == ["Wait     1.0     0.0 ★", "Repair   0.8 ★   not allowed"]


def test_a_lone_choice_has_nothing_to_beat_and_gets_no_star():
    assert repr(course.weigh(battle(crew=5), {"Jump": JUMP}, ESCAPE)).splitlines() == [
        "The chance that Ardent Vow escapes",
        "Jump   67%",
    ]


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
