"""The course around the lessons: one tab, progress, folded code and restoring."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, wait_until
from voidnb.course import progress
from voidnb.course.contents import FIRST_LESSON, lessons
from voidnb.jupyter.course import copy_lessons

MOVE, BEARING = "2-helm/01-basic-move.ipynb", "2-helm/02-adjust-bearing.ipynb"


@pytest.fixture
def start(new_tab, tmp_path):
    """Starts JupyterLab on a copy of the course."""
    copy_lessons(tmp_path / "course")
    return lambda app="lab": Server(
        tmp_path / "course", app, env={"JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces")}
    )


def press(tab, name, within="body"):
    tab.page.locator(within).get_by_role("button", name=name).filter(visible=True).first.click()


def arrive(tab, name):
    """Wait until this lesson, and no other, is open and has run."""
    tab.page.wait_for_function("name => jupyterapp.shell.currentWidget?.context?.path === name", arg=name)
    expect(tab.page.locator(".jp-NotebookPanel")).to_have_count(1)
    expect(tab.page.locator("[data-voidnb]")).to_have_count(0)
    wait_until(lambda: len(tab.server.kernels()) <= 2, "the other kernels to stop")


def runs(tab):
    return int(tab.python("get_ipython().execution_count"))


def test_two_visits(start, new_tab):
    with start() as server:
        tab = new_tab(server).open(FIRST_LESSON, sidebar=True)
        press(tab, "The basic move", ".voidnb-contents")
        arrive(tab, MOVE)
        before = runs(tab)
        expect(tab.page.locator(".jp-CodeCell .cm-editor").filter(visible=True)).to_have_count(0)
        tab.page.locator(".jp-MarkdownCell .vn-term", has_text="VU").first.hover()
        expect(tab.page.get_by_role("tooltip")).to_contain_text("Void Unit")
        tab.page.locator("strong", has_text="Will we?").dblclick()
        tab.page.keyboard.press("x")
        expect(tab.page.locator(".jp-RenderedMarkdown h1")).to_have_text(
            "The basic move", use_inner_text=True
        )

        press(tab, "Next ›")
        arrive(tab, BEARING)
        press(tab, "Back")
        arrive(tab, MOVE)
        assert runs(tab) == before > 1
        tab.python(
            "from voidnb.course import progress\nwith progress.changing() as mine:\n"
            "    for n in 1, 2: mine.answer(f'basic-move/{n}', None, True)"
        )
        expect(tab.page.locator(".voidnb-row", has_text="✓")).to_have_text("✓The basic move")
        tab.context.close()

    with start() as server:
        tab = new_tab(server).open(FIRST_LESSON, sidebar=True)
        press(tab, "Carry on", ".voidnb-banner")
        arrive(tab, BEARING)
        press(tab, "Start again")
        press(tab, "Start again", ".jp-Dialog")
        arrive(tab, FIRST_LESSON)
        expect(tab.page.locator(".voidnb-row", has_text="✓")).to_have_count(0)
        assert not progress.load().answers
        tab.command("application:close")
        wait_until(lambda: not server.kernels(), "the course's kernels to stop")
        tab.context.close()


def test_many_lessons_opened_at_once_leave_one_tab(start, new_tab):
    with start() as server:
        tab = new_tab(server).open()
        names = list(lessons())[:8]
        tab.page.evaluate(
            "all => Promise.all(all.map(path => jupyterapp.commands.execute('docmanager:open', {path})))"
            ".then(() => {})",
            names,
        )
        expect(tab.page.locator(".jp-NotebookPanel")).to_have_count(1)
        expect(tab.page.locator("[data-voidnb]")).to_have_count(0)
        wait_until(lambda: 1 <= len(server.kernels()) <= 2, "the other kernels to stop")
        tab.context.close()


def test_a_changed_lesson_shows_its_new_code_waits_and_can_be_restored(start, new_tab):
    with start() as server:
        file = server.root / MOVE
        notebook = nbformat.read(file, as_version=4)
        notebook.cells[1] = nbformat.v4.new_code_cell("open('ran.txt', 'w').close()")
        nbformat.write(notebook, file)
        tab = new_tab(server).open(MOVE)
        code = tab.page.locator(".jp-CodeCell .cm-content").filter(visible=True)
        expect(code).to_have_text(["open('ran.txt', 'w').close()"])
        assert runs(tab) == 1
        press(tab, "Run the lesson")
        wait_until(file.with_name("ran.txt").exists, "the lesson to run")
        arrive(tab, MOVE)

        press(tab, "Restore this lesson")
        expect(tab.page.locator(".voidnb-banner")).to_contain_text("01-basic-move-my-copy-1.ipynb")
        arrive(tab, MOVE)
        assert "ran.txt" in file.with_name("01-basic-move-my-copy-1.ipynb").read_text("utf-8")
        expect(tab.page.locator(".vn-figure").first).to_be_visible()
        tab.page.get_by_label("Show code").check()
        expect(code.first).to_contain_text("import voidnb as vn")

        server.stop_kernels()
        expect(tab.page.locator(".voidnb-banner")).to_contain_text("has stopped")
        press(tab, "Run the lesson")
        wait_until(server.kernels, "a new kernel")
        expect(tab.page.locator(".vn-figure [data-drawn]").first).to_be_visible()
        tab.context.close()


def test_notebook_7_keeps_the_course_in_one_window(start, new_tab):
    with start("notebook") as server:
        tab = new_tab(server).open(MOVE)
        tab.page.get_by_role("link", name="Adjust Speed").first.click()
        tab.page.wait_for_url("**/2-helm/03-adjust-speed.ipynb")
        tab.page.locator(".vn-figure [data-drawn]").first.wait_for(state="attached")
        assert len(tab.context.pages) == 1
        tab.context.close()
