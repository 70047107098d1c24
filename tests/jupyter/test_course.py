"""A user's copy of the lessons, and the contents that are read from the originals."""

import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from voidnb.course import contents
from voidnb.course.progress import Progress
from voidnb.jupyter import course

FIRST, SECOND, THIRD = contents.FIRST_LESSON, "1-basics/01-dice.ipynb", "1-basics/02-turn.ipynb"


def write(path, prose, code="pass"):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_markdown_cell(prose), new_code_cell(code)]), path)


def prose_of(path):
    return nbformat.read(path, 4).cells[0].source


def run_and_save(path):
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(execution_count=7, outputs=[new_output("stream", text="live")])
    notebook.cells.append(new_code_cell())
    notebook.metadata.language_info = {"name": "python", "version": "3.12"}
    nbformat.write(notebook, path)


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "shipped"
    write(folder / FIRST, f"# Start\n**Next:** [Turn]({THIRD})", "course.first_flight()")
    write(folder / SECOND, "# Dice")
    write(folder / THIRD, "# Turn\n**Next:** [Dice](01-dice.ipynb)", 'course.challenge("turn", 1)')
    for module in contents, course:
        monkeypatch.setattr(module, "shipped_lessons", lambda: folder)
    contents.lessons.cache_clear()
    yield folder
    contents.lessons.cache_clear()


def test_an_upgrade_renews_only_what_the_user_never_changed(shipped, tmp_path):
    mine = course.open_course(tmp_path)
    run_and_save(mine / FIRST)
    write(mine / SECOND, "# Dice, with my notes")
    for edition in "2", "3":
        for name in FIRST, SECOND:
            write(shipped / name, edition)
        assert course.copy_lessons(mine) == [mine / FIRST]
        assert (prose_of(mine / FIRST), prose_of(mine / SECOND)) == (edition, "# Dice, with my notes")
    run_and_save(mine / FIRST)
    assert course.copy_lessons(mine) == []


def test_a_retired_lesson_goes_unless_it_was_changed(shipped, tmp_path):
    mine = course.open_course(tmp_path)
    write(mine / SECOND, "my notes")
    for name in SECOND, THIRD:
        (shipped / name).unlink()
    course.copy_lessons(mine)
    assert [path.name for path in (mine / "1-basics").iterdir()] == ["01-dice.ipynb"]


def test_a_copy_made_and_run_by_the_first_release_is_renewed(shipped, tmp_path):
    mine = tmp_path / "voidnb-lessons"
    with zipfile.ZipFile(Path(__file__).parent / "lessons-0.1.zip") as released:
        released.extractall(mine)
    run_and_save(mine / FIRST)
    assert course.course_under(tmp_path) == mine
    course.copy_lessons(mine)
    assert (mine / FIRST).read_bytes() == (shipped / FIRST).read_bytes()


def test_restoring_keeps_every_changed_copy(shipped, tmp_path):
    mine, kept = course.open_course(tmp_path), []
    for notes in "one", "two":
        write(mine / SECOND, notes)
        kept.append(course.restore(mine, SECOND))
    assert [prose_of(path) for path in (*kept, mine / SECOND)] == ["one", "two", "# Dice"]
    run_and_save(mine / SECOND)
    assert course.restore(mine, SECOND) is None
    with pytest.raises(ValueError, match="original"):
        course.restore(shipped, SECOND)


def test_a_stray_notebook_with_a_lessons_name_is_not_a_course(shipped, tmp_path):
    write(tmp_path / FIRST, "Somebody else's")
    assert course.course_under(tmp_path) is None
    assert course.open_course(tmp_path) == tmp_path / "voidnb-lessons"


def test_carry_on_follows_next_past_what_is_done(shipped):
    mine = Progress(place=THIRD, read=[FIRST, THIRD])
    assert (contents.standing(mine).done, contents.standing(mine).carry_on) == ([], THIRD)
    mine.answer("turn/1", None, solved=True)
    assert (contents.standing(mine).done, contents.standing(mine).carry_on) == ([THIRD], SECOND)
    mine.finish(SECOND)
    assert contents.standing(mine).carry_on is None


def test_every_real_lesson_has_a_place_in_the_contents():
    every = contents.lessons()
    assert next(iter(every)) == FIRST
    assert [name for name, lesson in every.items() if not lesson.section] == [FIRST]
    assert {lesson.next for lesson in every.values()} <= {*every, None}
    assert every["2-helm/01-basic-move.ipynb"].exercises == ["basic-move/1", "basic-move/2"]
