"""What a battle hands back to a player: the result of an order, a unit as it stands, a sighting."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from voidnb.dice.live import Roll
from voidnb.display import BUNDLES, HTML
from voidnb.rules.effects import STOCK_EFFECTS
from voidnb.rules.ships import Ship
from voidnb.rules.units import Scan, Unit

from . import words
from .history import Step


class Report(Struct, frozen=True):
    """What an order did. In a notebook it shows its dice and a sentence."""

    step: Step

    @property
    def passed(self) -> bool:
        return self.step.passed

    @property
    def rolls(self) -> list[Roll]:
        return self.step.rolls

    def __repr__(self) -> str:
        return "\n".join(words.sentences(self.step))

    def _repr_html_(self) -> str:
        return HTML["report"](self)


class ScanStatus(Scan, frozen=True):
    assist: int = 0  # the dice that it still gives to its side's next attack


class Status(Struct, eq=False):
    """A unit as it stands, to read: `Ship`'s fields, `destroyed` and `escaped`.

    What a side's view does not know reads as None.
    """

    unit: Unit
    round: int

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return None if name in self.unit.unknown else getattr(self.unit, name)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(
            f"Only orders change a ship. Use battle.edit({self.unit.name!r}, {name}={value!r:.80})."
        )

    def __dir__(self) -> list[str]:
        return [*Unit.__struct_fields__, *STOCK_EFFECTS, "in_play", "fate", "as_ship"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Status) and self.unit == other.unit

    def __hash__(self) -> int:
        return hash(self.unit.name)

    @property
    def effects(self) -> list[str]:
        return words.effects(self.unit)

    @property
    def scans(self) -> tuple[ScanStatus, ...]:
        bonuses = [effect for effect in self.unit.effects if effect.clause == "A3"]
        return tuple(
            ScanStatus(**asdict(scan), assist=sum(bonus.exposes_to(scan.side) for bonus in bonuses))
            for scan in self.__getattr__("scans") or ()
        )

    def as_ship(self) -> Ship:
        """The ship in its present state, to carry into another battle."""
        if self.unit.unknown or self.unit.kind != "ship":
            raise ValueError(f"{self.unit.name} cannot be copied. Choose a ship whose statistics you know.")
        return self.unit.as_ship()

    def __repr__(self) -> str:
        u = self.unit
        parts = [
            f"at {words.place(u.x, u.y)}",
            f"heading {words.number(u.heading)}°",
            f"velocity {u.velocity}",
        ]
        if self.wounds is not None and u.max_wounds:
            parts.append(f"{u.wounds}/{self.max_wounds or '?'} Wounds")
        elif self.hull_integrity is not None:
            parts.append(u.game.tell_health(u))
        parts += filter(None, [u.fate])
        return "; ".join([f"{u.name} ({u.hull}, {u.side}): {', '.join(parts)}", *self.effects])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return BUNDLES["ship"](self)


class Sighting(Struct, frozen=True):
    """Where a target lies from a ship. `bearing` is from north, and `relative` from the bow."""

    target: str
    range: float
    km: float
    bearing: float
    relative: float
    arcs: tuple[str, ...]

    def __repr__(self) -> str:
        off = round(self.relative)
        lies = "dead ahead" if off == 0 else "dead astern" if abs(off) == 180 else words.turn(off)
        km = "" if self.km == self.range else f" ({words.number(self.km)} km)"
        return (
            f"{self.target}: range {words.number(self.range)} VU{km}, "
            f"bearing {round(self.bearing) % 360:03}° ({lies}), {' and '.join(self.arcs)} arc"
        )


class Declaration(Struct, frozen=True):
    """An attack that has been announced and not rolled. `waiting` are the targets yet to answer it."""

    attacker: str
    title: str
    targets: tuple[str, ...]
    waiting: tuple[str, ...]
    ordnance: bool = False  # anyone can see a torpedo coming, and a screen counts against it
    moves_first: bool = False  # a Ram, or a squadron

    @property
    def announcement(self) -> str:
        title = self.title + ", with ordnance," * self.ordnance
        return f"{self.attacker} declares {title} on {' and '.join(self.targets)}"

    def __repr__(self) -> str:
        state = f"{self.waiting[0]} may react" if self.waiting else "ready to roll"
        return f"{self.announcement}: {state}."
