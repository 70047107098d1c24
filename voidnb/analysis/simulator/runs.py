"""Playing one battle after another, with a captain on every ship."""

from collections.abc import Callable, Mapping
from itertools import repeat
from operator import add
from typing import Any

from msgspec import Struct, field

from voidnb.analysis.captain.by_game import Mind
from voidnb.analysis.captain.command import appoint
from voidnb.analysis.captain.reactions import Threat, answered, threats_in
from voidnb.battle.battle import BaseBattle
from voidnb.battle.captains import MOST_ORDERS, endless_turn
from voidnb.battle.history import Entry, play
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Acted, Attacked
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.opening import with_order_rolled, with_order_unrolled
from voidnb.rules.orders import Order
from voidnb.rules.position import Position, Scene
from voidnb.rules.turns import EndTurn

from .draws import MatchedDice, TableDice

Minds = Mapping[str, Mind]  # by ship
Totals = dict[tuple[str, str], tuple[int, ...]]
Recorder = Callable[[Order], None]
_MOVING = Manoeuvre, EndTurn


class RunResult(Struct, frozen=True, array_like=True, gc=False):
    winner: str | None
    rounds: int
    turns: int
    lost: tuple[str, ...]
    escaped: tuple[str, ...]


class RunTotals(Struct):
    """Some runs' outcomes by number, and their totals."""

    outcomes: dict[int, RunResult] = field(default_factory=dict)
    blows: Totals = field(default_factory=dict)  # attacks, hits and Wounds, by ship and weapon
    acts: Totals = field(default_factory=dict)  # uses and passes, by ship and the scenario's own action

    def add(self, other: "RunTotals") -> None:
        for totals, more in (self.blows, other.blows), (self.acts, other.acts):
            for key, counts in more.items():
                _add(totals, key, *counts)
        self.outcomes |= other.outcomes

    def count(self, scene: Scene) -> None:
        for event in scene.events:
            if type(event) is Attacked:
                unit = scene.units[event.unit]
                weapon = "Being rammed" if event.how == "recoil" else event.weapon
                key = (unit.mother, unit.hull.capitalize()) if unit.mother else (unit.name, weapon)
                _add(self.blows, key, 1, event.hit, event.wounds)
            elif type(event) is Acted:
                _add(self.acts, (event.unit, event.action), 1, event.passed)


def _add(totals: Totals, key: tuple[str, str], *counts: int) -> None:
    totals[key] = tuple(map(add, totals.get(key) or repeat(0), counts))


class Trial(Struct, frozen=True):
    """All that decides a simulation. Each run's dice follow from `seed` and its own number."""

    opening: Position
    captains: Mapping[str, Any]  # by side
    seed: int
    rounds: int
    rolls_order: bool = False  # each run rolls a Turn order of its own (I1)

    @property
    def has_own_captains(self) -> bool:
        return any(map(callable, self.captains.values()))

    def _seed_of(self, run: int) -> int:
        return (self.seed + 2**64) << 32 | run

    def opening_of(self, run: int) -> Position:
        if self.rolls_order:
            return with_order_rolled(with_order_unrolled(self.opening), self._seed_of(run))
        return self.opening

    def _minds(self, run: int) -> Minds:
        opening, seed = self.opening, self._seed_of(run)
        # The opening Turn may be that of a ship which has just been lost.
        ships = [*opening.ships(), opening.units[opening.active]]
        return {ship.name: appoint(self.captains[ship.side], opening, ship, seed) for ship in ships}

    def run(self, runs: range) -> RunTotals:
        tally, minds = RunTotals(), self._minds(runs.start)
        for run in runs:
            scene = Scene.of(self.opening_of(run), TableDice(self._seed_of(run)))
            tally.outcomes[run] = self._fight(scene, self._minds(run) if self.has_own_captains else minds)
            tally.count(scene)
        return tally

    def replay(self, run: int, battle: BaseBattle) -> None:
        """Play a run again, into a battle that stands at the opening."""
        dice = MatchedDice(self._seed_of(run))

        def record(order: Order) -> None:
            step, position = play(battle.position, order, None, lambda _: dice.throws.pop(0))
            battle.record(Entry(len(battle.steps), (step,), (position,)))

        self._fight(Scene.of(self.opening_of(run), dice), self._minds(run), record)

    def _fight(self, scene: Scene, minds: Minds, record: Recorder | None = None) -> RunResult:
        units, first, turns = scene.units, scene.round, 0
        going, round = True, first
        while going and scene.round - first < self.rounds:
            turns, round = turns + 1, scene.round
            going = _play_turn(scene, minds, record)
        lost: tuple[str, ...] = ()
        escaped: tuple[str, ...] = ()
        for name in minds:
            if not units[name].in_play and self.opening.units[name].in_play:
                lost += (name,) * units[name].destroyed
                escaped += (name,) * units[name].escaped
        return RunResult(scene.winner(), round - first + 1, turns, lost, escaped)


def _play_turn(scene: Scene, minds: Minds, record: Recorder | None) -> bool:
    """Play the active ship's orders until its Turn or the battle ends. Say whether the battle goes on."""
    units, given = scene.units, 0
    ship, mind = units[scene.active], minds[scene.active]
    while given < MOST_ORDERS:
        for advice in mind.orders(scene, ship):
            try:  # an order that is refused has changed nothing
                order = _give(scene, advice.order, threats_in(advice.order), minds)
                break
            except IllegalOrder as error:
                refusal = error
        else:
            raise refusal  # even ending the Turn is refused
        if record:
            record(order)
        # Moving can end the battle only by a goal, or by the loss of this ship.
        decisive = not (isinstance(order, _MOVING) and ship.in_play) or scene.victor is not None
        if scene.drawn or (decisive and (scene.winner() or not (ship.in_play or scene.ships()))):
            return False
        if type(order) is EndTurn:
            return True
        given += 1
    raise endless_turn()


def _give(scene: Scene, order: Order, threats: tuple[Threat, ...], minds: Minds) -> Order:
    """Play an order with any targets' best legal reactions, and return it as it was played."""
    for threat in threats:
        target = scene.units[threat.target]
        if not target.reflexive:
            continue
        for _, reaction in minds[target.name].reactions(scene, target, order, scene.active, threat):
            with_answer = answered(order, target.name, reaction)
            if threat is threats[-1]:
                # Playing an order passes the gate first, so the last answer needs no asking twice.
                try:
                    with_answer.play(scene)
                except IllegalOrder:
                    continue
                return with_answer
            if with_answer.is_legal(scene):
                order = with_answer
                break
    order.play(scene)
    return order
