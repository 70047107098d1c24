"""Points, conditions and a second game, where they meet the editor, sharing and campaigns."""

import pytest

import voidnb as vn
from voidnb.files.sharing import for_players
from voidnb.screens.editors import ScenarioEditor

BATTERY = vn.Weapon("Battery", kind="macrobattery", strength=4, damage="1d10+2", range=9, mount="dorsal")
OURS = vn.Ship(
    "Ours", hull="frigate", side="Navy", speed=8, crew_rating=30, armour=15, hull_integrity=35, detection=25
)
FOE = OURS.but(name="Foe", side="Raiders", y=6, heading=180, weapons=[BATTERY])


def trading(*ships, seed=1, points=None, **rulings):
    return vn.Battle(ships or [OURS, FOE], seed, vn.Rulings(combat="rogue trader", **rulings), points=points)


def test_a_shared_enemy_shoots_with_its_own_skill_and_keeps_its_plot():
    foe = FOE.but(values={"Ballistic": 70, "Scrutiny": 60, "Cargo": "the heir"})
    shared = for_players(trading(foe, OURS), "Navy")
    assert shared.odds(vn.Fire("Ours", "Battery")).success == pytest.approx(0.7)
    assert shared["Foe"].values == {"Ballistic": 70, "Scrutiny": 60}


@pytest.mark.parametrize(
    "change",
    [
        lambda editor: editor.reorder("Foe", -1),
        lambda editor: editor.remove("Ours"),
        lambda editor: editor.edit("Ours", side="Raiders"),
    ],
)
def test_sides_keep_their_points_whichever_is_listed_first(change):
    points = {"Navy": {"wrath": 2, "glory": 0, "fate": 2}, "Raiders": {"ruin": 2}}
    sides = {"Ours": "Navy", "Foe": "Raiders", "Escort": "Navy"}
    ships = [vn.Ship(name, hull="frigate", speed=8, side=side) for name, side in sides.items()]
    editor = ScenarioEditor(vn.Battle(ships, points=points))
    change(editor)
    assert editor.battle.position.points == points


def test_the_editor_keeps_what_a_side_was_carried_in_with(tmp_path):
    escort = OURS.but(name="Escort", x=3)
    first = trading(OURS, escort, FOE)
    first.add_condition("Ours", "Burning")
    first.edit("Escort", crew_population=0)
    path = first.carry("Navy", trading()).save(tmp_path / "second.void", scenario=True)
    editor = ScenarioEditor(path)
    editor.edit("Ours", name="Phoenix")
    second = vn.load(editor.save())
    assert [effect.name for effect in second.position.units["Phoenix"].effects] == ["Burning"]
    assert "Escort" not in second.carry("Navy", trading(OURS, escort, FOE))


def test_a_ship_is_not_carried_into_a_game_that_it_cannot_fight_in():
    with pytest.raises(ValueError, match="statistics only for Rogue Trader"):
        trading().carry("Navy", vn.Battle([vn.Ship("Vow", hull="frigate", speed=8, side="Navy")]))


def test_a_survivor_never_arrives_destroyed():
    first, second = (
        trading(OURS.but(hull_integrity=0, max_hull_integrity=35), FOE),
        trading(crippled="destroyed"),
    )
    with pytest.raises(ValueError, match="by way of port"):
        first.carry("Navy", second)
    assert first.carry("Navy", second, rest="port")["Ours"].hull_integrity == 35


def test_a_crippled_ship_rolls_for_the_turn_order_with_less_detection():
    hulk = OURS.but(hull_integrity=0, max_hull_integrity=35)
    sound, crippled = (
        trading(ship, FOE, turn_order="rolled").position.units["Ours"] for ship in (OURS, hulk)
    )
    assert crippled.initiative == sound.initiative - 1


def test_a_verdict_of_draws_names_the_scenarios_own_last_round():
    battle = trading(actions=False)
    battle.do(vn.SetLimits(rounds=3))
    assert "no side wins within 3 Rounds" in vn.simulate(battle, 2, seed=1, workers=1).verdict
