import json
import re

import pytest

import voidnb as vn
from tests.plots.fleets import ambush, duel, melee, warship
from voidnb.plots.handout import handout_html, replay

SECRETS = ("Skulker", "Flees at six Wounds", "strikes in Round 3", "A hidden dock", "6/19")


def frames_of(page):
    return json.loads(re.search(r'<script id="frames"[^>]*>(.*?)</script>', page)[1])


def test_a_sides_handout_holds_no_secret_and_the_gms_holds_them_all(tmp_path):
    battle = ambush()
    side, gm = (battle.export(tmp_path / view, view).read_text("utf-8") for view in ("Navy", "gm"))
    assert [secret for secret in SECRETS if secret in side] == []
    assert [secret for secret in SECRETS if secret not in gm] == []
    assert "Something waits in the debris." in side
    assert str(battle.seed) not in side + gm


def test_a_handout_is_the_same_whatever_its_side_has_not_seen():
    def page(seed, x, **secrets):
        ships = [
            warship("Vow", "Navy"),
            warship("Foe", "Orks", x=9, **secrets),
            warship(f"S{x}", "Orks", x=x, hidden=True),
        ]
        battle = vn.Battle(ships, seed, notes=str(secrets))
        for _ in range(7):
            battle.end_turn()
        return handout_html(battle.view("Navy"))

    same = page(1, 50) == page(2, -70, wounds=4, crew=2, notes="Shy")
    assert same


@pytest.mark.parametrize(("view", "message"), [(None, "Say whose handout"), ("Nvay", "Did you mean 'Navy'")])
def test_the_view_must_be_named(tmp_path, view, message):
    with pytest.raises(ValueError, match=message):
        duel().export(tmp_path / "page.html", view)
    assert not list(tmp_path.iterdir())


def test_the_replay_goes_turn_by_turn():
    battle = duel()
    battle.end_turn()
    battle.end_turn()
    battle.do(vn.Move("full"))
    frames = frames_of(handout_html(battle))
    assert [each["title"] for each in frames] == [
        "The opening",
        "Round 1: Ardent Vow",
        "Round 1: Gutrippa",
        "Round 2: Ardent Vow",
    ]
    pieces = [next(t for t in each["figure"]["data"] if t.get("uid") == "tips") for each in frames]
    assert [each["y"][each["customdata"].index("Ardent Vow")] for each in pieces] == [0, 8, 8, 16]


def test_a_vast_battle_is_replayed_by_rounds(monkeypatch):
    monkeypatch.setattr(replay, "MOST_FRAMES", 5)
    assert replay.stops(melee(4, rounds=3)) == [0, 8, 16, 24]


def test_it_replaces_a_handout_but_no_other_file(tmp_path):
    battle, other = duel(), tmp_path / "index.html"
    other.write_text("my campaign")
    assert battle.export(tmp_path / "page", "Navy") == battle.export(tmp_path / "page.html", "Navy")
    with pytest.raises(ValueError, match="is not a handout"):
        battle.export(other, "Navy")
    assert other.read_text() == "my campaign"
    assert battle.export(other, "Navy", overwrite=True).read_text("utf-8").startswith("<!doctype")
