import os
import shutil
from pathlib import Path

import pytest

import voidnb as vn
from tests.plots.fleets import ambush, duel
from tests.screens.hands import Hands
from voidnb.screens.editors import ScenarioEditor

RELEASED = Path(__file__).parents[2] / "files/inputs/format-1"


def opened(*source):
    editor = ScenarioEditor(*source)
    return editor, Hands(editor)


def files():
    return sorted(path.name for path in Path().glob("*.void"))


def is_offered(hands):
    return any(label.startswith("Bring back") for label in hands.buttons)


def test_good_fields_are_kept_beside_a_bad_one_and_save_waits_for_it():
    editor, hands = opened(duel())
    hands.press("Officers")
    hands.press("+ Add officer")
    hands.fill("Pilot", "61")
    hands.fill("Speed", "5")
    hands.fill("Name", "Lamplighter")
    assert editor.battle["Lamplighter"].speed == 5
    hands.click(9, 6, "Gutrippa")
    hands.choose("Story")
    hands.press("Save")
    assert "Nothing was saved" in hands.text
    with pytest.raises(ValueError, match="Give the name"):
        editor.save()
    assert not files()

    assert hands.find("Name", nth=1)["problem"] == "Give the name."
    hands.fill("Name", "Kesh", nth=1)
    hands.press("Save")
    assert "Saved battle.void." in hands.text
    ship = vn.load("battle.void")["Lamplighter"]
    assert (ship.speed, ship.officers) == (5, (vn.Officer("Kesh", pilot=61),))


def test_a_name_that_is_taken_is_marked_until_it_is_free():
    editor, hands = opened(duel())
    hands.fill("Name", "Gutrippa")
    hands.fill("Speed", "5")
    assert "Two things are named" in hands.find("Name")["problem"]
    assert editor.battle["Ardent Vow"].speed == 5
    for button in "Save", "Download", "Play":
        hands.press(button)
        assert "a box needs mending" in hands.text
    assert not (files() or hands.downloads)
    editor.edit("Gutrippa", name="Maw")
    assert [ship.name for ship in vn.load(editor.save())] == ["Gutrippa", "Maw"]


def test_unsaved_work_is_offered_back_until_it_is_saved():
    opened(duel())[1].click(3, 4)
    second, hands = opened()
    hands.press("Bring back")
    assert second.battle["Ardent Vow"].x == 3
    second.save()
    assert not is_offered(opened()[1])


def test_work_done_in_code_or_undone_leaves_no_copy():
    editor, hands = opened(duel())
    hands.click(3, 4)
    hands.press("Undo")
    editor.edit("Gutrippa", x=1)
    assert not is_offered(opened()[1])


@pytest.mark.parametrize("clicks", [0, 2])
def test_undo_does_not_destroy_a_draft_that_was_brought_back(clicks):
    opened(duel(title="Hours of work"))[1].click(3, 4)
    _, hands = opened(ambush())
    hands.press("Bring back")
    for x in range(clicks):
        hands.click(x, 0)
    for _ in range(clicks + 1):
        hands.press("Undo")
    hands.click(-2, -2)

    third, hands = opened()
    hands.press("Open…")
    hands.choose("Hours of work")
    assert third.battle["Ardent Vow"].x == 3


def test_a_draft_brought_back_is_saved_to_its_own_file():
    duel(title="Duel").save("mine.void", scenario=True)
    opened("mine.void")[1].click(3, 4)
    _, hands = opened("mine.void")
    hands.press("Bring back")
    hands.press("Save")
    assert (files(), vn.load("mine.void")["Ardent Vow"].x) == (["mine.void"], 3)


def test_a_story_written_before_any_ship_is_offered_back():
    _, hands = opened()
    hands.choose("Story")
    hands.fill("Briefing", "Bring the grain through.")
    again, hands = opened()
    hands.press("Bring back")
    assert (again.draft.story.briefing, again.draft.pieces) == ("Bring the grain through.", ())


def test_drafts_kept_by_the_first_release_are_offered():
    drafts = Path(os.environ["VOIDNB_DATA"], "autosaves/drafts")
    drafts.mkdir(parents=True)
    for name in "draft.void", "draft.csv":
        shutil.copy(RELEASED / name, drafts)
    editor, hands = opened()
    hands.press("Bring back the unsaved scenario")
    battle = editor.battle
    assert (battle.title, battle["Vow"].x, battle.captains) == ("The Shoals", 3, {"Orks": "brawler"})

    Hands(ship_editor := vn.ShipEditor()).press("Bring back the unsaved ship")
    lance, values = vn.Weapon("Lance", 14, 2, (3, 6, 9), ["fore"]), {"Morale": 95, "Motto": "Ever onward"}
    assert ship_editor.ship == vn.Ship(
        "Lamplighter", "frigate", 8, values=values, notes="Old", weapons=[lance]
    )


def test_the_hidden_tick_of_a_ship_near_an_enemy_is_saved():
    editor, hands = opened(duel())
    hands.click(8, 6)
    hands.tick("Hidden")
    assert "seen at once" in hands.text
    again, hands = opened(editor.save())
    assert hands.find("Hidden")["value"]
    hands.click(-20, 0)
    assert again.battle["Ardent Vow"].hidden


def test_a_goal_goes_with_its_ship_only_when_the_gm_agrees():
    goal = vn.Goal("Navy", "destroy", ["Gutrippa"])
    editor, hands = opened(duel(goals=[goal], captains={"Orks": "brawler"}))
    with pytest.raises(ValueError, match="force=True"):
        editor.remove("Gutrippa")
    editor.select("Gutrippa")
    hands.press("Remove")
    assert "this goes too" in hands.text
    hands.press("Cancel")
    assert editor.battle.position.goals == (goal,)
    hands.press("Remove")
    hands.press("Remove anyway")
    assert (editor.battle.position.goals, editor.battle.captains) == ((), {})


def test_a_goal_that_loses_one_of_its_ships_says_so():
    editor, hands = opened(ambush())
    editor.add(vn.Goal("Navy", "destroy", ["Gutrippa", "Skulker"], count=2))
    editor.select("Skulker")
    hands.press("Remove")
    assert "its place in 'Goal of Navy: destroy'" in hands.text
    assert editor.draft["Goal of Navy: destroy"] == vn.Goal("Navy", "destroy", ["Gutrippa"])


def test_a_sides_last_ship_cannot_desert_its_goal():
    editor, hands = opened(duel(goals=[vn.Goal("Navy", "escape")]))
    hands.fill("Side", "orks")
    assert "Goal of Navy" in hands.find("Side")["problem"]
    assert len(editor.battle.position.goals) == 1


def test_a_file_named_by_its_title_follows_the_title():
    editor, hands = opened(duel(title="First"))
    hands.choose("Story")
    for title in "Second", "Second", "Third":
        hands.fill("Title", title)
        hands.press("Save")
        assert f"Saved {title.lower()}.void." in hands.text
    assert files() == ["second.void", "third.void"]
    hands.fill("File", "chosen", enter=True)
    editor.set(title="Fourth")
    assert editor.save().name == "chosen.void"


@pytest.mark.parametrize("is_told", [True, False])
def test_save_follows_a_file_that_was_renamed(is_told):
    editor, hands = opened(duel().save("old.void", scenario=True))
    hands.click(3, 4)
    Path("old.void").rename("new.void")
    if is_told:
        editor.renamed(Path("new.void").absolute())
    hands.press("Save")
    assert (files(), vn.load("new.void")["Ardent Vow"].x) == (["new.void"], 3)


def test_save_follows_a_file_into_another_folder(monkeypatch):
    duel().save("mine.void", scenario=True)
    editor, hands = opened("mine.void")
    hands.click(3, 4)
    old, new = Path("mine.void").resolve(), Path("campaign/mine.void").resolve()
    new.parent.mkdir()
    old.rename(new)
    monkeypatch.chdir(new.parent)
    assert editor.document.path(editor.draft) == old
    editor.renamed(new)
    assert (editor.save(), vn.load(new)["Ardent Vow"].x, old.exists()) == (new, 3, False)


def test_undoing_an_open_does_not_save_over_the_file_that_was_opened():
    other = duel(title="Other").save("other.void", scenario=True).read_bytes()
    _, hands = opened(duel(title="Mine").save("mine.void", scenario=True))
    hands.press("Open…")
    hands.choose("other.void")
    assert hands.value("File") == "other.void"
    hands.press("Undo")
    hands.press("Save")
    assert "Saved mine.void." in hands.text
    assert Path("other.void").read_bytes() == other


def test_it_saves_over_its_own_file_but_asks_about_any_other():
    path = duel().save("mine.void")
    editor, hands = opened(path)
    editor.set(title="Second draft")
    assert vn.load(editor.save()).title == "Second draft"
    path.write_text(path.read_text() + "# changed elsewhere\n")
    hands.press("Save")
    assert "changed elsewhere" in path.read_text()
    hands.press("Replace it")
    assert "changed elsewhere" not in path.read_text()


@pytest.mark.parametrize("scenario", [False, True], ids=["its history", "its squadron in flight"])
def test_a_file_that_holds_more_than_a_draft_is_not_replaced_unasked(scenario):
    with pytest.raises(ValueError, match="overwrite=True"):
        ScenarioEditor(ambush().save("played.void", scenario=scenario)).save()


@pytest.mark.parametrize("source", [(), ("shoals.void",)])
def test_a_draft_brought_back_is_saved_to_the_file_that_its_title_named(source):
    _, hands = opened(duel(title="Shoals"))
    hands.press("Save")
    hands.click(3, 4)
    _, hands = opened(*source)
    hands.press("Bring back the unsaved “Shoals”")
    hands.press("Save")
    assert (files(), vn.load("shoals.void")["Ardent Vow"].x) == (["shoals.void"], 3)


def test_an_old_draft_does_not_replace_a_later_save_unasked():
    duel().save("mine.void", scenario=True)
    opened("mine.void")[1].click(3, 4)
    _, hands = opened("mine.void")
    hands.click(-15, 0)
    hands.press("Save")
    _, hands = opened("mine.void")
    hands.press("Bring back")
    hands.press("Save")
    assert "Replace it" in hands.buttons and vn.load("mine.void")["Ardent Vow"].x == -15


def test_each_of_two_editors_that_were_cut_short_is_offered_its_own_draft():
    places = {"first.void": 3, "second.void": 4}
    for name, x in places.items():
        opened(duel().save(name, scenario=True))[1].click(x, 0)
    for name, x in places.items():
        editor, hands = opened(name)
        hands.press("Bring back")
        assert editor.battle["Ardent Vow"].x == x
