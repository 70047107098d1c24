"""The figures in docs/captains.md: each scenario's balance, and the captain's record in mirrored battles.

Run it from the project's root with `python -m tests.benchmarks.captains`.
"""

from statistics import mean

import voidnb as vn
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


def rivals():
    ships = [
        ship for ship in (*(each.as_ship() for each in vn.scenario("duel")), *vn.stock_ships()) if ship.speed
    ]
    for rival in random_captain, steer_and_fire:
        print(f"{rival.__name__}: {mean(win_rate(ship, rival, 40, 1) for ship in ships):.0%}")


if __name__ == "__main__":
    scenarios()
    print()
    rivals()
