"""The odds of Rogue Trader's shots, from a table of what they can do to each target."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from math import prod
from typing import cast

from voidnb.battle.words import percent
from voidnb.dice.exact import Branching
from voidnb.dice.questions import NO_LUCK, Helm, Tally
from voidnb.dice.tables import helm_table, tallied_table
from voidnb.rules.points import affordable, counts_points, settle
from voidnb.rules.position import Position, Scene
from voidnb.rules.rogue_trader import shooting
from voidnb.rules.rogue_trader.damage import as_target, suffer
from voidnb.rules.rogue_trader.salvos import Target, Tolls
from voidnb.rules.rogue_trader.shooting import Shot, by_target
from voidnb.rules.units import Unit, copy_of

from .budget import BudgetedDice, TooLarge
from .shots import ShotOdds, aimings
from .summary import Measure, one_place, tidy
from .unknowns import agree
from .walk import SHORTCUTS

Chances = tuple[tuple[int, float], ...]  # of each number of Degrees
TollsByTarget = dict[str, tuple[Target, Mapping[Tolls, float]]]  # by target


def _tallies(test: Helm) -> dict[Tally, float]:
    chances: dict[Tally, float] = defaultdict(float)
    for (_, tally), chance in tallied_table(test).items():
        chances[tally] += chance
    return chances


def _degrees(scene: Scene, dice: Branching, shot: Shot) -> Chances:
    """The chances of a test. Where Fate is counted, they are those once it is known what the test spent."""
    if shot.test.luck == NO_LUCK or not counts_points(scene):
        return tuple(helm_table(shot.test).items())
    test = affordable(scene, shot.attempt, shot.test)
    settle(scene, shot.attempt, spent := dice.answer(_tallies, test))
    share = _tallies(test)[spent]
    return tuple((cast(int, n), p / share) for (n, tally), p in tallied_table(test).items() if tally == spent)


def _table(scene: Scene, shots: list[Shot], degrees: list[Chances]) -> tuple[Target, Mapping[Tolls, float]]:
    """What shots at one target can do to it."""
    from .rogue_trader_salvos import tolls_table  # NumPy is slow to load

    target = as_target(scene, scene.units[shots[0].target])
    return target, tolls_table(target, tuple(shot.gun for shot in shots), tuple(degrees))


def _shared_out(
    shots: tuple[Shot, ...], degrees: list[Chances]
) -> dict[str, tuple[list[Shot], list[Chances]]]:
    return {name: ([shots[n] for n in ns], [degrees[n] for n in ns]) for name, ns in by_target(shots).items()}


def _all_fail(degrees: list[Chances]) -> float:
    return prod(dict(each).get(0, 0.0) for each in degrees)


def _with_hit(scene: Scene, shots: list[Shot], degrees: list[Chances]) -> dict[tuple[Tolls, bool], float]:
    """A hit may change nothing, and then it still counts as one."""
    target, table = _table(scene, shots, degrees)
    untouched, missed = Tolls(target.shields), _all_fail(degrees)
    split = {(tolls, True): chance for tolls, chance in table.items()} | {(untouched, False): missed}
    split[untouched, True] = table.get(untouched, 0.0) - missed
    return {way: chance for way, chance in split.items() if chance > 1e-13 * (way == (untouched, True))}


def _roll_shots(scene: Scene, dice: Branching, name: str, shots: tuple[Shot, ...]) -> None:
    """As `shooting.roll_shots`, with one answer for each target in place of one for each throw."""
    degrees = [_degrees(scene, dice, shot) for shot in shots]
    hit, to_roll = False, {}
    for aimed_at, theirs in _shared_out(shots, degrees).items():
        ship = scene.units[aimed_at]
        tolls, is_hit = dice.answer(_with_hit, scene, *theirs)
        shooting.take_tolls(scene, name, ship, Tolls(as_target(scene, ship).shields), tolls)
        hit, to_roll[aimed_at] = hit or is_hit, tolls.to_roll
    scene.report(name, hit, "")
    shooting.roll_criticals(scene, name, to_roll)


SHORTCUTS[shooting.roll_shots] = _roll_shots


def _is_critical(target: Target, tolls: Tolls) -> bool:
    return bool(tolls.criticals or tolls.to_roll)


def _cripples(target: Target, tolls: Tolls) -> bool:
    return 0 < target.sound <= tolls.damage


class SalvoOdds(ShotOdds):
    """Only `ends`, and an `of` that reads more than damage, need every outcome played."""

    def _degrees(self, position: Position) -> Iterator[tuple[float, Scene, tuple[Shot, ...], list[Chances]]]:
        """For each way that Fate can be spent: its chance, the shots, and the chances of each test."""
        dice = BudgetedDice()
        for scene in aimings(position, self.question.call, dice):
            shots = cast(tuple[Shot, ...], scene.later[0][1][1])
            degrees = [_degrees(scene, dice, shot) for shot in shots]
            dice.spend(100 * len(degrees))
            yield dice.chance, scene, shots, degrees

    def _ways(self, position: Position) -> list[tuple[float, TollsByTarget]]:
        return [
            (chance, {name: _table(scene, *theirs) for name, theirs in _shared_out(shots, degrees).items()})
            for chance, scene, shots, degrees in self._degrees(position)
        ]

    @cached_property
    def _sturdy(self) -> list[tuple[float, TollsByTarget]]:
        return self._ways(self.question.position)

    @cached_property
    def _frail(self) -> list[tuple[float, TollsByTarget]]:
        return self._ways(self.question.frail) if self.question.frail else self._sturdy

    def _any(self, befalls: Callable[[Target, Tolls], bool], name: str = "", frail: bool = False) -> float:
        """The chance that something befalls the target named, or with none any target."""
        total = 0.0
        for chance, tables in self._frail if frail else self._sturdy:
            so_far = 0.0
            for target, table in [tables[name]] if name else tables.values():
                so_far += (1 - so_far) * sum(p for tolls, p in table.items() if befalls(target, tolls))
            total += chance * so_far
        return tidy(min(1, total))

    def _if_known(self, befalls: Callable[[Target, Tolls], bool], name: str = "") -> float | None:
        chance = self._any(befalls, name)
        return chance if abs(chance - self._any(befalls, name, frail=True)) < 1e-12 else None

    @cached_property
    def success(self) -> float | None:
        return tidy(
            1 - sum(p * _all_fail(degrees) for p, *_, degrees in self._degrees(self.question.position))
        )

    @cached_property
    def critical(self) -> float | None:
        return self._if_known(_is_critical)

    @cached_property
    def crippled(self) -> float | None:
        return self._if_known(_cripples)

    @cached_property
    def kill(self) -> float | None:
        return self._if_known(Target.is_out)

    @cached_property
    def loss(self) -> float | None:
        return 0.0

    @cached_property
    def complication(self) -> float | None:
        return 0.0

    def _damage(self, name: str = "", frail: bool = False) -> dict[int, float]:
        chances: dict[int, float] = defaultdict(float)
        for chance, tables in self._frail if frail else self._sturdy:
            totals = {0: chance}
            for _, table in [tables[name]] if name else tables.values():
                earlier, totals = totals, defaultdict(float)
                for damage, share in earlier.items():
                    for tolls, p in table.items():
                        totals[damage + tolls.damage] += share * p
            for damage, share in totals.items():
                chances[damage] += share
        return dict(sorted(chances.items()))

    def damaged(self) -> list[tuple[Unit, float]]:
        name, *others = self._sturdy[0][1]
        damaged = []
        for damage, chance in () if others else self._damage().items():
            suffer(ship := copy_of(self.question.position.units[name]), damage)
            damaged.append((ship, chance))
        return damaged

    def wounds(self, own: bool) -> dict[int, float]:
        return {0: 1.0} if own else self._damage()

    @cached_property
    def measures(self) -> list[Measure]:
        try:
            dealt = {name: self._damage(name) for name in self._sturdy[0][1]}
            lasts = {name: not agree(dealt[name], self._damage(name, frail=True)) for name in dealt}
        except TooLarge:
            return []
        return [
            Measure(f"Damage to {name}" + ", if it lasts" * lasts[name], chances, "dealt", name)
            for name, chances in dealt.items()
        ]

    def outcomes(self) -> Iterator[str]:
        if not self.measures:
            raise TooLarge
        for measure in self.measures:
            name = measure.unit
            yield f"{measure.title}: {one_place(measure.mean)} on average."
            if critical := self._any(_is_critical, name):
                more = " or more" * (self._if_known(_is_critical, name) is None)
                yield f"A critical hit: {percent(critical)}{more}."
            fates = {
                "Crippled": self._if_known(_cripples, name),
                "Out of the fight": self._if_known(Target.is_out, name),
            }
            yield from (f"{fate}: {percent(chance)}." for fate, chance in fates.items() if chance)
            if fates["Crippled"] is None:
                yield "The chance of crippling it takes a scan."
