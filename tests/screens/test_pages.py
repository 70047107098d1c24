"""The pages that fill a tab: the chooser, and going between a bridge and the editor."""

from pathlib import Path

import pytest

import voidnb as vn
from tests.screens.hands import Hands
from voidnb.files.sharing.secrets import for_players
from voidnb.jupyter import pages
from voidnb.screens.bridge import Bridge
from voidnb.screens.pages.gm_page import GmPage


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def files():
    return sorted(path.name for path in Path().glob("*.void"))


def test_a_player_is_shown_no_hidden_ship_and_no_editor():
    ambush = vn.scenario("ambush")
    hidden = [ship.name for ship in ambush.ships if ship.hidden]
    assert hidden
    hands = Hands(GmPage())
    hands.choose(ambush.title)
    hands.press("Start the battle")
    assert "End Turn" in hands.buttons and "Edit" not in hands.buttons
    assert [name for name in hidden if name in str(hands.messages)] == []


def test_a_finished_solo_game_offers_another():
    page = GmPage()
    hands = Hands(page)
    hands.press("Start the battle")
    page.shown.battle.battle_to_save().do(vn.Edit("Gutrippa", wounds=99))
    hands.press("Another battle")
    assert "Start the battle" in hands.buttons


def test_a_new_page_offers_back_the_solo_game_that_was_cut_short():
    hands = Hands(GmPage())
    hands.choose("Orks, against the computer")
    hands.press("Start the battle")
    hands.press("End Turn")
    hands = Hands(GmPage())
    hands.press("Pick it up again")
    assert "Round 2 · as Orks" in hands.text and "Pick it up again" not in hands.buttons


def test_edit_and_play_go_back_and_forth_without_losing_the_draft():
    vn.scenario("duel").save("duel.void")
    page = GmPage(Path("duel.void").absolute())
    hands = Hands(page)
    hands.press("End Turn")
    hands.press("Edit")
    page.shown.edit("Gutrippa", x=17)
    hands.press("Play")
    assert (page.shown.battle["Gutrippa"].x, page.shown.battle.steps) == (17, [])
    hands.press("Edit")
    hands.press("Save")
    assert files() == ["duel.void"]
    assert vn.load("duel.void")["Gutrippa"].x == 17


@pytest.mark.parametrize("edit", [False, True], ids=["bridge", "editor"])
def test_save_follows_a_file_that_was_moved_and_renamed(edit, tmp_path):
    battle = vn.scenario("duel")
    if not edit:
        battle.end_turn()
    battle.save("old.void")
    page = GmPage(tmp_path / "old.void", edit)
    hands = Hands(page)
    (tmp_path / "act 2").mkdir()
    page.renamed(new := (tmp_path / "old.void").rename(tmp_path / "act 2/new.void"))
    page.shown.edit("Gutrippa", x=17) if edit else page.shown.battle.do(vn.Edit("Gutrippa", x=17))
    hands.press("Save")
    assert (files(), vn.load(new)["Gutrippa"].x) == ([], 17)


def test_a_broken_file_says_why_and_opens_once_mended():
    file = Path("broken.void").absolute()
    file.write_text("ships:\n  - {name: Vow, hull: frigat, speed: 8}\n")
    hands = Hands(GmPage(file))
    assert "Did you mean 'frigate'?" in hands.text
    file.write_text(file.read_text().replace("frigat", "frigate"))
    hands.press("Try again")
    assert "End Turn" in hands.buttons


def test_the_link_page_with_no_link_says_so_and_keeps_the_token_to_itself(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "token=hunter2")
    widget = pages.play_link()
    text = Hands(widget).text
    widget.close()
    assert "opened without one" in text and "hunter2" not in text


@pytest.mark.parametrize("is_save", [True, False], ids=["a save", "the scenario"])
def test_a_bridge_that_is_not_told_of_a_rename_still_follows_it(is_save):
    battle = vn.scenario("duel", seed=1)
    if is_save:
        battle.end_turn()
    battle.save("old.void")
    hands = Hands(Bridge(vn.load("old.void")))
    Path("old.void").rename("new.void")
    hands.press("End Turn")
    hands.press("Save")
    assert files() == ["new-battle.void"] * (not is_save) + ["new.void"]
    assert len(vn.load("new.void").steps) == 2 * is_save


def test_a_copy_of_a_deleted_save_is_not_taken_for_it():
    battle = vn.scenario("duel", seed=1)
    battle.end_turn()
    Path("backup.void").write_bytes(battle.save("old.void").read_bytes())
    Path("old.void").unlink()
    battle.end_turn()
    assert battle.save().name == "old.void" and len(vn.load("backup.void").steps) == 1


def bookmark(hands):
    return hands.tree["children"][0]["bookmark"]


@pytest.mark.parametrize(("flown", "side"), [("Navy, against", "Navy"), ("Every", None)])
def test_a_tab_goes_back_to_its_own_battle_after_a_crash(flown, side):
    mine, later = Hands(GmPage()), Hands(GmPage())
    later.choose("Convoy raid")
    mine.choose(flown)
    for hands in mine, later:
        hands.press("Start the battle")
        hands.press("End Turn")
    before, after = mine.screen.shown.battle, GmPage(bookmark=bookmark(mine)).shown.battle
    assert after.side == side
    assert after.battle_to_save().steps == before.battle_to_save().steps != []


def test_a_new_scenario_s_tab_goes_back_to_the_file_that_it_saved_or_the_game_that_it_played():
    hands = Hands(GmPage(edit=True))
    hands.press("Add this ship")
    hands.fill("File", "raid")
    hands.press("Save")
    assert Hands(GmPage(edit=True, bookmark=bookmark(hands))).value("File") == "raid.void"
    hands.press("Play")
    hands.press("End Turn")
    assert "Round 2" in Hands(GmPage(edit=True, bookmark=bookmark(hands))).text


@pytest.mark.parametrize("stale", ["[", '{"battle": "gone"}', '{"side": 3}'])
def test_a_bookmark_of_nothing_opens_the_chooser(stale):
    assert "Start the battle" in Hands(GmPage(bookmark=stale)).buttons


def test_a_solo_player_runs_out_of_rerolls_though_the_stock_duel_counts_none():
    hands = Hands(GmPage())
    hands.press("Start the battle")
    for left in 2, 1, 0:
        battle = hands.screen.shown.battle.battle_to_save()
        assert battle.points == {"Navy": {"wrath": 2, "glory": 0, "fate": left}}
        battle.do(vn.AdjustBearing("half", 45), dice=[99])
        assert any(label.startswith("Reroll") for label in hands.buttons) == bool(left)
        if left:
            battle.reroll(dice=[98])
            battle.end_turn()
            battle.end_turn()


def test_a_sent_game_counts_luck_unless_the_gm_has_counted_her_own():
    battle = vn.scenario("duel")
    assert for_players(battle, "Orks").points == {"Orks": {"wrath": 2, "glory": 0, "fate": 2}}
    battle.set_points("Orks", ruin=5)
    assert for_players(battle, "Orks").points == {"Orks": {"ruin": 5}}
    assert for_players(battle, "Navy").points["Navy"] == {"wrath": 2, "glory": 0, "fate": 2}


def test_the_offer_of_another_game_goes_once_a_round_has_been_played_without_it():
    Hands(Bridge(vn.scenario("duel", seed=1))).press("End Turn")
    hands = Hands(Bridge(vn.scenario("duel", seed=2)))
    hands.press("End Turn")
    assert "Pick it up again" in hands.buttons
    hands.press("End Turn")
    assert "Pick it up again" not in hands.buttons


def test_a_game_played_from_the_editor_is_saved_under_its_scenario_s_name():
    hands = Hands(GmPage(edit=True))
    hands.press("Add this ship")
    hands.fill("File", "raid-1")
    for label in "Save", "Play", "End Turn", "Save":
        hands.press(label)
    assert files() == ["raid-1-battle.void", "raid-1.void"]
