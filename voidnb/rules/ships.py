"""Ships as a GM writes them down: hulls, weapons, officers and attack craft."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from frozendict import frozendict
from msgspec import Struct
from msgspec.structs import force_setattr

from voidnb.display import BUNDLES

from . import limits
from .errors import plain
from .fields import Checked
from .geometry import ARCS
from .kinds import Bonus, Flag, Heading, Keyed, Kind, Many, Name, Nested, OneOf, Real, Text, Whole

Power = Literal["half", "full"]
POWER = OneOf(("half", "full"), frozendict(slowahead="half", fullspeedahead="full"))
ROLES = ("gunnery", "boarding", "sensors", "tech", "piloting", "navigation", "leadership")
SYSTEMS = ("auger array", "hangar bay")
HANGARS = {"small": 2, "medium": 4, "large": 6, "huge": 10}


class Hull(Struct, frozen=True):
    half_change: int
    full_change: int
    largest_turn: int
    # What a side assumes of an enemy that it has not scanned. No rule reads these.
    usual_speed: int
    usual_max_wounds: int


HULLS = {
    "transport": Hull(2, 4, 90, 4, 16),
    "raider": Hull(2, 4, 90, 9, 11),
    "frigate": Hull(2, 4, 90, 8, 14),
    "light cruiser": Hull(2, 4, 90, 7, 20),
    "cruiser": Hull(1, 2, 45, 5, 26),
    "battlecruiser": Hull(1, 2, 45, 5, 30),
    "grand cruiser": Hull(1, 2, 45, 4, 34),
    "battleship": Hull(1, 2, 45, 4, 42),
}


class Ranges(Kind, frozen=True):
    def read(self, value: object) -> tuple[float, float, float]:
        bands = re.split(r"[/,;\s]+|(?<=[0-9])[-–]", value.strip()) if isinstance(value, str) else value
        if isinstance(bands, Iterable) and not isinstance(bands, Mapping) and len(bands := list(bands)) == 3:
            short, medium, long = map(Real(0, limits.DISTANCE).read, bands)
            if short <= medium <= long:
                return short, medium, long
        raise ValueError(f"cannot be {value!r:.80}. Give short, medium and long range in that order: 4/8/12.")


class OwnValue(Text, frozen=True):
    def read(self, value: object) -> Any:
        if isinstance(value, bool):
            return value
        if isinstance(value, int | float):
            number = Real(-1e15, 1e15).read(value)
            return int(number) if number.is_integer() else number
        return super().read(value)


Coordinate = Annotated[float, Real(-limits.DISTANCE, limits.DISTANCE)]
Skill = Annotated[int | None, Whole(0, 200, help="The d100 skill for helm tests")]
Pools = Annotated[
    Mapping[str, int], Keyed(OneOf(ROLES), Whole(1, limits.POOL), help="Dice for particular roles")
]


class Weapon(Checked, frozen=True, cache_hash=True):
    """A weapon. `range` is short, medium and long, in km. With no `arcs` it fires all round."""

    name: Annotated[str, Name()]
    damage: Annotated[int | None, Whole(0, limits.STATISTIC, help="Base damage")] = None
    ed: Annotated[int, Whole(0, limits.POOL, help="Extra Damage dice")] = 0
    range: Annotated[tuple[float, float, float] | None, Ranges(help="Short/medium/long, in km")] = None
    arcs: Annotated[
        Sequence[str],
        Many(OneOf(tuple(ARCS), frozendict(prow="fore", bow="fore", stern="aft")), help="None: all round"),
    ] = ()
    ap: Annotated[int, Whole(-limits.STATISTIC, limits.STATISTIC, help="Lowers Resilience")] = 0
    battery: Annotated[Literal["main", "secondary"], OneOf(("main", "secondary"))] = "main"
    point_defence: Annotated[int, Whole(0, 20, help="Point Defence rating")] = 0
    ordnance: Annotated[bool, Flag(help="A torpedo or missile, which a screen can stop")] = False
    concealed: Annotated[bool, Flag(help="A plain Deep Scan misses it")] = False

    def settle(self) -> None:
        force_setattr(self, "ap", abs(self.ap))  # tables write it with either sign (D8)
        force_setattr(self, "arcs", tuple(dict.fromkeys(self.arcs)))


class Officer(Checked, frozen=True, cache_hash=True):
    """A named member of the crew, who brings a Combat Action and their own dice (D7, T2)."""

    name: Annotated[str, Name()]
    pilot: Skill = None
    pools: Pools = frozendict()
    wrath: Annotated[int | None, Whole(0, limits.POINTS, help="Their own, in place of their side's")] = None
    fate: Annotated[int | None, Whole(0, limits.POINTS, help="Their own, in place of their side's")] = None


class Officers(Many, frozen=True):
    """Officers, where a bare name stands for one with no dice of their own."""

    def read(self, value: object) -> tuple[Any, ...]:
        if isinstance(value, str):
            value = Many(Name()).read(value)
        if isinstance(value, list | tuple):
            value = [Officer(item) if isinstance(item, str) else item for item in value]
        return super().read(value)


class Profile(Struct, omit_defaults=True, gc=False):
    """The fields that a `Ship` shares with a unit on the map."""

    name: Annotated[str, Name()]
    hull: Annotated[str, OneOf(tuple(HULLS))]
    speed: Annotated[int, Whole(0, limits.SPEED, help="VU per Turn at full power; 0 makes a station")]
    side: Annotated[str, Name(of="side", help="With none, the ship is its own side")] = None  # type: ignore[assignment]
    manoeuvrability: Annotated[int, Whole(-200, 200, help="Added to every helm test")] = 0
    pilot: Skill = None
    defence: Annotated[int | None, Whole(0, limits.POOL, help="The DN to hit it")] = None
    resilience: Annotated[int | None, Whole(0, limits.STATISTIC, help="Damage above it wounds")] = None
    max_wounds: Annotated[int | None, Whole(1, limits.STATISTIC)] = None
    crew: Annotated[int | None, Whole(1, limits.POOL, help="Dice for any role without a pool")] = None
    pools: Pools = frozendict()
    weapons: Annotated[Sequence[Weapon], Many(Nested(Weapon))] = ()
    x: Coordinate = 0
    y: Coordinate = 0
    heading: Annotated[float, Heading(-3600, 3600, help="Degrees clockwise from north")] = 0
    velocity: Annotated[int, Whole(0, limits.SPEED, help="With none, its Speed")] = None  # type: ignore[assignment]
    power: Annotated[Power, POWER] = "full"
    wounds: Annotated[int, Whole(0, limits.DISTANCE)] = 0
    hangar: Annotated[str | None, OneOf(tuple(HANGARS))] = None
    squadrons: Annotated[int, Whole(0, 10, help="Aboard now; with none, a full hangar")] = None  # type: ignore[assignment]
    probes: Annotated[int, Whole(0, limits.LIST)] = 2
    traits: Annotated[Sequence[str], Many(Name(), help="Archeotech Drive has a rule")] = ()
    scan_range: Annotated[float, Real(0, limits.DISTANCE, help="In km")] = 6
    officers: Annotated[Sequence[Officer], Officers(Nested(Officer))] = ()
    combat_actions: Annotated[int | None, Whole(0, limits.LIST, help="With none, one an officer")] = None
    hidden: Annotated[bool, Flag(help="Other sides cannot see it yet")] = False
    shields: Annotated[str, OneOf(("working", "damaged", "inoperable"))] = "working"
    damaged: Annotated[Sequence[str], Many(OneOf(SYSTEMS), help="Systems out of action")] = ()
    values: Annotated[
        Mapping[str, Any], Keyed(Name(), OwnValue(), help="Your own values, such as Morale")
    ] = frozendict()
    notes: Annotated[str, Text(help="For the GM's eyes only")] = ""
    detection: Annotated[int | None, Whole(-200, 200, help="Its tens add to a rolled Turn order")] = None

    @property
    def capacity(self) -> int:
        return HANGARS[self.hangar] if self.hangar else 0

    def has_trait(self, trait: str) -> bool:
        return any(plain(own).startswith(plain(trait)) for own in self.traits)


class Ship(Profile, Checked, frozen=True):  # type: ignore[misc]
    """A ship, ready to join a battle. Only `name`, `hull` and `speed` are required (T9)."""

    silent: Annotated[int, Bonus(0, limits.POOL, help="Its Silent Running bonus")] = 0

    def settle(self) -> None:
        for field, value in self._implied().items():
            if getattr(self, field) is None:
                force_setattr(self, field, value)
        if self.squadrons > self.capacity:
            raise ValueError(
                f"Ship {self.name!r}: squadrons cannot be {self.squadrons}, as its hangar holds "
                f"{self.capacity}. Give it a larger hangar, or fewer squadrons."
            )
        for what, named in ("weapons", self.weapons), ("officers", self.officers):
            names = [each.name for each in named]
            if twins := [name for name in names if names.count(name) > 1]:
                raise ValueError(f"Ship {self.name!r} has two {what} named {twins[0]!r}. Rename one.")

    def _implied(self) -> dict[str, Any]:
        return {"side": self.name, "velocity": self.speed, "squadrons": self.capacity}

    def given(self) -> dict[str, Any]:
        implied = self._implied()
        return {name: value for name, value in super().given().items() if implied.get(name, ...) != value}

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return BUNDLES["ship"](self)


class Craft(Checked, frozen=True, cache_hash=True):
    """The statistics of one kind of squadron, or of a probe, whose `pool` adds to its ship's (A4, A8)."""

    speed: Annotated[int, Whole(0, limits.SPEED)]
    pool: Annotated[int, Whole(0, limits.POOL)]
    defence: Annotated[int, Whole(0, limits.POOL)]
    resilience: Annotated[int, Whole(0, limits.STATISTIC)]
    max_wounds: Annotated[int, Whole(1, limits.STATISTIC)]
    weapon: Annotated[Weapon | None, Nested(Weapon)] = None


STOCK_CRAFT = frozendict(
    interceptors=Craft(12, 7, 4, 6, 3, Weapon("Lascannon", 8, 2, (1, 2, 2))),
    bombers=Craft(9, 6, 3, 7, 4, Weapon("Plasma bombs", 13, 3, (1, 2, 2))),
    probe=Craft(10, 2, 4, 4, 1),
)
