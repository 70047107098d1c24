"""Finding and reading the course's notebooks."""

from pathlib import Path

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def lessons():
    """Every notebook of the course, in the order of reading."""
    return [*NOTEBOOKS.glob("[0-9]*.ipynb"), *sorted(NOTEBOOKS.glob("[0-9]*/*.ipynb"))]


def name_of(path):
    return path.stem.partition("-")[2]


def text_of(output):
    return output.get("text") or output.get("data", {}).get("text/plain", "")
