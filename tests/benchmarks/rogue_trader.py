"""The full damage odds of a salvo of four Strength 6 batteries, against icepool. The goal is 5x."""

import icepool

import voidnb as vn
from tests.benchmarks.odds import CACHES, cost
from tests.rogue_trader.fleet import BATTERY, duel
from tests.rogue_trader.peer import salvo_by_icepool
from voidnb.analysis.odds import rogue_trader_salvos as salvos

SKILL, SHIELDS, ARMOUR, CRIT = 55, 2, 18, 5
CACHES += [each for each in vars(salvos).values() if hasattr(each, "cache_clear")]


def alike_by_icepool():
    """Its quickest form, which serves only batteries that are alike, and gives no critical hits."""
    hits = icepool.d100.map(lambda roll: min(6, 1 + (SKILL + 10 - roll) // 10) if roll <= SKILL + 10 else 0)
    return ((4 @ hits - SHIELDS).clip(0) @ (icepool.d10 + 2) - ARMOUR).clip(0)


def measure(title, bonuses, crit, peer):
    weapons = [
        BATTERY.but(name=f"Gun {n}", strength=6, damage=f"1d10+{add}", crit=crit)
        for n, add in enumerate(bonuses)
    ]
    battle = duel({"weapons": weapons, "crew_rating": SKILL}, {"void_shields": SHIELDS, "armour": ARMOUR})
    salvo = vn.Volley(*(vn.Fire("Foe", weapon.name) for weapon in weapons))
    theirs = peer()
    assert all(abs(p - theirs.probability(n)) < 1e-9 for n, p in battle.odds(salvo).dealt.items())
    questions = {
        "dealt": lambda: battle.odds(salvo).dealt,
        "of, Hull Integrity": lambda: battle.odds(salvo).of(lambda b: b["Foe"].hull_integrity),
        "of, critical hits (the peer rolls none)": lambda: battle.odds(salvo).of(
            lambda b: b["Foe"].criticals
        ),
    }
    peers, *ours = cost(peer, *questions.values(), repeats=7)
    print(f"{title}: icepool {peers:.1f} ms")
    for question, taken in zip(questions, ours, strict=True):
        print(f"    {question}: {taken:.2f} ms, {peers / taken:.1f}x")


def by_icepool(bonuses):
    return lambda: salvo_by_icepool(
        [(6, add, CRIT) for add in bonuses], SKILL + 10, SHIELDS, ARMOUR
    ).marginals[0]


if __name__ == "__main__":
    measure("Four alike", [2] * 4, CRIT, by_icepool([2] * 4))
    measure("Four that differ", [1, 2, 3, 4], CRIT, by_icepool([1, 2, 3, 4]))
    measure("Four alike, with no crit rating", [2] * 4, None, alike_by_icepool)
