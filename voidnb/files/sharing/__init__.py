"""Sharing a scenario with players who install nothing: as a link, or as a folder for Binder to build."""

from .folders import PLAY_PAGE, folder, page_notebook
from .links import link, unpack
from .repository import known_repository, notebook_link, remember_repository
from .secrets import HIDDEN_CHOICES, WHAT_PLAYERS_GET, for_players
from .sites import known_site, remember_site

__all__ = [
    "HIDDEN_CHOICES",
    "PLAY_PAGE",
    "WHAT_PLAYERS_GET",
    "folder",
    "for_players",
    "known_repository",
    "known_site",
    "link",
    "notebook_link",
    "page_notebook",
    "remember_repository",
    "remember_site",
    "unpack",
]
