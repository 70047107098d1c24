"""What follows a battle: its debrief, and the next encounter."""

from .debrief import Debriefing
from .next_encounter import NextEncounter

__all__ = ["Debriefing", "NextEncounter"]
