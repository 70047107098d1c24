"""Saving a draft, and keeping a spare copy until then so that a closed tab or a re-run cell loses nothing."""

import os
from contextlib import suppress
from pathlib import Path

from ...battle.battle import Battle
from ...files import autosave
from ...files.disk import FilePath, as_path, replace_file
from ...files.saves import is_played, load, save, scenario_text

MOST_SPARES = 20


def _spares() -> list[Path]:
    """Newest first."""
    with suppress(OSError):
        if not autosave._is_shared():
            return sorted((autosave.folder() / "drafts").glob("*.void"), key=os.path.getmtime, reverse=True)
    return []


class Keeper:
    def __init__(self) -> None:
        self._ours: dict[Path, bytes] = {}  # files as this editor last read or wrote them
        self._spare = autosave.folder() / "drafts" / f"{os.urandom(6).hex()}.void"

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
        with suppress(OSError):
            self._spare.unlink(missing_ok=True)
        return written

    def keep(self, battle: Battle) -> None:
        if not autosave._is_shared():
            if not self._spare.exists():
                self._spare.parent.mkdir(parents=True, exist_ok=True)
                for old in _spares()[MOST_SPARES:]:
                    old.unlink(missing_ok=True)
            replace_file(self._spare, scenario_text(battle).encode())

    def unsaved(self) -> Path | None:
        """The latest draft that another editor left unsaved."""
        return next((path for path in _spares() if path != self._spare), None)

    def adopt(self, path: Path) -> Battle:
        """Open an unsaved draft, and go on keeping it in the same place."""
        battle, self._spare = load(path), path
        return battle


def _void(path: FilePath) -> Path:
    path = as_path(path)
    return path if path.suffix or path.is_file() else path.with_suffix(".void")
