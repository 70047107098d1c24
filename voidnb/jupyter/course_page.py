"""The course under `voidnb --page`. Voilà has no panels, so each lesson opens with the contents."""

import posixpath
from contextlib import suppress
from html import escape
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from nbformat.v4 import new_markdown_cell

from voidnb.course import progress
from voidnb.course.contents import Lesson, Standing, lessons, standing, visit


def _contents(here: str, told: Standing) -> str:
    def link(lesson: Lesson) -> str:
        address = posixpath.relpath(lesson.name, posixpath.dirname(here) or ".")
        return f'<a href="{address}">{escape(lesson.title)}{" ✓" * (lesson.name in told.done)}</a>'

    sections = groupby(lessons().values(), lambda lesson: lesson.section or "First")
    listed = "".join(f"<p><b>{name}:</b> {' · '.join(map(link, each))}</p>" for name, each in sections)
    onward = f"<p>Carry on: {link(lessons()[told.carry_on])}</p>" if told.carry_on else ""
    return (
        f"<details><summary><b>Course</b>: {len(told.done)} of {len(lessons())} done</summary>"
        f"{listed}<p>{escape(told.drill)}</p></details>{onward * (told.carry_on != here)}"
    )


def add_contents(handler: Any, notebook: Any, cwd: str) -> None:
    """Voilà's `prelaunch_hook`. It cannot see how far a page is read, so opening one counts as reading it."""
    name = unquote(handler.request.path).partition("/voila/render/")[2]
    if name not in lessons():
        return
    told = Standing([], {}, None, "Your progress cannot be kept. Run voidnb without --page to see why.")
    with suppress(ValueError), progress.changing() as mine:
        visit(mine, name)
        mine.finish(name)
        told = standing(mine)
    cells = (cell for cell in notebook.cells if "jupyter-only" not in cell.metadata.get("tags", ()))
    notebook.cells = [new_markdown_cell(_contents(name, told)), *cells]  # type: ignore[no-untyped-call]
