"""The dice's tables, against every way that real dice can fall."""

from collections import defaultdict
from fractions import Fraction
from itertools import product

import icepool
import pytest

import voidnb as vn
from voidnb.dice import exact, tables
from voidnb.dice.live import LiveDice, Throw
from voidnb.dice.questions import Damage, Helm, Luck, Pool
from voidnb.rules.attacks import Impact
from voidnb.rules.harm import strike


class OutOfFaces(Exception):
    pass


def every_fall(ask, throws=()):
    """The chance of each answer, from live dice given every sequence of faces in turn."""
    rest = iter(throws)

    def throw(need):
        if (faces := next(rest, None)) is None:
            raise OutOfFaces(need)
        return Throw(need.part, faces)

    try:
        return {ask(LiveDice(throw, lambda roll: None)): 1.0}
    except OutOfFaces as wanted:
        need = wanted.args[0]
    table = defaultdict(float)
    for faces in product(range(1, need.sides + 1), repeat=need.count):
        for answer, chance in every_fall(ask, (*throws, faces)).items():
            table[answer] += chance / need.sides**need.count
    return dict(table)


def test_the_worked_examples():
    assert tables.chance_to_pass(Pool(5, 3)) == pytest.approx(97 / 144, abs=1e-15)
    assert tables.chance_of_icons(10, 3) == pytest.approx(993 / 1024, abs=1e-15)
    assert (tables.chance_of_icons(0, 0), tables.chance_of_icons(2, 5)) == (1, 0)


@pytest.mark.parametrize("reads", ["shifts", "margin", "pass", "icons"])
@pytest.mark.parametrize(
    ("dice", "dn", "luck"),
    [
        (1, 1, Luck()),
        (4, 2, Luck()),
        (4, 1, Luck(hold=1)),
        (2, 5, Luck()),
        (1, 2, Luck("failure")),
        (3, 3, Luck("failure")),
        (3, 5, Luck("failure")),
        (3, 2, Luck("always")),
        (2, 2, Luck("failure", buy=1)),
        (2, 3, Luck(buy=2, hold=1)),
    ],
)
def test_pools_agree_with_brute_force(dice, dn, luck, reads):
    test = Pool(dice, dn, reads, luck)
    assert tables.pool_table(test) == pytest.approx(every_fall(lambda live: live.pool(test)), abs=1e-12)


@pytest.mark.parametrize("target", [-5, 0, 1, 42, 100, 125])
@pytest.mark.parametrize(("method", "luck"), [("margin", Luck()), ("tens", Luck("failure", buy=1))])
def test_helm_tests_agree_with_brute_force(target, method, luck):
    test = Helm(target, method, luck)
    assert tables.helm_table(test) == pytest.approx(every_fall(lambda live: live.helm(test)), abs=1e-12)


def test_no_extra_damage_dice_add_nothing():
    assert tables.damage_table(Damage(0)) == {0: 1}


def test_a_strike_agrees_with_brute_force():
    numbers = Pool(2, 1), 12, 0, 13, True
    expected = every_fall(lambda live: strike(live, *numbers))
    assert exact.outcomes(strike, *numbers) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("base", "criticals"), [(9, True), (12, False), (15, True)])
def test_a_shots_mean_wounds_agree_with_brute_force(base, criticals):
    test, harm = Pool(2, 1), Impact(base, 0, 13, criticals)
    blows = every_fall(lambda live: harm.roll(live, test))
    assert harm.mean_wounds(test) == pytest.approx(sum(blow.wounds * p for blow, p in blows.items()))


def test_the_largest_pool_still_adds_up():
    assert sum(tables.pool_table(Pool(200, 130)).values()) == pytest.approx(1, abs=1e-12)


def test_pool_odds_agree_with_icepool():
    die = icepool.Die([0, 0, 0, 1, 1, 1002])
    expected = {}
    for pool, dn in product([1, 2, 7, 20], [1, 3, 10]):
        expected[pool, dn, 0] = 0
        for packed, ways in (pool @ die).items():
            sixes, icons = divmod(packed, 1000)
            if icons >= dn:
                key = pool, dn, min(sixes, (icons - dn) // 2)
                expected[key] = expected.get(key, 0) + Fraction(ways, 6**pool)
    frame = vn.pool_odds([1, 2, 7, 20], [1, 3, 10])
    assert list(frame) == ["pool", "dn", "shifts", "chance"]
    assert frame.set_index(["pool", "dn", "shifts"])["chance"].to_dict() == pytest.approx(expected, abs=1e-12)


def test_pool_odds_with_a_reroll():
    # Half pass at once. A 2 or 3 gets a second even chance, and a Wrath 1 stands.
    assert vn.pool_odds(1, 1, reroll=True)["chance"].tolist() == pytest.approx([1 / 2 + 1 / 3 / 2])


def test_helm_odds():
    assert vn.helm_odds([0, 25]).to_numpy().tolist() == [[0, 1, 0], [25, 1, 0.1], [25, 2, 0.1], [25, 3, 0.05]]
    assert vn.helm_odds(25, degrees="tens")["chance"].tolist() == [0.06, 0.1, 0.09]
    assert vn.helm_odds(40, reroll="failure")["chance"].sum() == pytest.approx(1 - 0.6**2)


def test_heat_maps_hold_chances_of_at_least():
    assert vn.pool_heat_map([5, 10], [3]).data[0].z[0] == pytest.approx((97 / 144, 993 / 1024))
    assert vn.pool_heat_map([2], [2], shifts=1).data[0].z[0] == pytest.approx((1 / 36,))
    assert [row[0] for row in vn.helm_heat_map([25]).data[0].z] == pytest.approx([0.25, 0.15, 0.05])


@pytest.mark.parametrize(
    ("pools", "dns", "words"),
    [
        ([0], [1], "pools cannot be 0"),
        ([5], [2.5], "dns cannot be 2.5"),
        ([], [1], "Give 1 to"),
        (range(1, 10**12), [1], "Give 1 to"),
        (range(1, 201), range(1, 401), "too large"),
    ],
)
def test_bad_tables_are_refused(pools, dns, words):
    with pytest.raises(ValueError, match=words):
        vn.pool_odds(pools, dns)
