"""The shipped captain's choices: each in a position where a player would make it."""

import pytest

import voidnb as vn
from tests.captain.rivals import random_captain, steer_and_fire, win_rate
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import random_battle
from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.analysis.captain.estimates import scores
from voidnb.analysis.captain.manoeuvres import manoeuvres_now
from voidnb.analysis.captain.models import model_of, rules_of
from voidnb.analysis.captain.placing import seen_from
from voidnb.rules.actions.reactions import parts_of

TURRETS = vn.Weapon("Turrets", 8, 2, (1, 2, 2), point_defence=3)
PEA_SHOOTER = vn.Weapon("Pea shooter", 9, 1, (4, 8, 12))


def turn_of(battle, captain=None):
    """The orders of the active ship's Turn, against a side that takes every blow."""
    name = battle.active.name
    while battle.active.name == name and not battle.winner and battle.round == 1:
        battle.do(battle.suggest(captain).order)
    return [step.order for step in battle.steps]


def kinds(orders):
    return {type(part) for order in orders for part in parts_of(order)}


@pytest.mark.parametrize(
    ("kind", "ours", "theirs"),
    [
        (vn.Fire, {}, {}),
        (vn.Volley, {"crew": 12, "weapons": [CANNON.but(damage=16), CANNON.but(name="Twin", damage=16)]}, {}),
        (vn.EmergencyRepairs, {"wounds": 5}, {"y": 60}),
        (vn.RepairShields, {"shields": "damaged"}, {}),
        (vn.HardenShields, {"speed": 0, "weapons": [CANNON.but(range=(1, 2, 3))]}, {"y": 9}),
        (vn.DeepScan, {"speed": 0, "combat_actions": 2}, {"y": 4}),
        (vn.Board, {"weapons": [PEA_SHOOTER], "pools": {"boarding": 12}}, {"y": 2}),
        (vn.Ram, {"max_wounds": 30, "resilience": 16, "weapons": [PEA_SHOOTER]}, {}),
        (vn.DirectSquadron, {"hangar": "small"}, {}),
        (vn.MultiAction, {"hangar": "small"}, {}),
        (vn.DeployAttackCraft, {"hangar": "small"}, {"y": 40}),
        (vn.LaunchProbe, {}, {"y": 30, "hidden": True}),
        (vn.Sweep, {"probes": 0}, {"y": 30, "hidden": True}),
        (vn.SilentRunning, {"hidden": True, "velocity": 0}, {"y": 30, "heading": 180}),
        (vn.EndSilentRunning, {"silent": 1}, {"y": 30}),
        (vn.WarpJump, {"weapons": []}, {}),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_it_takes_each_action_where_that_makes_sense(kind, ours, theirs):
    assert kind in kinds(turn_of(duel(ours, theirs)))


@pytest.mark.parametrize(("to", "kind"), [((0, 1), vn.PointDefenceFire), ((0, 8), vn.PointDefenceScreen)])
def test_it_shoots_at_bombers_in_reach_and_screens_against_the_rest(to, kind):
    battle = vn.Battle([foe(y=9, hangar="small", speed=0), vow(speed=0, weapons=[TURRETS])], seed=1)
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.do(vn.DirectSquadron("Foe bombers 1", to))
    battle.end_turn()
    assert kind in kinds(turn_of(battle, "brawler"))


def test_it_flies_all_five_manoeuvres():
    results = [vn.simulate(vn.scenario(name, seed=1), 3, progress=False) for name in ("fleet", "ambush")]
    flown = kinds(step.order for each in results for run in range(3) for step in each.battle(run).steps)
    assert {vn.Move, vn.AdjustBearing, vn.AdjustSpeed, vn.AdjustSpeedAndBearing, vn.ComeToNewHeading} <= flown


@pytest.mark.parametrize(
    ("reaction", "attack", "ours", "theirs"),
    [
        (vn.HardenShields, vn.Fire("Foe", "Cannon"), {}, {}),
        (vn.Repel, vn.Board("Foe"), {}, {"y": 2, "pools": {"boarding": 10}}),
        (vn.PointDefenceScreen, vn.Board("Foe"), {}, {"y": 2, "crew": 2, "weapons": [TURRETS]}),
        (vn.EvasiveManoeuvres, vn.Ram("Foe"), {"hull": "cruiser"}, {"pools": {"piloting": 14}}),
        (vn.Fire, vn.Fire("Foe", "Cannon"), {}, {"y": 3, "weapons": [CANNON.but(battery="secondary")]}),
    ],
    ids=lambda each: each.__name__ if isinstance(each, type) else "",
)
def test_it_answers_each_attack_in_kind(reaction, attack, ours, theirs):
    battle = duel(ours, theirs)
    battle.hand_over("Orks")
    assert type(battle.do(attack).step.order.reaction) is reaction


def test_it_brings_a_broadside_to_bear():
    battle = duel({"weapons": [CANNON.but(damage=15, arcs="port")], "velocity": 2, "probes": 0}, {"y": 10})
    assert battle.why_not(vn.Fire("Foe", "Cannon")) and vn.Fire in kinds(turn_of(battle))


def test_it_gives_each_order_to_the_best_officer():
    officers = [vn.Officer("Mate", pools={"gunnery": 6}), vn.Officer("Gunner", pools={"gunnery": 10})]
    shots = [order for order in turn_of(duel({"officers": officers})) if isinstance(order, vn.Fire)]
    assert [shot.officer for shot in shots] == ["Gunner"]


def test_it_steers_round_debris_that_it_would_have_flown_through():
    ships, mines = [vow(velocity=4), foe(y=40, speed=0)], vn.Debris("Mines", 0, 7, 1.5, dn=9, wounds=5)

    def tests_on_the_way(battle):
        for _ in range(3):
            battle.take_turn()
        return [step for step in battle.steps if "Mines" in repr(step.rolls)]

    clear = vn.Battle(ships, seed=1)
    tests_on_the_way(clear)
    assert abs(clear["Vow"].x) < 1 and clear["Vow"].y > 9
    assert not tests_on_the_way(vn.Battle(ships, seed=1, debris=[mines]))


@pytest.mark.parametrize(
    "goal", [vn.Goal("Navy", "reach", x=-20, y=-10), vn.Goal("Navy", "escape")], ids=["reach", "escape"]
)
def test_it_pursues_its_goal_rather_than_the_enemy(goal):
    battle = vn.Battle([vow(), foe(y=25, speed=0, resilience=40)], goals=[goal])
    runs = vn.simulate(battle, 20, seed=1, progress=False).runs
    assert (runs["winner"] == "Navy").all() and runs["rounds"].max() <= 8


def test_it_prefers_the_ship_that_its_goal_names():
    ships = [vow(speed=0), foe(y=3), foe(name="Prize", y=-7)]
    assert vn.Battle(ships).suggest().order.target == "Foe"
    assert vn.Battle(ships, goals=[vn.Goal("Navy", "destroy", ["Prize"])]).suggest().order.target == "Prize"


def test_temperaments_keep_different_ranges():
    def mean_range(temperament):
        battle = duel({"velocity": 4}, {"y": 14, "speed": 0, "max_wounds": 500, "weapons": []})
        ranges = []
        for _ in range(8):
            while not isinstance(order := battle.suggest(temperament).order, vn.EndTurn):
                battle.do(order)
            ranges.append(battle.sight("Foe").range)
            battle.end_turn()
            battle.end_turn()
        return sum(ranges[2:]) / 6

    assert mean_range("brawler") + 1.5 < mean_range("sniper")
    assert duel().suggest("flee").order == vn.WarpJump()
    assert duel({"wounds": 13}).suggest("sniper").order == vn.WarpJump()


@pytest.mark.parametrize("seed", range(12))
def test_it_plays_any_fleet_legally(seed):
    battle = random_battle(seed, spread=10)
    for n, side in enumerate(battle.sides):
        battle.hand_over(side, list(TEMPERAMENTS)[(seed + n) % 3])
    while battle.round < 4 and not battle.winner and battle.position.ships():
        assert battle.take_turn().steps


@pytest.mark.parametrize("rulings", [{}, {"actions": False}, {"coasting": False}, {"km_per_vu": 1000}])
def test_it_flies_ships_that_have_almost_no_statistics(rulings):
    ships = [
        vow(),
        vn.Ship("Bare", "cruiser", 5, y=9),
        vn.Ship("Rock", "transport", 0, x=5, defence=1, resilience=1),
    ]
    battle = vn.Battle(ships, seed=1, rulings=vn.Rulings(**rulings))
    for _ in range(6):
        battle.take_turn()
    assert battle.round == 3 and battle["Bare"].y != 9


@pytest.mark.parametrize("name", ["Ardent Vow", "Gutrippa"])
def test_it_beats_simple_captains_in_mirrored_battles(name):
    ship = vn.scenario("duel")[name].as_ship()
    assert win_rate(ship, random_captain, 20, 2) >= 0.9
    assert win_rate(ship, steer_and_fire, 30, 4) >= 0.65


def test_its_guns_stay_on_a_carrier_while_bombers_are_out():
    battle = vn.Battle([foe(y=4, hangar="small", speed=0), vow(speed=0)], seed=1)
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.end_turn()
    battle.edit("Vow", weapons=[CANNON.but(damage=15)])
    assert battle.suggest().order.target == "Foe"


@pytest.mark.parametrize(("damage", "kind"), [(8, "bombers"), (16, "interceptors")])
def test_it_launches_whichever_craft_hits_harder(damage, kind):
    usual = vn.Battle([vow()]).position.craft["interceptors"]
    craft = {"interceptors": usual.but(weapon=usual.weapon.but(damage=damage))}
    battle = vn.Battle([vow(hangar="small", speed=0, weapons=[]), foe(y=40)], craft=craft)
    assert battle.suggest().order == vn.DeployAttackCraft(kind)


@pytest.mark.parametrize("seed", range(8))
def test_the_manoeuvres_that_it_weighs_end_where_the_rules_say(seed):
    position = random_battle(seed).position
    ship = position.units[position.active]
    moves = manoeuvres_now(model_of(position, ship, rules_of(position.rulings, position.craft)), ship)
    for order, chances in zip(moves.orders, moves.chances, strict=True):
        asked = order.helm_test(position, ship)
        ends = [
            (order.course(ship, position.rulings, degrees).end, chance)
            for degrees, chance in (scores(asked[0]) if asked else {0: 1}).items()
        ]
        assert chances @ moves.end == pytest.approx(sum(seen_from(ship, end) * p for end, p in ends))
