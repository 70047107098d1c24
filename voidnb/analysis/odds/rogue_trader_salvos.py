"""The chance of each thing that one order's shots can do to one Rogue Trader ship.

The rules say what hits and totals do. This only counts the ways, without listing every throw.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voidnb.dice.tables import total_table
from voidnb.rules.rogue_trader.salvos import Gun, Target, Tolls, together, weakest_first

from .budget import TooLarge

Chances = tuple[tuple[int, float], ...]  # of each number of Degrees
Floats = NDArray[np.float64]
MOST_STEPS = 400_000


def _past_shields(gun: Gun, degrees: Chances, shields: int) -> Iterator[tuple[int, bool, int, float]]:
    """The shields left, whether it is critical, and the hits that pass, with their chance."""
    for each, chance in degrees:
        stopped = min(shields, hits := gun.hits(each))
        yield shields - stopped, hits > stopped and gun.is_critical(each), hits - stopped, chance


@lru_cache(maxsize=256)
def _totals(gun: Gun) -> tuple[int, Floats]:
    """The least total that it can roll, and for each number of hits the chance of each total from that."""
    table = total_table(gun.damage)
    low, one, totals = min(table), np.array(list(table.values())), np.ones(1)
    least = min(0, gun.strength * low)
    rows = np.zeros((gun.strength + 1, max(0, gun.strength * max(table)) - least + 1))
    for hits, row in enumerate(rows):
        row[hits * low - least :][: len(totals)] = totals
        totals = np.convolve(totals, one)
    return least, rows


def _salvo(guns: list[tuple[Gun, Chances]], shields: int) -> Iterator[tuple[int, bool, int, float]]:
    """The shields left, whether it is critical, and its total, with their chance."""
    least, ways = 0, {(shields, False): np.ones(1)}
    for gun, degrees in guns:
        low, rows = _totals(gun)
        following: dict[tuple[int, bool], Floats] = {}
        for (up, was_critical), totals in ways.items():
            weights: dict[tuple[int, bool], list[float]] = defaultdict(lambda: [0.0] * len(rows))  # noqa: B023
            for left, is_critical, hits, chance in _past_shields(gun, degrees, up):
                weights[left, was_critical or is_critical][hits] += chance
            for way, by_hits in weights.items():
                more = np.convolve(totals, np.dot(by_hits, rows))
                following[way] = following[way] + more if way in following else more
        least, ways = least + low, following
    for (left, is_critical), totals in ways.items():
        for total in totals.nonzero()[0].tolist():
            yield left, is_critical, least + total, totals.item(total)


def _lance(target: Target, before: Tolls, gun: Gun, degrees: Chances) -> Iterator[tuple[Tolls, float]]:
    shots: dict[tuple[int, bool, int], float] = defaultdict(float)
    for left, is_critical, hits, chance in _past_shields(gun, degrees, before.shields):
        shots[left, is_critical, hits] += chance
    for (left, is_critical, hits), chance in shots.items():
        ways = {Tolls(left, before.damage, before.criticals, before.to_roll): chance}
        for _ in range(hits):
            earlier, ways = ways, defaultdict(float)
            for tolls, so_far in earlier.items():
                for amount, share in total_table(gun.damage).items():
                    ways[target.after_blow(tolls, amount, True)] += so_far * share
            if len(ways) > MOST_STEPS // 100:
                raise TooLarge
        for tolls, share in ways.items():
            yield target.after_critical(before, tolls) if is_critical else tolls, share


@lru_cache(maxsize=256)  # a side's view asks twice, and a list of orders once in each branch
def tolls_table(target: Target, guns: tuple[Gun, ...], degrees: tuple[Chances, ...]) -> Mapping[Tolls, float]:
    if sum(gun.strength * gun.damage.dice * gun.damage.sides for gun in guns) > MOST_STEPS // 50:
        raise TooLarge
    table, steps = {Tolls(target.shields): 1.0}, 0
    for group in together(guns):
        earlier, table = table, defaultdict(float)
        salvo = [(guns[index], degrees[index]) for index in weakest_first(guns, group)]
        shields = () if salvo[0][0].lance else {tolls.shields for tolls in earlier}
        totals = {up: list(_salvo(salvo, up)) for up in shields}
        for before, chance in earlier.items():
            if target.is_out(before):
                table[before] += chance
            elif totals:
                steps += len(totals[before.shields])
                for left, is_critical, total, share in totals[before.shields]:
                    start = Tolls(left, before.damage, before.criticals, before.to_roll)
                    after = target.after_blow(start, total, False)
                    table[target.after_critical(before, after) if is_critical else after] += chance * share
            else:
                for after, share in _lance(target, before, *salvo[0]):
                    table[after] += chance * share
                    steps += 5
            if steps > MOST_STEPS:
                raise TooLarge
    return dict(table)
