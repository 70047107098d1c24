import random

import pytest

import voidnb as vn
from voidnb.files.void import dumps, loads

VOW = vn.stock_ship("Escort frigate", name="Vow", side="Navy")  # 14 Max Wounds, 7 crew
VIGIL = VOW.but(name="Vigil", x=3)
CARRIER = vn.stock_ship("Fleet carrier", name="Reach", side="Navy", hangar="large", x=-5)
ORK = vn.stock_ship("Ork raider", name="Skab", side="Orks", y=40, velocity=0)
REPAIR_3 = [[6, 6, 6, 1, 1, 1, 1]]  # 6 Icons at DN 2: two Shifts


def first(*ships, **more):
    return vn.Battle([*(ships or [VOW]), ORK], seed=1, title="First", **more)


def second(*ships, **more):
    here = VOW.but(x=10, y=20, heading=90, velocity=3, power="half")
    return vn.Battle([*(ships or [here]), ORK.but(name="Grot")], seed=2, title="Second", **more)


def reopened(battle):
    return loads(dumps(battle))


def test_a_ship_keeps_its_harm_and_takes_its_namesakes_place():
    worn = VOW.but(
        wounds=5, shields="damaged", damaged=["auger array"], values={"Morale": "60/100"}, pilot=70
    )
    before, into = first(worn), second(notes="Mine.", rounds=9, players="Navy", captains={"Orks": "brawler"})
    texts = dumps(before), dumps(into)
    after = before.carry("navy", into=into)
    assert after["Vow"].as_ship() == worn.but(x=10, y=20, heading=90, velocity=3, power="half")
    assert [ship.name for ship in after] == ["Vow", "Grot"] and after.round == 1 and not after.steps
    assert (after.title, after.players, after.captains) == ("Second", "Navy", {"Orks": "brawler"})
    assert after.position.rounds == 9 and type(after) is vn.Battle
    assert after.notes == (
        "Mine.\n\nFrom First, with no rest: "
        "Vow arrives with 5 Wounds, shields damaged, auger array damaged, Morale 60/100."
    )
    assert (dumps(before), dumps(into)) == texts


def test_the_others_arrive_two_apart_to_starboard():
    before = first(VOW, VIGIL, CARRIER)
    before.edit("Vigil", escaped=True)
    after = before.carry("Navy", into=second())
    places = [(ship.name, ship.x, ship.y, ship.heading, ship.in_play) for ship in after.ships[:3]]
    assert places == [("Vow", 10, 20, 90, True), ("Vigil", 10, 18, 90, True), ("Reach", 10, 16, 90, True)]


def test_nobody_arrives_beyond_an_edge():
    before = first(VOW, VIGIL, CARRIER)
    after = before.carry("Navy", into=second(bounds=(-99, 17, 99, 99)))
    assert [ship.y for ship in after.ships[:3]] == [20, 18, 22]
    with pytest.raises(ValueError, match="leave no room abreast of Vow"):
        before.carry("Navy", into=vn.Battle([VOW.but(x=0, y=0, heading=0)], bounds=(-3, -9, 1, 9)))


def test_on_a_mat_they_arrive_two_squares_apart():
    into = second(VOW.but(heading=45), rulings=vn.Rulings(grid="square"))
    vigil = first(VOW, VIGIL).carry("Navy", into=into)["Vigil"]
    assert (vigil.x, vigil.y) == (2, -2)


def test_a_lost_ship_stays_lost_through_later_battles_and_their_saves():
    before = first(VOW, VIGIL)
    before.edit("Vigil", wounds=15)
    middle = reopened(before.carry("Navy", into=second()))
    goals = [vn.Goal("Orks", "destroy", ["Vow", "Vigil"], count=2)]
    last = middle.carry("Navy", into=second(VIGIL, VOW, CARRIER, goals=goals))
    assert [ship.name for ship in last] == ["Vow", "Reach", "Grot"]
    assert last.position.goals == (vn.Goal("Orks", "destroy", ["Vow"]),)
    assert "Vigil was lost." in middle.notes and "Reach joins them." in last.notes
    assert last.view("Orks").position.lost == ()


@pytest.mark.parametrize(
    ("repairs", "destroyed_at", "hit_again", "rest", "wounds"),
    [
        ("lasting", "exceeds", 0, None, 7),
        ("temporary", "exceeds", 0, None, 10),
        ("temporary", "exceeds", 0, "respite", 10),
        ("temporary", "exceeds", 0, "port", 0),
        ("temporary", "exceeds", 6, None, 14),
        ("temporary", "reaches", 6, None, 13),
    ],
)
def test_temporary_repairs_come_undone_but_never_destroy(repairs, destroyed_at, hit_again, rest, wounds):
    rulings = vn.Rulings(repairs=repairs, destroyed_at=destroyed_at)
    before = first(VOW.but(wounds=10), rulings=rulings)
    before.do(vn.EmergencyRepairs(), dice=REPAIR_3)
    assert before["Vow"].wounds == 7
    before.edit("Vow", wounds=7 + hit_again)
    after = reopened(before).carry("Navy", into=second(rulings=rulings), rest=rest)
    assert after["Vow"].wounds == wounds and after["Vow"].in_play
    assert after.carry("Navy", into=second(rulings=rulings))["Vow"].wounds == wounds  # and only once


def test_port_during_the_battle_makes_repairs_last():
    before = first(VOW.but(wounds=10), rulings=vn.Rulings(repairs="temporary"))
    before.do(vn.EmergencyRepairs(), dice=REPAIR_3)
    before.do(vn.Port())
    assert before.carry("Navy", into=second())["Vow"].wounds == 0


@pytest.mark.parametrize(("rest", "squadrons"), [(None, 2), ("respite", 5), ("port", 6)])
def test_squadrons_land_and_a_rest_replaces_some(rest, squadrons):
    before = first(CARRIER.but(squadrons=3))
    for _ in range(2):
        for order in vn.DeployAttackCraft("bombers"), vn.EndTurn(), vn.EndTurn():
            before.do(order)
    before.edit("Reach bombers 1", wounds=9)
    after = before.carry("Navy", into=second(), rest=rest)
    assert after["Reach"].squadrons == squadrons and all(unit.kind == "ship" for unit in after)


def test_a_later_port_restocks_the_probes_of_an_earlier_battle():
    before = first()
    before.do(vn.LaunchProbe())
    middle = reopened(before.carry("Navy", into=second()))
    assert middle["Vow"].probes == 1
    assert middle.carry("Navy", into=second(), rest="port")["Vow"].probes == 2


def test_only_open_ended_conditions_last():
    before, into = first(), second()
    before.add_condition("Vow", "Cracked keel", speed=-2)
    before.add_condition("Vow", "Ablaze", turns=3)
    before.edit("Vow", hardened=2, silent=1)
    into.add_condition("Grot", "Drunk")
    after = reopened(before.carry("Navy", into=into))
    assert [[each.name for each in ship.unit.effects] for ship in after] == [["Cracked keel"], ["Drunk"]]
    assert "It left with no Wounds" not in after.notes and "It left with Ablaze." in after.notes


def test_points_and_officers_come_too():
    crewed = VOW.but(officers=[vn.Officer("Varga", fate=1)])
    before = first(crewed, points={"Navy": {"wrath": 1, "glory": 4}, "Orks": {"ruin": 5}})
    after = before.carry("Navy", into=second(points={"Navy": {"wrath": 3, "fate": 2}, "Orks": {"ruin": 1}}))
    assert after.points == {"Navy": {"wrath": 1, "glory": 4, "fate": 2}, "Orks": {"ruin": 1}}
    assert after["Vow"].officers == crewed.officers


def test_the_next_scenario_decides_who_is_hidden():
    lurker = ORK.but(name="Lurker", x=10, y=22, hidden=True)  # in sight of the ship that is lost
    before = first(VOW, VIGIL.but(hidden=True))
    before.edit("Vow", wounds=15)
    into = second(VOW.but(x=10, y=20), VIGIL, lurker)
    assert "Lurker" in into.view("Navy")
    after = before.carry("Navy", into=into)
    assert "Lurker" not in after.view("Navy") and "Vigil" in after.view("Orks")


def test_refusals_say_what_to_do():
    played, wrecked = second(), first(VOW.but(wounds=15), VIGIL.but(side="Traders"))
    played.end_turn()
    for battle, side, into, rest, words in [
        (first(), "Nevy", second(), None, "Navy"),
        (first(), "Navy", "second.void", None, "vn.load"),
        (first(), "Navy", second().view("Navy"), None, "vn.load"),
        (first(), "Navy", played, None, "played already"),
        (first(), "Navy", second(), "nap", "respite"),
        (first(), "Navy", second(VIGIL.but(side="Traders")), None, "no ship of Navy"),
        (first(), "Navy", second(VIGIL, VOW.but(side="Orks")), None, "Vow belongs to Orks"),
        (wrecked, "Navy", second(), None, "No ship of Navy survives"),
    ]:
        with pytest.raises(ValueError, match=words):
            battle.carry(side, into=into, rest=rest)


@pytest.mark.parametrize("seed", range(6))
def test_any_battle_carries_into_any_other_that_can_be_saved_and_played(seed):
    rng = random.Random(seed)
    names = [name for name in vn.scenarios() if vn.scenario(name).players == "Navy"]
    before = vn.scenario(rng.choice(names), seed)
    before.rule(repairs="temporary")
    for _ in range(10):
        before.take_turn()
    into = vn.scenario(rng.choice(names), seed)
    after = before.carry("Navy", into=into, rest=rng.choice([None, "respite"]))
    for ship in before.ships:
        if ship.side == "Navy":
            assert (ship.name in after) == (not ship.destroyed)
            assert ship.destroyed or ship.wounds <= after[ship.name].wounds <= ship.max_wounds
    after.take_turn()
    assert reopened(after).position == after.position
