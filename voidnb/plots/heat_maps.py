"""The odds of the dice alone, as heat maps."""

from collections.abc import Iterable

import pandas as pd

from voidnb.analysis.pools import helm_odds, pool_odds, read_luck, read_numbers
from voidnb.battle.words import count, percent
from voidnb.dice.questions import MOST_DICE

from .figure import Figure
from .odds import heat_map


def _heat_map(table: pd.DataFrame, title: str, across: str, down: str) -> Figure:
    text = table.map(percent).rename_axis(index=down, columns=across).to_string()
    return Figure.of(heat_map(table, title, across, down), f"{title}\n{text}")


def pool_heat_map(
    pools: Iterable[int] | int = range(1, 13),
    dns: Iterable[int] | int = range(1, 9),
    shifts: int = 0,
    reroll: object = "never",
) -> Figure:
    """The chance of passing with at least so many `shifts`, by pool and DN, as a Plotly figure."""
    (least,) = read_numbers("shifts", [shifts], 0, MOST_DICE)
    odds = pool_odds(pools, dns, reroll)
    odds["chance"] *= odds["shifts"] >= least
    table = odds.pivot_table("chance", "dn", "pool", aggfunc="sum")
    title = "Chance to pass" + f" with at least {count(least, 'Shift')}" * (least > 0)
    return _heat_map(table, title + _tell_reroll(reroll), "Dice", "DN")


def helm_heat_map(
    targets: Iterable[int] | int = range(10, 101, 10), degrees: str = "margin", reroll: object = "never"
) -> Figure:
    """The chance of at least so many Degrees, by d100 target, as a Plotly figure."""
    exactly = helm_odds(targets, degrees, reroll).pivot_table("chance", "degrees", "target", aggfunc="sum")
    table = exactly.reindex(range(exactly.index.max(), 0, -1)).fillna(0).cumsum().sort_index()
    return _heat_map(table, "Chance of at least so many Degrees" + _tell_reroll(reroll), "Target", "Degrees")


def _tell_reroll(reroll: object) -> str:
    return {"never": "", "failure": ", rerolling a failure", "always": ", with a reroll"}[
        read_luck(reroll).reroll
    ]
