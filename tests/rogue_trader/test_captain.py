"""The computer captain and the simulator, at a Rogue Trader table."""

import pytest

import voidnb as vn
from tests.rogue_trader.fleet import BATTERY, BEAM, LANCE, SHOT, duel, foe
from voidnb.rules.rogue_trader.extended_actions import EXTENDED_ACTIONS

STILL = {"speed": 0, "velocity": 0}


def orders(battle, captain=None):
    return [step.order for step in battle.take_turn(captain).steps]


def test_it_locks_on_fires_a_salvo_and_then_its_lance():
    own = STILL | {"weapons": [LANCE, BATTERY, BATTERY.but(name="Twin")], "crew_rating": 39}
    given = orders(duel(own, {"hull_integrity": 500, "armour": 50}, actions=EXTENDED_ACTIONS))
    assert given[:3] == [vn.Act("Lock On"), vn.Volley(SHOT, vn.Fire("Foe", "Twin")), BEAM]


def test_its_best_pilot_flies_and_its_best_gunner_fires():
    officers = [
        vn.Officer("Ace", 60, skills={"ballistic": 70}),
        vn.Officer("Gunner", skills={"ballistic": 55}),
    ]
    given = orders(duel({"officers": officers}, {"y": 11, **STILL}, actions=EXTENDED_ACTIONS))
    assert {(order.is_helm, order.officer) for order in given[:-1]} == {(True, "Ace"), (False, "Gunner")}


@pytest.mark.parametrize(("consort", "gives_up"), [(0, True), (1, False)])
def test_it_surrenders_a_crippled_ship_only_if_no_sound_one_is_left(consort, gives_up):
    battle = duel(
        {"hull_integrity": 0}, more=[foe(name="Consort", side="Traders", x=9, hull_integrity=consort)]
    )
    battle.take_turn()
    assert battle["Ours"].surrendered == gives_up


def test_a_fleeing_captain_disengages_when_it_has_room():
    assert isinstance(duel(theirs={"y": -9}).suggest("flee").order, vn.Disengage)
    assert not isinstance(duel(theirs={"y": -7}).suggest("flee").order, vn.Disengage)


def test_it_acts_on_nothing_that_it_has_not_scanned():
    def first(**secrets):
        return duel(more=[foe(name="Other", x=1, **secrets)]).suggest()

    assert first(hull_integrity=1, morale=5, weapons=[]) == first(hull_integrity=900)


def test_the_scenario_is_a_fight_that_ends_and_any_run_replays():
    report = vn.simulate(vn.scenario("rogue trader"), 30, seed=1, workers=1, progress=False)
    winners = list(report.runs["winner"])
    assert {"Traders", "Reavers"} == set(winners) and "unarmed" not in report.verdict
    assert [report.battle(run).winner for run in range(3)] == winners[:3]
