"""Sending a game as a folder for Binder to build."""

from pathlib import Path

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves, sharing
from voidnb.files.sharing.folders import UPLOAD_STEPS, FolderInUse, SharedFolder
from voidnb.screens.base import Node, Screen, box, button, column, entry, note, notices, progress, row, text

from .choices import Choices
from .links import copyable


class BinderFolder(Screen):
    def __init__(self, battle: BaseBattle, choices: Choices) -> None:
        self._choices, self._may_overwrite = choices, False
        self._folder, self._address = f"{Path(saves.file_name(battle)).stem}-binder", ""
        self._made: SharedFolder | None = None

    def _make_folder(self, overwrite: bool = False) -> None:
        self._made, self._may_overwrite = None, False
        if not (name := self._folder.strip()):
            raise ValueError("The folder has no name. Type one.")
        shared = self._choices.shared()
        progress("Making the folder…")
        try:
            self._made = sharing.folder(shared, name, self._address.strip(), overwrite)
        except FolderInUse:
            self._may_overwrite = True
            raise

    def _name_folder(self, name: str) -> None:
        self._folder, self._may_overwrite = name, False

    def form(self, why: str | None) -> Node:
        waiting = "Its repository, if you have one yet"
        return column(
            text("For a large scenario, or when you have no repository to run links on.", "aside"),
            entry("Folder", self._folder, self._name_folder),
            entry("Upload to", self._address, self.setter("_address"), placeholder=waiting),
            row(
                button("Make Binder folder", self._make_folder, why=why),
                self._may_overwrite and button("Overwrite them", lambda: self._make_folder(True), why=why),
            ),
            notices(),
            self._next_steps(self._made) if self._made else None,
        )

    @staticmethod
    def _next_steps(made: SharedFolder) -> Node:
        if made.link:
            steps = [*UPLOAD_STEPS, "Try this link yourself, as the first start is slow. Then send it."]
        else:
            steps = ["Create a public repository, paste its address above, and make the folder again."]
        return column(
            note(f"Made the folder {made.path}.", "good"),
            box(*(box(step, tag="li") for step in steps), tag="ol", classes="steps"),
            made.link and copyable("Folder's link", made.link),
        )
