"""What a rule can ask of the dice, and how each is scored (D1 to D6, D8)."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T")

ICONS = (0, 0, 0, 0, 1, 1, 2)  # by face; Extra Damage dice score the same way
MOST_DICE = 200
MOST_SIDES = 1_000
FAILED = -1  # in place of a count

Wrath = Literal["", "complication", "critical"]
Reroll = Literal["never", "failure", "always"]
Term = tuple[str, int, str]  # what it is, how much it adds, its clause


class Luck(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """What a player spends on one test (D5, D6)."""

    reroll: Reroll = "never"
    buy: int = 0  # Degrees on a d100 test, Glory dice on a pool
    hold: int = 0  # Shifts kept back from the action's benefit


NO_LUCK = Luck()


class Attempt(Struct, frozen=True, omit_defaults=True, gc=False):
    """Who is testing what, with the sums behind the numbers. It explains a roll, and never decides one."""

    who: str
    what: str
    clause: str = ""
    terms: tuple[Term, ...] = ()  # they add up to the d100 target, or to the pool
    against: tuple[Term, ...] = ()  # they add up to the DN
    officer: str | None = None  # whose own points pay for any luck


class Helm(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """A d100 test. Its answer is the Degrees earned, and 0 for a failure."""

    target: int
    method: Literal["margin", "tens"] = "margin"
    luck: Luck = NO_LUCK
    extra: bool = False  # it is told as a success, with its Degrees after the first

    def degrees(self, roll: int) -> int:
        if roll > self.target:
            return 0
        if self.method == "tens":
            return 1 + self.target // 10 - roll // 10 + self.luck.buy
        return 1 + (self.target - roll) // 10 + self.luck.buy

    def rerolls(self, roll: int) -> bool:
        return self.luck.reroll != "never" and roll > self.target


class PoolResult(Struct, frozen=True, gc=False):
    """All that a rule learns from a pool. `Pool.reads` says what `count` counts."""

    passed: bool
    count: int
    wrath: Wrath

    @property
    def score(self) -> int:
        """One for a pass, and one more for each Shift: the size of most benefits."""
        return self.passed + self.count


def result_of(count: int, wrath: Wrath) -> PoolResult:
    return PoolResult(False, 0, wrath) if count == FAILED else PoolResult(True, count, wrath)


class Pool(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """A d6 pool test.

    It reads the Shifts spent, the margin of Icons above the DN, only the pass, or (with no DN) the Icons.
    """

    dice: int
    dn: int
    reads: Literal["shifts", "margin", "pass", "icons"] = "shifts"
    luck: Luck = NO_LUCK

    def shifts(self, icons: int, sixes: int) -> int:
        if self.reads != "shifts" or icons < self.dn:
            return 0
        spare = (icons - self.dn) // 2
        return spare if spare < sixes else sixes

    def count(self, icons: int, sixes: int) -> int:
        """What the test reads, or `FAILED`. More Icons never lower it."""
        if self.reads == "icons":
            return icons
        if icons < self.dn:
            return FAILED
        if self.reads == "margin":
            return icons - self.dn
        spent = self.shifts(icons, sixes) - self.luck.hold
        return spent if spent > 0 else 0

    def rerolls(self, icons: int) -> bool:
        # With no DN a failure cannot be seen, so a player who offered a point spends it.
        failed = icons < self.dn or self.reads == "icons"
        return self.luck.reroll == "always" or (self.luck.reroll == "failure" and failed)


class Damage(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """Extra Damage dice. Its answer is what they add. Recoil is what a rammer suffers."""

    dice: int
    part: Literal["damage", "recoil"] = "damage"


class Handful(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """Any dice, added up, such as 2d10+3. Its answer is the total."""

    dice: int
    sides: int
    add: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + f"{self.add:+}".replace("-", "−") * bool(self.add)


Question = Helm | Pool | Damage | Handful


class Tally(Struct, frozen=True, gc=False):
    """The luck that one test really used, and the Glory that it earned (P2, P3)."""

    d100: bool
    rerolled: bool = False
    bought: int = 0
    earned: int = 0


def helm_tally(test: Helm, degrees: int, rerolled: bool) -> Tally:
    return Tally(True, rerolled, test.luck.buy if degrees else 0)


def pool_tally(test: Pool, shifts: int, wrath: Wrath, rerolled: bool) -> Tally:
    return Tally(False, rerolled, test.luck.buy, (wrath == "critical") + bool(shifts and test.luck.hold))


class Dice(Protocol):
    """A source of answers: real dice, seeded dice, a draw from a table, or every answer in turn."""

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int: ...

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult: ...

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int: ...

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int: ...

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        """The same dice for each of several hits, all thrown at once."""
        ...

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        """Answer `rule(dice, *numbers)`. The rule sees nothing else, so a source may cache its outcomes."""
        ...


def after_damage(dice: Dice, roll: Damage, finish: Callable[..., T], *numbers: Hashable) -> T:
    """Roll Extra Damage dice, and answer `finish(extra, *numbers)`.

    A sub-rule that ends with `return dice.run(None, after_damage, ...)` has its odds found much sooner.
    """
    return finish(dice.damage(roll), *numbers)


def icons_of(faces: Sequence[int]) -> int:
    return sum(ICONS[face] for face in faces)


def wrath_of(face: int) -> Wrath:
    return "complication" if face == 1 else "critical" if face == 6 else ""


def may_reroll(face: int, is_wrath_die: bool) -> bool:
    return face <= 3 and not (is_wrath_die and face == 1)
