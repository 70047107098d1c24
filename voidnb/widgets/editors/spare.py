"""A spare copy of unsaved work, so that a closed tab or a re-run cell loses nothing."""

import os
import time
from contextlib import suppress
from pathlib import Path

from voidnb.files import autosave
from voidnb.files.disk import replace_file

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
