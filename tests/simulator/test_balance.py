import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from voidnb.analysis.simulator.balance import check_balance, dials, with_gunnery

GUNNER, COOK = vn.Officer("Gunner", pilot=50, pools={"gunnery": 10}), vn.Officer("Cook", pools={"tech": 3})


def check(battle, label, runs=2, **options):
    dial = next(each for each in dials(battle) if each.label == label)
    return check_balance(battle, dial, runs, lambda done, total: None, workers=1, **options)


def test_the_gunnery_dial_turns_the_dice_that_are_rolled():
    report = check(duel({"crew": 5, "officers": [GUNNER, COOK]}), "Gunnery dice of Navy")
    assert list(report.simulations) == [8, 10, 12, 14]
    for dice, each in report.simulations.items():
        shot = next(step for step in each.battle(0).steps if isinstance(step.order, vn.Fire))
        rolled = next(roll for roll in shot.rolls if roll.attempt.who == "Vow")
        assert rolled.attempt.terms[0][:2] == ("Gunner's gunnery", dice)


def test_a_crew_keeps_its_own_pool_unless_it_would_outdo_the_gunner():
    ships = [vow(crew=5, officers=[GUNNER, COOK]), vow(name="Bare"), foe()]
    (led, bare), (weak, _) = with_gunnery(ships, "Navy", 8), with_gunnery(ships, "Navy", 3)
    assert led.officers == (GUNNER.but(pools={"gunnery": 8}), COOK) and not led.pools
    assert bare.pools == {"gunnery": 8} and weak.pools == weak.officers[0].pools == {"gunnery": 3}


def test_a_sweep_of_pilot_skill_reaches_the_officer_at_the_helm():
    report = vn.sweep(duel({"officers": [GUNNER, COOK]}), [20], 1, ship="Vow", field="pilot")
    ship = report.simulations[20].battle(0, rewound=True)["Vow"]
    assert [ship.pilot, *(each.pilot for each in ship.officers)] == [20, 20, None]


@pytest.mark.parametrize("weapons", [[], [CANNON.but(range=None)], [CANNON.but(point_defence=1)]])
@pytest.mark.parametrize("label", ["Nothing: as it stands", "Gunnery dice of Orks", "Number of Foe"])
def test_every_verdict_says_when_a_side_is_unarmed(weapons, label):
    verdict = check(duel(theirs={"weapons": weapons}), label, 1).verdict
    assert "Orks is unarmed" in verdict and "Navy is unarmed" not in verdict


def test_it_stops_by_itself_with_a_run_for_each_value():
    report = check(duel(), "Number of Foe", 1000, patience=0)
    assert [len(each) for each in report.simulations.values()] == [1, 1, 1]


def test_one_side_is_refused():
    with pytest.raises(ValueError, match="two sides"):
        check(vn.Battle([vow()]), "Nothing: as it stands")


@pytest.mark.parametrize("told", [{"players": "Navy"}, {"captains": {"Orks": "steady"}}])
def test_advice_is_for_the_players_even_when_the_enemy_is_listed_first(told):
    battle = vn.Battle([foe(), vow()], seed=1, **told)
    assert "Vow is destroyed in" in check(battle, "Nothing: as it stands").verdict
    verdict = check(battle, "Gunnery dice of Orks").verdict
    assert verdict.startswith("Win rate of Navy") and "nearest to two in three" in verdict


def test_with_no_way_to_tell_the_players_side_it_asks_and_gives_no_advice():
    verdict = check(duel(), "Gunnery dice of Orks").verdict
    assert verdict.endswith("say whose side the players are.") and "two in three" not in verdict
