"""Two simple captains to measure the shipped one against, and the mirrored battles in which they meet."""

import random
from collections import Counter

import voidnb as vn
from tests.random_play import random_order
from voidnb.rules.geometry import bearing, swing
from voidnb.rules.ships import HULLS


def random_captain(view):
    """Any legal order at all. It ends the Turn when it finds none."""
    if any(unit.side != view.side and unit.in_play for unit in view):
        for _ in range(12):
            order = random_order(view.random, view, view.active)
            # A rival that jumped out would lose by forfeit, which would flatter the shipped captain.
            if not isinstance(order, vn.WarpJump) and view.why_not(order) is None:
                return order
    return None


def steer_and_fire(view):
    """Fire whenever a gun bears, before or after moving, and otherwise fly at the nearest enemy."""
    ship = view.active
    enemies = [each.name for each in view.ships if each.side != ship.side and each.in_play]
    enemies.sort(key=lambda name: view.sight(name).range)
    for name in enemies:
        for weapon in ship.weapons:
            if view.why_not(shot := vn.Fire(name, weapon.name)) is None:
                return shot
    if not (enemies and ship.movement):
        return None
    largest, sighting = HULLS[ship.hull].largest_turn, view.sight(enemies[0])
    power = "full" if sighting.range > 10 else "half"
    # The turn comes at the end of the move, so it is aimed from there.
    end = vn.Move(power).course(ship.unit, view.rulings, 0).end
    aim = swing(bearing(end, view[enemies[0]]) - ship.heading)
    return vn.Move(power, max(-largest, min(largest, aim)))


def mirrored(ship, seed):
    """Two copies of a ship, each the other's image through the origin. Even seeds let "Ours" go first."""
    rng = random.Random(seed // 2)
    x, y, heading = rng.uniform(-4, 4), rng.uniform(-10, -5), rng.uniform(-60, 60)
    ours = ship.but(name="Ours", side="Ours", x=x, y=y, heading=heading)
    theirs = ship.but(name="Theirs", side="Theirs", x=-x, y=-y, heading=heading + 180)
    return vn.Battle([theirs, ours] if seed % 2 else [ours, theirs], seed=seed)


def win_rate(ship, rival, openings, runs):
    """The shipped captain's share of all battles. A draw counts against it."""
    winners = Counter()
    for seed in range(openings):
        result = vn.simulate(
            mirrored(ship, seed), runs, workers=1, captains={"Theirs": rival}, progress=False
        )
        winners.update(result.runs["winner"])
    return winners["Ours"] / (openings * runs)
