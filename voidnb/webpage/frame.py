"""What every page has round its own words: styles, a script, and where that finds everything else."""

import html
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

import msgspec
from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.files.void import scenario_text
from voidnb.plots.cards import CSS, briefing_html, card, escape
from voidnb.plots.style import THEME, side_colours

from .library import script
from .runtime import CDN, PACKAGES


class Parts(Struct, frozen=True, rename="camel"):
    """The addresses that a page starts from. frontend/src/page/messages.ts has the same shape."""

    worker: str
    front_end: str
    library: str
    runtime: str = CDN
    is_own_runtime: bool = False
    packages: tuple[str, ...] = PACKAGES


class Plan(Struct, frozen=True, omit_defaults=True):
    """What Python is to do on a page."""

    cells: dict[str, str] = {}  # a notebook's code, by the place for its output
    lesson: str = ""  # its name in the course
    scenario: str = ""  # in base64, so that a glance at the file spoils nothing
    link: bool = False  # whether the scenario is in the address


@cache
def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def page(title: str, body: str, parts: Parts | None, plan: Plan | None = None, classes: str = "") -> str:
    """A whole page round `body`, which is safe markup. With no `parts` it starts no Python."""
    code = script("page.js")
    own = "'self'" if parts is None or parts.is_own_runtime else f"'self' {parts.runtime}"
    return Template(_read("frame.html")).substitute(
        title=html.escape(title),
        sources=own,
        digest=b64encode(sha256(code).digest()).decode(),
        style=THEME + CSS + _read("frame.css"),
        classes=classes,
        body=body,
        setup=msgspec.json.encode({"parts": parts, "plan": plan or Plan()}).decode().replace("<", "\\u003c"),
        script=code.decode(),
    )


def battle_page(shared: BaseBattle, parts: Parts, heading: str = "") -> str:
    """The page that plays a battle made by `for_players`. It shows the briefing until Python has started."""
    view = shared.view(str(shared.players))
    colours, title = side_colours(view), shared.title or "A voidship battle"
    cards = "".join(card(unit, colours[unit.side]) for unit in view if unit.kind == "ship")
    body = (
        f'{heading}<main><div id="battle"><h1>{escape(title)}</h1>'
        f"<p>You fly {escape(view.side)}, and the computer flies the rest.</p>"
        f'{briefing_html(view, titled=False)}<div class="cards">{cards}</div></div></main>'
    )
    plan = Plan(scenario=b64encode(scenario_text(shared).encode()).decode())
    return page(title, body, parts, plan, "playing")
