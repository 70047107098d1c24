"""Making every file of a site. All its links are relative, so it works under any path."""

import posixpath
from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from voidnb.battle.battle import BaseBattle
from voidnb.course.contents import lessons
from voidnb.files.catalogue import scenario, scenarios
from voidnb.files.sharing import for_players
from voidnb.files.sharing.sites import LINK_PAGE
from voidnb.files.sharing.wheel import published_lessons
from voidnb.files.shipped import LESSONS_IN_WHEEL
from voidnb.webpage import runtime
from voidnb.webpage.frame import Parts, Plan, battle_page, page
from voidnb.webpage.library import library, packed, script

from . import menus, notebooks
from .menus import Tile

GM_LESSONS, BRIEFINGS = "5-gm/", "-briefing.ipynb"
EASIEST = "duel"  # of the stock battles, so it is listed first
WAITING_FOR_A_LINK = '<main><div id="battle"><h1>A battle from your GM</h1></div></main>'


def _stamped(name: str, content: bytes) -> str:
    """A name that changes with the content, so that no browser mixes an old site with a new one."""
    stem, suffix = posixpath.splitext(name)
    return f"parts/{stem}-{sha256(content).hexdigest()[:10]}{suffix}"


def _as_carried(name: str, content: bytes) -> bytes:
    """A lesson as a page's Python needs it: for the contents, and a briefing's pictures for its card."""
    return content if name.endswith(BRIEFINGS) else notebooks.without_outputs(notebooks.read(content, name))


class Site:
    """Starts with the course and the stock scenarios. `files` is the whole of it, by path."""

    def __init__(self, pyodide: Path | None = None) -> None:
        self._files: dict[str, bytes] = {".nojekyll": b""}
        self._runtime = f"parts/pyodide-{runtime.VERSION}/" if pyodide else ""
        if pyodide:
            self._files |= {self._runtime + name: each for name, each in runtime.for_a_site(pyodide).items()}
        self._sources = {
            name: content
            for name, content in published_lessons().items()
            if name in lessons() and not name.startswith(GM_LESSONS)
        }
        self._lessons = [lesson for lesson in lessons().values() if lesson.name in self._sources]
        carried = {
            f"voidnb/{LESSONS_IN_WHEEL}/{name}": _as_carried(name, content)
            for name, content in self._sources.items()
        }
        self._parts = [
            self._add_part("worker.js", script("worker.js")),
            self._add_part("screen.bin", packed(script("screen.js"))),
            self._add_part("library.bin", packed(library(carried))),
        ]

    def _add_part(self, name: str, content: bytes) -> str:
        self._files[path := _stamped(name, content)] = content
        return path

    def _parts_from(self, top: str) -> Parts:
        worker, front_end, python = (top + path for path in self._parts)
        if self._runtime:
            return Parts(worker, front_end, python, top + self._runtime, is_own_runtime=True)
        return Parts(worker, front_end, python)

    def _add(self, path: str, make: Callable[[str], str]) -> None:
        """`make` is given the way from the page to the top of the site."""
        self._files[path] = make("../" * path.count("/")).encode()

    def _add_battle(self, path: str, shared: BaseBattle) -> Tile:
        self._add(path, lambda top: battle_page(shared, self._parts_from(top), menus.bar(top)))
        return Tile(path, shared.title or Path(path).stem, f"You fly {shared.players}")

    def _add_notebook(self, path: str, notebook: Any, pages: Mapping[str, str], lesson: str = "") -> Tile:
        top = "../" * path.count("/")
        made = notebooks.convert(notebook, partial(_relink, path, top, pages), lesson)
        title = made.title or Path(path).stem
        body = f"{menus.bar(top, self._lessons, lesson)}<main>{made.body}</main>"
        self._add(path, lambda top: page(title, body, self._parts_from(top), Plan(made.cells, lesson)))
        return Tile(path, title)

    def files(
        self,
        battles: Mapping[str, BaseBattle],
        named: Mapping[str, Any],
        progress: Callable[[int, int], object] = lambda *_: None,
    ) -> dict[str, bytes]:
        """With these `battles`, made by `for_players`, and notebooks, each by its file's name."""
        own = [self._add_battle(f"scenarios/{Path(name).stem}.html", each) for name, each in battles.items()]
        pages = {f"notebooks/{name}": f"notebooks/{Path(name).stem}.html" for name in named}
        pages |= {f"notebooks/{name}": tile.path for name, tile in zip(battles, own, strict=True)}
        own += [self._add_notebook(pages[f"notebooks/{name}"], each, pages) for name, each in named.items()]
        course = {f"course/{name}": f"{menus.HOME}#{menus.FOR_THE_GM}" for name in lessons()}
        course |= {f"course/{name}": menus.page_of(name) for name in self._sources}
        for done, lesson in enumerate(self._lessons, 1):
            notebook = notebooks.read(self._sources[lesson.name], lesson.name)
            self._add_notebook(menus.page_of(lesson.name), notebook, course, lesson.name)
            progress(done, len(self._lessons))
        stock = [
            self._add_battle(
                f"battles/{name}.html", for_players(scenario(name), None, "include", "now", "omit")
            )
            for name in sorted(scenarios(), key=lambda name: (name != EASIEST, name.startswith("campaign")))
        ]
        waiting = menus.bar("") + WAITING_FOR_A_LINK
        self._add(
            LINK_PAGE, lambda top: page("voidnb", waiting, self._parts_from(top), Plan(link=True), "playing")
        )
        self._add(menus.HOME, lambda _: page("Voidship combat", menus.home(self._lessons, own, stock), None))
        return self._files


def _relink(path: str, top: str, pages: Mapping[str, str], address: str) -> str:
    """A link to a notebook or a scenario becomes one to its page."""
    link = urlsplit(address)
    target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link.path)))
    if link.scheme or link.netloc or target not in pages:
        return address
    return top + quote(pages[target], safe="/#") + f"#{link.fragment}" * bool(link.fragment)
