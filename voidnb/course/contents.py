"""The course's table of contents, read from the shipped lessons, and how far a student has got in it."""

import posixpath
import re
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from voidnb.course import SECTIONS
from voidnb.course.progress import Progress
from voidnb.course.puzzles import PUZZLES
from voidnb.files.shipped import shipped_files, shipped_lessons

FIRST_LESSON = "00-start-here.ipynb"

_TITLE = re.compile(r"^# (.+)", re.MULTILINE)
_NEXT = re.compile(r"\*\*Next:\*\*[^\n]*?\]\(([^)#]+\.ipynb)")


class _Cell(Struct):
    cell_type: str
    source: str | list[str]


class _Notebook(Struct):
    cells: list[_Cell]


def cells_of(notebook: Path) -> list[tuple[str, str]]:
    """Each cell's type and text. Running a notebook changes neither, though it may add an empty cell."""
    cells = msgspec.json.decode(notebook.read_bytes(), type=_Notebook).cells
    return [(cell.cell_type, text) for cell in cells if (text := "".join(cell.source).strip())]


class Lesson(Struct, frozen=True):
    name: str  # its path in the course's folder
    title: str
    section: str
    next: str | None
    code: list[str]
    exercises: list[str]  # as progress names them

    def is_done(self, progress: Progress) -> bool:
        return all(map(progress.solved, self.exercises)) if self.exercises else self.name in progress.read


def originals() -> dict[str, Path]:
    return {name: path for name, path in shipped_files(shipped_lessons()).items() if path.suffix == ".ipynb"}


@cache
def lessons() -> dict[str, Lesson]:
    names = sorted(originals(), key=lambda name: (name != FIRST_LESSON, name))
    return {name: _read(name, after) for name, after in zip(names, [*names[1:], None], strict=True)}


def _read(name: str, after: str | None) -> Lesson:
    cells, folder = cells_of(shipped_lessons() / name), posixpath.dirname(name)
    prose = "\n".join(text for kind, text in cells if kind == "markdown")
    code = [text for kind, text in cells if kind == "code"]
    title, link = _TITLE.search(prose), _NEXT.search(prose)
    return Lesson(
        name,
        title[1].replace("*", "") if title else name,
        SECTIONS.get(folder, ""),
        posixpath.normpath(posixpath.join(folder, link[1])) if link else after,
        code,
        _exercises("\n".join(code)),
    )


def _exercises(code: str) -> list[str]:
    found = [f"{key}/{number}" for key, number in re.findall(r'course\.challenge\("(.+?)", (\d+)\)', code)]
    found += [f"puzzle/{number}" for number in range(1, len(PUZZLES) + 1) if "course.puzzles()" in code]
    return found + ["first-flight"] * ("course.first_flight()" in code)


def visit(progress: Progress, lesson: str) -> None:
    if lesson != FIRST_LESSON:  # every visit starts there
        progress.place = lesson


class Standing(Struct, frozen=True, rename="camel"):
    """What the contents panel shows of a student's progress."""

    done: list[str]
    solved: dict[str, int]
    carry_on: str | None
    drill: str


def standing(progress: Progress) -> Standing:
    every, drill = lessons().values(), progress.drill
    return Standing(
        [lesson.name for lesson in every if lesson.is_done(progress)],
        {lesson.name: sum(map(progress.solved, lesson.exercises)) for lesson in every},
        _carry_on(progress),
        f"Drill: {drill.right} right of {drill.asked}." if drill.asked else "",
    )


def _carry_on(progress: Progress) -> str | None:
    """The lesson that was left, or if that is done, the first after it that is not."""
    name = progress.place
    for _ in lessons():  # Next links may run in a ring
        if name is None or name not in lessons():  # a site has none of the GM's
            return None
        if not lessons()[name].is_done(progress):
            return name
        name = lessons()[name].next
    return None
