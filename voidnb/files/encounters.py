"""The scenarios that a side could go on to: those in this folder, and the stock ones."""

import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.rules.position import as_spelt

from . import saves
from .autosave import is_shared
from .catalogue import scenario, scenarios

MOST_FILES = 100
LARGEST = 200_000  # bytes; a larger file is a long save, and slow to open


class Encounter(Struct, frozen=True):
    name: str  # of its file, or in the stock
    battle: BaseBattle

    @property
    def is_stock(self) -> bool:
        return not self.name.endswith(".void")

    @property
    def title(self) -> str:
        return self.battle.title or self.name

    def has(self, side: str) -> bool:
        return as_spelt(side, self.battle.sides) in self.battle.sides


def _by_number(path: Path) -> list[str]:
    """So that "raid-10" follows "raid-9"."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", path.stem.casefold())]


def encounters(beside: BaseBattle) -> list[Encounter]:
    """Each scenario that has not begun, in the order of their names. The battle's own folder is searched."""
    own = saves.source_file(beside) or saves.own_file(beside)
    found, paths = [], list[Path]()
    if not is_shared():  # there, every visitor has the same folder
        with suppress(OSError):
            paths = sorted((own.parent if own else Path()).glob("*.void"), key=_by_number)
    for path in paths[:MOST_FILES]:
        with suppress(ValueError, OSError):
            if path.stat().st_size <= LARGEST:
                battle = saves.load(path)
                found += [Encounter(path.name, battle)] * (not battle.has_begun)
    return found + [Encounter(name, scenario(name)) for name in scenarios()]


def following(battle: BaseBattle, listed: list[Encounter]) -> Encounter | None:
    """The scenario whose name has the next number, as "raid-2" follows "raid-1"."""
    for this in listed:
        if battle.title and this.title == battle.title and (number := re.search(r"\d{1,9}", this.name)):
            wanted = re.escape(this.name[: number.start()]) + f"0*{int(number[0]) + 1}(?!\\d)"
            for other in listed:
                if other.is_stock == this.is_stock and re.match(wanted, other.name):
                    return other
    return None
