"""What the lessons use: the story's ships, pictures, live rollers, challenges, drill and reference."""

from .challenge_box import challenge
from .drill_box import Drill as drill
from .live_roller import Roller as roller
from .reference import QuickReference as quick_reference
from .stills import chance, picture
from .story import GUTRIPPA, IRON_MAW, MARGIN, OFFICERS, REFITTED, RUST_MOTHER, SKAB, VOW

__all__ = [
    "GUTRIPPA",
    "IRON_MAW",
    "MARGIN",
    "OFFICERS",
    "REFITTED",
    "RUST_MOTHER",
    "SKAB",
    "VOW",
    "challenge",
    "chance",
    "drill",
    "picture",
    "quick_reference",
    "roller",
]
