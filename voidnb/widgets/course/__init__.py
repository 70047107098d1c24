"""What the lessons use: the story's ships, pictures, live rollers, challenges, drill and reference."""

from . import aims
from .challenge_box import challenge
from .check_ride import FirstFlight as first_flight
from .drill_box import Drill as drill
from .finale import harrow_gate
from .live_roller import Roller as roller
from .puzzles import Aim
from .reference import QuickReference as quick_reference
from .stills import chance, picture
from .story import GUTRIPPA, HULK, IRON_MAW, MARGIN, OFFICERS, REFITTED, RUST_MOTHER, SKAB, VOW
from .weighing import weigh

__all__ = [
    "GUTRIPPA",
    "HULK",
    "IRON_MAW",
    "MARGIN",
    "OFFICERS",
    "REFITTED",
    "RUST_MOTHER",
    "SKAB",
    "VOW",
    "Aim",
    "aims",
    "challenge",
    "chance",
    "drill",
    "first_flight",
    "harrow_gate",
    "picture",
    "quick_reference",
    "roller",
    "weigh",
]
