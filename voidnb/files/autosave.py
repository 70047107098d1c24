"""Keeping a battle safe as it is played: each change is appended to a file of its own in the data folder."""

import os
import re
import time
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from weakref import WeakKeyDictionary, ref

import msgspec
from msgspec import Struct
from platformdirs import user_data_path

from voidnb.battle.battle import Battle
from voidnb.battle.words import count

from .disk import read_bytes, replace_file
from .saves import LARGEST, loads
from .void.changes import NOWHERE, between, encode
from .void.journal import Journal

# A battle goes only when it is both this old and behind this many others, as some groups meet rarely.
KEEP_DAYS = 180
KEEP_NEWEST = 50
MOST_OFFERS = 5

Stamp = tuple[int, int]  # when a file was written, and its size

_RUNNING: WeakKeyDictionary[Battle, "ref[Autosave]"] = WeakKeyDictionary()
_RESUMED: WeakKeyDictionary[Battle, tuple[Path, Stamp | None]] = WeakKeyDictionary()


def folder() -> Path:
    return Path(os.environ.get("VOIDNB_DATA") or user_data_path("voidnb", appauthor=False)) / "autosaves"


def is_shared() -> bool:
    """Under Voilà one folder would serve every visitor."""
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _checksum(value: object) -> int:
    return zlib.crc32(re.sub(rb"\.0\b", b"", encode(value)))  # 0 and 0.0 are the same place


def _opening_key(battle: Battle) -> str:
    """The same for every battle that opens alike, whatever its dice."""
    return f"{_checksum(between(NOWHERE, battle.position_at(0))):08x}"


def _mark(battle: Battle, steps: int) -> int:
    """What tells one battle from another after so many steps."""
    return _checksum((battle.seed, battle.steps[steps - 1].events if steps else ()))


class _Summary(Struct, frozen=True):
    """The comment that ends each append, so that listing battles need not open them."""

    title: str
    round: int
    steps: int
    mark: int

    @classmethod
    def line(cls, battle: Battle) -> bytes:
        title, steps = battle.title or " against ".join(battle.sides[:3]), len(battle.steps)
        return b"# %b\n" % encode(cls(title, battle.round, steps, _mark(battle, steps)))


class Autosave:
    """Follows a battle into its file. A failure never stops play: it is put in `error`, and tried again."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._journal = battle, Journal(battle)
        self._in_step = False  # whether the file holds all that the journal has given
        self._stamp: Stamp | None = None
        self.path = self._new_path()
        self.error: str | None = None
        self._unwatch = battle.watch(self._write)
        self._write()

    def __repr__(self) -> str:
        return self.error or "Autosave is on. If this battle is lost, vn.resume() brings it back."

    def stop(self) -> None:
        self._unwatch()
        _RUNNING.pop(self._battle, None)

    def _new_path(self) -> Path:
        return folder() / f"{_opening_key(self._battle)}-{os.urandom(6).hex()}.void"

    def _write(self) -> None:
        if is_shared():
            return
        if resumed := _RESUMED.pop(self._battle, None):
            (self.path, self._stamp), self._in_step = resumed, False
        if _stamp(self.path) != self._stamp:  # another kernel has taken the file up, or it was discarded
            self.path, self._in_step = self._new_path(), False
        try:
            self._append() if self._in_step else self._write_whole()
            self.error = None
        except (OSError, ValueError) as error:
            self._in_step = False
            why = getattr(error, "strerror", None) or str(error).split(". ")[0]
            self.error = f"Autosave has failed ({why}). Make room on the disk, or download the battle."
        self._stamp = _stamp(self.path)

    def _append(self) -> None:
        if news := self._journal.more():
            with self.path.open("ab") as file:
                file.write(news.encode() + _Summary.line(self._battle))

    def _write_whole(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_file(self.path, self._journal.whole().encode() + _Summary.line(self._battle))
        self._in_step = True
        _prune()


def _running(battle: Battle) -> Autosave | None:
    return _RUNNING[battle]() if battle in _RUNNING else None


def autosave(battle: Battle) -> Autosave:
    """Save a battle now and after every change, so that `resume` can bring it back."""
    if not isinstance(battle, Battle):
        raise ValueError(f"{battle!r:.80} cannot be autosaved. Give the whole battle, not a view of it.")
    running = _running(battle) or Autosave(battle)
    _RUNNING[battle] = ref(running)  # the battle's watchers keep it alive
    return running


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

    def open(self) -> Battle:
        """The battle. Autosaving it goes on in the same file."""
        stamp = _stamp(self.path)
        battle = loads(read_bytes(self.path, LARGEST), self.path.name)
        _RESUMED[battle] = self.path, stamp
        return battle

    def restore(self, battle: Battle) -> None:
        """Make `battle` into this one, so that every name for it and every open view follows."""
        kept = self.open()
        _RESUMED[battle] = _RESUMED.pop(kept)
        for name in "title", "briefing", "notes", "seed", "captains":
            setattr(battle, name, getattr(kept, name))
        vars(battle.history).update(vars(kept.history))  # in place, so that dice in the air are refused
        battle._changed(kept.pending)

    def discard(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise ValueError(f"Could not remove {self.path}: {error.strerror}. Delete it by hand.") from None


def _newest_first(pattern: str) -> list[tuple[Stamp, Path]]:
    with suppress(OSError):
        if not is_shared():
            stamps = [(stamp, path) for path in folder().glob(pattern) if (stamp := _stamp(path))]
            return sorted(stamps, reverse=True)
    return []


def _kept(stamp: Stamp, path: Path) -> Kept | None:
    """Read a file's last whole summary. Only a torn append makes that more than a look at its end."""
    with suppress(OSError, msgspec.DecodeError), path.open("rb") as file:
        for tail in 4096, LARGEST:
            file.seek(max(0, stamp[1] - tail))
            if found := re.findall(rb"\n# (\{.*\})(?=\n)", file.read()):
                last = msgspec.json.decode(found[-1], type=_Summary)
                when = datetime.fromtimestamp(stamp[0] / 1e9)
                return Kept(last.title, last.round, last.steps, when, path, last.mark)
    return None


class Autosaves(list[Kept]):
    def __repr__(self) -> str:
        return "\n".join(f"{number}. {kept}" for number, kept in enumerate(self, 1)) or "No autosaves."


def autosaves() -> Autosaves:
    """The autosaved battles that have been played, newest first."""
    return Autosaves(kept for file in _newest_first("*.void") if (kept := _kept(*file)) and kept.steps)


def offers(battle: Battle) -> list[Kept]:
    """The autosaves that opened as this battle did, and that hold play which it lacks."""
    own = getattr(_running(battle), "path", None)
    found: list[Kept] = []
    for stamp, path in _newest_first(f"{_opening_key(battle)}-*.void"):
        kept = None if path == own else _kept(stamp, path)
        if kept and kept.steps and (kept.steps > len(battle.steps) or kept.mark != _mark(battle, kept.steps)):
            found.append(kept)
        if len(found) == MOST_OFFERS:
            break
    return found


def resume(number: int = 1) -> Battle:
    """Open the newest autosaved battle, or another by its number in `autosaves()`, and go on autosaving."""
    kept = autosaves()
    if not kept:
        raise ValueError("No battle has been autosaved yet. Open a saved one with vn.load.")
    if number not in range(1, len(kept) + 1):
        raise ValueError(f"There is no autosave {number!r:.40}. vn.autosaves() lists 1 to {len(kept)}.")
    battle = kept[int(number) - 1].open()
    autosave(battle)
    return battle


def _prune() -> None:
    long_ago = time.time_ns() - KEEP_DAYS * 86_400 * 10**9
    for (written, _), path in _newest_first("*.void")[KEEP_NEWEST:] + _newest_first(".*.part"):
        if written < long_ago:
            with suppress(OSError):
                path.unlink()
