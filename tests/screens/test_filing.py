"""Saving, opening, and getting lost play back. A dead kernel is a new screen on a battle made afresh."""

import shutil
from pathlib import Path

import pytest

import voidnb as vn
from tests.files.support import INPUTS, everything
from tests.fleet import duel
from tests.screens.hands import Hands
from voidnb.files.autosave import folder
from voidnb.files.void import dumps, loads
from voidnb.screens.base import Screen, button, column, notices
from voidnb.screens.filing import Filing


class FilingScreen(Screen):
    """The least that holds a Filing as the bridge does."""

    def __init__(self, battle, autosave=True):
        self.battle, self.filing = battle, Filing(battle, self.play, autosave)

    def play(self, battle):
        self.battle = battle.view(self.battle.side, solo=True) if self.battle.side else battle
        self.filing.attach(self.battle)

    def describe(self):
        orders = button("End Turn", self.battle.end_turn), button("Undo", self.battle.undo)
        return column(self.filing, *self.filing.menu(), self.filing.panel(), *orders, notices())


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def filing(battle, *presses, **options):
    hands = Hands(FilingScreen(battle, **options))
    for label in presses:
        hands.press(label)
    return hands


def open_it(hands, name):
    hands.press("Open…")
    hands.choose(name)
    hands.press("Open it")


def saved_duel(name="week-one.void", turns=8):
    battle = vn.scenario("duel")
    for _ in range(turns):
        battle.end_turn()
    return battle.save(name)


def test_autosave_starts_at_the_first_click_and_is_offered_back():
    battle = duel()
    first = filing(battle)
    battle.do(vn.Move("half"))
    assert not vn.autosaves()
    first.press("End Turn")
    again = duel()
    assert "Pick it up again" not in filing(again, "Pick it up again").buttons
    assert everything(again) == everything(battle)


def test_a_lessons_screen_never_autosaves():
    filing(duel(), "End Turn", autosave=False)
    assert not vn.autosaves()


def test_a_sides_view_is_autosaved_but_can_save_and_be_offered_nothing():
    battle = duel()
    assert filing(battle.view("Navy"), "End Turn").buttons == ["End Turn", "Undo"]
    assert len(vn.autosaves()) == 1
    assert filing(duel().view("Navy")).buttons == ["End Turn", "Undo"]
    assert {"Save", "Download", "Pick it up again"} <= set(filing(duel().view("Navy", solo=True)).buttons)


def test_a_failed_autosave_is_shown_until_it_is_made_good():
    Path("data").write_text("A file is where the folder should be.")
    hands = filing(duel(), "End Turn")
    assert "Autosave has failed" in hands.text
    Path("data").unlink()
    hands.press("End Turn")
    assert "failed" not in hands.text


def test_save_then_open():
    battle = duel()
    assert "Saved as battle.void" in filing(battle, "End Turn", "Save").text
    other = filing(vn.scenario("duel"))
    open_it(other, "battle.void")
    assert everything(other.screen.battle) == everything(battle)
    assert "Open it" not in other.buttons and "Pick it up again" not in other.buttons


def test_save_asks_before_replacing_a_file():
    Path("mine.void").write_text("my notes")
    hands = filing(duel(), "Save as…")
    hands.fill("File name", "mine", enter=True)
    assert Path("mine.void").read_text() == "my notes"
    hands.press("Replace it")
    assert "Vow" in vn.load("mine.void")


def test_a_broken_file_leaves_the_battle_as_it_was():
    Path("bad.void").write_text("shps: []")
    hands = filing(battle := duel(), "Open…", "Open it")
    assert "shps" in hands.text and hands.screen.battle is battle


def test_a_download_holds_the_whole_battle_and_can_be_uploaded():
    battle = duel()
    ((name, data),) = filing(battle, "End Turn", "Download").downloads.items()
    other = filing(vn.scenario("duel"), "Open…")
    other.upload("Upload a file", name, data)
    assert everything(other.screen.battle) == everything(battle)


def test_a_solo_player_cannot_open_a_battle_without_their_side():
    hands = filing(duel().view("Navy", solo=True), "Open…")
    hands.upload("Upload a file", "a.void", dumps(vn.scenario("blockade")).encode())
    assert "You fly Navy" in hands.text and "Vow" in hands.screen.battle


def test_opening_another_battle_keeps_one_that_was_played_from_code():
    battle = duel()
    battle.end_turn()
    open_it(filing(battle), "Stock scenario. The duel")
    assert everything(vn.resume()) == everything(battle)


def test_a_quick_try_does_not_hide_the_longer_autosave():
    filing(duel(), *["End Turn"] * 4)
    filing(duel(), "End Turn")
    assert len(filing(duel(), "Or the one at Round 3").screen.battle.steps) == 4
    hands = filing(duel())
    open_it(hands, f"Autosave. {vn.autosaves()[1]}")
    assert len(hands.screen.battle.steps) == 1 and "Pick it up again" not in hands.buttons


def test_a_save_is_never_offered_another_game_of_its_scenario():
    path = saved_duel()
    filing(vn.scenario("duel"), "End Turn")
    assert "Pick it up again" not in filing(vn.load(path)).buttons
    hands = filing(vn.scenario("convoy"))
    open_it(hands, path.name)
    assert "Pick it up again" not in hands.buttons


def test_a_save_is_not_replaced_unasked_by_a_shorter_branch_of_its_own_game():
    early = saved_duel("early.void", 2)
    late = vn.load(early)
    for _ in range(6):
        late.end_turn()
    before = late.save("late.void").read_bytes()
    branch = vn.load(early)
    vn.autosave(branch)
    branch.do(vn.Move("half"))
    hands = filing(vn.load("late.void"), "Pick it up again", "Save")
    assert len(hands.screen.battle.steps) == 3 and Path("late.void").read_bytes() == before


def test_a_battle_that_became_another_game_leaves_its_files_alone():
    battle = vn.load(path := saved_duel())
    kept, before = vn.autosave(battle).path, path.read_bytes()
    other = vn.scenario("duel")
    other.end_turn()
    battle.become(other)
    assert battle.save() != path.resolve() and path.read_bytes() == before
    assert len(vn.load(kept).steps) == 8


@pytest.mark.parametrize("presses", [(), ("End Turn",), ("Undo", "Undo"), ("Undo",) * 8])
@pytest.mark.parametrize("cell", ["convoy", "duel"])
def test_what_came_through_open_is_offered_back_exactly(cell, presses):
    path = saved_duel()
    filing(vn.scenario(cell), "End Turn")
    hands = filing(vn.scenario(cell), "End Turn")
    open_it(hands, path.name)
    for label in presses:
        hands.press(label)
    again = filing(vn.scenario(cell), "Pick it up again", "Save")
    assert everything(again.screen.battle) == everything(hands.screen.battle) == everything(vn.load(path))


def test_a_cell_that_plays_its_own_orders_is_offered_its_screen_back():
    def cell():
        battle = vn.scenario("duel")
        battle.do(vn.AdjustBearing("full", 90))
        return battle

    hands = filing(cell(), "End Turn")
    assert everything(filing(cell(), "Pick it up again").screen.battle) == everything(hands.screen.battle)


def test_undos_since_opening_a_save_are_offered_back():
    path = saved_duel()
    first = filing(vn.load(path), "Undo", "Undo")
    again = filing(vn.load(path))
    assert "6 steps and 2 undone" in again.text
    again.press("Pick it up again")
    assert everything(again.screen.battle) == everything(first.screen.battle)
    again.press("Save")
    assert "Pick it up again" not in filing(vn.load(path)).buttons


def test_a_battle_picked_up_again_is_saved_to_its_own_file():
    hands = filing(vn.scenario("duel"), "End Turn", "Save as…")
    hands.fill("File name", "tuesday", enter=True)
    assert "Saved as tuesday.void" in filing(vn.scenario("duel"), "Pick it up again", "End Turn", "Save").text
    assert len(vn.load("tuesday.void").steps) == 2


def test_a_format_1_autosave_is_offered_to_its_scenario_and_to_its_save():
    folder().mkdir(parents=True)
    old = shutil.copy(INPUTS / "format-1/autosave.void", folder() / "0badc0de-123456789abc.void")
    whole = vn.load(old)
    earlier = vn.load(old)
    earlier.undo()
    fresh = vn.Battle.from_position(whole.position_at(0), title=whole.title)
    assert "This battle was autosaved" in filing(vn.load(earlier.save("earlier"))).text
    assert everything(filing(fresh, "Pick it up again").screen.battle) == everything(whole)
    assert everything(vn.load(old)) == everything(whole)


def test_a_scenario_that_has_been_saved_since_is_offered():
    vn.scenario("duel").save("mine.void", scenario=True)
    hands = filing(vn.load("mine.void"))
    Path("mine.void").write_text(Path("mine.void").read_text().replace("Gutrippa", "Skab"))
    hands.press("End Turn")
    hands.press("Open the new version")
    assert "Skab" in hands.screen.battle and "saved since" not in hands.text
    assert "Gutrippa" in vn.resume()


class Browser:
    """Does with the page's messages what frontend/src/browser-copy.tsx does."""

    def __init__(self):
        self.kept = {}

    def visit(self, battle):
        hands = filing(battle.view("Navy", solo=True))
        if self.kept:
            hands.send(hands.find("Browser copy"), list(self.kept.values())[::-1])
        return hands

    def leave(self, hands):
        text = ""
        for message in hands.messages:
            hands.tree = message["tree"]
            node = hands.find("Browser copy")
            text = node.get("piece", "") if node.get("whole") else text + node.get("piece", "")
            if slot := node.get("slot"):
                self.kept[slot] = {"slot": slot, "when": "today", "text": text, **node["about"]}
        return text


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    return Browser()


def test_under_voila_the_browser_keeps_the_battle_and_the_server_does_not(browser):
    Path("visitor.void").touch()
    assert everything(loads(browser.leave(browser.visit(untouched := duel())))) == everything(untouched)
    assert not browser.kept
    hands = browser.visit(battle := duel())
    hands.press("End Turn")
    hands.press("Open…")
    assert everything(loads(browser.leave(hands))) == everything(battle)
    assert "Save" not in hands.buttons and not hands.options() and not folder().exists()
    assert "Pick it up again" not in browser.visit(vn.scenario("duel")).buttons
    again = browser.visit(duel())
    again.press("Pick it up again")
    assert everything(again.screen.battle.battle_to_save()) == everything(battle)
    again.press("Undo")
    browser.leave(again)
    assert [len(loads(each["text"]).steps) for each in browser.kept.values()] == [0]


def test_a_battle_that_format_1_left_in_the_browser_is_offered(browser):
    battle = duel()
    battle.end_turn()
    for slot, text in ("a", dumps(battle)), ("b", "broken"), ("c", dumps(vn.scenario("duel"))):
        browser.kept[slot] = {"slot": slot, "scenario": "f" * 64, "summary": slot, "when": "", "text": text}
    hands = browser.visit(duel())
    hands.press("Pick it up again")
    assert len(hands.screen.battle.steps) == 1


def test_a_game_that_has_just_been_left_on_purpose_is_listed_but_not_offered():
    hands = filing(vn.scenario("duel"), "End Turn")
    open_it(hands, "Stock scenario. The duel")
    assert "Pick it up again" not in hands.buttons
    open_it(hands, "Autosave. The duel")
    assert len(hands.screen.battle.steps) == 1


def test_a_solo_player_is_listed_only_games_of_their_own_scenario():
    filing(vn.scenario("convoy"), "End Turn")
    filing(vn.scenario("duel"), "End Turn")
    [only] = filing(vn.scenario("duel").view("Navy", solo=True), "Open…").options()
    assert only.startswith("Autosave. The duel")


def test_a_game_is_offered_back_though_the_new_one_has_rolled_another_turn_order():
    path = vn.scenario("rogue trader").save("trade.void", scenario=True)
    played, again = vn.load(path, seed=1), vn.load(path, seed=2)
    assert played.position != again.position
    filing(played, "End Turn")
    hands = filing(again, "Pick it up again", "Save")
    assert everything(again) == everything(played)
    assert "Saved as trade-battle.void" in hands.text


def test_a_game_that_has_ended_is_offered_as_one():
    filing(battle := duel(), "End Turn")
    assert ": Round 1, 1 step" in filing(duel()).text
    battle.do(vn.Edit(battle.ships[1].name, wounds=99))
    assert ": ended in Round 1, 2 steps" in filing(duel()).text
