"""A GM's page, which goes between the chooser, a bridge and the editor."""

from contextlib import suppress
from pathlib import Path

import msgspec

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves
from voidnb.files.autosave import autosaves
from voidnb.files.disk import is_file
from voidnb.screens.base import Node, Screen
from voidnb.screens.bridge import Bridge
from voidnb.screens.editors import ScenarioEditor

from .chooser import Chooser
from .page import Page, against_the_computer


class Bookmark(msgspec.Struct, omit_defaults=True):
    """What a page shows. A tab keeps this, and gives it to the page that it starts after a crash."""

    title: str = ""
    battle: str = ""  # its identity
    side: str | None = None
    is_editor: bool = False
    file: str = ""  # the editor's


class GmPage(Page):
    """Opens a `file` or a `battle`, or starts something new: on the bridge, or if `edit` in the editor."""

    def __init__(
        self,
        file: Path | None = None,
        edit: bool = False,
        battle: BaseBattle | None = None,
        bookmark: str = "",
    ) -> None:
        self._file, self._starts_in_editor, self._given = file, edit, battle
        self._editor: ScenarioEditor | None = None
        self._tried: BaseBattle | None = None  # what the editor's Play made
        self._bookmark = Bookmark()
        with suppress(msgspec.DecodeError):
            self._bookmark = msgspec.json.decode(bookmark, type=Bookmark)
        super().__init__(self._open, "To mend it, right-click the file and choose Open With ▸ Editor.")

    def _open(self) -> Screen:
        was, self._bookmark = self._bookmark, Bookmark()  # if it cannot be opened, Try again starts afresh
        if was.battle and (kept := [each for each in autosaves() if each.summary.identity == was.battle]):
            return self._bridge(kept[0].open(), was.side)
        if self._starts_in_editor or was.is_editor:
            file = Path(was.file) if is_file(Path(was.file)) else self._file
            self._editor = ScenarioEditor(file, play=self._play)
            return self._editor
        battle = saves.load(self._file) if self._file else self._given
        return Chooser(self._start) if battle is None else self._bridge(battle)

    def _bridge(self, battle: BaseBattle, side: str | None = None) -> Bridge:
        return against_the_computer(battle, side, self._choose) if side else Bridge(battle, edit=self._edit)

    def _start(self, battle: BaseBattle, side: str | None) -> None:
        self.show(self._bridge(battle, side))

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

    def describe(self) -> Node:
        shown, mark = self.shown, Bookmark()
        if isinstance(shown, Bridge):
            mark = Bookmark(shown.battle.title, shown.battle.battle_to_save().identity, shown.battle.side)
        elif isinstance(shown, ScenarioEditor):
            saved = next(reversed(shown.document.seen), "")
            mark = Bookmark(shown.draft.story.title, is_editor=True, file=str(saved))
        return super().describe() | {"bookmark": msgspec.json.encode(mark).decode()}
