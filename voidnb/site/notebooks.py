"""A notebook's words and saved outputs as markup, by nbconvert, with the code that brings them to life."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter

from voidnb.course import game_taught_in
from voidnb.plots.cards import mark_terms

LARGEST = 20_000_000
JUPYTER_ONLY = "jupyter-only"  # the tag of a cell that is left off the page
STILL = "still"  # and of one that is not run there, and shows what was saved

_SHOWN_AS = ["text/html", "text/markdown", "image/svg+xml", "image/png", "image/jpeg", "text/plain"]


class Converted(NamedTuple):
    title: str
    body: str
    cells: dict[str, str]  # the code to run, by the place for its output


def read(content: bytes, name: str) -> Any:
    try:
        notebook = nbformat.reads(content.decode(), as_version=4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    except Exception:  # nbformat raises whatever a damaged file leads it to
        raise ValueError(
            f"{name} is not a notebook that can be read. Open it in JupyterLab, and save it."
        ) from None
    notebook.cells = [cell for cell in notebook.cells if JUPYTER_ONLY not in cell.metadata.get("tags", ())]
    return notebook


def without_outputs(notebook: Any) -> bytes:
    cells = [{"cell_type": cell.cell_type, "source": cell.source} for cell in notebook.cells]
    return msgspec.json.encode({"cells": cells})


@cache
def _exporter() -> Any:
    return HTMLExporter(  # type: ignore[no-untyped-call]
        template_name="basic",
        raw_template=Path(__file__).with_name("notebook.html.j2").read_text("utf-8"),
        exclude_anchor_links=True,
        filters={"mark_terms": mark_terms, "best": lambda data: next(filter(data.get, _SHOWN_AS), None)},
    )


def convert(notebook: Any, relink: Callable[[str], str], lesson: str) -> Converted:
    """`relink` gives the address on the site for each link in it. A `lesson`'s code stays out of sight."""
    markup, _ = _exporter().from_notebook_node(
        notebook, {"is_lesson": bool(lesson), "game": game_taught_in(lesson)}
    )
    soup = BeautifulSoup(markup, "html.parser")
    for link in soup.select(".words a[href]"):
        link["href"] = relink(str(link["href"]))
    cells = {
        f"cell-{number}": cell.source
        for number, cell in enumerate(notebook.cells, 1)
        if cell.cell_type == "code" and cell.source.strip() and STILL not in cell.metadata.get("tags", ())
    }
    return Converted(soup.h1.get_text() if soup.h1 else "", str(soup), cells)
