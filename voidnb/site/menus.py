"""The ways round a site: its home page, its bar and the course's contents. A script adds the ticks."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from voidnb.course.contents import Lesson

HOME = "index.html"
FOR_THE_GM = "for-the-gm"


class Tile(NamedTuple):
    path: str
    title: str
    note: str = ""


def page_of(lesson: str) -> str:
    return f"course/{lesson.removesuffix('.ipynb')}.html"


def _contents(lessons: Iterable[Lesson], top: str, current: str = "") -> str:
    def row(lesson: Lesson) -> str:
        here = ' aria-current="page"' * (lesson.name == current)
        return (
            f'<a href="{top}{page_of(lesson.name)}" data-lesson="{lesson.name}" '
            f'data-exercises="{len(lesson.exercises)}"{here}><span class="tick"></span>'
            f'<span class="name">{escape(lesson.title)}</span><small></small></a>'
        )

    sections = groupby(lessons, lambda lesson: lesson.section or "First")
    return "".join(f"<section><h3>{name}</h3>{''.join(map(row, each))}</section>" for name, each in sections)


def bar(top: str, lessons: Sequence[Lesson] = (), current: str = "") -> str:
    """`top` leads from the page to the top of the site."""
    course = (
        '<details><summary>Course <span id="done"></span></summary><div class="course">'
        f'{_contents(lessons, top, current)}<p id="drill"></p>'
        '<button id="start-again" hidden>Start again</button></div></details>'
    )
    return f'<nav class="bar"><a href="{top}{HOME}">voidnb</a>{course * bool(lessons)}</nav>'


def _tiles(heading: str, tiles: Sequence[Tile]) -> str:
    links = (
        f'<a href="{quote(each.path)}">{escape(each.title)}<small>{escape(each.note)}</small></a>'
        for each in tiles
    )
    return f'<h2>{heading}</h2><div class="tiles">{"".join(links)}</div>' * bool(tiles)


def home(lessons: Sequence[Lesson], named: Sequence[Tile], stock: Sequence[Tile]) -> str:
    return f"""{bar("")}<main><h1>Voidship combat</h1>
<p class="words">If the game is tonight, read your station's briefing: it takes about ten minutes. Or go
straight to <a href="{HOME}#battles">a battle</a>. There is nothing to install, and your progress stays
in this browser.</p>
<a id="carry-on" hidden></a>
{_tiles("From your GM", named)}
<h2>The course <span id="done"></span></h2><div class="course">{_contents(lessons, "")}</div>
<p id="drill"></p>
<div id="battles">{_tiles("Fight the computer", stock)}</div>
<h2 id="{FOR_THE_GM}">For the GM</h2>
<p class="words">The GM's lessons, the editors and the simulator work with files on your own computer, so they
need voidnb in JupyterLab. Ask whoever sent you here for a copy.</p>
<p class="vn-aside">Made with voidnb, an unofficial fan tool.</p></main>"""
