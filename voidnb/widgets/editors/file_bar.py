"""The scenario editor's Open, Save and Download."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voidnb.api import Battle
from voidnb.api.opening import load
from voidnb.files.disk import FileInTheWay, FilePath
from voidnb.files.saves import default_path, file_name, save, void_path
from voidnb.files.void import is_played, scenario_text
from voidnb.widgets.base.elements import Button, Entry, Row
from voidnb.widgets.base.glue import Glue

if TYPE_CHECKING:
    from .scenario import ScenarioEditor


class OwnFiles:
    """Files as one editor last read or wrote them. Only those are replaced unasked."""

    def __init__(self) -> None:
        self._bytes: dict[Path, bytes] = {}

    def open(self, path: FilePath) -> Battle:
        battle = load(path)
        if not is_played(battle):  # a scenario would drop a save's history
            self._remember(void_path(path))
        return battle

    def save(self, battle: Battle, path: FilePath, overwrite: bool) -> Path:
        with suppress(OSError):
            file = void_path(path)
            overwrite = overwrite or self._bytes.get(file.resolve()) == file.read_bytes()
        written = save(battle, path, overwrite=overwrite, scenario=True)
        self._remember(written)
        return written

    def _remember(self, path: Path) -> None:
        self._bytes[path.resolve()] = path.read_bytes()


class FileBar(Row):
    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor, guard = editor, editor.guard
        self.name = Entry("File", None, "my-scenario.void", guard(self._save))
        super().__init__(
            self.name,
            Button("Open", guard(self._open)),
            Button("Save", guard(self._save)),
            Button("Download", guard(self._download), "vn-download"),
            classes="vn-file-bar",
        )

    def _open(self) -> None:
        if not (name := self.name.value.strip()):
            raise ValueError("Type the file's name first, or upload it in the Add tab.")
        self._editor.load(name)

    def _save(self, overwrite: bool = False) -> None:
        editor = self._editor
        editor.check()
        try:
            editor.save(overwrite=overwrite)
        except FileInTheWay as clash:
            editor.say(f"{clash.path.name} holds other work. Change the file's name, or replace it.", "bad")
            editor.offers.offer([("Replace it", editor.guard(lambda: self._save(overwrite=True)))])

    def _download(self) -> None:
        self._editor.check()
        battle = self._editor.battle
        Glue.shared().download(file_name(battle), scenario_text(battle))


def usual_name(battle: Battle) -> str:
    return nearby(default_path(battle, scenario=True))


def nearby(path: Path) -> str:
    """A path as a GM would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
