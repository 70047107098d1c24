"""Writing the handout. Everything in it is read from one table, so a side's page can hold no secret."""

import html
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from string import Template

from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.files.disk import FileInTheWay, FilePath, as_path, replace_file
from voidnb.plots.cards import CSS, briefing_html, card, escape, log_html, paragraphs
from voidnb.plots.style import THEME, side_colours, to_json
from voidnb.rules.errors import remedy

from .replay import frames

SIGNATURE = b'<meta name="generator" content="voidnb">'


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def handout_html(battle: Perspective) -> str:
    """The page for a side's view or, given the battle itself, for the GM."""
    colours = side_colours(battle)
    script = files("voidnb").joinpath("static", "screen.js").read_text("utf-8")
    title = getattr(battle, "title", "") or "A voidship battle"
    notes = battle.notes if isinstance(battle, BaseBattle) else ""
    whose = f"As {battle.side} saw it" if battle.side else "The GM's view, with every secret"
    outcome = f"{battle.winner} has won" if battle.winner and len(battle.sides) > 1 else ""
    replay = ",".join(map(to_json, frames(battle)))  # one at a time, as a figure is large until it is text
    units = (unit for unit in battle if unit.kind == "ship" or unit.in_play)
    return Template(_read("handout.html")).substitute(
        title=html.escape(title),
        about=escape(" · ".join(filter(None, [whose, f"Round {battle.round}", outcome]))),
        style=THEME + CSS + _read("handout.css"),
        briefing=briefing_html(battle, titled=False),
        notes=f"<h2>GM's notes</h2>{paragraphs(notes)}" if notes else "",
        cards="".join(card(unit, colours[unit.side]) for unit in units),
        log=log_html(battle.steps, last=None, newest_first=False),
        frames=f"[{replay}]".replace("<", "\\u003c"),  # so that no name can close the element
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _perspective(battle: BaseBattle, view: object) -> Perspective:
    if view in battle.sides:
        return battle.view(str(view))
    if str(view).casefold() == "gm":
        return battle
    sides = remedy(view or "", battle.sides)
    problem = "Say whose handout this is, with view=." if view is None else f"No side is named {view!r:.130}."
    raise ValueError(f'{problem} {sides} For every secret, ask for view="gm".')


def export(battle: BaseBattle, path: FilePath, view: str | None, overwrite: bool = False) -> Path:
    return write_page(path, handout_html(_perspective(battle, view)), overwrite)


def write_page(path: FilePath, page: str, overwrite: bool) -> Path:
    """Write a web page. It replaces an earlier one of ours, and any other file only with `overwrite`."""
    target = as_path(path)
    if target.suffix.casefold() not in (".html", ".htm"):
        target = target.with_name(f"{target.name}.html")
    if not overwrite and _is_other_work(target):
        raise FileInTheWay(target, f"{target.name} already exists, and is not a handout.")
    replace_file(target, page.encode())
    return target


def _is_other_work(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return SIGNATURE not in file.read(500)
    except OSError:
        return False  # the write that follows reports any real fault
