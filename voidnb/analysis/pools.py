"""Tables of odds for the dice alone: pools against DNs, and d100 targets."""

from collections.abc import Iterable
from itertools import islice, starmap
from typing import Any

import numpy as np
import pandas as pd

from voidnb.battle.words import count
from voidnb.dice.questions import MOST_DICE, Helm, Luck, Pool
from voidnb.dice.tables import grid_of, helm_table, pool_table
from voidnb.rules.fields import Field, fields_of
from voidnb.rules.kinds import Whole
from voidnb.rules.orders import ShipOrder
from voidnb.rules.rulings import Rulings

MOST_NUMBERS = 400  # pools, DNs or targets in one table
MOST_CELLS = 3_000_000  # ways for the dice to fall, counted over the whole table


def read_numbers(name: str, given: object, least: int, most: int) -> list[int]:
    listed = given if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]
    field = Field(name, Whole(least, most))
    values = list(islice(listed, MOST_NUMBERS + 1))
    if not 0 < len(values) <= MOST_NUMBERS:
        raise ValueError(
            f"{name} cannot be {given!r:.80}. Give 1 to {MOST_NUMBERS} numbers, such as range(1, 11)."
        )
    return list(dict.fromkeys(map(field.read, values)))


def read_luck(reroll: object) -> Luck:
    return Luck(fields_of(ShipOrder)["reroll"].read(reroll))


def pool_odds(
    pools: Iterable[int] | int = range(1, 13),
    dns: Iterable[int] | int = range(1, 9),
    reroll: object = "never",
) -> pd.DataFrame:
    """For each `pool` and `dn`, the `chance` of passing with exactly so many `shifts`.

    `reroll` says when a Wrath point is spent: "never", on a "failure", or "always".
    """
    sizes, numbers = read_numbers("pools", pools, 1, MOST_DICE), read_numbers("dns", dns, 1, 2 * MOST_DICE)
    luck = read_luck(reroll)
    plain = luck.reroll == "never"
    cells = (
        max(sizes) ** 2 * (1 + len(sizes) / 20) if plain else sum(size**2 * (12 + size / 8) for size in sizes)
    )
    if cells * len(numbers) > MOST_CELLS:
        raise ValueError(
            f"A table of {count(len(sizes), 'pool')} of up to {max(sizes)} dice by "
            f"{count(len(numbers), 'DN')} is too large to work out at once. Ask for it in parts."
        )
    chances = _plain(sizes, numbers) if plain else _with_luck(sizes, numbers, luck)
    listed = chances > 0
    listed[:, :, 0] = True  # a pool that cannot pass still has a row
    pool, dn, shifts = np.nonzero(listed)
    columns = np.array(sizes)[pool], np.array(numbers)[dn], shifts, chances[listed]
    return pd.DataFrame(dict(zip(("pool", "dn", "shifts", "chance"), columns, strict=True)), copy=False)


def _plain(sizes: list[int], dns: list[int]) -> "np.ndarray[Any, Any]":
    """Chances by pool, DN and Shifts. Each DN scores each fall of the dice once, for all the pools."""
    most = max(sizes)
    falls = np.zeros((len(sizes), most + 1, most + 1))
    for index, size in enumerate(sizes):
        for sixes, row in enumerate(grid_of(size)):
            falls[index, sixes, : len(row)] = row
    sixes_of, singles_of = np.nonzero(falls.any(axis=0))
    weights = falls[:, sixes_of, singles_of]
    cells = list(zip((2 * sixes_of + singles_of).tolist(), sixes_of.tolist(), strict=True))
    chances = np.zeros((len(sizes), len(dns), most + 1))
    for index, dn in enumerate(dns):
        shifts = np.array([*starmap(Pool(most, dn).count, cells)])
        chances[:, index] = weights @ (shifts[:, None] == np.arange(most + 1))
    return chances


def _with_luck(sizes: list[int], dns: list[int], luck: Luck) -> "np.ndarray[Any, Any]":
    chances = np.zeros((len(sizes), len(dns), max(sizes) + 1))
    for row, size in enumerate(sizes):
        for column, dn in enumerate(dns):
            for result, chance in pool_table(Pool(size, dn, luck=luck)).items():
                chances[row, column, result.count] += chance * result.passed
    return chances


def helm_odds(
    targets: Iterable[int] | int = range(10, 101, 10), degrees: str = "margin", reroll: object = "never"
) -> pd.DataFrame:
    """For each d100 `target`, the `chance` of passing with exactly so many `degrees`.

    `degrees` is the ruling of that name, and `reroll="failure"` spends Fate on a failure.
    """
    method, luck = Rulings(degrees=degrees).degrees, read_luck(reroll)  # type: ignore[arg-type]
    rows: list[tuple[int, int, float]] = []
    for target in read_numbers("targets", targets, -100, 300):
        table = helm_table(Helm(target, method, luck))
        rows += [(target, earned, chance) for earned, chance in table.items() if earned] or [(target, 1, 0.0)]
    return pd.DataFrame(rows, columns=["target", "degrees", "chance"])
