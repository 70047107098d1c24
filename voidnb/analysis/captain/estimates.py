"""What a roll is worth on average, read from the rules' own exact tables."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from voidnb.dice.exact import outcomes
from voidnb.dice.questions import Damage, Dice, Helm, Pool
from voidnb.rules.actions.gunnery import LONG, LONG_RANGE_DN, SHORT, SHORT_RANGE_DICE, band_at
from voidnb.rules.harm import damage, strike
from voidnb.rules.ships import Weapon

MOST_DICE = 24  # an estimate needs no more, and larger tables are slow to build


def _pool(dice: int, dn: int, reads: Literal["shifts", "margin", "pass"]) -> Pool:
    spare = max(0, dice - MOST_DICE)
    return Pool(max(1, dice - spare), max(1, dn - spare * 5 // 6), reads)


def _score(dice: Dice, test: Helm | Pool) -> int:
    return dice.helm(test) if isinstance(test, Helm) else dice.pool(test).score


def scores(test: Helm | Pool) -> Mapping[int, float]:
    """The chance of each number of Degrees, or of one plus the Shifts. A failure is 0."""
    return outcomes(_score, test)


def bonuses(dice: int, dn: int, reads: Literal["shifts", "margin", "pass"] = "shifts") -> Mapping[int, float]:
    return scores(_pool(dice, dn, reads))


@lru_cache(maxsize=4096)
def mean_bonus(dice: int, dn: int, reads: Literal["shifts", "margin", "pass"] = "shifts") -> float:
    return round(sum(bonus * chance for bonus, chance in bonuses(dice, dn, reads).items()), 9)


@lru_cache(maxsize=16384)
def blow(
    dice: int, dn: int, base: int, ed: int, resilience: int, criticals: bool, shifts: bool = True
) -> float:
    """The mean Wounds of one attack."""
    spare = max(0, ed - MOST_DICE)
    test = _pool(dice, dn, "shifts" if shifts else "pass")
    table = outcomes(strike, test, base + spare * 2 // 3, ed - spare, max(1, resilience), criticals)
    return round(sum(each.wounds * chance for each, chance in table.items()), 9)


def recoil(base: int, ed: int, resilience: int) -> float:
    table = outcomes(damage, Damage(ed), base, resilience)
    return round(sum(wounds * chance for wounds, chance in table.items()), 9)


def shot(
    weapon: Weapon, km: float, dice: int, dn: int, resilience: int, criticals: bool, shifts: bool = True
) -> float:
    """The mean Wounds of one shot from so far off, or 0 out of range."""
    band = band_at(weapon, km)
    if band is None or not dice:
        return 0
    dice, dn = dice + SHORT_RANGE_DICE * (band == SHORT), dn + LONG_RANGE_DN * (band == LONG)
    return blow(dice, dn, weapon.damage or 0, weapon.ed, resilience - weapon.ap, criticals, shifts)
