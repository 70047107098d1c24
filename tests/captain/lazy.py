"""Ways of flying that take no skill. Each shoots, repairs and reacts as the steady captain does."""

from msgspec.structs import replace

import voidnb as vn
from voidnb.analysis.captain.advice import Advice
from voidnb.analysis.captain.decisions import Captain
from voidnb.analysis.captain.temperaments import TEMPERAMENTS
from voidnb.analysis.simulator.runs import Trial
from voidnb.rules.geometry import Spot, bearing, distance, swing
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.ships import HULLS

STEADY = TEMPERAMENTS["steady"]
TURNS = range(-90, 91, 15)


def _turn_toward(ship, start, place):
    largest = HULLS[ship.hull].largest_turn
    return max(-largest, min(largest, swing(bearing(start, place) - ship.heading)))


def _nearest_enemy(position, ship):
    return min(position.enemies_of(ship.side), key=lambda enemy: distance(ship, enemy))


class Lazy(Captain):
    """The steady captain, with another hand on the helm."""

    def __init__(self, position, ship):
        super().__init__(position, ship, STEADY)

    def orders(self, position, ship):
        for advice in super().orders(position, ship):
            if isinstance(advice.order, Manoeuvre | vn.Ram):
                yield Advice(self.fly(position, ship), "")
            else:
                yield advice


class NoHelmTests(Lazy):
    """The best basic move, chosen with all the steady captain's care: it plans as if it had no pilot."""

    def orders(self, position, ship):
        unskilled = replace(ship, pilot=None, officers=tuple(each.but(pilot=None) for each in ship.officers))
        units = position.units | {ship.name: unskilled}
        return Captain.orders(self, replace(position, units=units), unskilled)


class StopAndPivot(Lazy):
    """Brake as hard as it can, and turn to bring the nearest enemy into an arc."""

    def fly(self, position, ship):
        end = vn.AdjustSpeed("half", -ship.speed).course(ship, position.rulings, 2).end
        off_the_bow = bearing(end, _nearest_enemy(position, ship)) - ship.heading
        arcs = {"fore": 0, "starboard": 90, "aft": 180, "port": -90}
        turn = min((swing(off_the_bow - arcs[arc]) for arc in ship.weapons[0].arcs), key=abs)
        return vn.AdjustSpeed("half", -ship.speed, round(max(-90, min(90, turn))))


def by_way_of(*places):
    """Basic moves at full power past each place in turn, going north, and then to the goal."""

    class Route(Lazy):
        def fly(self, position, ship):
            end = vn.Move("full").course(ship, position.rulings, 0).end
            ahead = [Spot(x, y) for x, y in places if y > end.y + end.length / 2]
            goal = next(goal for goal in position.goals if goal.kind == "reach")
            return vn.Move("full", round(_turn_toward(ship, end, (*ahead, goal)[0])))

    return Route


class RunAndRepair(Lazy):
    """Repair whenever it is hurt, and keep as far from the enemy as it can without leaving the map."""

    def orders(self, position, ship):
        if ship.wounds and ship.combat:
            yield Advice(vn.EmergencyRepairs(), "")
        yield from super().orders(position, ship)

    def fly(self, position, ship):
        enemy = _nearest_enemy(position, ship)

        def safety(order):
            end = order.course(ship, position.rulings, 0).end
            there = replace(ship, x=end.x, y=end.y, heading=end.heading, velocity=round(end.length))
            onward = [vn.Move(power).course(there, position.rulings, 0).end for power in ("full", "half")]
            room = max((distance(each, enemy) for each in onward if position.is_inside(each)), default=-99)
            return position.is_inside(end), distance(end, enemy) + room

        return max(MOVES, key=safety)


MOVES = [vn.Move(power, turn) for power in ("full", "half") for turn in TURNS]


LAZY = {
    "duel": {"No helm tests": NoHelmTests, "Stop dead and pivot": StopAndPivot},
    "blockade": {
        "No helm tests": NoHelmTests,
        "Stop dead and pivot": StopAndPivot,
        **{f"Full power up x = {x}": by_way_of((x, 12), (x, 38)) for x in range(-18, 19, 3)},
    },
}


class _Trial(Trial, frozen=True, kw_only=True):
    lazy: tuple = ()

    def _minds(self, run):
        side, policy = self.lazy
        ships = [ship for ship in self.opening.ships() if ship.side == side and policy]
        return super()._minds(run) | {ship.name: policy(self.opening, ship) for ship in ships}


def record(battle, side, policy, runs, seed):
    """A side's shares of wins and of draws against steady captains. With no `policy` it is steady too."""
    trial = _Trial(battle.position, dict.fromkeys(battle.sides, "steady"), seed, 30, lazy=(side, policy))
    winners = [ending.winner for ending in trial.run(range(runs)).outcomes.values()]
    return winners.count(side) / runs, winners.count(None) / runs
