"""A station's card. It is made from the briefing's own notebook, so that the two cannot differ."""

import json
from collections.abc import Iterator
from html import escape
from typing import Any

import mistune

from voidnb.files.shipped import shipped_lessons
from voidnb.rules.errors import remedy

from .page import page, styled

STATIONS = ("helm", "guns", "sensors", "engineering", "captain", "gm", "gunner")  # the last is Rogue Trader's
END = "off-card"  # the tag of the first cell that is not printed


def _pieces(cells: list[dict[str, Any]]) -> Iterator[str]:
    markdown = mistune.create_markdown(plugins=["table"])
    for cell in cells:
        if END in cell["metadata"].get("tags", ()):
            return
        if cell["cell_type"] == "markdown":
            yield str(markdown("".join(cell["source"])))
        for output in cell.get("outputs", ()):
            text = escape("".join(output["data"]["text/plain"]))
            if picture := output["data"].get("image/png"):
                yield f'<img alt="{text}" src="data:image/png;base64,{"".join(picture)}">'
            else:
                yield f"<blockquote>{text}</blockquote>"


def card_page(station: str) -> str:
    if station not in STATIONS:
        raise ValueError(f"There is no station called {station!r:.80}. {remedy(station, STATIONS)}")
    (notebook,) = shipped_lessons().glob(f"*/*-{station}-briefing.ipynb")
    cells = json.loads(notebook.read_bytes())["cells"]
    title = "".join(cells[0]["source"]).splitlines()[0].removeprefix("# ")
    return page(title, styled("card.css", f'<main class="vn-station">{"".join(_pieces(cells))}</main>'))
