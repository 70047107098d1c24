"""The manual's figures: each stock scenario's balance, and the captain's record in mirrored battles.

Run it from the project's root with `python -m tests.benchmarks.captains`.
"""

from statistics import mean

import voidnb as vn
from tests.campaign.arc import play_through
from tests.captain.lazy import LAZY, RunAndRepair, record
from tests.captain.rivals import random_captain, steer_and_fire, win_rate


def scenarios():
    print("| Scenario | Players' side | Wins (95% interval) | Draws | Median Rounds |\n|---|---|---|---|---|")
    for name in vn.scenarios():
        result = vn.simulate(vn.scenario(name), 400, seed=1, workers=1, progress=False)
        own, runs = result.wins.iloc[0], result.runs
        print(
            f"| `{name}` | {own.side} | {own.rate:.0%} ({own.low:.0%} to {own.high:.0%}) "
            f"| {runs['winner'].isna().mean():.0%} | {runs['rounds'].median():.0f} |",
            flush=True,
        )


def lazy_flying(runs=400, seed=101):
    for name, policies in LAZY.items():
        battle = vn.scenario(name)
        for label, policy in {"Steady": None, **policies}.items():
            print(
                f"{name}, {label}: wins {record(battle, battle.players, policy, runs, seed)[0]:.0%}",
                flush=True,
            )
        for side in battle.sides:
            wins, draws = record(battle, side, RunAndRepair, runs // 2, seed)
            print(f"{name}, {side} run and repair: wins {wins:.0%}, draws {draws:.0%}", flush=True)


def campaign(runs=200):
    arcs = [play_through(seed) for seed in range(1000, 1000 + runs)]
    for number in range(3):
        fought = [arc[number] for arc in arcs if len(arc) > number]
        wins = sum(battle.winner == "Navy" for battle in fought)
        print(f"Encounter {number + 1}: {wins} won, of the {len(fought)} that were reached")


def rivals():
    ships = [
        ship for ship in (*(each.as_ship() for each in vn.scenario("duel")), *vn.stock_ships()) if ship.speed
    ]
    for rival in random_captain, steer_and_fire:
        print(f"{rival.__name__}: {mean(win_rate(ship, rival, 40, 1) for ship in ships):.0%}")


if __name__ == "__main__":
    scenarios()
    lazy_flying()
    campaign()
    rivals()
