"""Adding up a test's modifiers, within their limits (D1, D3)."""

from typing import Literal

from voidnb.dice.questions import MOST_DICE, NO_LUCK, Luck, Pool, Term

MODIFIER_LIMIT = 60


def add_up(
    terms: tuple[Term, ...],
    against: tuple[Term, ...],
    reads: Literal["shifts", "margin", "pass", "icons"] = "shifts",
    luck: Luck = NO_LUCK,
) -> Pool:
    """Add every modifier first, and only then raise the pool and the DN to 1 (D3)."""
    dice = dn = 0
    for term in terms:
        dice += term[1]
    for term in against:
        dn += term[1]
    return Pool(1 if dice < 1 else MOST_DICE if dice > MOST_DICE else dice, dn if dn > 1 else 1, reads, luck)


def within_limit(modifiers: tuple[Term, ...]) -> tuple[Term, ...]:
    """A d100 test's modifiers, with one more if it takes one to keep their total within the limit (D1)."""
    total = sum([term[1] for term in modifiers])
    if abs(total) <= MODIFIER_LIMIT:
        return modifiers
    return *modifiers, (
        "modifiers stop at ±60",
        (MODIFIER_LIMIT if total > 0 else -MODIFIER_LIMIT) - total,
        "D1",
    )
