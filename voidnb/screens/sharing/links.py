"""Sending a game as a link, which opens on the GM's site or on Binder."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from voidnb.files import sharing
from voidnb.files.sharing.repository import Repository
from voidnb.files.sharing.sites import site_address
from voidnb.screens.base import Node, button, column, entry, notices, request, row, text
from voidnb.screens.base.nodes import node

from .choices import Choices


def copyable(label: str, address: str) -> Node:
    done = {"copied": f"Copied {len(address):,} characters.", "failure": "Now press Ctrl+C to copy it."}
    return node("copy", id=label, label=label, text=address, **done)


class Home(NamedTuple):
    """A kind of place that links open on."""

    keyword: str  # of `sharing.link`
    label: str
    placeholder: str
    help: str
    find: Callable[[], object]
    parse: Callable[[str], object]
    remember: Callable[[str | None], None]


SITE = Home(
    "site",
    "Your site",
    "The address of its home page",
    "Paste the address of a voidnb site that has been published. The “Share it” lesson says how.",
    sharing.known_site,
    site_address,
    sharing.remember_site,
)
BINDER = Home(
    "repository",
    "Runs on",
    "A repository that has voidnb",
    "Binder runs a public repository that has voidnb, and takes some minutes to start. Paste the address "
    "of the one that you got voidnb from, or of a folder that you have made here and uploaded.",
    sharing.known_repository,
    Repository.parse,
    sharing.remember_repository,
)


class LinkForm:
    """Asks once where links open."""

    def __init__(self, home: Home, choices: Choices) -> None:
        self._home, self._choices, self._link = home, choices, ""
        self._typed: str | None = None

    @cached_property
    def _known(self) -> Any:
        return self._home.find()  # which may ask git, so it waits until the form is seen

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
                self._home.remember(None)

    def _pack(self) -> str:
        shared, keyword = self._choices.shared(), self._home.keyword
        if not (typed := self._address.strip()):
            raise ValueError(f"First say which {keyword} the link runs on.")
        return sharing.link(shared, **{keyword: self._known if typed == self._known_address else typed})

    def _copy(self) -> None:
        self._link = self._pack()
        if self._typed is not None:
            typed = self._typed
            self._known, self._typed = self._home.parse(typed), None  # which drops any password
            with suppress(ValueError, OSError):  # the link works even if this cannot be remembered
                self._home.remember(typed)
        request("copy", control="Player link")

    def _current(self) -> str:
        """The link that was made, unless the battle or a choice has changed since."""
        with suppress(ValueError):
            if self._link and self._link == self._pack():
                return self._link
        self._link = ""
        return ""

    def form(self, why: str | None) -> Node:
        link, home = self._current(), self._home
        return column(
            entry(home.label, self._address, self._type, enter=self._copy, placeholder=home.placeholder),
            self._known is None and text(f"{home.help} You are asked only once.", "aside under"),
            row(button("Copy player link", self._copy, "primary", why=why), why and text(why, "aside")),
            link and copyable("Player link", link),
            notices(),
        )
