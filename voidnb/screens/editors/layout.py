"""The scenario editor's layout: a bar of buttons, the map, and a panel of tabs."""

from typing import TYPE_CHECKING

from voidnb.files.disk import FileInTheWay
from voidnb.files.saves import file_name
from voidnb.files.void import scenario_text
from voidnb.rules.fields import Checked
from voidnb.screens.base import (
    Child,
    Handler,
    Node,
    box,
    button,
    choice,
    column,
    download,
    entry,
    notices,
    row,
    text,
)

from .opening import OpenForm
from .placing_map import PlacingMap
from .scenario_file import nearby
from .tabs import TABS

if TYPE_CHECKING:
    from .scenario import ScenarioEditor


class EditorLayout:
    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor = editor
        self.map = PlacingMap(editor)
        self.tabs = {tab.title: tab(editor) for tab in TABS}
        self.tab = self.tabs["Edit" if editor.selected else "Add"]
        self._opening: OpenForm | None = None
        self._question: tuple[str, str, Handler, object] | None = None

    def describe(self) -> Node:
        editor = self._editor
        messages = column(
            editor.offer_strip(), notices(), self._asking(), editor.problem_strip(), classes="editor-messages"
        )
        sheet = self._opening.describe() if self._opening else self.tab.over_map()
        classes = "editor-sheet" + " editor-results" * (self.tab.shows_results and not self._opening)
        # Its key starts each sheet at its top.
        over = sheet and box(
            sheet, classes=classes, key="Open" if self._opening else self.tab.title, tabindex="0"
        )
        # Messages and sheets lie over the map, which must not move between one click and the next.
        scene = box(
            self.map.describe(),
            over or self.map.tools(),
            messages,
            classes="editor-scene",
        )
        panel = column(
            choice("Panel", self.tabs.items(), self.tab, self._turn_to, style="tabs"),
            box(self.tab.describe(), classes="editor-scroll", key=self.tab.title),
            classes="editor-panel",
        )
        return box(self._bar(), box(scene, panel, classes="editor-body"), classes="editor")

    def _bar(self) -> Node:
        editor, file = self._editor, self._editor.document
        usual = "" if file.name.strip() else nearby(file.path(editor.draft))
        return row(
            row(
                text(editor.draft.story.title or "A new scenario", "editor-title"),
                editor.draft != file.saved and text("unsaved", "editor-aside"),
                classes="grow nowrap editor-name",
            ),
            *editor.undo_buttons(),
            entry(
                "File",
                file.name,
                self._name_file,
                "bare editor-file",
                enter=self._save,
                placeholder=usual,
                hint="The file that Save writes",
            ),
            button("Save", self._save, shortcut="Ctrl+s", hint="Ctrl+S"),
            button("Open…", self.toggle_opening, pressed=bool(self._opening)),
            button("Download", self._download),
            button("Play", editor.play, "primary"),
            classes="editor-bar",
        )

    def _turn_to(self, tab: object) -> None:
        self.tab = next(each for each in self.tabs.values() if each is tab)
        self._opening = None

    def show(self, part: Checked) -> None:
        self._turn_to(next(tab for tab in self.tabs.values() if tab.turn_to(part)))

    def toggle_opening(self) -> None:
        self._opening = None if self._opening else OpenForm(self._editor)

    def ask(self, words: str, answer: str, act: Handler) -> None:
        """Put a question, which stands only while the draft and its file's name do."""
        self._question = words, answer, act, self._subject()

    def _subject(self) -> object:
        return self._editor.draft, self._editor.document.name

    def _asking(self) -> Child:
        if not self._question or self._question[3] != self._subject():
            self._question = None
            return None
        words, answer, act, _ = self._question

        def reply(agreed: bool) -> None:
            self._question = None
            if agreed:
                act()

        return row(
            text(words, "grow", role="alert"),
            button(answer, lambda: reply(True), "small"),
            button("Cancel", lambda: reply(False), "small quiet", shortcut="Escape"),
            classes="editor-strip has-problem",
        )

    def _name_file(self, name: str) -> None:
        self._editor.document.name = name

    def _save(self) -> None:
        try:
            self._editor.save()
        except FileInTheWay as clash:
            words = f"{clash.path.name} holds other work. Change the file's name, or replace it."
            self.ask(words, "Replace it", lambda: self._editor.save(overwrite=True))

    def _download(self) -> None:
        self._editor.check("Nothing was downloaded")
        battle = self._editor.battle
        download(file_name(battle), scenario_text(battle))
