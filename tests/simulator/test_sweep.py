import pytest

import voidnb as vn
from tests.fleet import duel


def opening(result, value):
    return result.simulations[value].battle(0, rewound=True)


def test_a_tougher_enemy_is_beaten_less_often():
    result = vn.sweep(vn.scenario("duel", seed=1), [6, 16, 40], 100, ship="Gutrippa", field="Max Wounds")
    rates = result.table.query("side == 'Navy'")["rate"].tolist()
    assert rates == sorted(rates, reverse=True) and rates[0] > 0.9 and rates[2] < 0.2
    assert result.verdict.endswith("The nearest to two in three is 16.")
    assert list(result.plot().data[0].y) == rates


def test_each_kind_of_number_changes_the_opening():
    battle = duel()
    assert opening(vn.sweep(battle, [9], 1, ship="Orks", field="gunnery"), 9)["Foe"].pools == {"gunnery": 9}
    assert opening(vn.sweep(battle, [5], 1, ruling="warp_dn"), 5).rulings.warp_dn == 5
    assert opening(vn.sweep(battle, [20], 1, distance=True), 20).sight("Foe").range == pytest.approx(20)
    ships = opening(vn.sweep(battle, [3], 1, copies="Foe"), 3).ships
    assert [(ship.name, ship.side, ship.y) for ship in ships[1:]] == [
        ("Foe", "Orks", 6),
        ("Foe 2", "Orks", 4),
        ("Foe 3", "Orks", 8),
    ]
    assert not battle.steps


def test_a_function_can_make_each_battle():
    result = vn.sweep(lambda power: duel({"power": power}), ["half", "full"], 4, label="power")
    assert opening(result, "half")["Vow"].power == "half"
    assert list(result.plot().data[0].x) == ["half", "full"] and "by power" in repr(result)


def test_an_interrupted_sweep_has_runs_for_every_value():
    def impatient(done, total):
        if done > 30:
            raise KeyboardInterrupt

    result = vn.sweep(duel(), [1, 2, 3], 10_000, copies="Foe", workers=1, progress=impatient)
    assert all(0 < len(each) < 100 for each in result.simulations.values()) and "Interrupted" in repr(result)


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        ([1], {}, "which one number"),
        ([1], {"ship": "Foe"}, "which one number"),
        ([1], {"ship": "Fo", "field": "pilot"}, "Did you mean 'Foe'"),
        ([1], {"ship": "Foe", "field": "pilto"}, "Did you mean 'pilot'"),
        ([-1], {"copies": "Foe"}, "copies cannot be -1"),
        ([], {"distance": True}, "1 to 100"),
        (5, {"distance": True}, "1 to 100"),
        (range(10**12), {"distance": True}, "1 to 100"),
    ],
)
def test_bad_sweeps_are_refused(values, options, message):
    with pytest.raises(ValueError, match=message):
        vn.sweep(duel(), values, **options)


def test_a_verdict_names_a_ship_that_cannot_be_shot():
    verdict = vn.simulate(duel(theirs={"max_wounds": None}), 5, workers=1).verdict
    assert "Foe has no Max Wounds, so it cannot be shot" in verdict and "Vow has no" not in verdict
