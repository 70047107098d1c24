"""Saving a draft, and keeping a spare copy until then so that a closed tab or a re-run cell loses nothing."""

import os
import time
from contextlib import suppress
from pathlib import Path

from voidnb.battle.battle import Battle
from voidnb.files import autosave
from voidnb.files.disk import FilePath, as_path, replace_file
from voidnb.files.saves import load, save
from voidnb.files.void import is_played

MOST_SPARES = 20


class Spare:
    """One editor's spare copy. Each kind of editor has its own suffix."""

    def __init__(self, suffix: str) -> None:
        self._path = autosave.folder() / "drafts" / f"{os.urandom(6).hex()}{suffix}"

    def _all(self) -> list[Path]:
        """Newest first."""
        with suppress(OSError):
            if not autosave.is_shared():
                spares = self._path.parent.glob(f"*{self._path.suffix}")
                return sorted(spares, key=os.path.getmtime, reverse=True)
        return []

    def keep(self, data: bytes) -> None:
        if not autosave.is_shared():
            if not self._path.exists():
                self._path.parent.mkdir(parents=True, exist_ok=True)
                for old in self._all()[MOST_SPARES:]:
                    old.unlink(missing_ok=True)
            replace_file(self._path, data)

    def drop(self) -> None:
        with suppress(OSError):
            self._path.unlink(missing_ok=True)

    def unsaved(self) -> Path | None:
        """The latest that another editor left."""
        return next((path for path in self._all() if path != self._path), None)

    def adopt(self, path: Path) -> Path:
        """Go on keeping another editor's work in the same place."""
        self._path = path
        return path


def when(path: Path) -> str:
    return time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))


class Keeper:
    def __init__(self) -> None:
        self._ours: dict[Path, bytes] = {}  # files as this editor last read or wrote them
        self.spare = Spare(".void")

    def open(self, path: FilePath) -> Battle:
        battle = load(path)
        if not is_played(battle):  # a scenario would drop a save's history
            self._remember(_void(path))
        return battle

    def _remember(self, path: Path) -> None:
        self._ours[path.resolve()] = path.read_bytes()

    def save(self, battle: Battle, path: FilePath, overwrite: bool) -> Path:
        with suppress(OSError):
            overwrite = overwrite or self._ours.get(_void(path).resolve()) == _void(path).read_bytes()
        written = save(battle, path, overwrite=overwrite, scenario=True)
        self._remember(written)
        self.spare.drop()
        return written


def _void(path: FilePath) -> Path:
    path = as_path(path)
    return path if path.suffix or path.is_file() else path.with_suffix(".void")
