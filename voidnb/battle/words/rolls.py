"""Tests in words: their sums, what to roll next, and what was rolled."""

from collections.abc import Iterable

from voidnb.dice.live import Need, Roll, Throw
from voidnb.dice.questions import Attempt, Damage, Handful, Helm, Pool, Term

from .phrases import count, number, signed


def success(test: Helm, degrees: int) -> str:
    """A d100 test that has passed: "3 Degrees", or in Rogue Trader's book "a success, with 2 Degrees"."""
    if not test.extra:
        return count(degrees, "Degree")
    return f"a success, with {count(degrees - 1, 'Degree') if degrees > 1 else 'no Degrees'}"


def earned(degrees: list[int], best: int, extra: bool = False) -> str:
    """What earns one course: "failure", "2 Degrees" or "3+ Degrees". `extra` leaves the first uncounted."""
    low, high = degrees[0], degrees[-1]
    if extra and high:
        if low == 1 and high == best:
            return "any success"
        if high == 1:
            return "failure, or " * (low == 0) + "a bare success"
        if low == 1:
            return f"a success, up to {count(high - 1, 'Degree')}"
        low, high, best = max(0, low - 1), high - 1, best - 1
        if low == 1 and high == best > 1:
            return "1+ Degrees"
    if low == 0:
        return "failure" if not high else f"failure, or up to {count(high, 'Degree')}"
    if high == low:
        return count(low, "Degree")
    if high < best:
        return f"{low}–{high} Degrees"
    return "any pass" if low == 1 else f"{low}+ Degrees"


def _terms(terms: tuple[Term, ...], clauses: bool) -> str:
    return ", ".join(
        f"{label} {signed(amount) if index else number(amount)}" + f" [{clause}]" * clauses
        for index, (label, amount, clause) in enumerate(terms)
        if amount or not index
    )


def sum_of(attempt: Attempt, test: Helm | Pool, clauses: bool = False) -> str:
    """A test before its roll: "pilot 45, Manoeuvrability +20, full power −10: roll 55 or less"."""
    lead = f"{_terms(attempt.terms, clauses)}: roll" if attempt.terms else "roll"
    if isinstance(test, Helm):
        return f"{lead} {number(test.target)} or less"
    dice = f"{lead} {count(test.dice, 'die', 'dice')}"
    if test.reads == "icons":
        return f"{dice} and count Icons"
    against = _terms(attempt.against, clauses)
    if against.startswith(f"DN {test.dn} [") and "," not in against:
        return f"{dice} against {against}"
    return f"{dice} against DN {test.dn}" + (f" ({against})" if against not in ("", f"DN {test.dn}") else "")


def prompt(need: Need) -> str:
    """What to pick up next: "now roll 5 ED"."""
    test, lead = need.question, ", ".join(filter(None, (need.attempt.who or "GM", need.attempt.what)))
    dice = count(need.count, "die", "dice")
    if isinstance(test, Handful):
        return f"{lead}: now roll {need.count}d{test.sides}"
    if isinstance(test, Damage):
        return f"{lead}: now roll {need.count} ED" + " against the rammer" * (test.part == "recoil")
    if need.part == "reroll":
        again = (
            f"the d100, for {test.target} or less" if isinstance(test, Helm) else f"{dice}, in their order"
        )
        return f"{lead}: now reroll {again}"
    if need.part == "glory":
        return f"{lead}: now roll {dice} bought with Glory"
    if isinstance(test, Helm):
        return f"{lead}: {sum_of(need.attempt, test)} on a d100"
    if need.count < test.dice:
        return f"{lead}: now roll {dice} more"
    return f"{lead}: {sum_of(need.attempt, test)}, Wrath die first"


def faces(values: Iterable[int]) -> str:
    return " ".join(map(str, values))


def throw(dice: Throw) -> str:
    return faces(dice.faces) + (" (partly typed)" if dice.mixed else " (typed)" if dice.typed else "")


def degrees_of_failure(roll: Roll) -> int:
    """Counted as those of success are, with the roll and the target changing places (K2)."""
    test = roll.question
    return Helm(roll.faces[0], test.method).degrees(test.target) - test.extra if isinstance(test, Helm) else 0


def failure(roll: Roll) -> str:
    """A failed d100. A roll that belongs to no ship gives its Degrees."""
    degrees = 0 if roll.unit else degrees_of_failure(roll)
    return f"{count(degrees, 'Degree')} of failure" if degrees else "a failure"


def tell_roll(roll: Roll, counted: bool = False) -> str:
    """Where points are `counted`, a note follows to say which were spent and earned."""
    test = roll.question
    if isinstance(test, Handful):
        is_bare = test.dice == 1 and not test.add
        return f"{test} rolled {faces(roll.faces)}" + ("." if is_bare else f": {number(roll.score)}.")
    if isinstance(test, Damage):
        return f"{test.dice} ED rolled {faces(roll.faces)}: +{roll.score} damage."
    rolled = f"Rolled {faces(roll.throws[0].faces)}"
    for more in roll.throws[1:]:
        if more.part == "glory":
            rolled += f", added {faces(more.faces)}" + " with Glory" * (not counted)
        else:
            rolled += f", rerolled {faces(more.faces)}"
            rolled += f" with {'Fate' if isinstance(test, Helm) else 'Wrath'}" * (not counted)
    if isinstance(test, Helm):
        result = success(test, roll.score) if roll.passed else failure(roll)
        bought = f", {test.luck.buy} bought{' with Fate' * (not counted)}" * bool(
            roll.passed and test.luck.buy
        )
        return f"{rolled} against {number(test.target)}: {result}{bought}."
    result = count(roll.score, "Icon")
    if test.reads != "icons":
        result += f" against DN {test.dn}, {'a pass' if roll.passed else 'a failure'}"
    if roll.shifts:
        held = min(roll.shifts, test.luck.hold)
        result += f" with {count(roll.shifts, 'Shift')}" + f" ({held} held back)" * (held > 0)
    wrath = {
        "": "",
        "complication": " The Wrath die shows 1: a Complication.",
        "critical": " Wrath Critical." if counted else " Wrath Critical: +1 Glory (Ruin, for the GM).",
    }
    return f"{rolled}: {result}.{wrath[roll.wrath]}"
