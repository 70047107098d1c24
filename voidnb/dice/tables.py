"""The exact chance of every answer to a question. The questions do their own scoring; this only counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb

from msgspec.structs import replace

from .questions import (
    ICONS,
    Damage,
    Handful,
    Helm,
    Luck,
    Pool,
    PoolResult,
    Tally,
    Wrath,
    helm_tally,
    may_reroll,
    pool_tally,
    result_of,
    wrath_of,
)

Die = tuple[float, float, float]  # the chance of no Icon, of one, and of a six
Grid = Sequence[Sequence[float]]  # the chance of so many sixes (the row) and single Icons (the column)

D6: Die = (3 / 6, 2 / 6, 1 / 6)
REROLLED_D6: Die = (1 / 4, 2 / 4, 1 / 4)
FIRST_TIME = 2 / 3  # of the dice that score after a reroll, the share that had scored before it
WRATH_FACES = {1: 1 / 6, 2: 2 / 6, 4: 2 / 6, 6: 1 / 6}  # 2 stands for 3 as well, and 4 for 5


@lru_cache(maxsize=1024)
def helm_table(test: Helm) -> Mapping[int, float]:
    """The chance of each number of Degrees. 0 is a failure."""
    first: dict[int, int] = defaultdict(int)
    kept: dict[int, int] = defaultdict(int)
    for roll in range(1, 101):
        degrees = test.degrees(roll)
        first[degrees] += 1
        kept[degrees] += not test.rerolls(roll)
    again = 100 - sum(kept.values())
    return {degrees: (100 * kept[degrees] + again * first[degrees]) / 10_000 for degrees in sorted(first)}


@lru_cache(maxsize=4096)
def pool_table(test: Pool) -> Mapping[PoolResult, float]:
    """The chance of each result, after any reroll and Glory dice."""
    return _results(test, _throws(test))


@lru_cache(maxsize=4096)
def tallied_table(test: Helm | Pool) -> Mapping[tuple[int | PoolResult, Tally], float]:
    """The chance of each answer to a test, with the luck that it used and earned."""
    if isinstance(test, Helm):
        first = helm_table(replace(test, luck=Luck(buy=test.luck.buy)))
        again = first.get(0, 0.0) * (test.luck.reroll != "never")
        ways = [(degrees, False, chance) for degrees, chance in first.items() if degrees or not again]
        ways += [(degrees, True, again * chance) for degrees, chance in first.items() if again]
        return {(degrees, helm_tally(test, degrees, used)): chance for degrees, used, chance in ways}
    hold = test.luck.hold * (test.reads == "shifts")
    whole = replace(test, luck=replace(test.luck, hold=0))
    kept = pool_table(whole) if test.luck.reroll == "never" else _results(whole, _kept_throws(whole))
    table: dict[tuple[int | PoolResult, Tally], float] = defaultdict(float)
    for result, chance in pool_table(whole).items():
        spent = replace(result, count=max(0, result.count - hold))
        for used, share in (False, kept.get(result, 0.0)), (True, chance - kept.get(result, 0.0)):
            if share > chance * 1e-12:  # anything less is the subtraction's rounding error
                table[spent, pool_tally(test, result.count * bool(hold), result.wrath, used)] += share
    return table


def _kept_throws(test: Pool) -> Iterator[tuple[float, int, Grid]]:
    """The first throws that cost no reroll, as none is called for or no die may be picked up."""
    others = test.dice - 1
    for face, chance in WRATH_FACES.items():

        def stands(sixes: int, singles: int, face: int = face) -> bool:
            has_miss = sixes + singles < others or may_reroll(face, True)
            return not (has_miss and test.rerolls(ICONS[face] + 2 * sixes + singles))

        rows = enumerate(grid_of(others))
        yield chance, face, [[p * stands(sixes, ones) for ones, p in enumerate(row)] for sixes, row in rows]


@lru_cache(maxsize=256)
def total_table(roll: Handful) -> Mapping[int, float]:
    """The chance of each total."""
    ways = [1]
    for _ in range(roll.dice):
        sums = [0] * roll.sides + [*accumulate(ways + [0] * (roll.sides - 1))]
        ways = [upto - below for upto, below in zip(sums[roll.sides :], sums, strict=False)]
    throws = roll.sides**roll.dice
    return {total: count / throws for total, count in enumerate(ways, roll.dice + roll.add)}


def _results(test: Pool, throws: Iterator[tuple[float, int, Grid]]) -> dict[PoolResult, float]:
    dice = test.dice + test.luck.buy
    bands = [_bands(test, sixes, dice - sixes) for sixes in range(dice + 1)]
    tables: dict[Wrath, dict[int, float]] = {}
    for weight, wrath_face, grid in throws:
        for _ in range(test.luck.buy):
            grid = _one_more_die(grid)
        if ICONS[wrath_face] == 1:
            grid = [[0.0, *row] for row in grid]
        table = tables.setdefault(wrath_of(wrath_face), {})
        for sixes, row in enumerate(grid, wrath_face == 6):
            for count, singles in bands[sixes]:
                table[count] = table.get(count, 0.0) + weight * sum(row[singles])
    return {
        result_of(count, wrath): chance
        for wrath, table in tables.items()
        for count, chance in table.items()
        if chance
    }


def _bands(test: Pool, sixes: int, most: int) -> list[tuple[int, slice]]:
    """Each count that so many sixes can give, with the numbers of single Icons that give it."""
    best, count = test.count(2 * sixes + most, sixes), test.count(2 * sixes, sixes)
    bands, start, singles = [], 0, 0
    while count != best:
        singles += 1
        if (following := test.count(2 * sixes + singles, sixes)) != count:
            bands.append((count, slice(start, singles)))
            count, start = following, singles
    bands.append((best, slice(start, None)))
    return bands


@lru_cache(maxsize=1024)
def damage_table(roll: Damage) -> Mapping[int, float]:
    """The chance of each amount that Extra Damage dice add."""
    return dict(enumerate(icon_chances({roll.dice: 1.0})))


@lru_cache(maxsize=4096)
def chance_to_pass(test: Helm | Pool) -> float:
    if isinstance(test, Helm):
        return sum(chance for degrees, chance in helm_table(test).items() if degrees)
    return min(1.0, sum(chance for result, chance in pool_table(test).items() if result.passed))


def chance_of_icons(dice: int, icons: int) -> float:
    """The chance that so many dice show at least so many Icons."""
    if icons <= 0:
        return 1.0
    return min(1.0, sum(chance for total, chance in damage_table(Damage(dice)).items() if total >= icons))


def icon_chances(handfuls: Mapping[int, float]) -> list[float]:
    """The chance of each total of Icons, given the chance of rolling each number of dice."""
    none, one, two = D6
    most = max(handfuls)
    totals = [handfuls[most]]
    for dice in range(most - 1, -1, -1):  # Horner's scheme: each die is added once, for all handfuls
        totals += 0.0, 0.0
        one_fewer = two_fewer = 0.0
        for icons, chance in enumerate(totals):
            totals[icons] = none * chance + one * one_fewer + two * two_fewer
            one_fewer, two_fewer = chance, one_fewer
        totals[0] += handfuls.get(dice, 0.0)
    return totals


@lru_cache(maxsize=32)
def grid_of(dice: int, die: Die = D6) -> Grid:
    """The chance of each count of sixes and single Icons on so many dice."""
    none, one, six = die
    rows, singles = [], [1.0]
    for sixes in range(dice, -1, -1):
        scale = comb(dice, sixes) * six**sixes
        rows.append([scale * chance for chance in singles])
        singles = [none * a + one * b for a, b in zip([*singles, 0.0], [0.0, *singles], strict=True)]
    return rows[::-1]


def _one_more_die(grid: Grid) -> Grid:
    none, one, six = D6
    size = len(grid) + 1
    return [
        [none * a + one * b + six * c for a, b, c in zip([*row, 0.0], [0.0, *row], fewer_sixes, strict=True)]
        for row, fewer_sixes in zip([*grid, []], [[0.0] * size, *grid], strict=True)
    ]


def _throws(test: Pool) -> Iterator[tuple[float, int, Grid]]:
    """Each way for the Wrath die to end: its chance, its face, and the other dice that go with it."""
    others = test.dice - 1
    if test.luck.reroll == "never":
        for face, chance in WRATH_FACES.items():
            yield chance, face, grid_of(others)
        return
    for face, chance in WRATH_FACES.items():
        rerolls = [test.rerolls(ICONS[face] + icons) for icons in range(2 * others + 1)]
        if not all(rerolls):
            kept = [
                [0.0 if rerolls[2 * sixes + singles] else p for singles, p in enumerate(row)]
                for sixes, row in enumerate(grid_of(others))
            ]
            yield chance, face, kept
        if any(rerolls):
            rerolled = _after_reroll(others, rerolls)
            for final, share in (WRATH_FACES if may_reroll(face, True) else {face: 1.0}).items():
                yield chance * share, final, rerolled


def _after_reroll(dice: int, rerolls: list[bool]) -> Grid:
    """The chance that dice are rerolled and end so. `rerolls` says which first totals of Icons are.

    Each die that ends with a score had it the first time or not, whatever the others did. So work back from
    every ending to the chance that its first throw called for the reroll.
    """
    grid = grid_of(dice, REROLLED_D6)
    if all(rerolls):
        return grid

    def with_die(called: list[float], icons: int) -> list[float]:
        shifted = called[icons:] + [0.0] * icons
        return [(1 - FIRST_TIME) * a + FIRST_TIME * b for a, b in zip(called, shifted, strict=False)]

    last = max(icons for icons, calls in enumerate(rerolls) if calls)
    rows, by_sixes = [], [float(calls) for calls in rerolls[: last + 1]]
    for row in grid:
        called, weighted = by_sixes, []
        for chance in row:
            weighted.append(chance * called[0])
            called = with_die(called, 1)
        rows.append(weighted)
        by_sixes = with_die(by_sixes, 2)
    return rows
