"""What the lessons use: the story's ships, pictures, live rollers, challenges, drill and reference."""

from voidnb.course.choice_table import weigh
from voidnb.course.scoring import (
    Aim,
    clear_shot,
    damage_to,
    escape_of,
    finding,
    harm_to,
    hiding,
    kill_of,
    loss_of,
)
from voidnb.course.story.battles import ambush, bombing_raid, harrow_gate, sprung_ambush
from voidnb.course.story.ships import (
    GUTRIPPA,
    HULK,
    IRON_MAW,
    MARGIN,
    OFFICERS,
    OLD_SHEET,
    REFITTED,
    RUST_MOTHER,
    SKAB,
    VOW,
)
from voidnb.course.story.traders import REAVERS_DAMAGE, reaver

from .exercises import card, challenge, drill, first_flight, picture, puzzles, quick_reference, roller
from .files import keep

__all__ = [
    "GUTRIPPA",
    "HULK",
    "IRON_MAW",
    "MARGIN",
    "OFFICERS",
    "OLD_SHEET",
    "REAVERS_DAMAGE",
    "REFITTED",
    "RUST_MOTHER",
    "SKAB",
    "VOW",
    "Aim",
    "ambush",
    "bombing_raid",
    "card",
    "challenge",
    "clear_shot",
    "damage_to",
    "drill",
    "escape_of",
    "finding",
    "first_flight",
    "harm_to",
    "harrow_gate",
    "hiding",
    "keep",
    "kill_of",
    "loss_of",
    "picture",
    "puzzles",
    "quick_reference",
    "reaver",
    "roller",
    "sprung_ambush",
    "weigh",
]
