"""One file that plays a battle. It carries everything but Pyodide."""

from base64 import b64encode

from voidnb.battle.battle import BaseBattle

from .frame import Parts, battle_page
from .library import library, packed, script


def _inline(content: bytes, kind: str = "application/octet-stream") -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def playable_html(shared: BaseBattle) -> str:
    """The page for a battle made by `for_players`."""
    worker = _inline(script("worker.js"), "text/javascript")
    return battle_page(
        shared, Parts(worker, _inline(packed(script("screen.js"))), _inline(packed(library())))
    )
