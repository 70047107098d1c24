"""Keeping a battle safe as it is played, and bringing it back."""

from .recording import Autosave, autosave, put_on_screen, running_for
from .recovery import Kept, autosaves, offers, resume
from .store import folder, is_shared, screen_marks

__all__ = [
    "Autosave",
    "Kept",
    "autosave",
    "autosaves",
    "folder",
    "is_shared",
    "offers",
    "put_on_screen",
    "resume",
    "running_for",
    "screen_marks",
]
