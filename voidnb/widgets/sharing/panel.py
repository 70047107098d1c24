"""The GM's controls for sharing a battle: Copy player link, and Make Binder folder."""

import contextlib
from pathlib import Path
from typing import Any

import traitlets

from voidnb.api import Battle
from voidnb.files import sharing
from voidnb.files.saves import file_name
from voidnb.files.sharing.folders import FolderInUse
from voidnb.files.sharing.secrets import hidden_from, is_over, starting_position
from voidnb.plots.cards import escape, note_html, paragraphs
from voidnb.widgets.base.elements import Button, Column, Entry, Fold, Html, Row, Select, Toggle, discard, show
from voidnb.widgets.base.part import Part
from voidnb.widgets.base.scripted import SturdyWidget, script


class CopyButton(SturdyWidget):
    _esm = script(__package__, "copy_button.js")
    _css = Path(__file__).with_name("sharing.css").read_text(encoding="utf-8")

    label = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


class SharePanel(Part):
    """Shares a battle to play as one side. `battle.link` and `battle.share` do the same from code."""

    def __init__(self, battle: Battle) -> None:
        if not isinstance(battle, Battle):
            raise ValueError("Only the GM's own battle can be shared. Give it, rather than a side's view.")
        super().__init__(classes="vn-share")
        self._battle, self._known = battle, sharing.known_repository()
        redraw = self.guard(self.redraw)
        self.side = Select("Players fly", redraw)
        self.start = Toggle("From", redraw)
        over = is_over(battle.position)
        self.start.offer([("Now", "now"), ("The opening", "opening")], "opening" if over else "now")
        self._unseen = Html()
        self.hidden = Select("Hidden", redraw)
        self.hidden.offer(
            [("Choose…", None), ("Put them in, still hidden", "include"), ("Leave them out", "omit")]
        )
        self.repository = Entry("Runs on", self.guard(self._name_repository), "A repository that has voidnb")
        self.repository.put(self._known.url if self._known else "")
        self.copy = CopyButton(label="Copy player link")
        self._link_problem = Html()

        self.folder = Entry("Folder")
        self.folder.put(f"{Path(file_name(battle)).stem}-binder")
        self.address = Entry("Upload to", placeholder="Its repository, if you have one yet")
        self.make = Button("Make Binder folder", self.guard(self._make_folder))
        self.overwrite = Button("Overwrite them", self.guard(lambda: self._make_folder(True)), "vn-off")
        self._made = Html()
        self.children = (
            Html("<b>Send players the scenario, to fight on their own</b>"),
            self.side,
            self.start,
            self._unseen,
            self.hidden,
            self.repository,
            self.copy,
            self._link_problem,
            Html(escape(sharing.WHAT_PLAYERS_GET), "vn-aside"),
            Fold("Or make a folder to upload", self._folder_controls),
        )
        self.redraw()
        self.follow(battle, self.redraw)

    def _folder_controls(self) -> Column:
        purpose = Html("For a large scenario, or when you have no repository to run links on.", "vn-aside")
        return Column(purpose, self.folder, self.address, Row(self.make, self.overwrite), self._made)

    def summary(self) -> str:
        return f"Share the battle, to play as {self.side.chosen}"

    def _choices(self) -> dict[str, Any]:
        if self._unseen.value and self.hidden.chosen is None:
            raise ValueError("First choose whether the hidden units go in.")
        return {"side": self.side.chosen, "hidden": self.hidden.chosen, "start": self.start.chosen}

    def redraw(self) -> None:
        position = starting_position(self._battle, self.start.chosen)
        self.side.offer((side, side) for side in position.sides())
        side = self.side.chosen
        unseen = ", ".join(hidden_from(position, side))
        self._unseen.value = unseen and escape(f"{side} has not found {unseen}.")
        show(self.hidden, unseen)
        show(self.start, any(step.ship for step in self._battle.steps))
        try:
            self.copy.text, self._link_problem.value = self._link(), ""
        except ValueError as error:
            self.copy.text, self._link_problem.value = "", note_html(str(error))

    def _link(self) -> str:
        typed, choices = self.repository.value.strip(), self._choices()
        if not typed:
            raise ValueError(
                "A link runs on a public repository that has voidnb. Paste the address of the one that you "
                "got voidnb from, or of a Binder folder that you have uploaded. You are asked only once."
            )
        repository = self._known if self._known and typed == self._known.url else typed
        return sharing.link(self._battle, repository=repository, **choices)

    def _name_repository(self) -> None:
        # A bad address is reported beside the button, and a good one works even if it cannot be remembered.
        with contextlib.suppress(ValueError, OSError):
            sharing.remember_repository(self.repository.value.strip() or None)
            self._known = sharing.known_repository()
            self.repository.put(self._known.url if self._known else "")  # which drops any password
        self.redraw()

    def _make_folder(self, overwrite: bool = False) -> None:
        self._made.value = ""
        show(self.overwrite, False)
        if not (name := self.folder.value.strip()):
            raise ValueError("The folder has no name. Type one.")
        address = self.address.value.strip()
        try:
            made = sharing.folder(
                self._battle, name, repository=address, overwrite=overwrite, **self._choices()
            )
        except FolderInUse:
            show(self.overwrite)
            raise
        self._made.value = paragraphs(f"{made!r}\n\nThe folder is at {made.path}")

    def close(self) -> None:
        if self.comm is not None:
            # These are outside the panel until their fold is opened.
            for control in self.folder, self.address, self.make, self.overwrite, self._made:
                discard(control)
        super().close()
