"""A salvo, written from the clauses with icepool. The tests and the benchmark share it."""

import icepool


def degrees(target):
    """The book's Degrees of success, with −1 for a failure."""
    return icepool.d100.map(lambda roll: (target - roll) // 10 if roll <= target else -1)


def salvo_by_icepool(guns, target, shields, armour):
    """The damage, and whether it is critical. Each gun is its Strength, its 1d10's bonus and its crit."""

    def fire(state, extra, strength, add, crit):
        up, dice, bonus, critical = state
        hits = min(strength, extra + 1)
        passed = max(0, hits - up)
        return (
            max(0, up - hits),
            dice + passed,
            bonus + add * passed,
            critical or (passed > 0 and extra >= crit),
        )

    def roll(_, dice, bonus, critical):
        return (dice @ icepool.d10).map(lambda total: (max(int(critical), total + bonus - armour), critical))

    state = icepool.Die([(shields, 0, 0, False)])
    for gun in sorted(guns, key=lambda gun: gun[1]):
        state = icepool.map(fire, state, degrees(target), *gun, star=False)
    return state.map(roll, star=True)
