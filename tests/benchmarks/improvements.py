"""Does a stronger side ever win less? python -m tests.benchmarks.improvements [FIRST_SEED LAST_SEED RUNS]

It fails if any win rate falls by more than three standard errors.
"""

import sys

from tests.captain.encounters import IMPROVEMENTS, encounter, rate, standard_errors


def main(first=0, last=39, runs=200):
    print("seed  as it is", *(f"{each.__name__:>18}" for each in IMPROVEMENTS))
    worst = 0
    for seed in range(first, last + 1):
        before = rate(encounter(seed), runs)
        if not 0.1 < before < 0.9:  # a massacre would hide any change
            continue
        rates = [rate(encounter(seed, improve), runs) for improve in IMPROVEMENTS]
        changes = [standard_errors(before, after, runs) for after in rates]
        cells = (f"{after:>10.0%} ({change:+5.1f})" for after, change in zip(rates, changes, strict=True))
        print(f"{seed:4}{before:>10.0%}", *cells, flush=True)
        worst = min(worst, *changes)
    print(f"The largest fall is {-worst:.1f} standard errors.")
    return worst < -3


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
