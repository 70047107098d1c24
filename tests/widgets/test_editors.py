import random

import openpyxl
import pytest
from ipywidgets.widgets.widget import _instances

import voidnb as vn
from tests.plots.fleets import ambush, duel, warship
from tests.widgets.hands import choose, text_of
from voidnb.widgets.base.elements import Button, is_shown, tree
from voidnb.widgets.editors import ScenarioEditor, ShipEditor
from voidnb.widgets.editors.tabs.strip import TABS


def press(editor, label):
    next(
        w for w in tree(editor) if isinstance(w, Button) and w.description.startswith(label) and is_shown(w)
    ).click()


def form(editor):
    return next(each for each in tree(editor) if hasattr(each, "folds"))


def type_in(editor, field, text):
    form(editor).controls[field].entry.value = text


@pytest.mark.parametrize("ship", vn.stock_ships(), ids=lambda ship: ship.name)
def test_a_ship_comes_through_every_control_unchanged(ship):
    editor = ShipEditor(ship)
    for title in editor.form.folds:
        press(editor, f"▸ {title}") if not editor.form.folds[title].opened else None
    assert editor.form.value == ship


def test_typing_changes_the_ship_and_its_card_and_a_mistake_changes_nothing():
    editor = ShipEditor(warship("Vow", "Navy", notes="Old"))
    type_in(editor, "speed", "6")
    assert editor.ship == warship("Vow", "Navy", notes="Old", speed=6)
    type_in(editor, "speed", "fast")
    assert "Speed cannot be &#x27;fast&#x27;" in editor.alert.value
    assert editor.ship.speed == 6
    editor.undo()
    assert editor.ship.speed == 8


@pytest.mark.parametrize("name", vn.scenarios())
def test_a_stock_scenario_comes_through_unchanged(name):
    battle = vn.scenario(name)
    editor = ScenarioEditor(battle)
    for name in TABS:
        panel(editor, name)
    saved = vn.load(editor.save())
    assert saved.position == battle.position
    assert (saved.title, saved.briefing, saved.notes, saved.captains) == (
        battle.title,
        battle.briefing,
        battle.notes,
        battle.captains,
    )


def test_one_click_places_a_new_ship_and_the_next_turns_it():
    editor = ScenarioEditor(duel())
    editor.place(warship("Third", "Navy"))
    editor.map.click(4.1, -2.4)
    editor.map.click(9, -2.5, "Gutrippa")
    ship = editor.battle["Third"]
    assert (ship.x, ship.y, ship.heading) == (4, -2.5, 90)
    editor.map.click(9, 6, "Gutrippa")
    assert editor.selected == "Gutrippa"
    type_in(editor, "name", "Renamed")
    assert [ship.name for ship in editor.battle] == ["Ardent Vow", "Renamed", "Third"]


def test_a_click_and_the_form_keep_each_others_changes():
    editor = ScenarioEditor(duel())
    editor.map.click(3, 4)
    type_in(editor, "speed", "5")
    ship = editor.battle["Ardent Vow"]
    assert (ship.x, ship.y, ship.speed) == (3, 4, 5)


def test_a_roster_with_no_places_is_lined_up_and_twins_are_numbered():
    editor = ScenarioEditor()
    editor.add(*[warship("Raider", "Orks")] * 3, warship("Vow", "Navy"))
    placed = [(ship.name, ship.x, ship.y, ship.heading) for ship in editor.battle]
    assert placed == [("Raider", 0, 0, 0), ("Raider 2", 3, 0, 0), ("Raider 3", 6, 0, 0), ("Vow", 0, 14, 180)]


def test_goals_and_captains_follow_renaming_and_removal():
    editor = ScenarioEditor(
        duel(goals=[vn.Goal("Navy", "destroy", ["Gutrippa"])], captains={"Orks": "brawler"})
    )
    editor.edit("Gutrippa", name="Maw", side="Pirates")
    editor.rename_side("Navy", "Us")
    assert editor.battle.position.goals == (vn.Goal("Us", "destroy", ["Maw"]),)
    assert editor.battle.captains == {"Pirates": "brawler"}
    editor.remove("Maw")
    assert (editor.battle.position.goals, editor.battle.captains) == ((), {})


def test_a_refused_change_changes_nothing_and_blocks_saving(tmp_path):
    editor = ScenarioEditor(duel())
    before = editor.draft
    type_in(editor, "name", "Gutrippa")
    assert "Two things are named" in editor.alert.value
    press(editor, "Save")
    assert editor.draft == before
    assert not list(tmp_path.glob("*.void"))


def test_it_saves_over_its_own_file_but_asks_about_any_other(tmp_path):
    path = duel().save(tmp_path / "mine.void")
    editor = ScenarioEditor(path=path)
    editor.set(title="Second draft")
    assert vn.load(editor.save()).title == "Second draft"
    path.write_text(path.read_text() + "# changed elsewhere\n")
    press(editor, "Save")
    assert "changed elsewhere" in path.read_text()
    press(editor, "Replace it")
    assert "changed elsewhere" not in path.read_text()


def test_a_played_battles_save_is_not_replaced_unasked(tmp_path):
    path = ambush().save(tmp_path / "played.void")
    with pytest.raises(ValueError, match="overwrite=True"):
        ScenarioEditor(path=path).save()


def test_unsaved_work_is_offered_back_until_it_is_saved():
    first = ScenarioEditor(duel())
    first.map.click(3, 4)
    first.close()
    second = ScenarioEditor()
    press(second, "Bring back")
    assert second.battle["Ardent Vow"].x == 3
    second.save()
    with pytest.raises(StopIteration):
        press(ScenarioEditor(), "Bring back")


def test_playing_leaves_the_draft_alone():
    editor = ScenarioEditor(duel())
    editor.play().end_turn()
    editor.back()
    assert editor.battle["Ardent Vow"].y == 0


def test_a_sides_view_cannot_be_edited():
    with pytest.raises(ValueError, match="GM's Battle"):
        ScenarioEditor(duel().view("Navy"))


@pytest.mark.parametrize("seed", range(4))
def test_undo_takes_back_any_run_of_edits_and_closing_frees_every_widget(seed):
    ScenarioEditor().close()  # the first makes what all of them share
    alive = set(_instances)
    luck, editor = random.Random(seed), ScenarioEditor(ambush())
    drafts = [editor.draft]
    for _ in range(25):
        name = luck.choice(editor.draft.pieces).name
        editor.select(name)
        luck.choice(
            [
                lambda: editor.map.click(luck.uniform(-9, 9), luck.uniform(-9, 9)),
                lambda: press(editor, "Remove"),
                lambda: editor.add(vn.Debris("Rocks"), warship("Escort", luck.choice(["Navy", "Eldar"]))),
            ]
        )()
        drafts += [editor.draft] * (editor.draft != drafts[-1])
    for draft in reversed(drafts[:-1]):
        editor.undo()
        assert editor.draft == draft
    editor.close()
    assert [_instances[key] for key in set(_instances) - alive] == []


def test_a_ship_is_copied_and_acts_earlier():
    editor = ScenarioEditor(duel())
    press(editor, "Copy")
    press(editor, "Act earlier")
    assert [ship.name for ship in editor.battle] == ["Ardent Vow", "Ardent Vow 2", "Gutrippa"]


@pytest.mark.parametrize("ship", vn.stock_ships(), ids=lambda ship: ship.name)
def test_a_ship_typed_by_hand_is_offered_back_when_the_cell_is_run_again(ship):
    first = ShipEditor(ship)
    type_in(first, "name", "Lamplighter")
    first.close()
    again = ShipEditor(ship)
    press(again, "Bring back the unsaved ship")
    assert again.ship == ship.but(name="Lamplighter")
    press(again, "Download as a roster")
    assert not any("Bring back" in getattr(each, "description", "") for each in tree(ShipEditor()))


def test_a_workbook_of_several_fleets_asks_which_sheet():
    book = openpyxl.Workbook()
    for side in "Navy", "Orks":
        page = book.create_sheet(side)
        page.append(["name", "hull", "speed"])
        page.append([f"{side} flagship", "raider", 9])
    book.save("fleets.xlsx")
    editor = ScenarioEditor()
    panel(editor, "Add").roster.value = "fleets.xlsx"
    press(editor, "Bring in")
    press(editor, "Orks")
    assert [ship.name for ship in editor.battle.ships] == ["Orks flagship"]


def panel(editor, name):
    choose(editor.tabs, name)
    return editor.tabs.tab


def test_a_click_tests_the_balance_and_a_change_marks_the_result_as_old():
    editor = ScenarioEditor(vn.scenario("duel", seed=4))
    tab = panel(editor, "Balance")
    tab.runs.chosen = 50
    press(editor, "Test the balance")
    assert tab.report.verdict == vn.simulate(vn.scenario("duel", seed=4), 50).verdict
    assert len(editor.charts.children) == 1
    editor.edit("Gutrippa", max_wounds=30)
    assert "test it again" in text_of(tab)
    assert not editor.charts.children


def test_a_slow_test_of_the_balance_reports_on_the_battles_so_far(monkeypatch):
    monkeypatch.setattr("voidnb.widgets.editors.tabs.balance.PATIENCE", -1)
    editor = ScenarioEditor(vn.scenario("duel"))
    editor.edit("Gutrippa", pools={"gunnery": 6})
    tab = panel(editor, "Balance")
    tab.dial.chosen = "Gunnery dice of Orks"
    press(editor, "Test the balance")
    assert {dice: len(each) for dice, each in tab.report.simulations.items()} == {4: 1, 6: 1, 8: 1, 10: 1}
    press(editor, "Give them 10 dice")
    assert editor.draft["Gutrippa"].pools["gunnery"] == 10
    assert editor.draft["Ardent Vow"] == vn.scenario("duel")["Ardent Vow"].as_ship()


def test_the_balance_needs_two_sides():
    editor = ScenarioEditor()
    panel(editor, "Balance")
    press(editor, "Test the balance")
    assert "two sides" in editor.alert.value


def test_the_map_holds_still_while_a_ship_is_placed_and_turned():
    editor = ScenarioEditor()
    editor.place(warship("Vow", "Navy"))
    before = editor.map.figure["layout"]
    editor.map.click(-5, 4)
    editor.map.click(5, 4)
    assert editor.map.figure["layout"] == before
    editor.edit("Vow", x=40)
    assert editor.map.figure["layout"]["xaxis"]["range"][1] > 40


def test_a_change_to_a_ship_is_undone_and_redone():
    editor = ShipEditor(warship("Vow", "Navy"))
    type_in(editor, "speed", "6")
    press(editor, "Undo")
    press(editor, "Redo")
    assert editor.ship.speed == editor.form.value.speed == 6
