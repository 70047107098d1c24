"""Voilà's pages, which show a screen with no notebook in sight. Players' links open these."""

import os
from pathlib import Path
from urllib.parse import parse_qs

from voidnb.files import sharing
from voidnb.files.saves import load
from voidnb.hosts.notebook import ScreenWidget
from voidnb.screens.base import Screen
from voidnb.screens.pages import Page, against_the_computer
from voidnb.screens.pages.gm_page import GmPage


def play(path: str, side: str) -> ScreenWidget[Page]:
    """A scenario file, to play as one side against the computer."""
    return ScreenWidget(Page(lambda: against_the_computer(load(path), side)))


def play_link() -> ScreenWidget[Page]:
    """The scenario in the player link that opened this page."""

    def build() -> Screen:
        # The query also holds the server's token, so no message may quote it.
        packed = parse_qs(os.environ.get("QUERY_STRING", "")).get("battle")
        if not packed:
            raise ValueError("This page opens a player link, and was opened without one. Ask your GM for it.")
        return against_the_computer(*sharing.unpack(packed[0]))

    return ScreenWidget(Page(build))


def run(path: str) -> ScreenWidget[Page]:
    """A file's bridge, for its GM."""
    os.chdir(Path(path).parent)
    return ScreenWidget(GmPage(Path(path)))
