"""A user's own copy of the lessons."""

import json
from collections.abc import Sequence
from pathlib import Path

from voidnb.files.disk import make_folder, replace_file
from voidnb.files.shipped import shipped_files, shipped_lessons

FIRST_LESSON = "00-start-here.ipynb"
FOLDER_NAME = "voidnb-lessons"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy each lesson that `folder` lacks, and return the new files. What is there already is left alone."""
    copied = []
    for name, original in shipped_files(shipped_lessons()).items():
        copy = folder / name
        if not (copy.exists() or copy.is_symlink()):
            make_folder(copy.parent)
            replace_file(copy, original.read_bytes())  # half a lesson would pass for the user's work
            copied.append(copy)
    return copied


def first_lesson_under(root: Path) -> Path:
    """The first lesson in a server's folder, which gets a copy of the course if it has none."""
    for folder in (root, root / "notebooks"):
        if (folder / FIRST_LESSON).is_file():
            return folder / FIRST_LESSON
    copy_lessons(root / FOLDER_NAME)
    return root / FOLDER_NAME / FIRST_LESSON


def compare_with_shipped(name: str, code: Sequence[str]) -> dict[str, bool]:
    """Whether a notebook is named like a lesson, and whether its code cells are that lesson's too."""
    originals = [path for path in shipped_lessons().rglob("*.ipynb") if path.name == name]
    written = [source for source in code if source.strip()]
    return {"lesson": bool(originals), "unchanged": any(_code_of(path) == written for path in originals)}


def _code_of(notebook: Path) -> list[str]:
    cells = json.loads(notebook.read_bytes())["cells"]
    sources = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return [source for source in sources if source.strip()]
