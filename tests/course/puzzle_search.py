"""Search for each helm puzzle's best plan: `python -m tests.course.puzzle_search [NUMBER ...]`.

It tries every manoeuvre, in whole VU and in `STEPS` of turn. It has its own dice and goals, so it also checks
the odds that the puzzles report. A plan is dropped once it could not win even if later orders saw the dice.
"""

import sys
from collections import Counter
from functools import cache
from itertools import product

import numpy as np

import voidnb as vn
from voidnb.course.puzzles import PUZZLES
from voidnb.rules.ships import HULLS

ARCS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}
STEPS = {1: 5, 2: 5, 3: 15}  # degrees, by the puzzle's Turns
TINY = 1e-6


def manoeuvres(ship, step):
    """The simplest come first, and so win a tie."""
    largest = HULLS[ship.hull].largest_turn
    turns = sorted(range(-largest, largest + 1, step), key=lambda turn: (turn % 45 > 0, abs(turn)))
    changes = sorted(set(range(-7, 8)) - {0}, key=abs)
    runs, powers = [None, *range(2, ship.speed)], ("half", "full")
    return [
        *(vn.Move(*given) for given in product(powers, turns)),
        *(vn.AdjustBearing(*given) for given in product(powers, turns[1:], runs)),
        *(vn.AdjustSpeed(*given) for given in product(powers, changes, turns)),
        *(vn.ComeToNewHeading(*given) for given in product(turns, turns)),
        *(vn.AdjustSpeedAndBearing(*given) for given in product(powers, changes, turns[1:], runs)),
    ]


def in_arc(east, north, heading, arcs):
    bearing = np.degrees(np.arctan2(east, north)) - heading
    return np.any([abs((bearing - ARCS[arc] + 180) % 360 - 180) <= 45 + TINY for arc in arcs], axis=0)


def meets(puzzle, x, y, heading, velocity):
    if puzzle.mark:
        on_it = np.hypot(x - puzzle.mark[0], y - puzzle.mark[1]) <= puzzle.mark[3] + TINY
        return on_it & (velocity == 0) if puzzle.stop else on_it
    foe, (gun,) = puzzle.enemy, puzzle.ship.weapons
    run, angle = foe.speed * (puzzle.turns - 1), np.radians(foe.heading)
    east, north = foe.x + run * np.sin(angle) - x, foe.y + run * np.cos(angle) - y
    shot = (np.hypot(east, north) <= gun.range[0] + TINY) & in_arc(east, north, heading, gun.arcs)
    return shot & in_arc(-east, -north, foe.heading, ["aft"]) if puzzle.astern else shot


def search(puzzle, step):
    """The best chance, and a plan that has it."""
    orders = manoeuvres(puzzle.ship, step)

    @cache
    def moves(velocity):
        """Every end of a move from the origin; and for each order and Degree, which end, and how likely."""
        position = vn.Battle([puzzle.ship.but(x=0, y=0, heading=0, velocity=velocity)]).position
        unit, ends = position.units[puzzle.ship.name], {}
        which, chance = np.zeros((len(orders), 9), int), np.zeros((len(orders), 9))
        for row, order in enumerate(orders):
            for degrees, odds in rolls(unit, order):
                course = order.course(unit, position.rulings, degrees)
                end = course.end.x, course.end.y, course.end.heading, course.velocity
                which[row, degrees], chance[row, degrees] = ends.setdefault(end, len(ends)), odds
        return np.array(list(ends)).T, which, chance

    def ends_from(x, y, heading, velocity):
        right, ahead, turn, after = moves(int(velocity))[0]
        sin, cos = np.sin(np.radians(heading)), np.cos(np.radians(heading))
        return x + ahead * sin + right * cos, y + ahead * cos - right * sin, (heading + turn) % 360, after

    def states_from(state):
        return list(zip(*np.round(ends_from(*state), 8).tolist(), strict=True))

    def bounds(state, turns):
        """For each order, the chance if the later ones could see the dice."""
        if turns == 1:
            worth = meets(puzzle, *ends_from(*state))
        else:
            worth = np.array([bound(each, turns - 1) for each in states_from(state)])
        _, which, chance = moves(int(state[3]))
        return (worth[which] * chance).sum(axis=1) if worth.any() else np.zeros(len(orders))

    bound = cache(lambda state, turns: bounds(state, turns).max())
    kept_bounds, kept_states, best, seen = cache(bounds), cache(states_from), (0, ()), set()

    def extend(plan, states):
        nonlocal best
        turns = puzzle.turns - len(plan)
        hopes = sum(odds * kept_bounds(state, turns) for state, odds in states.items()).round(9)
        for row in np.argsort(-hopes, kind="stable"):
            if hopes[row] <= best[0]:
                return
            if turns == 1:
                best = float(hopes[row]), (*plan, orders[row])
                return
            after = Counter()
            for state, odds in states.items():
                _, which, chance = moves(int(state[3]))
                for end, share in zip(which[row], chance[row], strict=True):
                    if share:
                        after[kept_states(state)[end]] += odds * share
            if (key := (turns, frozenset(after.items()))) not in seen:
                seen.add(key)
                extend((*plan, orders[row]), after)

    ship = puzzle.battle().active
    extend((), {(ship.x, ship.y, ship.heading, ship.velocity): 1.0})
    return best


def rolls(unit, order):
    if order.difficulty is None:
        return [(0, 1.0)]
    return degrees_against(unit.pilot + unit.manoeuvrability + order.difficulty[order.setting])


@cache
def degrees_against(target):
    counted = Counter(1 + (target - roll) // 10 if roll <= target else 0 for roll in range(1, 101))
    return [(degrees, times / 100) for degrees, times in counted.items()]


if __name__ == "__main__":
    for number in map(int, sys.argv[1:] or range(1, len(PUZZLES) + 1)):
        puzzle = PUZZLES[number - 1]
        print(number, puzzle.title, *search(puzzle, STEPS[puzzle.turns]), flush=True)
