"""Counting Wrath, Glory, Ruin and Fate (P1 to P3)."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from frozendict import frozendict
from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.questions import NO_LUCK, Attempt, Dice, Helm, Luck, Pool, PoolResult, Tally
from voidnb.dice.tallying import ask, with_tallies

from . import limits
from .errors import IllegalOrder
from .events import Note
from .units import Unit

if TYPE_CHECKING:
    from .position import Position, Scene

T = TypeVar("T")
POINTS = ("wrath", "glory", "ruin", "fate")
OFFICERS_POINTS = ("wrath", "fate")
MOST_GLORY = 6
Points = frozendict[str, frozendict[str, int]]  # by side, then by kind


class Purse(Struct, frozen=True, gc=False):
    """One count: a side's or, with a `ship`, that of the officer named `holder`."""

    holder: str
    kind: str
    ship: str = ""

    def left(self, position: "Position") -> int:
        if self.ship:
            return int(getattr(position.units[self.ship].officer(self.holder), self.kind))
        return position.points[self.holder][self.kind]

    def fill(self, scene: "Scene", count: int | None) -> None:
        """Set it or, with None, stop counting it."""
        if self.ship:
            ship, change = scene.units[self.ship], {self.kind: count}
            ship.officers = tuple(replace(o, **change) if o.name == self.holder else o for o in ship.officers)
            return
        counts = {**scene.points.get(self.holder, {}), self.kind: count}
        own = frozendict({kind: n for kind, n in counts.items() if n is not None})
        scene.points = frozendict({s: each for s, each in {**scene.points, self.holder: own}.items() if each})


def counts_points(position: "Position") -> bool:
    if position.points:
        return True
    for unit in position.units.values():
        for officer in unit.officers:
            if officer.wrath is not None or officer.fate is not None:
                return True
    return False


def purse_for(position: "Position", unit: Unit, officer: str | None, kind: str) -> Purse | None:
    """Where a unit's test spends or earns one kind of point. None is not counted, and so is free."""
    ship = position.units[unit.mother] if unit.mother else unit
    if officer and kind in OFFICERS_POINTS and getattr(ship.officer(officer), kind) is not None:
        return Purse(officer, kind, ship.name)
    counts = position.points.get(ship.side, ())
    return (
        Purse(ship.side, "ruin") if "ruin" in counts else Purse(ship.side, kind) if kind in counts else None
    )


def reroll_purse(position: "Position", unit: Unit, officer: str | None, d100: bool) -> Purse | None:
    return purse_for(position, unit, officer, "fate" if d100 else "wrath")


def buying_purse(position: "Position", unit: Unit, officer: str | None, d100: bool) -> Purse | None:
    return purse_for(position, unit, officer, "fate" if d100 else "glory")


def glory_limit(position: "Position", side: str) -> int:
    return max(MOST_GLORY, 2 + sum(len(u.officers) for u in position.units.values() if u.side == side))


def _check_holds(position: "Position", purse: Purse, price: int) -> None:
    if price > (left := purse.left(position)):
        kind = purse.kind.capitalize()
        raise IllegalOrder(
            f"That luck costs {price} {kind}, and {purse.holder} has {left or 'none'} (P3). "
            "Spend less, or ask the GM for more.",
            brief=f"needs {price} {kind}",
        )


def check_luck(position: "Position", ship: Unit, tests: Iterable[tuple[str | None, bool, Luck]]) -> None:
    """Refuse luck that cannot be paid for. Each test is its officer, whether it is a d100, and its luck.

    Several tests may each offer to reroll with one last point, since only the first to need it pays.
    """
    bought: dict[Purse | None, int] = defaultdict(int)
    rerolls = set()
    for officer, d100, luck in tests:
        bought[buying_purse(position, ship, officer, d100)] += luck.buy
        if luck.reroll != "never":
            rerolls.add(reroll_purse(position, ship, officer, d100))
    for purse in rerolls:
        bought[purse] += 1
    for purse, price in bought.items():
        if purse:
            _check_holds(position, purse, price)


def affordable(position: "Position", attempt: Attempt, test: T) -> T:
    """A test without whatever luck the order's earlier tests have left unpaid for."""
    if not isinstance(test, Helm | Pool) or test.luck is NO_LUCK or attempt.who not in position.units:
        return test
    asker, luck = (position, position.units[attempt.who], attempt.officer, isinstance(test, Helm)), test.luck
    if (buying := buying_purse(*asker)) and buying.left(position) < luck.buy:
        luck = replace(luck, buy=buying.left(position))
    if (again := reroll_purse(*asker)) and again.left(position) <= luck.buy * (again == buying):
        luck = replace(luck, reroll="never")
    return test if luck is test.luck else replace(test, luck=luck)


def settle(scene: "Scene", attempt: Attempt, tally: Tally) -> None:
    """Spend what a test used, then earn, and then apply the limit."""
    if not (tally.rerolled or tally.bought or tally.earned) or attempt.who not in scene.units:
        return
    unit = scene.units[attempt.who]
    asker = scene, unit, attempt.officer, tally.d100
    prices = defaultdict(int, {reroll_purse(*asker): int(tally.rerolled)})
    prices[buying_purse(*asker)] += tally.bought
    for purse, price in prices.items():
        if purse and price:
            _check_holds(scene, purse, price)
            _move(scene, unit, purse, -price)
    if tally.earned and (purse := purse_for(scene, unit, None, "glory")):
        limit = glory_limit(scene, unit.side) if purse.kind == "glory" else limits.POINTS
        _move(scene, unit, purse, max(0, min(tally.earned, limit - purse.left(scene))))


def _move(scene: "Scene", unit: Unit, purse: Purse, amount: int) -> None:
    purse.fill(scene, left := purse.left(scene) + amount)
    words = "$3 $2 spent: $4 left for $1." if amount < 0 else "+$3 $2: $4 for $1."
    facts = purse.holder, purse.kind.capitalize(), abs(amount), left
    clause = "P3" if amount < 0 else "P2"
    scene.events.append(Note(unit.name, clause, words if amount else "$2 stays at its limit of $4.", facts))


class CountingDice:
    """A scene's dice, where points are counted: each test pays for its luck, and earns its Glory.

    A sub-rule's tests must be among its `numbers`, for their luck to be cut to what can be paid for.
    """

    def __init__(self, scene: "Scene", dice: Dice) -> None:
        self._scene, self._dice, self.damage, self.total = scene, dice, dice.damage, dice.total
        self.totals = dice.totals

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        return cast(int, self.run(attempt, ask, test))

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        return cast(PoolResult, self.run(attempt, ask, test))

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        scene = self._scene
        payer = attempt or Attempt(scene.actor, "")
        paid_for: list[Any] = [affordable(scene, payer, each) for each in numbers]
        answer, tallies = self._dice.run(attempt, with_tallies, rule, *paid_for)
        for tally in tallies:
            settle(scene, payer, tally)
        return cast(T, answer)
