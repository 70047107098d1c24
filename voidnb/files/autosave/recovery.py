"""Finding autosaved battles, and taking one up again."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from voidnb.battle.battle import BaseBattle
from voidnb.battle.words import count
from voidnb.files.disk import read_bytes
from voidnb.files.saves import claim, replace_battle
from voidnb.files.void import LARGEST, loads
from voidnb.files.void.head import captain_names

from .recording import autosave, go_on_in, running_for
from .store import Summary, newest_first, opening_key, screen_marks, stamp_of

MOST_OFFERS = 5


class Kept(Struct, frozen=True):
    """An autosaved battle."""

    title: str
    round: int
    steps: int
    when: datetime
    path: Path
    summary: Summary

    def __repr__(self) -> str:
        when = f"{self.when.day} {self.when:%b %H:%M}"
        undone = f" and {self.summary.undone} undone" * bool(self.summary.undone)
        return f"{self.summary}, {count(self.steps, 'step')}{undone}, {when}"

    @property
    def is_played(self) -> bool:
        return bool(self.steps or self.summary.undone)

    def opens_as(self, opening: str) -> bool:
        """Whether it began from the opening with this key."""
        return self.path.name.startswith(opening)

    def read(self, beside: BaseBattle | None = None) -> BaseBattle:
        """The battle, only to look at."""
        return loads(read_bytes(self.path, LARGEST), self.path.name, beside=beside)

    def open(self, beside: BaseBattle | None = None) -> BaseBattle:
        """The battle. Autosaving it goes on in the same file, and so does saving it."""
        stamp, battle = stamp_of(self.path), self.read(beside)
        go_on_in(battle, self.path, stamp)
        if self.summary.saved:
            claim(battle, Path(self.summary.saved))
        return battle

    def restore(self, battle: BaseBattle) -> None:
        """Make `battle` into this one, so that every name for it and every open view follows."""
        stamp, kept = stamp_of(self.path), self.open(battle)
        go_on_in(battle, self.path, stamp)
        replace_battle(battle, kept)

    def discard(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise ValueError(f"Could not remove {self.path}: {error.strerror}. Delete it by hand.") from None


def _all_kept() -> Iterator[Kept]:
    for (written, size), path in newest_first("*.void"):
        if last := Summary.last_in(path, size):
            yield Kept(last.title, last.round, last.steps, datetime.fromtimestamp(written / 1e9), path, last)


class Autosaves(list[Kept]):
    def __repr__(self) -> str:
        return "\n".join(f"{number}. {kept}" for number, kept in enumerate(self, 1)) or "No autosaves."


def autosaves() -> Autosaves:
    """The autosaved battles that have been played, newest first."""
    return Autosaves(kept for kept in _all_kept() if kept.is_played)


def _holds_more(kept: BaseBattle, battle: BaseBattle) -> bool:
    """Whether an autosave of this very game is anything but its present state, or one that it has passed."""
    entries = kept.history.entries
    if entries != battle.history.entries[: len(entries)]:
        return True
    if len(entries) < len(battle.history.entries):
        return kept.can_redo
    return (kept.pending, kept.about, kept.captains) != (battle.pending, battle.about, captain_names(battle))


def offers(battle: BaseBattle, new_screen: bool = True) -> list[Kept]:
    """The autosaves that someone who has just opened this battle may be looking for, newest first.

    They are: this very game, if longer or last left in another state; other games of a scenario that nobody
    has begun here; and on a `new_screen`, whatever was last played on a screen that started as this one does.
    """
    own, title = getattr(running_for(battle), "path", None), Summary.of(battle).title
    opening, marks = opening_key(battle), set(screen_marks(battle) if new_screen else ())
    flown = {"", *(unit.name for unit in battle if unit.side in battle.captains)}
    is_fresh = all(step.ship in flown for step in battle.steps)
    found: list[Kept] = []
    has_compared = False
    for kept in _all_kept():
        opens_alike = kept.opens_as(opening)
        try:
            if not kept.summary.identity and kept.title == title:  # format 1 tells only when opened
                old = kept.read()
                kept = replace(kept, summary=Summary.of(old))
                opens_alike = opening_key(old) == opening
            if kept.summary.identity == battle.identity:
                marks = set()  # whatever else was on its screen, this came later
                wanted = kept.path != own and kept.steps > len(battle.steps)
                if not (wanted or has_compared or kept.path == own):  # only the newest
                    wanted, has_compared = _holds_more(kept.read(battle), battle), True
            elif opens_alike and not kept.is_played:
                wanted, marks = False, marks - set(kept.summary.screen)
            else:
                wanted = (opens_alike and is_fresh) or not marks.isdisjoint(kept.summary.screen)
        except ValueError:
            continue  # opening it from the list says what is wrong with it
        found += [kept] * wanted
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
