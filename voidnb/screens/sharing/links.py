"""Sending a game as a link, which opens on the GM's site or on Binder."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from voidnb.files import sharing
from voidnb.files.sharing.repository import Repository
from voidnb.files.sharing.sites import site_address
from voidnb.screens.base import Node, button, column, entry, notices, request, row, text
from voidnb.screens.base.nodes import node

from .choices import Choices, GameToSend


def copyable(label: str, address: str) -> Node:
    done = {"copied": f"Copied {len(address):,} characters.", "failure": "Now press Ctrl+C to copy it."}
    return node("copy", id=label, label=label, text=address, **done)


class LinkForm:
    """Asks once where links open. A subclass says what such a place is."""

    label: str
    placeholder: str
    help: str
    keyword: str  # of `sharing.link`

    def __init__(self, choices: Choices) -> None:
        self._choices, self._link = choices, ""
        self._typed: str | None = None

    def _find(self) -> Any:
        raise NotImplementedError

    def _parse(self, typed: str) -> Any:
        raise NotImplementedError

    def _remember(self, typed: str | None) -> None:
        raise NotImplementedError

    @cached_property
    def _known(self) -> Any:
        return self._find()  # which may ask git, so it waits until the form is seen

    @property
    def _known_address(self) -> str:
        return str(getattr(self._known, "url", self._known or ""))

    @property
    def _address(self) -> str:
        return self._typed if self._typed is not None else self._known_address

    def _type(self, typed: str) -> None:
        self._typed = typed
        if not typed.strip():
            with suppress(OSError):
                self._remember(None)

    def _pack(self, game: GameToSend) -> str:
        if not (typed := self._address.strip()):
            raise ValueError(f"First say which {self.keyword} the link runs on.")
        home, choices = {self.keyword: self._known if typed == self._known_address else typed}, self._choices
        return sharing.link(
            game.battle,
            game.side,
            hidden=choices.hidden,
            start=game.start,
            house_rules=choices.house_rules,
            **home,
        )

    def _copy(self) -> None:
        self._link = self._pack(self._choices.ready())
        if self._typed is not None:
            self._known, typed, self._typed = self._parse(self._typed), self._typed, None  # no password
            with suppress(ValueError, OSError):  # the link works even if this cannot be remembered
                self._remember(typed)
        request("copy", control="Player link")

    def _current(self, game: GameToSend) -> str:
        """The link that was made, unless the battle or a choice has changed since."""
        with suppress(ValueError):
            if self._link and self._link == self._pack(game):
                return self._link
        self._link = ""
        return ""

    def form(self, game: GameToSend, why: str | None) -> Node:
        link = self._current(game)
        return column(
            entry(self.label, self._address, self._type, enter=self._copy, placeholder=self.placeholder),
            self._known is None and text(f"{self.help} You are asked only once.", "aside under"),
            row(button("Copy player link", self._copy, "primary", why=why), why and text(why, "aside")),
            link and copyable("Player link", link),
            notices(),
        )


class SiteLinkForm(LinkForm):
    label, keyword, placeholder = "Your site", "site", "The address of its home page"
    help = "Paste the address of a voidnb site that has been published. The “Share it” lesson says how."

    def _find(self) -> str | None:
        return sharing.known_site()

    def _parse(self, typed: str) -> str:
        return site_address(typed)

    def _remember(self, typed: str | None) -> None:
        sharing.remember_site(typed)


class BinderLinkForm(LinkForm):
    label, keyword, placeholder = "Runs on", "repository", "A repository that has voidnb"
    help = (
        "Binder runs a public repository that has voidnb, and takes some minutes to start. Paste the address "
        "of the one that you got voidnb from, or of a folder that you have made here and uploaded."
    )

    def _find(self) -> Repository | None:
        return sharing.known_repository()

    def _parse(self, typed: str) -> Repository:
        return Repository.parse(typed)

    def _remember(self, typed: str | None) -> None:
        sharing.remember_repository(typed)
