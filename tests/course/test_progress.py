import json
import random
import subprocess
import sys

import pytest

from tests.fuzzing import NASTY_JSON, damaged, mutated, outcomes
from tests.screens.hands import Hands
from voidnb.course import progress
from voidnb.course.contents import standing
from voidnb.course.progress import Answer, Drill, Progress
from voidnb.course.screens.challenge import ChallengeScreen
from voidnb.course.screens.drill import DrillScreen
from voidnb.course.screens.first_flight import FirstFlightScreen
from voidnb.course.screens.puzzles import PuzzlesScreen

# What version 1 wrote. It must always open whole, so add to this test and never change it.
VERSION_1 = """{"version":1,
"answers":{"basic-move/1":{"given":{"power":"half"},"solved":true,"best":0.5}},
"read":["00-start-here.ipynb"],"place":"2-helm/01-basic-move.ipynb",
"drill":{"asked":3,"right":2,"weak":["M1"]}}"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path))


def test_version_1_opens_whole():
    progress.path().write_text(VERSION_1)
    kept = progress.load()
    assert kept.answers == {"basic-move/1": Answer({"power": "half"}, True, 0.5)}
    assert (kept.read, kept.place) == (["00-start-here.ipynb"], "2-helm/01-basic-move.ipynb")
    assert kept.drill == Drill(3, 2, ["M1"])


def test_a_worse_answer_keeps_the_tick_and_the_best_score():
    for given, solved, score in ("port", True, 0.75), ("starboard", False, 0.25):
        with progress.changing() as mine:
            mine.answer("puzzle/1", given, solved, score)
    assert progress.load().answers == {"puzzle/1": Answer("starboard", True, 0.75)}
    assert not progress.load().solved("puzzle/2")


def test_a_rule_is_weak_until_it_is_answered_rightly():
    mine = Progress()
    for rule, right in ("M1", False), ("A2", False), ("A2", False), ("M1", True):
        mine.drilled(rule, right)
    assert mine.drill == Drill(asked=4, right=1, weak=["A2"])


def test_writers_at_once_lose_nothing():
    code = """from voidnb.course import progress
for _ in range(40):
    with progress.changing() as mine:
        mine.drilled("M1", True)"""
    writers = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert progress.load().drill.asked == 120


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"version":2,"answers":[]}', "newer voidnb"),
        (VERSION_1[:50].encode(), "could not be read"),
        (b'{"version":1,"place":"\xff"}', "could not be read"),
        (b'{"version":1,"x":' + b"[" * 100_000, "could not be read"),
    ],
    ids=["newer", "torn", "not text", "nested"],
)
def test_a_file_that_cannot_be_read_is_never_written_over(data, message):
    progress.path().write_bytes(data)
    with pytest.raises(ValueError, match=message), progress.changing():
        pass
    progress.start_again()
    assert progress.load() == Progress()
    assert progress.path().with_name("progress-before.json").read_bytes() == data


def test_visitors_to_a_shared_page_leave_nothing_for_each_other(monkeypatch, tmp_path):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    monkeypatch.setattr(progress, "this_visit", progress.Visit())
    with progress.changing() as mine:
        mine.finish("00-start-here.ipynb")
    assert progress.load().read == ["00-start-here.ipynb"]
    assert not list(tmp_path.iterdir())


def test_fuzzed_progress(seed=0, rounds=200):
    rng = random.Random(seed)
    texts = [mutated(VERSION_1, rng) for _ in range(rounds)]
    texts += [json.dumps(damaged(json.loads(VERSION_1), rng)) for _ in range(rounds)]
    assert set(outcomes(lambda text: standing(Progress.from_json(text)), texts)) == {True, False}


@pytest.mark.parametrize("given", [*NASTY_JSON, {"order": "Port"}, {"order": "Move", "power": []}], ids=repr)
def test_an_exercise_opens_whatever_answer_was_kept(given):
    with progress.changing() as kept:
        for exercise in "basic-move/1", "basic-move/2", "puzzle/1", "first-flight":
            kept.answer(exercise, given, False)
        kept.drilled(str(given), False)
    challenges = (ChallengeScreen("basic-move", number) for number in (1, 2))
    for screen in *challenges, PuzzlesScreen(), FirstFlightScreen(), DrillScreen(seed=1):
        assert Hands(screen).buttons
