from pathlib import Path

import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from tests.widgets.hands import buttons, choose, fill, press, text_of
from voidnb.files.rosters import ships_from_bytes
from voidnb.files.void import loads
from voidnb.widgets.base.glue import Glue


@pytest.fixture
def downloads(monkeypatch):
    files = {}
    monkeypatch.setattr(Glue, "download", lambda _, name, text: files.update({name: text}))
    return files


def test_autosave_starts_at_the_first_click_and_is_offered_back(bridge_for):
    battle = duel()
    first = bridge_for(battle)
    battle.do(vn.Move("half"))
    assert not vn.autosaves()
    press(first, "End Turn")
    again = duel()
    second = bridge_for(again)
    assert "autosave" not in repr(second)
    press(second, "Pick it up again")
    assert again.position == battle.position and "Round 1 · Foe" in text_of(second)


def test_a_lessons_bridge_never_autosaves(bridge_for):
    press(bridge_for(duel(), autosave=False), "End Turn")
    assert not vn.autosaves()


def test_a_failed_autosave_is_shown(bridge_for):
    Path("data").write_text("A file is where the folder should be.")
    bridge = bridge_for(duel())
    press(bridge, "End Turn")
    assert "Autosave has failed" in text_of(bridge)


def test_save_then_open(bridge_for):
    battle = duel()
    bridge = bridge_for(battle)
    press(bridge, "Move")
    press(bridge, "Save")
    (saved,) = Path().glob("*.void")
    other = bridge_for(vn.scenario("duel"))
    choose(other, "Log")
    press(other, "Open…")
    choose(other, saved.name)
    press(other, "Open it")
    press(other, "End Turn")
    assert [step.title for step in other.table.steps] == ["Basic move", "End Turn"]
    assert "Vow: Basic move" in text_of(other.drawers) and len(battle.steps) == 1


def test_save_asks_before_replacing_a_file(bridge_for):
    Path("mine.void").write_text("my notes")
    bridge = bridge_for(duel())
    press(bridge, "Open…")
    fill(bridge, "Save as", "mine")
    press(bridge, "Save there")
    assert Path("mine.void").read_text() == "my notes"
    press(bridge, "Replace it")
    assert "Vow" in vn.load("mine.void")


def test_a_broken_file_leaves_the_battle_as_it_was(bridge_for):
    Path("bad.void").write_text("shps: []")
    battle = duel()
    bridge = bridge_for(battle)
    press(bridge, "Open…")
    press(bridge, "Open it")
    assert "shps" in text_of(bridge) and bridge.table is battle


def test_download_holds_the_whole_battle(bridge_for, downloads):
    battle = duel()
    bridge = bridge_for(battle)
    press(bridge, "Move")
    press(bridge, "Download")
    (text,) = downloads.values()
    assert loads(text).position == battle.position


def test_the_handout_is_a_sides_unless_the_gms_is_chosen(bridge_for, downloads):
    bridge = bridge_for(vn.Battle([vow(), foe(name="Ghost", y=9, hidden=True)]))
    choose(bridge, "Share")
    press(bridge, "Download handout")
    assert "Ghost" not in downloads.popitem()[1]
    choose(bridge, "The GM", "Handout for")
    press(bridge, "Download handout")
    assert "Ghost" in downloads.popitem()[1]


def test_a_view_cannot_save_or_undo_but_a_solo_player_can(bridge_for):
    battle, own = duel(), {"Save", "Download", "Undo"}
    assert not own & set(buttons(bridge_for(battle.view("Navy"))))
    assert own <= set(buttons(bridge_for(battle.view("Navy", solo=True))))


def test_only_the_gm_can_download_the_ships_as_they_stand(bridge_for, downloads):
    battle = duel()
    battle.edit(battle.ships[0].name, wounds=3)
    bridge, players = bridge_for(battle), bridge_for(battle.view("Navy"))
    for each in bridge, players:
        choose(each, "Ships")
    assert "Download as a roster" not in buttons(players)
    press(bridge, "Download as a roster")
    name, text = downloads.popitem()
    assert [ship.wounds for ship in ships_from_bytes(text.encode(), name)] == [3, 0]


def a_long_battle_then_a_quick_try(bridge_for):
    long = bridge_for(duel())
    for _ in range(4):
        press(long, "End Turn")
    press(bridge_for(duel()), "Move")
    return bridge_for(duel())


def test_a_quick_try_does_not_hide_the_longer_autosave(bridge_for):
    bridge = a_long_battle_then_a_quick_try(bridge_for)
    press(bridge, "Or the one at Round 3")
    assert len(bridge.table.steps) == 4


def test_once_an_autosave_is_chosen_no_other_is_offered(bridge_for):
    bridge = a_long_battle_then_a_quick_try(bridge_for)
    press(bridge, "Open…")
    choose(bridge, f"Autosave. {vn.autosaves()[1]}")
    press(bridge, "Open it")
    assert len(bridge.table.steps) == 4
    assert "Pick it up again" not in buttons(bridge)
