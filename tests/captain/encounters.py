"""Seeded random encounters, and ways to make one side stronger. None of those should cost it wins."""

import random

import voidnb as vn
from voidnb.analysis.simulator.sweeps import best_pool, with_pool
from voidnb.rules.ships import ROLES


def more_gunnery(ship, more=2):
    return with_pool(ship, "gunnery", best_pool(ship, "gunnery") + more)


def more_dice(ship):
    return ship.but(pools={role: best_pool(ship, role) + 2 for role in ROLES})


def more_wounds(ship):
    return ship.but(max_wounds=ship.max_wounds + 3)


def more_damage(ship):
    return ship.but(weapons=[weapon.but(damage=weapon.damage + 1) for weapon in ship.weapons])


IMPROVEMENTS = more_gunnery, more_dice, more_wounds, more_damage


def encounter(seed, improve=lambda ship: ship):
    """Two fleets of about one size, often with a goal, debris or a hidden ship. "Ours" is improved."""
    rng, stock = random.Random(seed), [ship for ship in vn.stock_ships() if ship.speed > 4]
    while True:
        ours, theirs = (rng.choices(stock, k=rng.randint(1, 3)) for _ in range(2))
        if 0.8 < sum(ship.max_wounds for ship in ours) / sum(ship.max_wounds for ship in theirs) < 1.25:
            break

    def placed(ships, side, y, heading):
        for n, ship in enumerate(ships):
            place = {"x": rng.uniform(-6, 6), "y": y + rng.uniform(-3, 3)}
            yield ship.but(name=f"{side} {n}", side=side, heading=heading + rng.uniform(-45, 45), **place)

    ours, theirs = list(placed(ours, "Ours", -9, 0)), list(placed(theirs, "Theirs", 9, 180))
    theirs[-1] = theirs[-1].but(hidden=rng.random() < 0.3)
    goals = rng.choice(
        [
            [],
            [vn.Goal("Ours", "destroy", [theirs[-1].name]), vn.Goal("Theirs", "survive", rounds=10)],
            [vn.Goal("Ours", "reach", [ours[0].name], y=40, radius=3)],
            [vn.Goal("Ours", "survive", rounds=14)],
        ]
    )
    debris = [vn.Debris("Wreckage", rng.uniform(-6, 6), rng.uniform(-6, 6), 3)] * rng.randint(0, 1)
    ours = [improve(ship) for ship in ours]
    return vn.Battle(ours + theirs if seed % 2 else theirs + ours, seed=seed, goals=goals, debris=debris)


def rate(battle, runs, side="Ours"):
    rows = vn.simulate(battle, runs, workers=1, progress=False).win_rows()
    return next(row["rate"] for row in rows if row["side"] == side)


def standard_errors(before, after, runs):
    """The change in a win rate, in units of the noise between two samples of so many runs."""
    mean = (before + after) / 2
    return (after - before) / (2 * max(mean * (1 - mean), 1 / runs) / runs) ** 0.5
