"""Save, Open and Download, and the autosave that needs none of them."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from voidnb.api import Battle
from voidnb.files.autosave import Autosave, Kept, autosave, autosaves, is_shared, offers
from voidnb.files.catalogue import scenario, scenarios
from voidnb.files.disk import FileInTheWay
from voidnb.files.saves import file_name, load
from voidnb.files.void import dumps, loads
from voidnb.plots.cards import escape
from voidnb.widgets.base.clicks import in_a_click
from voidnb.widgets.base.elements import (
    Action,
    Button,
    Buttons,
    Column,
    Entry,
    Html,
    Row,
    Select,
    is_shown,
    show,
)
from voidnb.widgets.base.glue import Glue
from voidnb.widgets.base.live import battle_behind
from voidnb.widgets.base.upload import Upload
from voidnb.widgets.instruments.dice_tray import after_dice, dice_come_first
from voidnb.widgets.sharing import BrowserSave

if TYPE_CHECKING:
    from .bridge import Bridge

MOST_FILES = 200


class Filing:
    """Its `buttons` go in the bridge's corner, and its `panel` under them."""

    def __init__(self, bridge: "Bridge", keeps: bool) -> None:
        self._bridge, self._keeps, guard = bridge, keeps, bridge.guard
        self._autosave: Autosave | None = None
        self._failure: str | None = None
        forgetful = is_shared() or "BINDER_REPO_URL" in os.environ
        self.save_button = Button("Save", guard(self.save), "vn-small")
        tooltip = "Keep a copy on your own computer"
        download = Button(
            "Download", guard(self.download), f"vn-small vn-download{' vn-primary' * forgetful}", tooltip
        )
        warning = Html("This server forgets everything when it stops." * forgetful, "vn-aside")
        self.buttons = Row(
            warning, self.save_button, Button("Open…", guard(self._toggle), "vn-small"), download
        )
        self._question, self._answers = Html(classes="vn-grow"), Buttons()
        self._asking = Row(self._question, self._answers, classes="vn-offer vn-off")
        self._browser, self._files = Column(), Column(classes="vn-narrow vn-off")
        self.panel = Column(self._browser, self._files, self._asking, classes="vn-filing")
        if not bridge.is_own_battle:  # a save holds every secret
            self.buttons.fill()
        show(self.save_button, not is_shared())

    @property
    def battle(self) -> Battle:
        return battle_behind(self._bridge.table)

    def _ask(self, text: str = "", *answers: tuple[str, Action]) -> None:
        self._question.value = f'<div role="status">{escape(text)}</div>' if text else ""
        dismiss: tuple[str, Action] = "No thanks" if answers else "OK", self._ask
        self._answers.offer((label, self._bridge.guard(act)) for label, act in (*answers, dismiss))
        show(self._asking, text)

    # Autosave.

    def begin(self) -> None:
        """Look after the bridge's battle from now on, and offer back any play that it has lost."""
        bridge, self._autosave = self._bridge, None
        self._ask()
        if not self._keeps:
            return
        if is_shared():
            self._browser.fill(
                *[BrowserSave(self.battle, after_dice(bridge, bridge.play))] if bridge.is_own_battle else []
            )
            return
        bridge.until_closed(self.battle.watch(self._start_autosave))
        if bridge.is_own_battle and (found := offers(self.battle)):
            older = " Open… lists older ones." * (len(found) > 1)
            # A quick try of the scenario must not hide last week's real battle.
            longest = max(found, key=lambda kept: kept.steps)
            other = f"Or the one at Round {longest.round}", partial(self._restore, longest)
            self._ask(
                f"This battle was autosaved. {found[0]}.{older}",
                ("Pick it up again", partial(self._restore, found[0])),
                *[other] * (longest.round > found[0].round),
            )

    def _start_autosave(self) -> None:
        if self._autosave is None and in_a_click():
            self._autosave = autosave(self.battle)

    def _restore(self, kept: Kept) -> None:
        if not dice_come_first(self._bridge):
            kept.restore(self.battle)
            self._ask()

    def redraw(self) -> None:
        if self._autosave and self._autosave.error != self._failure:
            self._failure = self._autosave.error
            self._ask(self._failure or "")

    # By hand.

    def save(self, path: str | None = None, overwrite: bool = False) -> None:
        try:
            saved = self.battle.save(path, overwrite=overwrite)
        except FileInTheWay as obstacle:
            replace = "Replace it", partial(self.save, str(obstacle.path), overwrite=True)
            self._ask(obstacle.reason, replace, ("Choose another name", partial(self._toggle, True)))
        except ValueError as failure:
            self._ask(str(failure))
        else:
            show(self._files, False)
            self._ask(f"Saved as {saved.name}, in {saved.resolve().parent}.")

    def download(self) -> None:
        Glue.shared().download(file_name(self.battle), dumps(self.battle))

    def _toggle(self, opened: bool = False) -> None:
        if opened or not is_shown(self._files):
            self._files.fill(*self._file_controls())
            show(self._files)
        else:
            show(self._files, False)

    def _file_controls(self) -> list[Any]:
        guard = self._bridge.guard
        upload = Upload(self._bridge, "Upload a file", ".void", self._upload)
        if is_shared():
            return [Row(upload)]
        sources = Select("Open")
        sources.offer(self._sources())
        name: Entry = Entry(
            "Save as", None, file_name(self.battle), guard(lambda: self.save(name.value.strip() or None))
        )
        save = Button("Save there", guard(lambda: self.save(name.value.strip() or name.placeholder)))
        chosen = Button("Open it", guard(lambda: self._open(sources.chosen)))
        chosen.disabled = not sources.choices
        return [Row(sources, chosen, upload), Row(name, save)]

    def _sources(self) -> list[tuple[str, Any]]:
        files: list[Path] = []
        with suppress(OSError):
            files = sorted(Path().glob("*.void"))[:MOST_FILES]
        solo = self._bridge.is_solo
        kept, stock = offers(self.battle) if solo else autosaves()[:10], {} if solo else scenarios()
        return [
            *((path.name, partial(load, path)) for path in files),
            *((f"Autosave. {each}", each) for each in kept),
            *((f"Stock scenario. {title}", partial(scenario, name)) for name, title in stock.items()),
        ]

    def _upload(self, data: bytes, name: str) -> None:
        self._open(partial(loads, data, name))

    def _open(self, source: Any) -> None:
        if dice_come_first(self._bridge):
            return
        try:
            battle = cast(Battle, source.open() if isinstance(source, Kept) else source())
            if self._keeps and self.battle.steps:
                autosave(self.battle)  # what was on the bridge must not be lost by opening another
            self._bridge.play(battle)
            if isinstance(source, Kept):
                self._ask()  # one has just been chosen, so offer no other
        except ValueError as failure:
            self._ask(str(failure))
        else:
            show(self._files, False)
