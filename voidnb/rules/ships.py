"""Ships as a GM writes them down: hulls, weapons, officers and attack craft."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from frozendict import frozendict
from msgspec import Struct
from msgspec.structs import force_setattr

from voidnb.display import BUNDLES

from . import limits
from .errors import plain
from .fields import Checked, Field, fields_of
from .game import GAMES, SHIP_FIELDS, SHIP_MARKS, TWELVE_ACTIONS, WEAPON_MARKS, Game
from .geometry import ARCS
from .kinds import Bonus, Flag, Heading, Keyed, Kind, Many, Name, Nested, OneOf, Rating, Real, Text, Whole

Power = Literal["half", "full"]
POWER = OneOf(("half", "full"), frozendict(slowahead="half", fullspeedahead="full"))
ROLES = ("gunnery", "boarding", "sensors", "tech", "piloting", "navigation", "leadership")
SYSTEMS = ("auger array", "hangar bay")
HANGARS = {"small": 2, "medium": 4, "large": 6, "huge": 10}
MOUNTS = {  # R2
    "prow": ("fore",),
    "dorsal": ("fore", "port", "starboard"),
    "port": ("port",),
    "starboard": ("starboard",),
    "keel": (),
}
SMALL_HULLS = ("transport", "raider", "frigate")  # on any other, a prow weapon fires to the sides too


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


class Weapon(Checked, frozen=True, cache_hash=True, dict=True):
    """A weapon. `range` is short, medium and long, in km. With no `arcs` it fires all round.

    One of Rogue Trader's has a `kind`, dice for its `damage`, one `range` in VU, and a `mount` (R2).
    """

    name: Annotated[str, Name()]
    damage: Annotated[int | str | None, Whole(0, limits.STATISTIC, help="Base damage")] = None
    ed: Annotated[int, Whole(0, limits.POOL, help="Extra Damage dice")] = 0
    range: Annotated[tuple[float, float, float] | float | None, Ranges(help="Short/medium/long, in km")] = (
        None
    )
    arcs: Annotated[
        Sequence[str],
        Many(OneOf(tuple(ARCS), frozendict(prow="fore", bow="fore", stern="aft")), help="None: all round"),
    ] = ()
    ap: Annotated[int, Whole(-limits.STATISTIC, limits.STATISTIC, help="Lowers Resilience")] = 0
    battery: Annotated[Literal["main", "secondary"], OneOf(("main", "secondary"))] = "main"
    point_defence: Annotated[int, Whole(0, 20, help="Point Defence rating")] = 0
    ordnance: Annotated[bool, Flag(help="A torpedo or missile, which a screen can stop")] = False
    concealed: Annotated[bool, Flag(help="A plain Deep Scan misses it")] = False
    kind: Annotated[
        Literal["macrobattery", "lance"] | None,
        OneOf(("macrobattery", "lance"), frozendict(macrobatteries="macrobattery", macro="macrobattery")),
    ] = None
    strength: Annotated[int, Whole(1, 20, help="The most hits that it can score")] = 1
    crit: Annotated[int | None, Whole(1, 20, help="The Degrees that make a critical hit")] = None
    mount: Annotated[str | None, OneOf(tuple(MOUNTS), help="With none, it fires all round")] = None

    @classmethod
    @cache
    def fields_in(cls, game: str) -> dict[str, Field]:
        return GAMES[game].weapon_fields(fields_of(cls))

    @classmethod
    def fields_for(cls, given: Collection[str]) -> dict[str, Field]:
        return cls.fields_in(next((WEAPON_MARKS[n] for n in given if n in WEAPON_MARKS), TWELVE_ACTIONS))

    def __post_init__(self) -> None:
        has_dice = isinstance(self.damage, str) and re.match(r"(?i)\s*[0-9]*d[0-9]", self.damage)
        if self.kind is None and (has_dice or self.mount or self.crit or self.strength != 1):
            title = GAMES[WEAPON_MARKS["kind"]].title
            raise ValueError(f"{self._who()} is {title}'s, so give its kind: macrobattery or lance.")
        self._read(fields_of(type(self)) if self.kind is None else self.fields_in(WEAPON_MARKS["kind"]))

    @cached_property
    def game(self) -> Game:
        return GAMES[WEAPON_MARKS["kind"] if self.kind else TWELVE_ACTIONS]

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in super().given().items() if name != "arcs" or not self.mount}

    def on(self, hull: str) -> "Weapon":
        """With the arcs that its mount has on a hull."""
        if self.mount != "prow":
            return self
        arcs = MOUNTS["prow" if hull in SMALL_HULLS else "dorsal"]
        return self if arcs == self.arcs else self.but(arcs=arcs)

    def settle(self) -> None:
        if self.kind and (self.ed or self.ap or self.point_defence or self.battery != "main"):
            raise ValueError(f"{self._who()} is a {self.kind}, so it has no ED, AP or Point Defence.")
        if self.mount and not (self.mount == "prow" and self.arcs == MOUNTS["dorsal"]):
            if self.arcs not in ((), MOUNTS[self.mount]):
                raise ValueError(f"{self._who()} has both a mount and arcs. Keep one.")
            force_setattr(self, "arcs", MOUNTS[self.mount])
        force_setattr(self, "ap", abs(self.ap))  # tables write it with either sign (D8)
        if len(self.arcs) > 1:
            force_setattr(self, "arcs", tuple(dict.fromkeys(self.arcs)))


class Officer(Checked, frozen=True, cache_hash=True):
    """A named member of the crew, who brings a Combat Action and their own dice (D7, T2)."""

    name: Annotated[str, Name()]
    pilot: Skill = None
    pools: Pools = frozendict()
    wrath: Annotated[int | None, Whole(0, limits.POINTS, help="Their own, in place of their side's")] = None
    fate: Annotated[int | None, Whole(0, limits.POINTS, help="Their own, in place of their side's")] = None
    skills: Annotated[
        Mapping[str, int], Keyed(Name(), Rating(0, 200), help="d100 skills by name, such as ballistic: 48")
    ] = frozendict()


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
    detection: Annotated[int | None, Rating(-200, 200, help="Its tens add to a rolled Turn order")] = None
    armour: Annotated[int | None, Rating(0, limits.STATISTIC, help="Taken off each salvo")] = None
    void_shields: Annotated[int, Rating(0, 20, help="Each stops one hit from each attacker")] = 0
    hull_integrity: Annotated[int | None, Rating(0, limits.STATISTIC, help="What it has now")] = None
    max_hull_integrity: Annotated[int | None, Rating(0, limits.STATISTIC, help="If it is damaged")] = None
    crew_rating: Annotated[int | None, Rating(0, 200, help="For any test that has no skill of its own")] = (
        None
    )
    crew_population: Annotated[int | None, Rating(0, 200, help="With none, 100")] = None
    morale: Annotated[int | None, Rating(0, 200, help="With none, 100")] = None

    @property
    def game(self) -> Game:
        """The game whose statistics it has."""
        for mark in SHIP_MARKS:
            if getattr(self, mark) is not None:
                return GAMES[SHIP_MARKS[mark]]
        return GAMES[TWELVE_ACTIONS]

    @property
    def capacity(self) -> int:
        return HANGARS[self.hangar] if self.hangar else 0

    def has_trait(self, trait: str) -> bool:
        return any(plain(own).startswith(plain(trait)) for own in self.traits)


class Ship(Profile, Checked, frozen=True):  # type: ignore[misc]
    """A ship, ready to join a battle. Only `name`, `hull` and `speed` are required (T9)."""

    silent: Annotated[int, Bonus(0, limits.POOL, help="Its Silent Running bonus")] = 0

    def settle(self) -> None:
        if self.hull_integrity is None:
            force_setattr(self, "hull_integrity", self.max_hull_integrity)
        for field, value in self._implied().items():
            if getattr(self, field) is None:
                force_setattr(self, field, value)
        if self.morale is not None and self.game is not (owner := GAMES[SHIP_FIELDS["morale"]]):
            raise ValueError(
                f"Ship {self.name!r} has a morale, but none of {owner.title}'s other statistics. Give it a "
                "hull_integrity. To keep a value of your own, give values={'Morale': ...}."
            )
        if (self.hull_integrity or 0) > (self.max_hull_integrity or 0):
            force_setattr(self, "max_hull_integrity", self.hull_integrity)
        force_setattr(self, "weapons", tuple([weapon.on(self.hull) for weapon in self.weapons]))
        if self.squadrons > self.capacity:
            raise ValueError(
                f"Ship {self.name!r}: squadrons cannot be {self.squadrons}, as its hangar holds "
                f"{self.capacity}. Give it a larger hangar, or fewer squadrons."
            )
        for what, named in ("weapons", self.weapons), ("officers", self.officers):
            if len(named) > 1 and len(set(names := [each.name for each in named])) < len(names):
                twin = next(name for name in names if names.count(name) > 1)
                raise ValueError(f"Ship {self.name!r} has two {what} named {twin!r}. Rename one.")

    def _implied(self) -> dict[str, Any]:
        shared = {"side": self.name, "velocity": self.speed, "squadrons": self.capacity}
        return shared | self.game.implied(self)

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
