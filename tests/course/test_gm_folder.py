from pathlib import Path

import pytest

from voidnb.widgets import course


@pytest.fixture(autouse=True)
def in_a_lesson(tmp_path, monkeypatch):
    (tmp_path / "00-start-here.ipynb").touch()
    (tmp_path / "5-gm").mkdir()
    monkeypatch.chdir(tmp_path / "5-gm")


def visit(text, **options):
    return course.keep("game.void", lambda path: path.write_text(text), **options)


def files():
    return {path.name: path.read_text() for path in Path("../my-battles").glob("*.void")}


def test_a_second_visit_replaces_the_lessons_own_file():
    visit("first")
    visit("second")
    assert files() == {"game.void": "second"}


def test_a_file_that_the_gm_changed_is_left_alone_and_copies_do_not_pile_up():
    visit("first").write_text("played on")
    visit("second")
    assert visit("third").name == "game-2.void"
    assert files() == {"game.void": "played on", "game-2.void": "third"}


def test_with_a_damaged_record_nothing_is_replaced():
    visit("first").with_name(".written.json").write_text("[1]")
    visit("second")
    assert files() == {"game.void": "first", "game-2.void": "second"}


def test_a_file_to_fill_in_is_made_once():
    visit("blank", once=True).write_text("my fleet")
    assert visit("blank", once=True).read_text() == "my fleet"
    assert list(files()) == ["game.void"]
