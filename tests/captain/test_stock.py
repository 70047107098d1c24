import pytest

import voidnb as vn
from tests.campaign.arc import play_through
from tests.captain.lazy import LAZY, RunAndRepair, record
from voidnb.rules.ships import HULLS


def test_there_is_a_stock_ship_for_every_hull_and_a_station():
    ships = vn.stock_ships()
    assert {ship.hull for ship in ships if ship.speed} == set(HULLS)
    assert any(ship.speed == 0 for ship in ships)


@pytest.mark.parametrize("name", vn.scenarios())
def test_every_scenario_has_a_briefing_and_either_side_can_win_it(name):
    battle = vn.scenario(name, seed=1)
    assert battle.title and battle.briefing and battle.notes and not battle.captains
    runs = vn.simulate(battle, 60, workers=1, progress=False).runs
    # A campaign's early battles are meant to be won, at a cost.
    most = 1 if name in ("campaign-1", "campaign-2") else 0.85
    assert 0.2 < (runs["winner"] == battle.sides[0]).mean() < most
    assert runs["winner"].isna().mean() < 0.1


def test_the_duels_favourite_wins_at_most_seventy_in_a_hundred():
    result = vn.simulate(vn.scenario("duel"), 2000, seed=1, workers=1, progress=False)
    assert result.wins["high"].max() <= 0.7
    assert 4 <= result.runs["rounds"].median() <= 12


@pytest.mark.parametrize("name", LAZY)
def test_good_flying_beats_every_lazy_way_by_fifteen_points(name):
    battle = vn.scenario(name)
    steady = record(battle, battle.players, None, 200, 7)[0]
    for label, policy in LAZY[name].items():
        assert record(battle, battle.players, policy, 60, 7)[0] <= steady - 0.15, label


@pytest.mark.parametrize("name", LAZY)
def test_running_away_seldom_earns_a_draw(name):
    battle = vn.scenario(name)
    for side in battle.sides:
        assert record(battle, side, RunAndRepair, 30, 7)[1] < 0.1, side


def test_the_campaign_can_be_won_from_end_to_end_with_damage_carried():
    arcs = [play_through(seed) for seed in range(8)]
    assert any([battle.winner for battle in arc] == ["Navy"] * 3 for arc in arcs)
    arriving = [arc[1].position_at(0).units["Lantern of Ferrox"].wounds for arc in arcs if arc[1:]]
    assert len(set(arriving)) > 2


def test_the_ambushers_are_not_in_the_briefing_or_the_players_view():
    battle = vn.scenario("ambush")
    assert battle.view("Navy").sides == ["Navy"] and "Ork" not in battle.briefing + battle.title
