"""Simulating a battle for each value of one number."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules import limits
from voidnb.rules.fields import Field, field_named
from voidnb.rules.geometry import Place, Spot, direction, distance, nearest_multiple
from voidnb.rules.gm import changes_between
from voidnb.rules.kinds import Real
from voidnb.rules.ships import ROLES, Profile, Ship
from voidnb.rules.units import Unit

from .progress import Listener
from .report import CAVEAT, Row, Simulation, frame
from .simulation import check_battle, simulate_each, whole

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

MOST_VALUES = 100
GOOD_FIGHT = 2 / 3  # the players' win rate
NO_PLAYERS = "For advice, say whose side the players are."
ABREAST = 2  # VU between copies of a ship

Variation = Callable[[Any], BaseBattle]


class SweepReport:
    """A simulation for each value. Every one has the same seed."""

    def __init__(self, label: str, simulations: Mapping[Any, Simulation]) -> None:
        self.label, self.simulations = label, dict(simulations)
        self.side = next(iter(simulations.values())).players  # None if nothing says whose side they are

    def rows(self) -> list[Row]:
        return [
            {"value": value, "runs": len(each), "rounds": each.median_rounds, **row}
            for value, each in self.simulations.items()
            for row in each.win_rows()
        ]

    @cached_property
    def table(self) -> "pd.DataFrame":
        """For each value, each side's win rate with its 95% interval, and the median length."""
        return frame(self.rows(), "value side wins runs rate low high rounds")

    @property
    def verdict(self) -> str:
        first = next(iter(self.simulations.values()))
        side = self.side or first.sides[0]
        own = [row for row in self.rows() if row["side"] == side]
        rates = ", ".join(f"{words.percent(row['rate'])} at {row['value']}" for row in own)
        best = min(own, key=lambda row: abs(row["rate"] - GOOD_FIGHT))["value"]
        advice = f"The nearest to two in three is {best}." if self.side else NO_PLAYERS
        always = [
            each for each in first.oddities() if all(each in s.oddities() for s in self.simulations.values())
        ]
        return " ".join([f"Win rate of {side} by {self.label}: {rates}.", *always, advice])

    def __repr__(self) -> str:
        stopped = any(each.interrupted for each in self.simulations.values())
        return "\n".join([self.verdict, *["Interrupted before every battle was played."] * stopped, CAVEAT])

    def plot(self) -> "Figure":
        """Each side's win rate against the value, as a Plotly figure."""
        return PLOTS["sweep"](self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["sweep"](self)


def _ships_named(battle: BaseBattle, name: str) -> list[Unit]:
    """One ship, or all of a side's."""
    if name in battle.sides and name not in battle:
        return [ship for ship in battle.position.ships() if ship.side == name]
    return [battle[name].unit]


def best_pool(ship: Profile, role: str) -> int:
    """The most dice that anyone aboard has for a role."""
    return max([ship.pools.get(role) or ship.crew or 0, *(each.pools.get(role, 0) for each in ship.officers)])


def with_pool(ship: Ship, role: str, dice: int) -> Ship:
    """The ship with so many dice for a role. They go to the officers who have that role, if any do."""
    officers = [
        each.but(pools={**each.pools, role: dice}) if role in each.pools else each for each in ship.officers
    ]
    if any(role in each.pools for each in officers) and best_pool(ship.but(officers=()), role) <= int(dice):
        return ship.but(officers=officers)
    return ship.but(officers=officers, pools={**ship.pools, role: dice})


def _with_field(battle: BaseBattle, name: str, field: str, value: Any) -> None:
    for unit in _ships_named(battle, name):
        if (role := str(field).casefold()) in ROLES:
            ship = with_pool(unit.as_ship(), role, value)
            changes = changes_between(unit.as_ship().given(), ship.given())
        else:
            changes = {field_named(Ship, field).name: value}
            if "pilot" in changes:  # or an officer's skill would stand in for every value
                changes["officers"] = [o if o.pilot is None else o.but(pilot=value) for o in unit.officers]
        if changes:
            battle.edit(unit.name, **changes)


def _moved(battle: BaseBattle, place: Place, east: float, north: float) -> dict[str, float]:
    """So far from a place or, on a mat, on the nearest square to that."""
    if battle.rulings.squares:
        east, north = nearest_multiple(east), nearest_multiple(north)
    return {"x": place.x + east, "y": place.y + north}


def _with_copies(battle: BaseBattle, name: str, value: Any) -> None:
    """So many of this ship in all, in line abreast."""
    ship = battle[name].as_ship()
    east, north = direction((ship.heading + 90) % 360)
    names = (f"{ship.name[: limits.NAME - 10]} {n}" for n in range(2, 3 * limits.UNITS))
    for place in range(1, whole("copies", value, limits.UNITS)):
        aside = ABREAST * ((place + 1) // 2) * (1 if place % 2 else -1)
        free = next(each for each in names if each not in battle)
        spot = _moved(battle, ship, east * aside, north * aside)
        battle.add(ship.but(name=free, side=ship.side, **spot))


def _with_distance(battle: BaseBattle, value: Any) -> None:
    """Slide every other side along the line between the fleets' centres, to this far from the players'."""
    wanted = Field("distance", Real(0, limits.DISTANCE)).read(value)
    side = players_of(battle) or battle.position.ships()[0].side
    own, others = ([s for s in battle.position.ships() if (s.side == side) == mine] for mine in (True, False))
    if not others:
        return
    here, there = (Spot(sum(s.x for s in f) / len(f), sum(s.y for s in f) / len(f)) for f in (own, others))
    gap = distance(here, there)
    east, north = ((there.x - here.x) / gap, (there.y - here.y) / gap) if gap else (0, 1)
    for unit in list(battle.position.units.values()):
        if unit.side != side and unit.in_play:
            battle.edit(unit.name, **_moved(battle, unit, east * (wanted - gap), north * (wanted - gap)))


def _variation(
    battle: BaseBattle,
    ship: str | None,
    field: str | None,
    ruling: str | None,
    copies: str | None,
    apart: bool,
) -> tuple[str, Variation]:
    changes: list[tuple[str, Callable[[BaseBattle, Any], object]]] = []
    if ship and field:
        changes.append(
            (
                f"{field.replace('crew_', 'crew ')} of {ship}",
                lambda copy, value: _with_field(copy, ship, field, value),
            )
        )
    if ruling:
        changes.append((f"the ruling {ruling}", lambda copy, value: copy.rule(**{ruling: value})))
    if copies:
        changes.append((f"number of {copies}", lambda copy, value: _with_copies(copy, copies, value)))
    if apart:
        changes.append(("starting range", _with_distance))
    if len(changes) != 1 or bool(ship) != bool(field):
        raise ValueError(
            "Say which one number to sweep: ship= with field=, or ruling=, or copies= (a ship's name), or "
            "distance=True. For anything else, give a function that makes a battle from each value."
        )
    label, change = changes[0]

    def vary(value: Any) -> BaseBattle:
        copy = battle.copy(battle.seed)
        change(copy, value)
        return copy

    return label, vary


def sweep(
    battle: BaseBattle | Variation,
    values: Iterable[Any],
    runs: int = 200,
    seed: int | None = None,
    workers: int | None = None,
    *,
    ship: str | None = None,
    field: str | None = None,
    ruling: str | None = None,
    copies: str | None = None,
    distance: bool = False,
    label: str | None = None,
    captains: Any = None,
    rounds: int = 30,
    executor: Executor | None = None,
    progress: bool | Listener = True,
) -> SweepReport:
    """Simulate a battle once for each of `values`, and report the win rates.

    The value is a `field` (or a pool's role) of a `ship` or of a whole side, a `ruling`, the number of
    `copies` of a ship, or the starting `distance`. Or give a function that makes a battle from each value.
    """
    listed = [] if isinstance(values, str) or not isinstance(values, Iterable) else values
    listed = list(islice(listed, MOST_VALUES + 1))
    if not 0 < len(listed) <= MOST_VALUES or not all(getattr(value, "__hash__", None) for value in listed):
        raise ValueError(
            f"values={values!r:.80} cannot be swept. Give a list of 1 to {MOST_VALUES} numbers or words."
        )
    listed = list(dict.fromkeys(listed))
    if callable(battle):
        if ship or field or ruling or copies or distance:
            raise ValueError("A function makes each battle itself. Leave out ship=, field= and the like.")
        name, vary = "value", battle
    else:
        name, vary = _variation(check_battle(battle), ship, field, ruling, copies, distance)
    battles = [check_battle(vary(value)) for value in listed]
    source = battle if isinstance(battle, BaseBattle) else None
    simulations = simulate_each(battles, runs, seed, workers, captains, rounds, executor, progress, source)
    return SweepReport(label or name, dict(zip(listed, simulations, strict=True)))
