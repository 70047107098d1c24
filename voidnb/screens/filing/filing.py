"""The bridge's Save, Open and Download, its autosave, and its offer of play that was lost."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.files import autosave as autosaving
from voidnb.files import saves
from voidnb.files.autosave import Kept, is_shared
from voidnb.files.autosave.store import opening_key
from voidnb.files.catalogue import scenario, scenarios
from voidnb.files.disk import FileInTheWay
from voidnb.files.void import SUFFIXES, dumps, is_played, loads
from voidnb.screens.base import (
    Handler,
    Node,
    Option,
    Screen,
    button,
    choice,
    column,
    download,
    entry,
    focus,
    follow,
    in_an_event,
    note,
    notices,
    row,
    say,
    text,
    upload,
)

from .browser_copy import BrowserCopy, Stored
from .prompt import Prompt

MOST_FILES = 200
MOST_AUTOSAVES = 10
KEPT_HERE = "Your battle is kept only in this browser."


class Filing(Screen):
    """Always draw this itself, as a strip. Its `menu` and `panel` go wherever there is room.

    `play` shows another battle, and must call `attach`. `check` may refuse to leave the present one.
    """

    def __init__(
        self,
        battle: Perspective,
        play: Callable[[BaseBattle], object],
        autosave: bool = True,
        check: Handler = lambda: None,
    ) -> None:
        self._play, self._keeps, self._check = play, autosave, check
        self._form: Literal["open", "save as"] | None = None
        self._sources: list[Option] = []
        self._source: Handler | None = None
        self._name = ""
        self._unwatch: Handler = lambda: None
        self._marks: tuple[str, ...] = ()
        self._copy: BrowserCopy | None = None
        if autosave and battle.can_save:
            self._marks = autosaving.screen_marks(battle.battle_to_save())
            if is_shared() or "BINDER_REPO_URL" in os.environ:
                self._copy = BrowserCopy(battle.battle_to_save(), battle.side, stores=is_shared())
        self._offers_stored = True
        self._follow(battle)
        if autosave and battle.can_save:
            self._offer(autosaving.offers(self._battle))

    @property
    def _battle(self) -> BaseBattle:
        return self._shown.battle_to_save()

    def attach(self, battle: Perspective) -> None:
        """Look after the battle that has replaced the last on this screen."""
        self._follow(battle)
        self._offers_stored = False
        if self._copy:
            self._copy.follow(self._battle)
        self._on_change()  # keep it now, so that it is offered back even if nobody plays it

    def _follow(self, battle: Perspective) -> None:
        self._unwatch()
        self._shown, self._unwatch = battle, battle.watch(self._on_change)
        self._form = None
        self._has_changed = self._is_autosaved = self._ignores_source = False
        self._found: list[Kept] = []
        if self._keeps and battle.can_save:
            autosaving.put_on_screen(self._battle, self._marks)
        self._question: Prompt | None = None

    def close(self) -> None:
        self._unwatch()

    # Keeping it, and getting it back.

    def _on_change(self) -> None:
        self._has_changed = True
        if self._question and self._shown.round > self._question.last_round:
            self._question = None
        if self._keeps and in_an_event():  # a cell that is run again plays its own orders again
            self._is_autosaved = True
            self._shown.keep_safe()
            if self._copy:
                self._copy.is_worth_keeping = True

    def _offer(self, found: list[Kept]) -> None:
        self._found = found
        if not found:
            return
        newest, longest = found[0], max(found, key=lambda kept: kept.steps)
        answers = [("Pick it up again", partial(self._restore, newest))]
        if longest.round > newest.round:  # a quick try of the scenario must not hide last week's real battle
            answers.append((f"Or the one at Round {longest.round}", partial(self._restore, longest)))
        if newest.summary.identity == self._battle.identity:
            words = "This battle was autosaved in another state."
        else:
            words = "Another game was autosaved."
        older = " Open… lists older ones." * (len(found) > 1)
        whole_round = self._shown.round + self._battle.has_begun  # so that no stray click loses the offer
        self._question = Prompt(f"{words} {newest}.{older}", tuple(answers), last_round=whole_round)

    def _leave(self) -> None:
        """What is on the screen must not be lost by opening something else."""
        self._check()
        if (
            self._keeps
            and is_played(self._battle)
            and (self._has_changed or not saves.own_file(self._battle))
        ):
            self._shown.keep_safe()

    def _restore(self, kept: Kept) -> None:
        if saves.opening_of(kept.read(self._battle)) == saves.opening_of(self._battle):
            self._leave()
            kept.restore(self._battle)  # in place, so that the notebook's name for it follows
            self._question = None
        else:
            self._open_kept(kept)

    def go_on_to(self, battle: BaseBattle) -> None:
        """Play a battle that follows from this one, which is kept safe."""
        self._leave()
        self._play(battle)

    def _open(self, source: Callable[[], BaseBattle]) -> None:
        battle = source()
        if self._shown.side and self._shown.side not in battle.sides:
            raise ValueError(
                f"You fly {self._shown.side}, which is not in that battle. Open one of your own."
            )
        self._leave()
        left = self._battle.identity
        self._play(battle)
        if self._keeps:
            found = autosaving.offers(battle, new_screen=False)
            self._offer([kept for kept in found if kept.summary.identity != left])

    def _open_kept(self, kept: Kept) -> None:
        self._open(kept.open)
        self._question = None  # one has just been chosen, so offer no other

    def _open_stored(self, stored: Stored) -> None:
        self._open(stored.open)
        if self._copy and self._copy.stored:
            self._copy.stored.remove(stored)
            self._copy.follow(self._battle, stored.slot)
            self._copy.is_worth_keeping = True

    # By hand.

    def save(self, path: str | Path | None = None, overwrite: bool = False) -> None:
        self._question = None
        try:
            saved = saves.save(self._battle, path, overwrite=overwrite)
        except FileInTheWay as obstacle:
            rename = "Choose another name", partial(self._show, "save as")
            replace = "Replace it", partial(self.save, obstacle.path, overwrite=True)
            self._question = Prompt(obstacle.reason, (rename, replace), "Do not save")
            return
        if running := autosaving.running_for(self._battle):
            running.write()  # so that the battle, if it is picked up again, knows its file
        self._form, self._name = None, ""
        say(f"Saved as {saved.name}, in {saved.resolve().parent}.", "good")

    def download(self) -> None:
        download(saves.file_name(self._battle), dumps(self._battle))

    def _show(self, form: Literal["open", "save as"] | None) -> None:
        self._form = form
        if form == "open":
            self._sources = self._list_sources()
            self._source = self._sources[0].value if self._sources else None
            focus("Battle to open")
        elif form == "save as":
            self._question = None
            focus("File name")

    def _list_sources(self) -> list[Option]:
        if is_shared():  # every visitor has the same folder
            stored = (self._copy and self._copy.stored) or []
            return [Option(str(each), partial(self._open_stored, each), "in this browser") for each in stored]
        files: list[Path] = []
        with suppress(OSError):
            files = sorted(Path().glob("*.void"))[:MOST_FILES]
        kept: list[Kept] = autosaving.autosaves()
        stock: dict[str, str] = scenarios()
        if self._shown.side:  # a player is shown none of the GM's other battles
            found, opening = {each.path for each in self._found}, opening_key(self._battle)
            kept, stock = [each for each in kept if each.path in found or each.opens_as(opening)], {}
        own = getattr(autosaving.running_for(self._battle), "path", None)
        return [
            *(Option(path.name, partial(self._open, partial(saves.load, path))) for path in files),
            *(
                Option(f"Autosave. {each}", partial(self._open_kept, each))
                for each in [each for each in kept if each.path != own][:MOST_AUTOSAVES]
            ),
            *(
                Option(f"Stock scenario. {title}", partial(self._open, partial(scenario, name)))
                for name, title in stock.items()
            ),
        ]

    def _upload(self, data: bytes, name: str) -> None:
        self._open(partial(loads, data, name))

    # What it shows.

    def menu(self) -> list[Node]:
        """Its buttons. A side's view has none unless it is solo, since a save holds every secret."""
        if not self._shown.can_save:
            return []
        saving = [
            button("Save", self.save, shortcut="Ctrl+s"),
            button("Save as…", partial(self._show, "save as")),
        ]
        downloading = [button("Download", self.download, hint="Keep a copy on your own computer")]
        opening = button("Open…", partial(self._show, "open"))
        return [*saving * (not is_shared()), opening, *downloading * (not self._copy)]  # a copy has its own

    def panel(self) -> Node | None:
        """The form for Open… or Save as…, while one is in use."""
        if self._form is None:
            return None
        cancel = button("Cancel", partial(self._show, None), "quiet", shortcut="Escape")
        form = self._open_form() if self._form == "open" else self._save_form()
        return column(row(*form, cancel), notices(), classes="file-form", key="Files")

    def _open_form(self) -> list[Node]:
        uploading = upload("Upload a file", ",".join(SUFFIXES), self._upload)
        if self._source is None:
            return [uploading]
        sources = choice(
            "Open", self._sources, self._source, self.setter("_source"), "grow", key="Battle to open"
        )
        return [sources, button("Open it", self._source, "primary"), uploading]

    def _save_form(self) -> list[Node]:
        def save() -> None:
            self.save(self._name.strip() or None)

        usual = saves.default_path(self._battle).name
        name = entry("File name", self._name, self.setter("_name"), "grow", enter=save, placeholder=usual)
        return [name, button("Save there", save, "primary")]

    def _asking(self) -> Node | None:
        if self._question:
            return self._question.strip(partial(setattr, self, "_question", None))
        if self._offers_stored and self._copy and (stored := self._copy.stored):
            older = " Open… lists older ones." * (len(stored) > 1)
            words = f"You were playing in this browser. {stored[0]}.{older}"
            answer = "Pick it up again", partial(self._open_stored, stored[0])
            return Prompt(words, (answer,)).strip(partial(setattr, self, "_offers_stored", False))
        if self._shown.can_save and not self._ignores_source and (path := saves.changed_source(self._battle)):
            words = f"{path.name} has been saved since this battle began from it."
            answer = "Open the new version", partial(self._open, partial(saves.load, path))
            return Prompt(words, (answer,), "Keep this one").strip(
                partial(setattr, self, "_ignores_source", True)
            )
        return None

    def describe(self) -> Node:
        follow(self._shown)
        forgetful = text(
            KEPT_HERE if is_shared() else "This server forgets everything when it stops.", "aside"
        )
        return column(
            self._asking(),
            note(self._shown.keep_safe() if self._is_autosaved else None, "bad"),
            self._copy and row(forgetful, self._copy, classes="forgetful nowrap"),
            classes="filing",
            key="Filing",
        )
