"""Effects: anything that lasts on a unit, from hardened shields to a condition of the GM's own."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from . import limits
from .fields import Checked
from .kinds import Flag, Many, Name, OneOf, Text, Whole
from .ships import ROLES

Ending = Literal["removed", "next turn", "end of round", "it attacks"]
POINTS_A_DIE = 10  # what a die is worth on a d100 test

# The numbers that an effect can change.
GUARDS = ("defence", "screen", "stealth", "resilience")
MODIFIERS = (*GUARDS, "dice", "modifier", "damage", "speed", "exposed")


def _amount(help: str) -> Whole:
    return Whole(-limits.STATISTIC, limits.STATISTIC, help=help)


class Effect(Checked, frozen=True, cache_hash=True):
    """Something that lasts on a unit: what it changes, when it ends, and who can see it.

    A unit has one effect of each name, so putting one on again renews it.
    """

    SET_BY_RULES: ClassVar[tuple[str, ...]] = ("side", "given_by", "clause")  # a form leaves these out

    name: Annotated[str, Name()]
    defence: Annotated[int, _amount("Added to its Defence")] = 0
    resilience: Annotated[int, _amount("Added to its Resilience")] = 0
    screen: Annotated[int, _amount("Defence against craft, boarders and ordnance")] = 0
    stealth: Annotated[int, _amount("Defence against scans and distant attacks")] = 0
    dice: Annotated[int, _amount("Dice for its tests; on a d100, +10 each")] = 0
    modifier: Annotated[int, _amount("Added to its d100 tests; in a pool, a die for each full 10")] = 0
    tests: Annotated[tuple[str, ...], Many(OneOf(ROLES), help="The tests that it changes; none: all")] = ()
    damage: Annotated[int, _amount("Added to the damage of its shots")] = 0
    speed: Annotated[int, _amount("Added to its Speed")] = 0
    exposed: Annotated[int, _amount("Dice for attacks on it")] = 0
    turns: Annotated[
        int | None, Whole(0, limits.ROUNDS, help="It ends with this many of the unit's later Turns")
    ] = None
    until: Annotated[
        Ending, OneOf(("removed", "next turn", "end of round", "it attacks"), help="When else it ends")
    ] = "removed"
    once: Annotated[bool, Flag(help="The first test or attack that it changes uses it up")] = False
    seen_by: Annotated[
        Literal["all", "own", "gm"], OneOf(("all", "own", "gm"), help="Everyone, its own side, or the GM")
    ] = "all"
    text: Annotated[str, Text(200, help="Anything more to show on the ship's card")] = ""
    side: Annotated[str | None, Name(of="side", help="The side that owns it, if not the unit's")] = None
    given_by: Annotated[str | None, Name(of="officer", help="Whose own tests it leaves alone")] = None
    clause: Annotated[str, Name(help="The rule that a sum cites for it")] = "House"

    def settle(self) -> None:
        # A sum shows every effect in it, so whoever makes that sum must be able to see the effect.
        changed = [name for name in MODIFIERS if getattr(self, name)]
        if self.seen_by == "all" or not changed:
            return
        private = ("exposed",) if self.side else ("dice", "modifier", "damage", "speed")
        if shown := [name for name in changed if self.seen_by == "gm" or name not in private]:
            raise ValueError(
                f"Effect {self.name!r} cannot be secret, as its {shown[0]} shows in the sums of those who "
                "cannot see it. Let all see it, or leave that number out."
            )

    @property
    def key(self) -> tuple[str, str]:
        return self.name, self.side or ""

    @property
    def is_condition(self) -> bool:
        """Whether the GM or a house rule made it, and not one of the kit's own orders."""
        return not re.fullmatch(r"[AIMR]\d+", self.clause)

    def is_seen(self, by: str, bearer: str) -> bool:
        """Whether one side can see it on a unit of the `bearer` side."""
        return self.seen_by == "all" or (self.seen_by == "own" and by == (self.side or bearer))

    def points(self, role: str | None, officer: str | None) -> int:
        """What it adds to a test of its own unit, in d100 points."""
        if (self.tests and role not in self.tests) or (self.given_by and self.given_by == officer):
            return 0
        return self.modifier + POINTS_A_DIE * self.dice

    def extra_dice(self, role: str | None, officer: str | None) -> int:
        return int(self.points(role, officer) / POINTS_A_DIE)

    def exposes_to(self, side: str) -> int:
        """The dice that it gives to one side's attacks on its unit."""
        return self.exposed if self.side in (None, side) else 0


Effects = tuple[Effect, ...]


def in_order(effects: Iterable[Effect]) -> Effects:
    """One of each, the later winning, and sorted so that two units under the same effects are equal."""
    return tuple(effect for _, effect in sorted({each.key: each for each in effects}.items()))


# The rules' own effects, by the name under which each can be read or set on a unit, as in `ship.hardened`.
STOCK_EFFECTS = {
    "evading": Effect("evading", defence=1, until="next turn", clause="A6"),
    "hardened": Effect("shields", resilience=1, until="next turn", clause="A7"),
    "screen": Effect("point-defence screen", screen=1, until="next turn", clause="A1"),
    "silent": Effect("running silent", stealth=1, until="it attacks", clause="A11"),
}


@lru_cache(maxsize=1024)  # making an effect checks every field, and each branch of the odds makes one
def stock_effect(name: str, amount: int) -> Effect:
    effect = STOCK_EFFECTS[name]
    return effect.but(**{guard: amount for guard in GUARDS if getattr(effect, guard)})


@lru_cache(maxsize=1024)
def scan_effect(side: str, dice: int) -> Effect:
    """The dice that a side's Deep Scan leaves for its next attack (A3)."""
    return Effect(
        "Deep Scan", exposed=dice, until="end of round", once=True, seen_by="own", side=side, clause="A3"
    )
