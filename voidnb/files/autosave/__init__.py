"""Keeping a battle safe as it is played, and bringing it back."""

from .recording import Autosave, autosave
from .recovery import Kept, autosaves, offers, resume
from .store import folder, is_shared

__all__ = ["Autosave", "Kept", "autosave", "autosaves", "folder", "is_shared", "offers", "resume"]
