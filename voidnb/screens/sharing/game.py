"""Sending players a game of their own: as a file, or as a link."""

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves, sharing
from voidnb.screens.base import (
    Node,
    Screen,
    button,
    choice,
    column,
    download,
    fold,
    notices,
    progress,
    row,
    text,
)
from voidnb.webpage.playable import playable_html

from .choices import Choices
from .folder import BinderFolder
from .links import BINDER, SITE, LinkForm

WHAT_IT_IS = "One file to send in a chat. It opens in a browser, and needs the internet to start."


class SendGame(Screen):
    def __init__(self, battle: BaseBattle) -> None:
        self._choices = choices = Choices(battle)
        self._site, self._binder = LinkForm(SITE, choices), LinkForm(BINDER, choices)
        self._folder, self._shows_folder = BinderFolder(battle, choices), False
        self._form = self._file_form

    def summary(self) -> str:
        return self._choices.summary()

    def _download(self) -> None:
        shared = self._choices.shared()
        progress("Packing the page…")
        stem, side = saves.file_name(shared).removesuffix(".void"), saves.plain_name(str(shared.players))
        download(f"{stem}-play-as-{side or 'a-side'}.html", playable_html(shared))

    def _file_form(self, why: str | None) -> Node:
        press = button("Download playable page", self._download, "primary", why=why)
        return column(row(press, text(why or WHAT_IT_IS, "aside")), notices())

    def _binder_form(self, why: str | None) -> Node:
        toggle = self.setter("_shows_folder")
        folder = fold(
            "Or make a folder to upload", self._shows_folder, toggle, lambda: self._folder.form(why)
        )
        return column(self._binder.form(why), folder)

    def describe(self) -> Node:
        try:
            game = self._choices.game()
        except ValueError:
            return column(self._choices)  # which says why
        forms = [
            ("A file", self._file_form),
            ("A link to your site", self._site.form),
            ("A link to Binder", self._binder_form),
        ]
        return column(
            self._choices,
            choice("Send it as", forms, self._form, self.setter("_form"), style="buttons"),
            self._form(self._choices.why_not(game)),
            text(sharing.WHAT_PLAYERS_GET, "aside"),
        )
