import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from voidnb.rules.gm import changes_between
from voidnb.rules.orders import Order


def test_a_ship_added_mid_battle_acts_in_that_round():
    battle = duel()
    battle.add(foe(name="Late"))
    turns = [(battle.end_turn(), battle.active.name)[1] for _ in range(3)]
    assert turns == ["Foe", "Late", "Vow"]


def test_removing_the_active_ship_passes_the_turn_and_takes_its_craft():
    battle = duel({"hangar": "small"})
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.remove("Vow")
    assert [unit.name for unit in battle] == [battle.active.name] == ["Foe"]
    assert "No other ship" in battle.why_not(vn.Remove("Foe"))


def test_edits_destroy_revive_and_rename():
    battle = vn.Battle([vow(), foe()], goals=[vn.Goal("Navy", "escape", ["Vow"])])
    battle.edit("Foe", wounds=21)
    assert battle["Foe"].destroyed
    battle.edit("Foe", max_wounds="30", values={"Morale": 80})
    assert (battle["Foe"].destroyed, battle["Foe"].values) == (False, {"Morale": 80})
    battle.edit("Vow", name="Oath")
    assert (battle.active.name, battle.position.goals[0].ships) == ("Oath", ("Oath",))
    assert "Wounds 21" in battle.log.result[0]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"hidden": True, "max_wounds": 20}, "hidden; Max Wounds 20"),
        ({"x": 3, "y": 40.5, "heading": -90}, "now at (3, 40.5); heading 270°"),
        ({"reflexive": False, "notes": ""}, "Reflexive Action spent; notes none"),
        ({"values": {"Morale": 60, "Air": None}, "pools": {"tech": 4}}, "no Air; Morale 60; tech pool 4"),
    ],
)
def test_an_edit_is_told_in_a_players_words(changes, told):
    assert str(duel().edit("Foe", **changes)).splitlines()[0] == f"The GM edits Foe: {told}."


def test_an_action_that_is_renamed_stays_used_up():
    battle = vn.Battle([vow(), foe()], actions=[vn.Action("Vent", cost="free", uses=1)])
    battle.do(vn.Act("Vent"))
    battle.edit("Vent", name="Vent Plasma")
    assert "no use of Vent Plasma left" in battle.why_not(vn.Act("Vent Plasma"))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"wonds": 1}, "'wounds'"),
        ({"wounds": -1}, "-1"),
        ({"name": "Vow"}, "another name"),
        ({"radius": 1}, "radius"),
    ],
)
def test_a_bad_edit_changes_nothing(changes, message):
    battle = duel()
    with pytest.raises(ValueError, match=message):
        battle.edit("Foe", **changes)
    assert not battle.steps


def test_debris_can_be_added_moved_and_removed():
    battle = duel()
    battle.add(vn.Debris("Rocks", 9, 9))
    battle.edit("Rocks", x=0, y=4, wounds=2)
    assert battle.position.debris == (vn.Debris("Rocks", 0, 4, wounds=2),)
    battle.remove("Rocks")
    assert battle.position.debris == ()


def test_giving_the_turn_away_keeps_what_the_skipped_ship_had():
    battle = vn.Battle([vow(), foe(), foe(name="Third")])
    battle.do(vn.HardenShields(), by="Foe", dice=[[4, 4, 4, 4, 2]])
    battle.end_turn()
    battle.do(vn.GiveTurn("Third"))
    assert (battle.active.name, battle["Foe"].hardened, battle["Foe"].reflexive) == ("Third", 1, False)
    battle.do(vn.Move("full"))
    assert "has begun" in battle.why_not(vn.GiveTurn("Foe"))
    assert "not waiting" in battle.why_not(vn.EndTurn("Vow"))
    battle.end_turn()
    assert (battle.round, battle.active.name) == (1, "Foe")
    battle.end_turn(next="Third")
    assert (battle.round, battle.active.name) == (2, "Third")


def test_a_unit_can_be_revealed_to_one_side():
    battle = vn.Battle([vow(), foe(hidden=True), vow(name="Third", side="Eldar")])
    battle.reveal("Foe", to="Navy")
    assert ["Foe" in battle.view(side) for side in ("Navy", "Eldar")] == [True, False]


def test_a_change_of_rulings_is_logged_and_can_be_undone():
    battle = duel(theirs={"wounds": 20})
    battle.rule(destroyed_at="reaches")
    assert battle["Foe"].destroyed and "destroyed at: reaches" in battle.log.result[0]
    battle.undo()
    assert battle.rulings == vn.Rulings()


def test_a_longer_visual_range_shows_what_now_lies_within_it():
    battle = duel(theirs={"hidden": True})
    battle.rule(visual_range=5)
    assert "Foe" not in battle.view("Navy")
    battle.rule(visual_range=6)
    assert "Foe" in battle.view("Navy")


def test_a_removed_ship_leaves_the_goals_that_name_it():
    goal = vn.Goal("Navy", "destroy", ["Foe", "Other"], count=2)
    battle = vn.Battle([vow(), foe(), foe(name="Other"), foe(name="Last")], goals=[goal])
    battle.remove("Other")
    assert battle.position.goals == (vn.Goal("Navy", "destroy", ["Foe"]),)
    battle.remove("Foe")
    assert (battle.position.goals, battle.winner) == ((), None)


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"side": "Nvy"}, "'Navy'"), ({"ships": ["Vw"]}, "'Vow'"), ({"kind": "reach"}, "one of each kind")],
)
def test_an_edited_goal_is_checked_like_a_new_one(changes, message):
    escape, reach = vn.Goal("Navy", "escape"), vn.Goal("Navy", "reach", y=50)
    battle = vn.Battle([vow(), foe()], goals=[escape, reach])
    with pytest.raises(vn.IllegalOrder, match=message):
        battle.edit(escape.name, **changes)
    with pytest.raises(vn.IllegalOrder, match=message):
        battle.add(escape.but(**changes))
    battle.edit(escape.name, ships=["Vow"])
    assert battle.position.goals == (escape.but(ships=["Vow"]), reach)


def test_a_hangar_cannot_be_taken_from_under_its_squadrons():
    battle = duel({"hangar": "small"})
    battle.do(vn.DeployAttackCraft("bombers"))
    assert "hangar bay" in battle.why_not(vn.Edit("Vow", hangar=None))
    battle.remove("Vow bombers 1")
    assert battle.why_not(vn.Edit("Vow", hangar=None)) is None


def test_an_edit_of_a_table_changes_only_the_entries_that_it_names():
    battle = duel({"values": {"Morale": 90, "Fuel": 3}, "pools": {"tech": 4}})
    battle.edit("Vow", values={"morale": 80, "Oath": "sworn"}, pools={"gunnery": 9})
    assert battle["Vow"].values == {"Morale": 80, "Fuel": 3, "Oath": "sworn"}
    assert battle["Vow"].pools == {"tech": 4, "gunnery": 9}
    battle.edit("Vow", values={"Fuel": None}, pools={"Tech": None})
    assert (battle["Vow"].values, battle["Vow"].pools) == ({"Morale": 80, "Oath": "sworn"}, {"gunnery": 9})
    order = battle.steps[-1].order
    assert Order.from_plain(order.to_plain()) == order
    with pytest.raises(ValueError, match="give it as None"):
        battle.edit("Vow", values={})


def test_a_form_of_whole_tables_can_remove_an_entry():
    battle = duel({"values": {"Morale": 90, "Fuel": 3}})
    old = {"wounds": 0, "values": battle["Vow"].values}
    battle.edit("Vow", **changes_between(old, {"wounds": 0, "values": {"Fuel": 2}}))
    assert battle["Vow"].values == {"Fuel": 2}


@pytest.mark.parametrize("spelling", ["orks", "ORKS", "Orks."])
def test_a_side_keeps_its_first_spelling_however_a_ship_joins_it(spelling):
    ships = [
        vow(),
        foe(side="Orks"),
        foe(name="Listed", side=spelling),
        vow(name="Turncoat", hidden=True, y=-50),
    ]
    battle = vn.Battle(ships, goals=[vn.Goal(spelling, "survive")])
    battle.add(foe(name="Added", side=spelling))
    battle.add(vn.Body("Moon", analysed_by=[spelling]))
    battle.reveal("Turncoat", to=spelling)
    assert "Turncoat" in battle.view("Orks")
    battle.edit("Turncoat", side=spelling)
    assert battle.sides == ["Navy", "Orks"]
    assert (battle.position.goals[0].side, battle.position.bodies[0].analysed_by) == ("Orks", ("Orks",))
    assert "already" in battle.why_not(vn.Add(vn.Goal(spelling, "survive")))


def test_a_side_of_one_ship_can_be_respelt():
    battle = vn.Battle([vow(), foe(side="orks")])
    battle.edit("Foe", side="Orks")
    assert battle.sides == ["Navy", "Orks"]


@pytest.mark.parametrize("name", ["Freebooterz", "ORKS"])
def test_a_side_of_one_ship_keeps_its_captain_goal_and_actions_under_a_new_name(name):
    battle = vn.Battle(
        [vow(), foe(side="Orks")],
        goals=[vn.Goal("Orks", "survive")],
        actions=[vn.Action("Waaagh", sides=["Orks"])],
        captains={"Orks": "brawler"},
    )
    battle.edit("Foe", side=name)
    battle.end_turn()
    assert battle.has_captain_to_play and battle.acts() == [vn.Act("Waaagh")]
    assert battle.position.goals[0].side == name


def test_the_players_and_a_captain_follow_their_sides_new_names_through_a_save_and_undo(tmp_path):
    battle = vn.Battle([vow(side="Navy"), foe(side="Orks")], players="Navy", captains={"Orks": "brawler"})
    battle.edit("Vow", side="Fleet")
    battle.edit("Foe", side="Freebooterz", name="Skab")
    battle = vn.load(battle.save(tmp_path / "renamed.void"))
    assert (battle.players, battle.captains) == ("Fleet", {"Freebooterz": "brawler"})
    battle.undo()
    battle.undo()
    assert (battle.players, battle.captains) == ("Navy", {"Orks": "brawler"})
    battle.redo()
    assert battle.players == "Fleet"


def test_a_ship_that_changes_sides_brings_nothing_of_its_old_side():
    battle = vn.Battle(
        [vow(), foe(side="Orks")], goals=[vn.Goal("Orks", "survive")], captains={"Orks": "steady"}
    )
    battle.edit("Foe", side="Navy")
    assert "Navy" not in battle.captains and battle.position.goals[0].side == "Orks"


def test_a_lone_ship_given_a_new_side_keeps_what_it_has_scanned_and_been_shown():
    vow = vn.Ship("Vow", "frigate", 8, side="Navy", defence=3, resilience=12, max_wounds=14, crew=5)
    foe = vow.but(name="Foe", side="Orks", y=4)
    battle = vn.Battle([vow, foe, foe.but(name="Lurker", y=50, hidden=True)], seed=1)
    battle.do(vn.DeepScan("Foe", learn=1), dice=[[6, 6, 6, 6, 6]])
    battle.reveal("Lurker", to="Navy")
    dice = battle["Foe"].unit.effects[0].exposes_to("Navy")
    battle.edit("Vow", side="Fleet")
    view = battle.view("Fleet")
    assert view["Foe"].max_wounds == 14 and "Lurker" in view
    assert battle["Foe"].unit.effects[0].exposes_to("Fleet") == dice > 0
