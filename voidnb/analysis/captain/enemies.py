"""All that a captain knows of its enemies: what its side can see, has scanned, or guesses from the hull."""

from functools import lru_cache
from math import sqrt
from operator import attrgetter
from typing import Any, Protocol

from msgspec import Struct

from voidnb.rules.effects import Effects
from voidnb.rules.geometry import Facing
from voidnb.rules.position import Position
from voidnb.rules.secrets import PUBLIC
from voidnb.rules.ships import HULLS, Weapon
from voidnb.rules.units import Scan, Unit

from .models import OF_THE_MOMENT, Model, Rules, guessed_model

USUAL_POOL, USUAL_PILOT, USUAL_RANGE = 7, 50, (4, 8, 12)
USUAL_ARCS = {"fore": 0.8, "starboard": 0.8, "aft": 0.1, "port": 0.8}  # the chance that a gun covers each
OTHER_ARCS = 0.4  # how those chances fall once it has fired from elsewhere
FINISHING = 0.5  # the smaller this is, the more a Wound is worth on a ship that has few left
SQUADRON, PROBE = 0.4, 0.1  # what a Wound is worth on each: little, as craft are lost with their ship

_SEEN = tuple(name for name in PUBLIC if name not in OF_THE_MOMENT)
_seen_of = attrgetter(*_SEEN)
FACTS = (*_SEEN, "effects", "scans", "wounds_seen", "arcs_seen")
_facts_of = attrgetter(*FACTS)


class Contact(Facing, Protocol):
    """An enemy's public fields (B4). The type checker keeps the captain from reading any other."""

    name: str
    hull: str
    velocity: int
    arcs_seen: tuple[str, ...]

    @property
    def kind(self) -> str: ...

    def scan_by(self, side: str) -> Scan | None: ...

    def wounds_known_to(self, side: str) -> int: ...

    def effects_seen_by(self, side: str) -> Effects: ...


class Enemy(Struct, gc=False):
    contact: Contact
    model: Model
    km: float
    left: float  # the Wounds that it should take to destroy
    prize: float  # what one of those is worth
    scanned: bool


def worth_of_a_wound(max_wounds: int, left: float) -> float:
    """About 1 on an unhurt frigate. It grows as a ship nears its end, which concentrates fire."""
    return sqrt(14 / max_wounds) * (1 + FINISHING) / (left / max_wounds + FINISHING)


def _size_of(ship: Unit) -> int:
    """A guess at its Max Wounds. A large hull with a light Resilience is taken for a small ship."""
    usual = HULLS[ship.hull].usual_max_wounds
    return usual if ship.resilience is None else min(usual, max(14, 6 * (ship.resilience - 9)))


@lru_cache(maxsize=4096)
def _guess(
    seen: tuple[Any, ...],
    effects: Effects,
    rules: Rules,
    arcs_seen: tuple[str, ...],
    scanned: tuple[Any, ...] | None,
) -> Model:
    unit = Unit("", speed=0, effects=effects, **dict(zip(_SEEN, seen, strict=True)))
    if unit.kind != "ship":
        craft = rules.position.craft[unit.hull]
        unit.speed, unit.max_wounds, unit.crew = craft.speed, craft.max_wounds, max(1, craft.pool)
        unit.weapons = (craft.weapon,) if craft.weapon else ()
        return guessed_model(unit, rules)
    size = _size_of(unit)
    unit.crew, unit.pilot = USUAL_POOL + size // 14, USUAL_PILOT
    if scanned:
        unit.speed, unit.weapons, unit.max_wounds = scanned
        unit.max_wounds = unit.max_wounds or size
        return guessed_model(unit, rules)
    unit.speed, unit.max_wounds = HULLS[unit.hull].usual_speed, size
    unit.weapons = (Weapon("guns", 12 + size // 8, 3, USUAL_RANGE),)
    if {"port", "starboard"} & set(arcs_seen):
        arcs_seen += ("port", "starboard")
    doubt = OTHER_ARCS if arcs_seen else 1
    return guessed_model(
        unit, rules, tuple(1 if arc in arcs_seen else p * doubt for arc, p in USUAL_ARCS.items())
    )


@lru_cache(maxsize=16384)
def _reckon(facts: tuple[Any, ...], side: str, rules: Rules) -> tuple[Model, float, float, bool]:
    """All of an `Enemy` that does not change as ships move."""
    contact: Contact = Unit("", speed=0, **dict(zip(FACTS, facts, strict=True)))
    wounds, effects = contact.wounds_known_to(side), contact.effects_seen_by(side)
    if scan := contact.scan_by(side):
        model = _guess(_seen_of(contact), effects, rules, (), (scan.speed, scan.weapons, scan.max_wounds))
    else:
        model = _guess(_seen_of(contact), effects, rules, contact.arcs_seen, None)
    most = model.unit.max_wounds or 1
    left = max(most + 1 - wounds, most / 5)  # it may be larger than it looks, or have made repairs
    prize = worth_of_a_wound(most, left) if contact.kind == "ship" else SQUADRON if model.guns else PROBE
    return model, left, prize, scan is not None


def size_up(position: Position, ship: Unit, rules: Rules, contact: Contact) -> Enemy:
    model, left, prize, scanned = _reckon(_facts_of(contact), ship.side, rules)
    return Enemy(contact, model, position.km(ship, contact), left, prize, scanned)
