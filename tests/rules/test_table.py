"""Turn order, stations, the mat, tracks and conditions (I1 to I3, G5, G6, K1, K2)."""

import random

import pytest

import voidnb as vn
from tests.fleet import CANNON, foe, vow
from voidnb.battle import words
from voidnb.files.sharing.secrets import for_players
from voidnb.files.void import dumps, loads, scenario_text
from voidnb.rules.mat import on_mat

ALTERNATE, ROLLED = vn.Rulings(turn_order="alternate"), vn.Rulings(turn_order="rolled")
STATIONS, MAT = vn.Rulings(one_action_each=True), vn.Rulings(grid="square")
SHOT = vn.Fire("Foe", "Cannon")


def fleet(navy="ABC", orks="X", **fields):
    return [*(vow(name=name, **fields) for name in navy), *(foe(name=name, y=90) for name in orks)]


def turns(battle, count):
    return "".join(battle.end_turn().step.ship for _ in range(count))


def test_sides_alternate():
    battle = vn.Battle(fleet(), rulings=ALTERNATE)
    assert battle.turn_order == list("AXBC") and turns(battle, 8) == "AXBCAXBC"
    battle.add(foe(name="Y", y=80))
    assert turns(battle, 9) == "AXBC" + "AXBYC"


def test_hidden_ships_take_no_place_in_the_alternation():
    ships = [foe(name="Y", y=500, hidden=True), *fleet()]
    assert turns(vn.Battle(ships, rulings=ALTERNATE), 5) == "AXBYC"


def test_a_side_sends_its_next_ship_in_place_of_a_lost_one():
    battle = vn.Battle(fleet(orks="XY"), rulings=ALTERNATE)
    battle.edit("X", wounds=99)
    assert turns(battle, 4) == "AYBC"


def test_a_rolled_order_is_made_once_and_ties_keep_the_list():
    ships = [vow(name="A"), vow(name="B", detection=109), foe(name="X", y=90)]
    orders = set()
    for seed in range(40):
        battle = vn.Battle(ships, seed, ROLLED)
        a, b, x = (battle[name].initiative for name in "ABX")
        assert 1 <= a <= 10 and 11 <= b <= 20
        orders.add(order := "BAX" if a >= x else "BXA")
        assert loads(dumps(battle)).position == loads(dumps(battle.copy())).position == battle.position
        assert turns(battle, 6) == order * 2
    assert len(orders) == 2


def test_each_game_rolls_its_own_order_and_the_gm_can_type_one(new_seeds):
    battle = vn.Battle(fleet(), 1, ROLLED)
    text = scenario_text(battle)
    assert "state" not in text and len({loads(text, seed=seed).active.name for seed in range(20)}) > 1
    assert len({battle.anew().active.name for _ in range(40)}) > 1
    battle.edit(last := battle.turn_order[-1], initiative=30)
    assert battle.active.name == last
    battle.do(vn.Add(foe(name="Y", y=80, detection=200)), [[10]])
    assert "Y" not in turns(battle, 4) and turns(battle, 2) == last + "Y"


def test_a_simulated_scenario_rolls_an_order_for_each_run_and_a_battle_keeps_its_own():
    def firsts():
        runs = vn.simulate(battle, 12, workers=1, rounds=1, progress=False)
        return {runs.battle(run).steps[0].ship for run in range(12)}

    battle = vn.Battle(fleet("A"), 1, ROLLED)
    assert firsts() == {"A", "X"}
    battle.edit("X", initiative=20)
    assert firsts() == {"X"}


def test_an_officers_points_survive_a_roster(tmp_path):
    ship = vow(officers=[vn.Officer("Ash", pools={"leadership": 6}, wrath=2, fate=0)], detection=15)
    vn.write_ships([ship], tmp_path / "ships.csv")
    assert list(vn.read_ships(tmp_path / "ships.csv")) == [ship]


def crewed(rulings=STATIONS, **fields):
    officers = [
        vn.Officer("Varga", pools={"leadership": 4, "boarding": 9}),
        vn.Officer("Okoro", pools={"gunnery": 9}),
        vn.Officer("Thale", pilot=40, pools={"tech": 8, "gunnery": 8}),
    ]
    ship = vow(officers=officers, weapons=[CANNON, CANNON.but(name="Twin")], wounds=2, **fields)
    return vn.Battle([ship, foe(y=3)], 1, rulings)


def test_each_officer_has_one_action_and_the_best_who_is_free_takes_an_order():
    battle = crewed(combat_actions=1)
    assert battle.do(SHOT).step.order.officer == "Okoro"
    assert "Give it to Varga or Thale" in battle.why_not(vn.Fire("Foe", "Twin", officer="Okoro"))
    assert battle.explain(vn.Fire("Foe", "Twin")).startswith("Thale's gunnery 8")
    two = vn.MultiAction(vn.HardenShields(officer="Thale"), vn.EmergencyRepairs(officer="Varga"))
    assert "one officer's" in battle.why_not(two)
    battle.do(vn.MultiAction(vn.HardenShields(), vn.EmergencyRepairs()))
    assert battle["Vow"].officers_acted == ("Okoro", "Thale") and battle["Vow"].combat == 1


@pytest.mark.parametrize("order", [vn.Board("Foe"), vn.LaunchProbe()])
def test_boarders_and_probes_take_one_officer_and_the_simple_action(order):
    battle = crewed()
    battle.do(vn.EmergencyRepairs())
    battle.do(order)
    ship = battle["Vow"]
    assert (ship.movement, ship.combat, ship.simple, ship.reflexive) == (True, 1, False, True)
    other = vn.LaunchProbe() if isinstance(order, vn.Board) else vn.Board("Foe")
    assert "Simple Action" in battle.why_not(other)
    assert "not a Combat Action" in crewed().why_not(vn.MultiAction(order, vn.EmergencyRepairs()))


def test_a_command_helps_one_test_by_someone_else_this_turn():
    battle = crewed(vn.Rulings(), crew=3)
    battle.do(vn.Command(), [[4, 6, 6, 2]])  # 5 Icons against DN 3: one Shift
    assert "Command" not in battle.explain(vn.Fire("Foe", "Cannon", officer="Varga"))
    assert "Command +20" in battle.explain(vn.AdjustBearing("half", 10, officer="Thale"))
    assert "Command +2" in battle.explain(SHOT.but(officer="Okoro"))
    assert not battle.view("Orks")["Vow"].effects
    later = battle.copy()
    later.end_turn()
    battle.do(SHOT.but(officer="Okoro"))
    assert not battle["Vow"].effects and not later["Vow"].effects
    assert "two or more officers" in vn.Battle([vow(officers=["Ash"])]).why_not(vn.Command())


def on_squares(**fields):
    ship = vow(**{"speed": 5, "velocity": 5, "x": 0, "y": 0, "heading": 45} | fields)
    return vn.Battle([ship, foe(x=9, y=2, heading=0)], 1, MAT)


def test_the_worked_example_on_the_mat():
    battle = on_squares()
    told = str(battle.do(vn.Move("full")))
    assert (battle["Vow"].x, battle["Vow"].y, battle.sight("Foe").range) == (5, 5, 4)
    assert "forward 5 squares" in told and "(5, 5), facing north-east" in told


@pytest.mark.parametrize(
    ("order", "end"),
    [
        (vn.AdjustBearing("full", 45, turn_after=3), (5, 3, 90)),
        (vn.AdjustSpeed("full", -2, -45), (3, 3, 0)),
        (vn.AdjustSpeedAndBearing("full", -1, -90), (0, 4, 315)),
        (vn.ComeToNewHeading(-45, -90), (3, 5, 270)),  # halfway along 5 squares is 3
    ],
)
def test_each_manoeuvre_counts_squares(order, end):
    battle = on_squares(pilot=90)
    battle.do(order, [1])
    assert (battle["Vow"].x, battle["Vow"].y, battle["Vow"].heading) == end


def test_whatever_is_off_the_squares_is_refused_with_the_nearest_value():
    battle = on_squares()
    assert "nearest is −45°" in battle.why_not(vn.Move("full", -30))
    assert "nearest is 3." in battle.why_not(vn.AdjustBearing("full", 45, 2.5))
    assert "nearest is (2, 0)" in battle.why_not(vn.Edit("Vow", x=1.5))
    with pytest.raises(ValueError, match="nearest is 0°"):
        on_squares(heading=350)
    assert "nearest is 45°" in vn.Battle([vow(heading=30)]).why_not(vn.SetRulings(MAT))


def test_contact_and_sight_count_squares_but_circles_stay_round():
    ships = [vow(speed=5, velocity=5, x=0, y=0, heading=0), foe(x=1, y=6, heading=0)]
    ships.append(foe(name="Lurker", x=-3, y=8, heading=0, hidden=True))
    battle = vn.Battle(ships, 1, MAT, debris=[vn.Debris("Rocks", -1, 6, 1.2)])
    assert battle.why_not(vn.Ram("Foe")) is None and vn.Battle(ships).why_not(vn.Ram("Foe"))
    assert not battle.do(vn.Move("full")).rolls and "Lurker" in battle.view("Navy")


def test_the_planner_keeps_to_the_squares_and_agrees_with_the_odds():
    battle = on_squares(weapons=[CANNON.but(arcs=["port"])])
    plans, reach = battle.plan(to=(5.2, 3.1)), battle.reach()
    for order, chance in zip(plans["order"], plans["chance"], strict=True):
        there = battle.odds(order).of(lambda b: (b["Vow"].x, b["Vow"].y))[5, 3]
        assert there == pytest.approx(chance)
    assert reach.chance[reach.y.index(3)][reach.x.index(5)] == pytest.approx(plans["chance"].max())
    assert battle.plan(to=(30, 30), nearest=True).iloc[0][["x", "y"]].tolist() == [5, 5]
    battle.do(battle.plan(weapon="Cannon", target="Foe")["order"][0], None)
    assert "port" in battle.sight("Foe").arcs


@pytest.mark.parametrize(("north", "escaped"), [(5, False), (4.9, True)])
def test_a_ship_that_ends_its_turn_over_the_edge_escapes(north, escaped):
    ships = [vow(speed=5, velocity=5, x=0, y=0, heading=0), vow(name="Escort"), foe(x=3, y=0)]
    battle = vn.Battle(ships, bounds=(-9, -9, 9, north), goals=[vn.Goal("Navy", "reach", y=30)])
    battle.do(vn.Move("full"))
    assert not battle["Vow"].escaped
    battle.end_turn()
    assert (battle["Vow"].escaped, battle.winner) == (escaped, None)


def test_the_last_round_is_a_draw_unless_a_goal_is_met():
    battle = vn.Battle(fleet("A"), rounds=2)
    assert turns(battle, 3) and not battle.drawn
    battle.end_turn()
    battle.edit("X", wounds=99)
    assert battle.drawn and battle.view("Orks").drawn and battle.winner is None
    holding = vn.Battle(fleet("A"), rounds=2, goals=[vn.Goal("Orks", "survive", rounds=2)])
    assert turns(holding, 4) and (holding.winner, holding.drawn) == ("Orks", False)
    simulated = vn.simulate(vn.Battle(fleet("A"), rounds=2), 5, workers=1, progress=False)
    assert [row["rounds"] for row in simulated.length_rows()] == [2]


def test_a_track_keeps_its_limits_and_a_condition_its_turns():
    battle = vn.Battle(fleet("A", values={"Morale": "80/100"}))
    assert str(battle.adjust("A", "morale", 30)) == "A: Morale +20, now 100/100."
    battle.add_condition("A", "On fire", turns=1, defence=-1)
    turns(battle, 2)
    battle.add_condition("A", "on fire", turns=1)
    assert turns(battle, 2) and [each.name for each in battle["A"].unit.effects] == ["on fire"]
    assert turns(battle, 1) and not battle["A"].effects
    assert "Morale" not in battle.view("Orks").log.to_string()


def test_any_dice_go_in_the_log_openly_or_in_secret():
    battle = vn.Battle(fleet("A"), 1, points={"Navy": {"glory": 0}})
    assert str(battle.roll("2d10+3", "Fire", dice=[[4, 7]])) == "Fire: 2d10+3 rolled 4 7: 14."
    assert "3 Degrees of failure" in str(battle.roll("d100 45", "Plot", secret=True, dice=[65]))
    battle.roll("3 dn 2", dice=[[6, 6, 6]])
    assert not battle.choices and battle.points["Navy"]["glory"] == 0
    seen = battle.view("Orks").log
    assert len(seen) == 2 and "Plot" not in seen.to_string()
    battle.correct(1, [[1, 1]])
    assert "rolled 1 1: 5" in loads(dumps(battle)).log["result"][0]
    assert {battle.roll("1d5").rolls[0].score for _ in range(60)} == {1, 2, 3, 4, 5}


def test_a_complication_prompts_only_the_gm():
    battle = vn.Battle([vow(pools={"tech": 2}, wounds=1), foe()], complications=["A gasket blows."])
    assert "gasket" in str(battle.do(vn.EmergencyRepairs(), [[1, 6]]))
    assert "gasket" not in battle.view("Navy").log.to_string() + dumps(for_players(battle, "Navy"))


@pytest.mark.parametrize("name", ["officers", "carrier", "ambush"])
@pytest.mark.parametrize("order", ["alternate", "rolled"])
def test_captains_play_by_every_rule_at_once_and_it_all_saves_and_replays(name, order):
    stock = vn.scenario(name)
    ships = [ship.but(**on_mat(ship)) for ship in stock.history.ships_in(stock.position)]
    ours, theirs = stock.sides[:2]
    points = {ours: {"wrath": 2, "glory": 2, "fate": 1}, theirs: {"ruin": 3}}
    rulings = vn.Rulings(turn_order=order, one_action_each=True, grid="square")
    battle = vn.Battle(
        ships, 3, rulings, points=points, rounds=5, bounds=(-30, -30, 35, 30), complications=["Smoke."]
    )
    assert loads(scenario_text(battle), seed=3).position == battle.position
    played = vn.simulate(battle, 1, workers=1, progress=False).battle(0)
    assert played.drawn or played.winner
    assert "spent" in " ".join(map(words.tell, played.steps))
    for position in played.history.positions:
        assert all(u.x % 1 == u.y % 1 == u.heading % 45 == 0 for u in position.units.values())
        assert min(n for own in position.points.values() for n in own.values()) >= 0
        assert not any(unit.escaped for unit in position.units.values())
    again = loads(dumps(played))
    assert again.history.positions == played.history.positions and again.steps == played.steps
    step = random.Random(name).randrange(len(again.steps))
    again.correct(step + 1, order=again.steps[step].order)
    assert again.position == played.position


def test_each_officer_gives_a_fair_share_of_the_orders():
    runs = vn.simulate(vn.scenario("officers"), 10, seed=1, workers=1, progress=False)
    steps = [step for run in range(10) for step in runs.battle(run).steps]
    given = [getattr(step.order, "officer", None) for step in steps if step.ship == "Fortune's Daughter"]
    officers = vn.scenario("officers")["Fortune's Daughter"].officers
    assert min(given.count(each.name) for each in officers) >= 0.15 * len(given)
