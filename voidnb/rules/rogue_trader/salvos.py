"""From Degrees to hits, and from hits to damage (R4 to R8). Only numbers, which play and the odds share."""

from collections.abc import Sequence

from msgspec import Struct

from voidnb.dice.questions import Handful

DEGREES_A_LANCE_HIT = 3
FATAL_CRITICAL = 11


class Gun(Struct, frozen=True, cache_hash=True, gc=False):
    lance: bool
    strength: int
    damage: Handful  # of one hit
    crit: int | None

    def hits(self, degrees: int) -> int:
        extra = (degrees - 1) // (DEGREES_A_LANCE_HIT if self.lance else 1)
        return min(self.strength, 1 + extra) if degrees else 0

    def is_critical(self, degrees: int) -> bool:
        return self.crit is not None and degrees - 1 >= self.crit

    @property
    def mean_damage(self) -> float:
        return self.damage.dice * (self.damage.sides + 1) / 2 + self.damage.add


def together(guns: Sequence[Gun]) -> list[list[int]]:
    """Which of the guns at one target land together: the macrobatteries, and each lance alone."""
    groups: dict[int | None, list[int]] = {}
    for index, gun in enumerate(guns):
        groups.setdefault(index if gun.lance else None, []).append(index)
    return list(groups.values())


def weakest_first(guns: Sequence[Gun], salvo: Sequence[int]) -> list[int]:
    """The order in which shields stop a salvo's hits (R5)."""
    return sorted(salvo, key=lambda index: guns[index].mean_damage)


class Tolls(Struct, frozen=True, gc=False):
    """What an order has done to one target so far."""

    shields: int  # still up
    damage: int = 0
    criticals: tuple[int, ...] = ()  # on a crippled ship, where the damage is the number
    to_roll: int = 0  # critical hits whose numbers are still to be rolled


class Target(Struct, frozen=True, cache_hash=True, gc=False):
    """A ship as an order finds it. It is crippled after `sound` damage, and out of play after `lasts`."""

    shields: int
    armour: int
    sound: int
    lasts: int

    def is_out(self, tolls: Tolls) -> bool:
        return tolls.damage >= self.lasts or max(tolls.criticals, default=0) >= FATAL_CRITICAL

    def after_blow(self, tolls: Tolls, total: int, lance: bool) -> Tolls:
        """A salvo's total, or one hit of a lance."""
        through = total if lance else total - self.armour
        if through <= 0 or self.is_out(tolls):
            return tolls
        criticals = (*tolls.criticals, through) if tolls.damage >= self.sound else tolls.criticals
        return Tolls(tolls.shields, tolls.damage + through, criticals, tolls.to_roll)

    def after_critical(self, before: Tolls, after: Tolls) -> Tolls:
        """A shot has reached its crit rating (R7). If its damage was a critical hit, that is the one."""
        if after.criticals != before.criticals:
            return after
        return Tolls(after.shields, max(after.damage, before.damage + 1), after.criticals, after.to_roll + 1)
