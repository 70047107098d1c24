import pytest

import voidnb as vn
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
    assert 0.2 < (runs["winner"] == battle.sides[0]).mean() < 0.85
    assert runs["winner"].isna().mean() < 0.1


def test_the_duels_favourite_wins_at_most_four_in_five():
    result = vn.simulate(vn.scenario("duel"), 500, seed=1, workers=1, progress=False)
    assert result.wins["rate"].max() <= 0.8
    assert 4 <= result.runs["rounds"].median() <= 12


def test_the_ambushers_are_not_in_the_briefing_or_the_players_view():
    battle = vn.scenario("ambush")
    assert battle.view("Navy").sides == ["Navy"] and "Ork" not in battle.briefing + battle.title
