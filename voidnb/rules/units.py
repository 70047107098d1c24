"""A ship, squadron or probe on the map, with everything that the rules track about it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from voidnb.dice.questions import Term

from . import limits
from .effects import GUARDS, STOCK_EFFECTS, Effect, Effects, Ending, in_order, stock_effect
from .errors import IllegalOrder, remedy
from .fields import fields_of
from .rulings import Rulings
from .ships import Officer, Profile, Ship, Weapon


class Scan(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What one side has learnt of a ship, as it was when scanned (A3)."""

    side: str
    round: int
    speed: int
    wounds: int
    weapons: tuple[Weapon, ...]
    learnt: tuple[str, ...] = ()  # which of the further facts follow
    max_wounds: int | None = None
    traits: tuple[str, ...] = ()
    hangar: str | None = None
    squadrons: int = 0
    shields: str = "working"
    damaged: tuple[str, ...] = ()
    wounds_seen: int = 0  # the part of the unit's own `wounds_seen` that `wounds` allows for
    numbers: tuple[tuple[str, int | None], ...] = ()  # its game's `scanned`


class Lapsed(Struct, frozen=True, array_like=True, gc=False):
    """What the start of a ship's Turn cleared, kept until it acts in case the GM picks another ship (T1)."""

    last_round: int
    reflexive: bool
    effects: Effects
    fired: tuple[str, ...]
    forfeits: bool
    shields_just_damaged: bool


class Use(Struct, frozen=True, array_like=True, gc=False):
    """How often a ship has taken one of the scenario's own actions, and in which Round it last did (H1)."""

    action: str
    times: int
    round: int


class _Amount:
    """One of the rules' own effects as a number to read or set, where 0 is none."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name, self._effect = name, STOCK_EFFECTS[name].name
        self._guard = next(guard for guard in GUARDS if getattr(STOCK_EFFECTS[name], guard))

    def __get__(self, unit: "Unit", owner: type | None = None) -> int:
        for effect in unit.effects if unit else ():
            if effect.name == self._effect:
                return int(getattr(effect, self._guard))
        return 0

    def __set__(self, unit: "Unit", amount: int) -> None:
        if amount:
            unit.put(stock_effect(self._name, amount))
        else:
            unit.remove(self._effect)


class Unit(Profile, omit_defaults=True, gc=False):
    """Only a `Scene` changes units, and only its own copies. Every field's value is immutable."""

    kind: Literal["ship", "squadron", "probe"] = "ship"
    mother: str = ""  # the ship that launched it
    destroyed: bool = False
    escaped: bool = False
    arrived: bool = False  # it has reached its side's goal
    probes_launched: int = 0
    patched: int = 0  # the Wounds removed by repairs that are only temporary (C1)
    used: tuple[Use, ...] = ()

    # In Rogue Trader (R3, R5, R8).
    crippled: bool = False
    surrendered: bool = False  # it counts as destroyed too
    criticals: tuple[int, ...] = ()  # the numbers of the critical hits that it has suffered
    shields_down: int = 0
    gunners: tuple[str, ...] = ()  # the officers who have fired this Turn
    ceased_fire: Literal["", "moved", "disengaging"] = ""

    # What is left of its Turn (T2, T3). For a squadron or probe, `movement` means that it can be directed.
    last_round: int = 0  # the latest Round in which its Turn started
    initiative: int = 0  # its roll for the Turn order, once made (I1)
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
    forfeits: bool = False
    shields_just_damaged: bool = False

    effects: Effects = ()  # change them with `put` and `remove`, which keep them in order

    # Who knows what (B3, B4).
    seen_by: tuple[str, ...] = ()  # the sides that have found it, while it is hidden from some
    lurking: bool = False  # its own side still believes it hidden
    scans: tuple[Scan, ...] = ()
    wounds_seen: int = 0  # from every attack made on it in plain sight; repairs are not seen
    arcs_seen: tuple[str, ...] = ()  # those into which it has been seen to fire at a ship
    unknown: tuple[str, ...] = ()  # in a side's view, the fields that hold only a guess

    evading = _Amount()
    hardened = _Amount()
    screen = _Amount()
    silent = _Amount()

    @property
    def in_play(self) -> bool:
        return not (self.destroyed or self.escaped)

    @property
    def fate(self) -> str:
        """How it left play, if it has."""
        return (
            "surrendered" if self.surrendered else "destroyed" if self.destroyed else "escaped" * self.escaped
        )

    def has_stations(self, rulings: Rulings) -> bool:
        """Whether each Combat Action belongs to one officer (I2)."""
        return bool(self.officers) and (rulings.one_action_each or rulings.game.one_action_each)

    def combat_actions_under(self, rulings: Rulings) -> int:
        return len(self.officers) if self.has_stations(rulings) else rulings.game.crew_actions(self)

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

    def wounds_known_to(self, side: str) -> int:
        """Its Wounds when the side last scanned it, and all that the side has seen it take since."""
        scan = self.scan_by(side)
        return self.wounds_seen + (scan.wounds - scan.wounds_seen if scan else 0)

    def effect(self, name: str, side: str | None = None) -> Effect | None:
        return next((each for each in self.effects if each.name == name and each.side == side), None)

    def effects_seen_by(self, side: str) -> Effects:
        return self.effects and tuple(effect for effect in self.effects if effect.is_seen(side, self.side))

    def put(self, effect: Effect) -> None:
        """Put an effect on just as it is. In play use `Scene.put`, which allows for a Turn under way."""
        self.effects = in_order((*self.effects, effect)) if self.effects else (effect,)
        if len(self.effects) > limits.LIST:
            raise IllegalOrder(f"{self.name} cannot be under more than {limits.LIST} effects. Remove one.")

    def remove(self, name: str) -> None:
        self.effects = tuple(effect for effect in self.effects if effect.name != name)

    def end_effects(self, moment: Ending) -> Effects:
        """Take off the effects that last until this moment, and give them."""
        ended = tuple(effect for effect in self.effects if effect.until == moment)
        if ended:
            self.effects = tuple(effect for effect in self.effects if effect.until != moment)
        return ended

    def use_up(self, counted: Callable[[Effect], object]) -> None:
        """Take off each effect that serves only once, if it has just `counted` for something."""
        if self.effects:
            self.effects = tuple(effect for effect in self.effects if not (effect.once and counted(effect)))

    def bonus(self, number: str) -> int:
        """What its effects add to one of `effects.MODIFIERS`."""
        return sum([getattr(effect, number) for effect in self.effects]) if self.effects else 0

    @property
    def top_speed(self) -> int:
        speed = max(0, min(limits.SPEED, self.speed + self.bonus("speed"))) if self.effects else self.speed
        return (speed + 1) // 2 if self.crippled else speed

    def as_ship(self) -> Ship:
        ship = Ship(**{name: getattr(self, name) for name in fields_of(Ship)})
        # Where Hull Integrity counts the damage, `wounds` is only this battle's running total.
        return ship.but(wounds=0) if self.hull_integrity is not None and self.max_wounds is None else ship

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

    def dice(self, role: str, officer: str | None = None) -> tuple[Term, ...]:
        """Its pool for a role, then what each effect adds to it."""
        terms: tuple[Term, ...] = (self.pool(role, officer),)
        for effect in self.effects:
            if dice := effect.extra_dice(role, officer):
                terms += ((effect.name, dice, effect.clause),)
        return terms

    def pick_up_dice(self, role: str, officer: str | None = None) -> tuple[Term, ...]:
        """As `dice`, for a test that is being made, which uses up the effects that serve once."""
        terms = self.dice(role, officer)
        if len(terms) > 1:
            self.use_up(lambda effect: effect.extra_dice(role, officer))
        return terms

    def points(self, role: str | None, officer: str | None = None) -> tuple[Term, ...]:
        """What each effect adds to a d100 test."""
        return tuple(
            [(e.name, points, e.clause) for e in self.effects if (points := e.points(role, officer))]
        )

    def statistic(self, name: str) -> int:
        """A statistic that an order cannot do without (T9)."""
        value: int | None = getattr(self, name)
        if value is None:
            raise IllegalOrder(f"{self.name} has no {name}, which this order needs (T9). Give it one.")
        return value


copy_of: Callable[[Unit], Unit] = Unit.__copy__  # type: ignore[attr-defined]  # as copy.copy, without its look-ups


def unit_of(ship: Ship) -> Unit:
    """A ship just as it is written, with no rule applied."""
    unit = Unit(**{name: getattr(ship, name) for name in Profile.__struct_fields__})
    unit.silent = ship.silent
    return unit


def enlist(ship: Ship) -> Unit:
    """A ship as it enters a battle (T8)."""
    unit = unit_of(ship)
    unit.game.refresh(unit)
    unit.lurking = unit.hidden
    unit.under_way = unit.velocity > 0 and unit.power == "full"
    return unit
