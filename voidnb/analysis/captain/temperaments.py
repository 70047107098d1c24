"""How a shipped captain weighs harm done against harm taken."""

from msgspec import Struct


class Temperament(Struct, frozen=True, cache_hash=True):
    name: str
    label: str
    description: str
    caution: float  # what a Wound taken costs, in Wounds dealt
    boldness: float  # how it rates a Ram or a boarding against its guns
    band: int  # the range band that it likes: 0 short, 1 medium, 2 long
    jumps_at: float | None = None  # the share of its Max Wounds at which it makes for the warp
    runs: bool = False


TEMPERAMENTS = {
    each.name: each
    for each in (
        Temperament("steady", "Steady", "Takes the best shot, and fights to the end.", 0.8, 0.9, 0),
        Temperament("brawler", "Close and brawl", "Closes in, and likes to ram and board.", 0.1, 1.8, 0),
        Temperament(
            "sniper", "Keep the range", "Shoots from afar, and jumps out when crippled.", 1.5, 0.4, 1, 0.9
        ),
        Temperament("flee", "Flee", "Runs, and jumps to the warp as soon as it can.", 2, 0, 2, 0, True),
    )
}
DEFAULT = "steady"
