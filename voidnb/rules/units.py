"""A ship, squadron or probe on the map, with everything that the rules track about it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from voidnb.dice.questions import Term

from .errors import IllegalOrder, remedy
from .fields import fields_of
from .ships import Officer, Profile, Ship, Weapon


class Scan(Struct, frozen=True, omit_defaults=True):
    """What one side has learnt of a ship, as it was when scanned (A3)."""

    side: str
    round: int
    speed: int
    wounds: int
    weapons: tuple[Weapon, ...]
    assist: int = 0  # dice for the side's next attack on it in that Round
    learnt: tuple[str, ...] = ()  # which of the further facts follow
    max_wounds: int | None = None
    traits: tuple[str, ...] = ()
    hangar: str | None = None
    squadrons: int = 0
    shields: str = "working"
    damaged: tuple[str, ...] = ()


class Lapsed(Struct, frozen=True, array_like=True, gc=False):
    """What the start of a ship's Turn cleared, kept until it acts in case the GM picks another ship (T1)."""

    last_round: int
    reflexive: bool
    evading: int
    hardened: int
    screen: int
    fired: tuple[str, ...]
    forfeits: bool
    shields_just_damaged: bool


class Unit(Profile, omit_defaults=True, gc=False):
    """Only a `Scene` changes units, and only its own copies. Every field's value is immutable."""

    kind: Literal["ship", "squadron", "probe"] = "ship"
    mother: str = ""  # the ship that launched it
    destroyed: bool = False
    escaped: bool = False
    arrived: bool = False  # it has reached its side's goal
    probes_launched: int = 0

    # What is left of its Turn (T2, T3). For a squadron or probe, `movement` means that it can be directed.
    last_round: int = 0  # the latest Round in which its Turn started
    movement: bool = False
    combat: int = 0
    simple: bool = False
    reflexive: bool = True
    lapsed: Lapsed | None = None

    # What it has done since its Turn started.
    done: tuple[str, ...] = ()  # the actions that Combat Actions paid for
    fired: tuple[str, ...] = ()
    officers_acted: tuple[str, ...] = ()
    directing: bool = False  # its Simple Action went to its squadrons
    moved: bool = False
    burning: bool = False  # it used full power or boosted
    strained: bool = False  # by Come to New Heading
    held: bool = False  # this Turn's Movement was forfeited

    # What lasts until its next Turn.
    under_way: bool = False  # its last Turn was spent moving, at full power
    evading: int = 0
    hardened: int = 0
    screen: int = 0
    forfeits: bool = False
    shields_just_damaged: bool = False

    # Who knows what (B3, B4).
    seen_by: tuple[str, ...] = ()  # the sides that have found it, while it is hidden from some
    lurking: bool = False  # its own side still believes it hidden
    scans: tuple[Scan, ...] = ()
    unknown: tuple[str, ...] = ()  # in a side's view, the fields that hold only a guess

    @property
    def in_play(self) -> bool:
        return not (self.destroyed or self.escaped)

    @property
    def combat_allowance(self) -> int:
        return (len(self.officers) or 1) if self.combat_actions is None else self.combat_actions

    def visible_to(self, side: str) -> bool:
        return not self.hidden or side == self.side or side in self.seen_by

    def scan_by(self, side: str) -> Scan | None:
        for scan in self.scans:
            if scan.side == side:
                return scan
        return None

    def as_ship(self) -> Ship:
        return Ship(**{name: getattr(self, name) for name in fields_of(Ship)})

    def weapon(self, name: str) -> Weapon:
        for weapon in self.weapons:
            if weapon.name == name:
                return weapon
        known = [weapon.name for weapon in self.weapons]
        raise IllegalOrder(f"{self.name} has no weapon named {name!r}. {remedy(name, known)}")

    def officer(self, name: str) -> Officer:
        for officer in self.officers:
            if officer.name == name:
                return officer
        known = [officer.name for officer in self.officers]
        raise IllegalOrder(f"{self.name} has no officer named {name!r}. {remedy(name, known)}")

    def has_pool(self, role: str) -> bool:
        return bool(self.crew or role in self.pools or any(role in each.pools for each in self.officers))

    def pool(self, role: str, officer: str | None = None) -> Term:
        """The dice for a role: the officer's, else the ship's, else its crew's (D7)."""
        if officer and (dice := self.officer(officer).pools.get(role)):
            return f"{officer}'s {role}", dice, "D7"
        if dice := self.pools.get(role):
            return role, dice, "D7"
        if self.crew is None:
            raise IllegalOrder(
                f"{self.name} has no crew and no {role} pool (T9). Give it one, or name an officer who has."
            )
        return "crew", self.crew, "D7"

    def statistic(self, name: str) -> int:
        """A statistic that an order cannot do without (T9)."""
        value: int | None = getattr(self, name)
        if value is None:
            raise IllegalOrder(f"{self.name} has no {name}, which this order needs (T9). Give it one.")
        return value


copy_of: Callable[[Unit], Unit] = Unit.__copy__  # type: ignore[attr-defined]  # copy.copy is slower


def enlist(ship: Ship) -> Unit:
    """A ship as it enters a battle (T8)."""
    unit = Unit(**{name: getattr(ship, name) for name in fields_of(Ship)})
    unit.lurking = unit.hidden
    unit.under_way = unit.velocity > 0 and unit.power == "full"
    return unit
