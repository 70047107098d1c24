import random

import openpyxl
import pytest

import voidnb as vn
from tests.plots.fleets import ambush, duel, warship
from tests.screens.hands import Hands
from voidnb.screens.editors import ScenarioEditor

AVOIDED = "Play", "Test the balance", "Open…", "File", "Download a template"


def opened(*source):
    editor = vn.ScenarioEditor(*source)
    return editor, Hands(editor)


@pytest.mark.parametrize("name", vn.scenarios())
def test_a_stock_scenario_comes_through_unchanged(name):
    battle = vn.scenario(name)
    editor, hands = opened(battle)
    for tab in hands.options("Panel"):
        hands.choose(tab, "Panel")
    saved = vn.load(editor.save(), battle.seed)
    assert (saved.position, saved.about, saved.captains) == (battle.position, battle.about, battle.captains)


def test_one_click_places_a_new_ship_and_the_next_turns_it():
    editor, hands = opened(duel())
    editor.place(warship("Third", "Navy"))
    assert hands.figure()["layout"]["meta"]["map"]["picking"]
    hands.click(4.1, -2.4)
    hands.click(9, -2.5, "Gutrippa")
    ship = editor.battle["Third"]
    assert (ship.x, ship.y, ship.heading) == (4, -2.5, 90)
    hands.click(9, 6, "Gutrippa")
    assert editor.selected == "Gutrippa"
    hands.fill("Name", "Renamed")
    assert [ship.name for ship in editor.battle] == ["Ardent Vow", "Renamed", "Third"]


def test_the_map_holds_still_while_a_ship_is_placed_and_turned():
    editor, hands = opened()
    editor.place(warship("Vow", "Navy"))
    before = hands.figure()["layout"]["xaxis"]
    hands.click(-5, 4)
    hands.click(5, 4)
    assert hands.figure()["layout"]["xaxis"] == before
    editor.edit("Vow", x=40)
    assert hands.figure()["layout"]["xaxis"]["range"][1] > 40


def test_a_click_and_the_form_keep_each_others_changes():
    editor, hands = opened(duel())
    hands.fill("Speed", "slow")
    hands.click(3, 4)
    assert hands.value("Speed") == "slow"
    hands.fill("Speed", "5")
    ship = editor.battle["Ardent Vow"]
    assert (ship.x, ship.y, ship.speed) == (3, 4, 5)


def test_a_roster_with_no_places_is_lined_up_and_twins_are_numbered():
    editor = vn.ScenarioEditor()
    editor.add(*[warship("Raider", "Orks")] * 2, warship("Raider", "orks"), warship("Vow", "Navy"))
    placed = [(ship.name, ship.x, ship.y, ship.heading) for ship in editor.battle]
    assert placed == [("Raider", 0, 0, 0), ("Raider 2", 3, 0, 0), ("Raider 3", 6, 0, 0), ("Vow", 0, 14, 180)]


def test_goals_captains_and_the_players_follow_renaming():
    goals = [vn.Goal("Navy", "destroy", ["Gutrippa"])]
    editor, hands = opened(duel(goals=goals, captains={"Orks": "brawler"}))
    editor.edit("Gutrippa", name="Maw", side="Pirates")
    hands.choose("Sides")
    hands.choose("Navy", "The players")
    hands.fill("Side", "Pirates")
    assert "Another side has that name" in hands.find("Side")["problem"]
    hands.fill("Side", "Pirates' bane")
    saved = vn.load(editor.save())
    assert saved.position.goals == (vn.Goal("Pirates' bane", "destroy", ["Maw"]),)
    assert (saved.captains, saved.players) == ({"Pirates": "brawler"}, "Pirates' bane")


def test_a_typed_word_is_one_step_and_does_no_harm_on_its_way():
    editor, hands = opened(duel(captains={"Orks": "brawler"}))
    editor.select("Gutrippa")
    for end in range(len("Navy rebels") + 1):
        hands.fill("Side", "Navy rebels"[:end])
    assert editor.battle.captains == {"Navy rebels": "brawler"}
    hands.press("Undo")
    assert hands.value("Side") == "Orks"
    assert "why" in hands.find("Undo")


def test_a_goal_is_made_with_ticks_and_shows_only_the_boxes_of_its_kind():
    editor, hands = opened(duel())
    hands.choose("Add")
    hands.press("Goal")
    hands.choose("Survive")
    hands.fill("Rounds", "4")
    hands.tick("Ardent Vow")
    assert editor.battle.position.goals == (vn.Goal("Navy", "survive", ["Ardent Vow"], rounds=4),)
    assert "Radius" not in [box["label"] for box in hands.controls("entry")]


def test_playing_leaves_the_draft_alone_and_edit_comes_back():
    editor, hands = opened(duel())
    hands.press("Play")
    hands.press("End Turn")
    hands.press("Edit")
    assert editor.battle["Ardent Vow"].y == 0
    assert hands.value("Name") == "Ardent Vow"


def test_a_host_can_take_the_battle_elsewhere():
    played = []
    hands = Hands(ScenarioEditor(duel(title="Duel"), play=played.append))
    hands.press("Play")
    assert [battle.title for battle in played] == ["Duel"]
    assert "Save" in hands.buttons


def test_a_sides_view_cannot_be_edited():
    with pytest.raises(ValueError, match="GM's Battle"):
        vn.ScenarioEditor(duel().view("Navy"))


@pytest.mark.parametrize("about", [{"players": "Eldar"}, {"title": []}, {"rulings": 3}, {"tittle": "A"}])
def test_a_bad_setting_changes_nothing(about):
    editor = ScenarioEditor(duel())
    before = editor.draft
    with pytest.raises(ValueError, match=r"\. "):
        editor.set(**about)
    assert editor.draft is before


@pytest.mark.parametrize("seed", range(4))
def test_undo_takes_back_any_run_of_edits(seed):
    luck, editor = random.Random(seed), ScenarioEditor(ambush())
    hands, drafts = Hands(editor), [editor.draft]
    for _ in range(25):
        editor.select(luck.choice(editor.draft.names))
        luck.choice(
            [
                lambda: hands.click(luck.uniform(-9, 9), luck.uniform(-9, 9)),
                lambda: hands.press("Remove"),
                lambda: editor.add(vn.Debris("Rocks"), warship("Escort", luck.choice(["Navy", "Eldar"]))),
            ]
        )()
        drafts += [editor.draft] * (editor.draft != drafts[-1])
    for draft in reversed(drafts[:-1]):
        hands.press("Undo")
        assert editor.draft == draft


def test_a_ship_is_copied_and_acts_earlier():
    editor, hands = opened(duel())
    hands.press("Copy")
    hands.press("Act earlier")
    assert [ship.name for ship in editor.battle] == ["Ardent Vow", "Ardent Vow 2", "Gutrippa"]


def test_a_workbook_of_several_fleets_asks_which_sheet():
    book = openpyxl.Workbook()
    for side in "Navy", "Orks":
        page = book.create_sheet(side)
        page.append(["name", "hull", "speed"])
        page.append([f"{side} flagship", "raider", 9])
    book.save("fleets.xlsx")
    editor, hands = opened()
    hands.press("fleets.xlsx")
    hands.choose("Orks", "Sheet")
    hands.press("Add 1 ship")
    assert [(ship.name, ship.side) for ship in editor.battle.ships] == [("Orks flagship", "Players")]


def test_ships_with_no_side_come_in_as_the_preview_says():
    editor, hands = opened(duel())
    hands.choose("Add")
    hands.choose("Orks", "For side")
    for name, side in ("Ash", "Orks"), ("Birch", "Birch"):
        hands.upload("Upload a roster", f"{name}.csv", f"name,hull,speed\n{name},raider,9\n".encode())
        assert hands.chosen("With no side") == "Orks"
        hands.choose("A side of its own" if side == name else side, "With no side")
        hands.press("Add 1 ship")
        assert editor.battle[name].side == side


def test_a_roster_replaces_a_ship_where_it_stands():
    editor, hands = opened(duel())
    hands.choose("Add")
    hands.upload("Upload a roster", "new.csv", b"name,hull,speed\nGutrippa,cruiser,5\n")
    hands.press("Replace")
    assert editor.battle["Gutrippa"].as_ship() == vn.Ship(
        "Gutrippa", "cruiser", 5, "Orks", x=9, y=6, heading=300
    )


def test_a_click_tests_the_balance_and_a_change_marks_the_result_as_old():
    editor, hands = opened(vn.scenario("duel", seed=4))
    hands.choose("Balance")
    hands.choose("50")
    hands.press("Test the balance")
    assert hands.find("Charts")["label"] == vn.simulate(vn.scenario("duel", seed=4), 50).verdict
    assert [each["progress"] for each in hands.messages if "progress" in each][-1][
        "words"
    ] == "50 of 50 battles"
    editor.edit("Gutrippa", max_wounds=30)
    assert "test it again" in hands.text
    assert len(hands.controls("figure")) == 1


def test_a_side_is_given_the_dice_that_were_tried():
    editor, hands = opened(vn.scenario("duel"))
    editor.edit("Gutrippa", pools={"gunnery": 6})
    hands.choose("Balance")
    hands.choose("Gunnery dice of Orks")
    editor.screen.layout.tab.runs = 2
    hands.press("Test the balance")
    hands.press("Give them 10 dice")
    assert editor.battle["Gutrippa"].pools["gunnery"] == 10
    assert editor.battle["Ardent Vow"].as_ship() == vn.scenario("duel")["Ardent Vow"].as_ship()


def test_the_balance_needs_two_sides():
    _, hands = opened()
    hands.choose("Balance")
    hands.press("Test the balance")
    assert "two sides" in hands.text


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_clicked_and_typed_a_save_holds_it_all_or_is_refused(seed):
    luck, editor = random.Random(seed), ScenarioEditor(duel(goals=[vn.Goal("Navy", "destroy", ["Gutrippa"])]))
    hands = Hands(editor)
    for _ in range(120):
        usable = [
            each for each in hands.controls() if each["kind"] != "upload" and each["label"] not in AVOIDED
        ]
        control = luck.choice(usable)
        values = {
            "entry": [{"text": typed} for typed in ("", "1", "2", "x", "Gutrippa", "orks", "Speed: 1")],
            "choice": [each["name"] for each in control.get("options", ())],
            "check": [True, False],
            "figure": [{"x": luck.uniform(-9, 9), "y": 6}],
        }
        hands.send(control, luck.choice(values.get(control["kind"], [None])))
        if editor.draft.sides and "needs mending" not in hands.text:
            saved = ScenarioEditor(editor.save("mine.void")).draft
            assert saved.battle(seed).position == editor.draft.battle(seed).position


def test_it_opens_a_battle_in_which_a_side_with_a_goal_has_no_ship_left():
    battle = vn.scenario("duel")
    battle.hand_over("Orks")
    for piece in vn.Goal("Orks", "survive"), vn.Goal("Navy", "escape"), vn.Action("Waaagh", sides=["Orks"]):
        battle.add(piece)
    battle.remove("Gutrippa")
    assert ScenarioEditor(battle).draft.names == ["Ardent Vow", "Goal of Navy: escape"]


def test_a_file_in_this_folder_goes_by_its_short_name():
    path = vn.scenario("duel").save("duel.void", scenario=True).resolve()
    assert Hands(ScenarioEditor(path)).value("File") == "duel.void"


@pytest.mark.parametrize("first", [0, 1])
def test_a_side_that_is_renamed_ship_by_ship_keeps_all_that_it_had(first):
    ships = [warship("Vow", "Navy"), warship("Oath", "Navy", x=3), warship("Maw", "Orks", y=9)]
    points = {"Navy": {"wrath": 5}, "Orks": {"ruin": 1}}
    goals = [vn.Goal("Navy", "survive", rounds=3)]
    editor = vn.ScenarioEditor(vn.Battle(ships, goals=goals, players="Navy", points=points))
    editor.edit(ships[first].name, side="Fleet")
    editor.edit(ships[1 - first].name, side="Fleet")
    battle = editor.battle
    assert battle.position.goals == (vn.Goal("Fleet", "survive", rounds=3),)
    assert (battle.players, battle.points) == ("Fleet", {"Fleet": {"wrath": 5}, "Orks": {"ruin": 1}})


def test_a_side_that_joins_its_enemy_does_not_hand_over_its_goal():
    editor = vn.ScenarioEditor(duel(goals=[vn.Goal("Navy", "survive", rounds=3)]))
    with pytest.raises(ValueError, match="with no ship"):
        editor.edit("Ardent Vow", side="Orks")


def test_the_side_called_players_is_theirs_and_has_their_points_though_added_second():
    editor, hands = opened()
    for side in "Enemy", "Players":
        hands.choose("Add")
        editor.place(warship(side, side))
    assert editor.battle.players == "Players"
    assert editor.battle.points == {"Enemy": {"ruin": 2}, "Players": {"wrath": 2, "glory": 0, "fate": 2}}


def test_a_stray_click_moves_nothing_while_the_panel_is_about_something_else():
    editor, hands = opened(duel())
    before = editor.battle.position
    hands.choose("Story")
    hands.click(3, 4)
    assert editor.battle.position == before
    hands.click(0, 0, "Ardent Vow")
    assert (editor.battle.position, hands.value("Name")) == (before, "Ardent Vow")


def test_a_carried_condition_is_shown_and_can_be_ended():
    first = duel()
    first.do(vn.AddCondition("Ardent Vow", vn.Effect("On fire", defence=-1)))
    hands = Hands(editor := ScenarioEditor(first.carry("Navy", into=duel())))
    assert "On fire: −1 Defence" in hands.text
    hands.press("End On fire")
    assert "On fire" not in hands.text and not editor.battle["Ardent Vow"].effects
    with pytest.raises(ValueError, match="no condition 'On fire'"):
        editor.end_condition("Ardent Vow", "On fire")


def test_a_goal_lists_only_the_ships_that_can_meet_it():
    editor, hands = opened(duel(goals=[vn.Goal("Navy", "reach")]))
    editor.select("Goal of Navy: reach")
    for choice, ship in ("Reach", "Ardent Vow"), ("Destroy", "Gutrippa"), ("Orks", "Ardent Vow"):
        hands.choose(choice)
        assert [each["label"] for each in hands.controls("check")] == [ship]
