"""How well each side's dice fell."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist, fmean, pstdev

from msgspec import Struct
from msgspec.structs import replace

from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.dice.live import Roll, sides_of
from voidnb.dice.questions import ICONS, NO_LUCK, Handful, Helm, Pool, icons_of
from voidnb.dice.tables import chance_to_pass

D6 = fmean(ICONS[1:]), pstdev(ICONS[1:])  # the mean and deviation of one die's Icons
JUDGEMENTS = (0.95, "very lucky"), (0.75, "lucky"), (0.25, "about average"), (0.05, "unlucky")


class Fortune(Struct, frozen=True):
    """One side's dice. `rank` is the share of fair dice that would have done worse."""

    side: str
    rank: float
    tests: int
    passed: int  # before any reroll
    expected: float

    def __str__(self) -> str:
        judgement = next((word for least, word in JUDGEMENTS if self.rank >= least), "very unlucky")
        rank = min(max(self.rank, 0.01), 0.99)
        beside = f"better than in {rank:.0%}" if rank >= 0.5 else f"worse than in {1 - rank:.0%}"
        told = f"The dice of {self.side} were {judgement}: {beside} of battles."
        if not self.tests:
            return told
        usual = round(self.expected, 1)
        passed = (
            f"passed {self.passed} of {words.count(self.tests, 'test')} at the first throw, "
            f"where {words.number(usual)} is usual"
        )
        if "lucky" in judgement and (self.passed - usual) * (self.rank - 0.5) < 0:
            luck = "good" if self.rank > 0.5 else "bad"
            return f"{told} Yet they {passed}, so their {luck} luck was in margins and damage."
        return f"{told} They {passed}."


def _above_average(total: int, dice: int, mean: float, deviation: float) -> float:
    return (total - dice * mean) / (deviation * sqrt(dice)) if deviation else 0.0


def _deviations(roll: Roll) -> Iterator[float]:
    """For each handful, how many standard deviations better than average it fell."""
    question = roll.question
    for throw in (throw for throw in roll.throws if throw.faces):
        if isinstance(question, Helm | Handful):
            sides = sides_of(question)
            die = (sides + 1) / 2, sqrt((sides**2 - 1) / 12)
            above = _above_average(sum(throw.faces), len(throw.faces), *die)
        else:
            above = _above_average(icons_of(throw.faces), len(throw.faces), *D6)
        yield -above if isinstance(question, Helm) or throw.part == "recoil" else above


def _first_try(roll: Roll) -> tuple[bool, float] | None:
    """Whether a test's first throw passed, and its chance. Only failures are rerolled, which is not luck."""
    test, faces = roll.question, roll.throws[0].faces
    if isinstance(test, Helm):
        return faces[0] <= test.target, chance_to_pass(replace(test, luck=NO_LUCK))
    if isinstance(test, Pool) and test.reads != "icons":
        return icons_of(faces) >= test.dn, chance_to_pass(replace(test, luck=NO_LUCK))
    return None


def fortunes(battle: BaseBattle) -> list[Fortune]:
    """One for each side that has thrown any dice."""
    rolls: dict[str, list[Roll]] = defaultdict(list)
    for step, before in zip(battle.steps, battle.history.positions, strict=False):
        for roll in step.rolls:
            if unit := before.units.get(roll.unit):
                rolls[unit.side].append(roll)
    found = []
    for side, own in rolls.items():
        if deviations := [each for roll in own for each in _deviations(roll)]:
            rank = NormalDist().cdf(sum(deviations) / len(deviations) ** 0.5)
            tries = list(filter(None, map(_first_try, own)))
            passed, expected = sum(passed for passed, _ in tries), sum(chance for _, chance in tries)
            found.append(Fortune(side, rank, len(tries), passed, expected))
    return found
