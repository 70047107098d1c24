"""Exact odds against icepool's fastest form, with nothing cached, and the slowest answers on stock ships.

Run it with `python tests/benchmarks/odds.py`. The goals: 10x on the table; on an attack, 5x at 6 to 14 dice
and 10x at 30 to 40; and under 100 ms for any order's odds, a plan or a reach map.
"""

import os
import time
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads would count as CPU time

import icepool

import voidnb as vn
from voidnb.analysis.odds import budget
from voidnb.dice import exact, tables
from voidnb.dice.questions import Pool
from voidnb.rules.actions.reactions import with_reaction
from voidnb.rules.harm import strike

POOLS, DNS = range(1, 21), range(1, 11)
DEFENCE, RESILIENCE, DAMAGE, ED = 3, 12, 13, 3
CACHES = [f for module in (tables, exact, budget) for f in vars(module).values() if hasattr(f, "cache_clear")]
SCENARIOS = "duel", "ambush", "blockade", "carrier", "convoy", "fleet", "officers"


def cost(*calls, repeats=25):
    """The least CPU time of each call in ms, taken in turns, with our caches emptied before each."""
    times = [[] for _ in calls]
    for _ in range(repeats):
        for call, taken in zip(calls, times, strict=True):
            for cache in CACHES:
                cache.cache_clear()
            start = time.process_time()
            call()
            taken.append(time.process_time() - start)
    return [1000 * min(taken) for taken in times]


# icepool caches on each Die, so these make new ones. Icons, sixes and a Wrath 6 are packed into one integer.


def shifts(packed, dn):
    sixes, icons = divmod(packed % 1_000_000, 1000)
    return min(sixes, (icons - dn) // 2) if icons >= dn else -1


def their_table():
    die = icepool.Die([0, 0, 0, 1, 1, 1002])
    rolls = [pool @ die for pool in POOLS]
    return [roll.map(partial(shifts, dn=dn), star=False) for roll in rolls for dn in DNS]


def their_attack(dice):
    die, wrath = icepool.Die([0, 0, 0, 1, 1, 1002]), icepool.Die([0, 0, 0, 1, 1, 1_001_002])
    extra = icepool.Die([0, 0, 0, 1, 1, 2])

    def handful(packed):
        critical, shifted = packed >= 1_000_000, shifts(packed, DEFENCE)
        return -1 if shifted < 0 else 2 * (ED + shifted + 3 * critical) + critical

    def wounds(packed):
        count, least = divmod(packed, 2)
        if packed < 0:
            return 0
        return (count @ extra).map(lambda more: max(least, DAMAGE + more - RESILIENCE), star=False)

    return (wrath + (dice - 1) @ die).map(handful, star=False).map(wounds, star=False)


def duel(dice, bystanders=0):
    gun = vn.Weapon("Gun", DAMAGE, ED, (4, 8, 12))
    ship = vn.Ship("Vow", "frigate", 8, defence=DEFENCE, resilience=RESILIENCE, max_wounds=14, crew=dice)
    others = [ship.but(name=f"Ship {n}", side="Orks", x=50 + n) for n in range(bystanders)]
    return vn.Battle([ship.but(weapons=[gun]), ship.but(name="Foe", side="Orks", y=6), *others])


def our_attack(battle):
    return battle.odds(vn.Fire("Foe", "Gun")).of(lambda b: b["Foe"].wounds)


def against_icepool():
    theirs, ours = cost(their_table, lambda: vn.pool_odds(POOLS, DNS))
    print(f"20 pools by 10 DNs: icepool {theirs:.1f} ms, pool_odds {ours:.2f} ms, {theirs / ours:.1f}x\n")
    print("An attack's Wounds, in ms: the rule's table alone, and battle.odds(...).of(...) as a Series")
    print(f"{'dice':>4}{'icepool':>9}{'table':>8}{'':>8}{'odds.of':>9}{'':>8}{'120 ships':>11}")
    for dice in 6, 10, 14, 30, 40:
        battle, crowd = duel(dice), duel(dice, 118)
        mean = sum(wounds * chance for wounds, chance in our_attack(battle).items())
        assert abs(mean - their_attack(dice).mean()) < 1e-9
        theirs, table, whole, crowded = cost(
            partial(their_attack, dice),
            partial(exact.outcomes, strike, Pool(dice, DEFENCE), DAMAGE, ED, RESILIENCE, True),
            partial(our_attack, battle),
            partial(our_attack, crowd),
        )
        ratios = f"{table:8.2f}{theirs / table:7.1f}x{whole:9.2f}{theirs / whole:7.1f}x"
        print(f"{dice:4}{theirs:9.2f}{ratios}{crowded:11.2f}")


def questions(ship, target):
    """A ship's hardest questions: every attack on a twin target, with every reaction, and its plans."""
    ours = ship.but(name="Us", side="A", x=0, y=0, heading=0, hidden=False, silent=0, velocity=ship.speed)
    ours = ours.but(weapons=[weapon.but(arcs=()) for weapon in ship.weapons])
    theirs = target.but(name="Foe", side="B", x=0, y=3, hidden=False, silent=0)
    battle = vn.Battle([ours, theirs, theirs.but(name="Other", x=3, y=0)])
    guns = [weapon.name for weapon in ours.weapons if not weapon.point_defence]
    shots = [vn.Fire("Foe", gun) for gun in guns]
    orders = [*shots, vn.Ram("Foe"), vn.Board("Foe"), vn.Ram("Foe", vn.AdjustBearing("full", 5), reroll=True)]
    if len(guns) > 1:
        split = [shot.but(target="Other") if n % 2 else shot for n, shot in enumerate(shots)]
        orders += [
            vn.Volley(*shots),
            vn.Volley(*split),
            vn.MultiAction(vn.DeepScan("Foe"), vn.Volley(*shots)),
        ]
    for order in orders:
        if battle.why_not(order) is None:
            kind = order.title + " at two ships" * ("Other" in repr(order))
            yield "success alone", lambda order=order: battle.odds(order).success
            yield kind, lambda order=order: battle.odds(order).sentence
            for reaction in battle.reactions(order):
                answered = with_reaction(order, "Foe", reaction)
                yield f"{kind}, answered", lambda order=answered: battle.odds(order).sentence
    yield "plan", lambda: battle.plan(to=(2, 3), nearest=True)
    yield "reach", battle.reach
    if guns:
        yield "firing position", lambda: battle.plan(weapon=guns[0], target="Foe")


def on_stock_ships():
    ships = {(s.hull, s.weapons): s.as_ship() for name in SCENARIOS for s in vn.scenario(name).ships}
    slowest = {}
    for ship in ships.values():
        for kind, ask in questions(ship, ship):
            slowest[kind] = max(slowest.get(kind, (0, "")), (*cost(ask, repeats=2), ship.name))
    print("\nThe slowest of each kind of question on stock ships, in ms")
    for kind, (taken, name) in sorted(slowest.items()):
        print(f"{kind:34}{taken:7.1f}  {name}")


if __name__ == "__main__":
    against_icepool()
    on_stock_ships()
