"""A page's Python, run with only what the page carries and NumPy and msgspec: no pandas, Jupyter or loky."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import voidnb as vn
from tests.webpage.support import library_of, setup_of
from voidnb.course.contents import lessons

HERE = Path(__file__).parent


def visit(page, plans, folder):
    """What `stand_in` makes of these plans, with the library that `page` carries."""
    for name, text in library_of(page).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    for name in "numpy", "msgspec":
        (folder / name).symlink_to(Path(find_spec(name).origin).parent)
    (folder / "numpy.libs").symlink_to(Path(find_spec("numpy").origin).parents[1] / "numpy.libs")
    done = subprocess.run(
        [sys.executable, "-I", "-S", HERE / "stand_in.py", folder, HERE.parent],
        input=json.dumps(plans),
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ | {"VOIDNB_HOST": "page"},
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_every_lesson_runs_and_answers_its_controls(site, tmp_path):
    pages = sorted(site.glob("course/**/*.html"))
    plans = {page.stem: setup_of(page)["plan"] | {"clicks": 6} for page in pages}
    plans["00-start-here"]["clicks"] = 150  # it has the GM's bridge
    seen = visit(pages[0], plans, tmp_path)
    assert seen["refused"] == []
    for name, page in seen["pages"].items():
        assert page["texts"] and not {
            place: text for place, text in page["texts"].items() if "problem" in place
        }
        assert page["afterwards"] != page["texts"] or name == "03-quick-reference", name
        lesson = lessons()[plans[name]["lesson"]]
        assert set(json.loads(page["kept"]["progress"])["answers"]) <= set(lesson.exercises)
    assert any(json.loads(page["kept"]["standing"])["done"] for page in seen["pages"].values())


def test_a_sent_file_plays_every_stock_scenario_and_a_link(site, tmp_path):
    plans = {page.stem: setup_of(page)["plan"] | {"clicks": 80} for page in site.glob("battles/*.html")}
    assert set(plans) == set(vn.scenarios())
    plans["duel"]["to_the_end"] = True
    plans["link"] = {"link": vn.scenario("duel").link(site="https://example.org").partition("#battle=")[2]}
    plans["cut"], plans["none"] = {"link": plans["link"]["link"][:-9]}, {"link": ""}
    seen = visit(vn.scenario("duel").export(tmp_path / "duel.html", play=True), plans, tmp_path)
    texts = {name: page["texts"]["battle"] for name, page in seen["pages"].items()}
    assert seen["refused"] == []
    assert "cut short" in texts.pop("cut") and "without one" in texts.pop("none")
    assert all("Round 1" in text and "kept only in this browser" in text for text in texts.values())


@pytest.mark.parametrize("name", ["battles/duel.html", "course/0-briefings/02-guns-briefing.html"])
def test_a_page_opens_without_waiting_for_numpy(site, tmp_path, name):
    seen = visit(site / name, {name: setup_of(site / name)["plan"]}, tmp_path)["pages"][name]
    assert seen["texts"] and not seen["needed_numpy"]


def test_a_cell_shows_what_it_prints_and_says_what_it_lacks(site, tmp_path):
    cells = {
        "order": "print('<one>'); display(2)\nkept = 3\nkept",
        "quiet": "kept;",
        "lacks": "import pandas",
        "fails": "1 / 0",
        "after": "import voidnb as vn\nvn.PoolRoller(kept)",
    }
    seen = visit(site / "play.html", {"own": {"lesson": "", "cells": cells}}, tmp_path)
    texts = seen["pages"]["own"]["texts"]
    assert list(texts) == ["order", "lacks-problem", "fails-problem", "after"]
    assert texts["order"] == "<one> 2 3"
    assert "needs pandas" in texts["lacks-problem"] and "division by zero" in texts["fails-problem"]
    assert seen["refused"] == ["pandas, from __main__"]
