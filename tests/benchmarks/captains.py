"""The figures in docs/captains.md: each scenario's balance, and the captain's record in mirrored battles.

Run it from the project's root with `python -m tests.benchmarks.captains`.
"""

import voidnb as vn
from tests.captain.rivals import random_captain, steer_and_fire, win_rate


def scenarios():
    print("| Scenario | Players' side | Wins (95% interval) | Draws | Median Rounds |\n|---|---|---|---|---|")
    for name in vn.scenarios():
        result = vn.simulate(vn.scenario(name), 2000, seed=1, progress=False)
        own, runs = result.wins.iloc[0], result.runs
        print(
            f"| `{name}` | {own.side} | {own.rate:.0%} ({own.low:.0%} to {own.high:.0%}) "
            f"| {runs['winner'].isna().mean():.0%} | {runs['rounds'].median():.0f} |"
        )


def rivals():
    print("| Both fly | Against random orders | Against steer and fire |\n|---|---|---|")
    for ship in (*(each.as_ship() for each in vn.scenario("duel")), *vn.stock_ships()):
        if ship.speed:
            rates = [win_rate(ship, rival, 40, 5) for rival in (random_captain, steer_and_fire)]
            print(f"| {ship.name} | {rates[0]:.0%} | {rates[1]:.0%} |")


if __name__ == "__main__":
    scenarios()
    print()
    rivals()
