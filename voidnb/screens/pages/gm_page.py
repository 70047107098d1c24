"""A GM's page, which goes between the chooser, a bridge and the editor."""

from pathlib import Path

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves
from voidnb.screens.base import Screen
from voidnb.screens.bridge import Bridge
from voidnb.screens.editors import ScenarioEditor

from .chooser import Chooser
from .page import Page, against_the_computer


class GmPage(Page):
    """Opens a `file` or a `battle`, or starts something new: on the bridge, or if `edit` in the editor."""

    def __init__(
        self, file: Path | None = None, edit: bool = False, battle: BaseBattle | None = None
    ) -> None:
        self._file, self._starts_in_editor, self._given = file, edit, battle
        self._editor: ScenarioEditor | None = None
        self._tried: BaseBattle | None = None  # what the editor's Play made
        super().__init__(self._open, "To mend it, right-click the file and choose Open With ▸ Editor.")

    def _open(self) -> Screen:
        if self._starts_in_editor:
            self._editor = ScenarioEditor(self._file, play=self._play)
            return self._editor
        battle = saves.load(self._file) if self._file else self._given
        return Chooser(self._start) if battle is None else self._bridge(battle)

    def _bridge(self, battle: BaseBattle) -> Bridge:
        return Bridge(battle, edit=self._edit)

    def _start(self, battle: BaseBattle, side: str | None) -> None:
        self.show(against_the_computer(battle, side, self._choose) if side else self._bridge(battle))

    def _choose(self) -> None:
        self.show(Chooser(self._start))

    def _play(self, battle: BaseBattle) -> None:
        self._tried = battle
        self.show(self._bridge(battle))

    def _edit(self) -> None:
        assert isinstance(self.shown, Bridge)
        battle = self.shown.battle.battle_to_save()
        if self._editor is None or battle is not self._tried:
            self._editor = ScenarioEditor(saves.source_file(battle) or battle, play=self._play)
        self.show(self._editor)

    def renamed(self, file: Path) -> None:
        """Follow the file to its new name, so that Save does not bring back the old."""
        old, self._file = self._file, file
        if old and old != file:
            saves.renamed(old, file)
            editor = self._editor
            if editor and editor.document.path(editor.draft).resolve() == old.resolve():
                editor.renamed(file)
            self.changed()
