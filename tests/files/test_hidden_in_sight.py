import voidnb as vn
from tests.plots.fleets import warship


def test_a_hidden_ship_that_starts_in_sight_is_seen_but_stays_hidden_in_the_scenario(tmp_path):
    battle = vn.Battle([warship("Vow", "Navy"), warship("Skab", "Orks", x=2, hidden=True)])
    again = vn.load(battle.save(tmp_path / "first.void", scenario=True))
    assert again.position == battle.position
    assert not again["Skab"].hidden
    assert "hidden: true" in again.save(tmp_path / "second.void").read_text()

    again.end_turn()
    later = again.save(tmp_path / "later.void", scenario=True)
    assert "hidden: true" not in later.read_text()
