import pytest

import voidnb as vn
from tests.fleet import foe, vow
from voidnb.battle.players import players_of
from voidnb.files.void import dumps, loads, scenario_text


def ambushed(**about):
    return vn.Battle([foe(), vow()], **about)


@pytest.mark.parametrize(
    ("about", "side"),
    [
        ({}, None),
        ({"players": "navy"}, "Navy"),
        ({"captains": {"Orks": "steady"}}, "Navy"),
        ({"captains": {"Navy": "steady"}, "players": "Navy"}, "Navy"),
        ({"captains": {"Navy": "steady", "Orks": "steady"}}, None),
    ],
)
def test_whose_side_the_players_are(about, side):
    assert players_of(ambushed(**about)) == side


def test_a_side_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="Did you mean 'Navy'"):
        ambushed(players="Nvay")
    with pytest.raises(ValueError, match=r"line 1.*Did you mean 'Navy'"):
        loads("players: Nvay\nships: [{name: A, hull: raider, speed: 1, side: Navy}]")


def test_it_goes_wherever_the_battle_goes():
    battle = ambushed(players="Navy")
    battle.end_turn()
    copies = battle.copy(), loads(dumps(battle)), loads(scenario_text(battle))
    assert [each.players for each in copies] == ["Navy"] * 3


@pytest.mark.parametrize(("side", "players"), [("Orks", None), ("Traitors", "Traitors")])
def test_the_players_follow_a_new_name_but_never_join_the_enemy(side, players, tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path))
    battle = ambushed(players="Navy")
    path = vn.autosave(battle).path
    battle.edit("Vow", side=side)
    assert [each.players for each in (battle, vn.load(path), loads(dumps(battle)))] == [players] * 3
    battle.undo()
    assert (battle.players, vn.load(path).players) == ("Navy", "Navy")


def test_every_stock_scenario_names_its_players():
    assert all(vn.scenario(name).players for name in vn.scenarios())
