"""Appending each change to a battle to a file of its own."""

import os
import time
from pathlib import Path
from weakref import WeakKeyDictionary, ref

from voidnb.battle.battle import BaseBattle
from voidnb.files.disk import replace_file
from voidnb.files.void.journal import Journal

from .store import Stamp, Summary, is_shared, new_path, prune, stamp_of

_RUNNING: WeakKeyDictionary[BaseBattle, "ref[Autosave]"] = WeakKeyDictionary()
_RESUMED: WeakKeyDictionary[BaseBattle, tuple[Path, Stamp | None]] = WeakKeyDictionary()
_SCREENS: WeakKeyDictionary[BaseBattle, tuple[str, ...]] = WeakKeyDictionary()


class Autosave:
    """Follows a battle into its file. A failure never stops play: it is put in `error`, and tried again."""

    def __init__(self, battle: BaseBattle) -> None:
        self._battle, self._journal = battle, Journal(battle)
        self._in_step = False  # whether the file holds all that the journal has given
        self._stamp: Stamp | None = None
        self._summary: Summary | None = None
        self._identity, self.path = battle.identity, new_path(battle)
        self.error: str | None = None
        self._unwatch = battle.watch(self.write)
        self.write()

    def __repr__(self) -> str:
        return self.error or "Autosave is on. If this battle is lost, vn.resume() brings it back."

    def stop(self) -> None:
        self._unwatch()
        _RUNNING.pop(self._battle, None)

    def write(self) -> None:
        """Bring the file up to date."""
        if is_shared():
            return
        if resumed := _RESUMED.pop(self._battle, None):
            (self.path, self._stamp), self._in_step = resumed, False
        is_another_game = not resumed and self._identity != self._battle.identity
        # A changed stamp means that another kernel has taken the file up, or that it was discarded.
        if is_another_game or stamp_of(self.path) != self._stamp:
            self.path, self._in_step = new_path(self._battle), False
        self._identity = self._battle.identity
        summary = Summary.of(self._battle, _SCREENS.get(self._battle, ()))
        try:
            self._append(summary) if self._in_step else self._write_whole(summary)
            self._summary = summary
            self.error = None
        except (OSError, ValueError) as error:
            self._in_step = False
            why = getattr(error, "strerror", None) or str(error).split(". ")[0]
            self.error = f"Autosave has failed ({why}). Make room on the disk, or download the battle."
        self._stamp = stamp_of(self.path)

    def _append(self, summary: Summary) -> None:
        if (news := self._journal.more()) or summary != self._summary:
            with self.path.open("ab") as file:
                file.write(news.encode() + summary.line())
            self._date()

    def _write_whole(self, summary: Summary) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_file(self.path, self._journal.whole().encode() + summary.line())
        self._date()
        self._in_step = True
        prune()

    def _date(self) -> None:
        # The system's own dates are too coarse to order two battles that one click writes.
        os.utime(self.path, ns=(time.time_ns(),) * 2)


def running_for(battle: BaseBattle) -> Autosave | None:
    return _RUNNING[battle]() if battle in _RUNNING else None


def autosave(battle: BaseBattle) -> Autosave:
    """Save a battle now and after every change, so that `resume` can bring it back."""
    if not isinstance(battle, BaseBattle):
        raise ValueError(f"{battle!r:.80} cannot be autosaved. Give the whole battle, not a view of it.")
    running = running_for(battle) or Autosave(battle)
    _RUNNING[battle] = ref(running)  # the battle's watchers keep it alive
    return running


def go_on_in(battle: BaseBattle, path: Path, stamp: Stamp | None) -> None:
    """Have a battle's next autosave take up this file, unless it has changed since `stamp`."""
    _RESUMED[battle] = path, stamp


def put_on_screen(battle: BaseBattle, marks: tuple[str, ...]) -> None:
    """Have a battle's autosave say which screen it is on, so that this screen can offer it back."""
    _SCREENS[battle] = marks
