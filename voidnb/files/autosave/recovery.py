"""Finding autosaved battles, and taking one up again."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.battle.words import count
from voidnb.files.disk import read_bytes
from voidnb.files.void import LARGEST, loads

from .recording import autosave, go_on_in, running_for
from .store import Stamp, Summary, mark_of, newest_first, opening_key, stamp_of

MOST_OFFERS = 5


class Kept(Struct, frozen=True):
    """An autosaved battle."""

    title: str
    round: int
    steps: int
    when: datetime
    path: Path
    mark: int

    def __repr__(self) -> str:
        when = f"{self.when.day} {self.when:%b %H:%M}"
        return f"{self.title}: Round {self.round}, {count(self.steps, 'step')}, {when}"

    def open(self) -> BaseBattle:
        """The battle. Autosaving it goes on in the same file."""
        stamp = stamp_of(self.path)
        battle = loads(read_bytes(self.path, LARGEST), self.path.name)
        go_on_in(battle, self.path, stamp)
        return battle

    def restore(self, battle: BaseBattle) -> None:
        """Make `battle` into this one, so that every name for it and every open view follows."""
        stamp, kept = stamp_of(self.path), self.open()
        go_on_in(battle, self.path, stamp)
        battle.become(kept)

    def discard(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise ValueError(f"Could not remove {self.path}: {error.strerror}. Delete it by hand.") from None


def _kept(stamp: Stamp, path: Path) -> Kept | None:
    """The battle in a file, if it has been played."""
    last = Summary.last_in(path, stamp[1])
    if not (last and last.steps):
        return None
    return Kept(last.title, last.round, last.steps, datetime.fromtimestamp(stamp[0] / 1e9), path, last.mark)


class Autosaves(list[Kept]):
    def __repr__(self) -> str:
        return "\n".join(f"{number}. {kept}" for number, kept in enumerate(self, 1)) or "No autosaves."


def autosaves() -> Autosaves:
    """The autosaved battles that have been played, newest first."""
    return Autosaves(kept for file in newest_first("*.void") if (kept := _kept(*file)))


def offers(battle: BaseBattle) -> list[Kept]:
    """The autosaves that opened as this battle did, and that hold play which it lacks."""
    own = getattr(running_for(battle), "path", None)
    found: list[Kept] = []
    for stamp, path in newest_first(f"{opening_key(battle)}-*.void"):
        kept = None if path == own else _kept(stamp, path)
        if kept and (kept.steps > len(battle.steps) or kept.mark != mark_of(battle, kept.steps)):
            found.append(kept)
        if len(found) == MOST_OFFERS:
            break
    return found


def resume(number: int = 1) -> BaseBattle:
    """Open the newest autosaved battle, or another by its number in `autosaves()`, and go on autosaving."""
    kept = autosaves()
    if not kept:
        raise ValueError("No battle has been autosaved yet. Open a saved one with vn.load.")
    if number not in range(1, len(kept) + 1):
        raise ValueError(f"There is no autosave {number!r:.40}. vn.autosaves() lists 1 to {len(kept)}.")
    battle = kept[int(number) - 1].open()
    autosave(battle)
    return battle
