"""What happened, as data. Rules record these; the log, the map and the simulator's report read them."""

from typing import Literal

from msgspec import Struct

from voidnb.dice.live import Roll

from .effects import Effect
from .geometry import Course

OPEN_ROLL = "K2"  # the clause of a roll that the GM makes for all to see


class Moved(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    unit: str
    course: Course
    how: Literal["helm", "coast", "straight", "onward"] = "helm"
    early: float = 0  # how much sooner than its end a helm test let it turn


class Attacked(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """One blow from `unit` on `target`. In a recoil, `unit` is the ship that was rammed."""

    unit: str
    target: str
    how: Literal["fire", "ram", "recoil", "board"]
    weapon: str
    line: tuple[float, float, float, float]  # from x, y to x, y
    hit: bool
    wounds: int
    base: int | None = None  # damage before Extra Damage dice
    resilience: int = 0  # after shields and AP
    harm: str = ""  # what `wounds` counts, in a game that has none


class Swept(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """The circle that a Sweep covered, in VU."""

    unit: str
    x: float
    y: float
    radius: float


class Acted(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """One use of a scenario's own action, which only its own side is told of. What it did follows."""

    unit: str
    action: str
    target: str  # "" if it was not aimed at another
    passed: bool


class Note(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """Anything else. `$unit`, `$other`, `$effect` and `$1`, `$2`... in `words` are filled in for the log.

    `audience` is the unit's own side, everyone who can see it, or the GM alone.
    """

    unit: str
    clause: str
    words: str
    facts: tuple[str | int | float, ...] = ()
    audience: Literal["own", "all", "gm"] = "own"
    other: str = ""
    effect: Effect | None = None


Event = Roll | Moved | Attacked | Swept | Acted | Note
