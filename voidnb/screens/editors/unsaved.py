"""Copies of unsaved work, so that a closed tab or a re-run cell loses nothing."""

import os
import time
from contextlib import suppress
from pathlib import Path

from voidnb.files import autosave
from voidnb.files.disk import replace_file

MOST_COPIES = 20


def unsaved_copies(suffix: str) -> list[Path]:
    """Newest first. Each kind of editor has its own suffix."""
    with suppress(OSError):
        if not autosave.is_shared():
            return sorted(_folder().glob(f"*{suffix}"), key=os.path.getmtime, reverse=True)
    return []


def _folder() -> Path:
    return autosave.folder() / "drafts"


def when(path: Path) -> str:
    return time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))


class Document:
    """One ship or scenario in an editor, from when it was opened. It writes to no other's copy."""

    def __init__(self, suffix: str, saved: object) -> None:
        self.saved = saved  # as it was last opened or saved
        self.copy = _folder() / f"{os.urandom(6).hex()}{suffix}"
        self.has_copy = False

    def keep(self, data: bytes) -> None:
        if autosave.is_shared():
            return
        if not self.copy.exists():
            self.copy.parent.mkdir(parents=True, exist_ok=True)
            for old in unsaved_copies(self.copy.suffix)[MOST_COPIES:]:
                old.unlink(missing_ok=True)
        replace_file(self.copy, data)
        self.has_copy = True

    def take_over(self, copy: Path) -> None:
        """Make another's copy this one's. If that editor is still open, its next change writes a new one."""
        copy.rename(self.copy)
        self.saved, self.has_copy = None, True

    def drop_copy(self) -> None:
        with suppress(OSError):
            self.copy.unlink(missing_ok=True)
        self.has_copy = False
