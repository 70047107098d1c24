"""The captain takes a scenario's own action when what it does is worth what it costs."""

import pytest

import voidnb as vn
from tests.fleet import CANNON, foe, vow
from voidnb.analysis.captain.command import appoint
from voidnb.rules.secrets import known_position

GUN = CANNON.but(damage=14)
SCORCH = vn.Action("Test", role="tech", dn=1, target="enemy", range=4, wounds=9)
FREE = vn.Action("Test", cost="free")


def battle_with(action, ours=None, theirs=None, others=()):
    ships = [vow(**{"weapons": [GUN], "probes": 0} | (ours or {})), foe(**{"y": 4} | (theirs or {})), *others]
    return vn.Battle(ships, seed=1, actions=[action.but(ships=["Vow"])])


def turn(battle):
    while not isinstance(order := battle.suggest().order, vn.EndTurn) and not battle.winner:
        battle.do(order)
    return [step.title for step in battle.steps]


def effect(**numbers):
    return vn.Effect("Anything", **numbers)


@pytest.mark.parametrize(
    ("action", "ours", "theirs", "used"),
    [
        (SCORCH, {}, {}, True),
        (SCORCH.but(wounds=1), {}, {}, False),  # the gun does more
        (SCORCH.but(wounds=1), {"combat_actions": 2}, {}, True),
        (SCORCH.but(dn=12), {}, {}, False),
        (SCORCH, {"weapons": []}, {"y": 11}, True),  # it flies into range first
        (SCORCH.but(complication={"wounds": 2}), {"wounds": 13}, {}, False),
        (SCORCH.but(role=None, dn=3, skill="Zeal"), {"values": {"Zeal": 90}}, {}, True),
        (SCORCH.but(role=None, dn=3, skill="Zeal"), {"values": {"Zeal": 5}}, {}, False),
        (SCORCH.but(role=None, dn=3, skill="Zeal"), {}, {}, False),
        (FREE.but(repairs=3), {"wounds": 5}, {}, True),
        (FREE.but(repairs=3), {}, {}, False),
        (FREE.but(effect=effect(resilience=3, turns=1)), {}, {}, True),
        (FREE.but(effect=effect(resilience=-3, turns=1)), {}, {}, False),
        (FREE.but(effect=effect(resilience=3, turns=1), uses=1), {}, {"y": 90}, False),
        (FREE.but(effect=effect(defence=-2, turns=1), target="enemy"), {}, {}, True),
        (FREE.but(effect=effect(defence=2, turns=1), target="enemy"), {}, {}, False),
        (FREE.but(effect=effect(dice=-4, turns=1), target="enemy"), {}, {}, True),
        (FREE.but(effect=effect(damage=9, once=True), wounds=1), {}, {}, True),
        (FREE.but(effect=effect(damage=1, once=True), wounds=5), {}, {}, False),
        (FREE.but(change={"speed": -4}, target="enemy"), {}, {}, True),
        (FREE.but(scan=True, target="enemy"), {}, {}, True),
        (FREE.but(reveal=True, range=20), {}, {"hidden": True, "y": 15}, True),
        (FREE, {}, {}, False),
    ],
)
def test_it_weighs_what_an_action_does(action, ours, theirs, used):
    assert ("Test" in turn(battle_with(action, ours, theirs))) == used


def test_a_bonus_comes_before_the_shot_that_it_helps():
    titles = turn(battle_with(FREE.but(effect=effect(dice=4, tests="gunnery", once=True, turns=0))))
    assert titles.index("Test") < titles.index("Fire")


def test_it_mends_the_friend_that_is_hurt():
    friends = [vow(name="Whole", x=1), vow(name="Hurt", x=2, wounds=8)]
    battle = battle_with(FREE.but(target="friend", repairs=4), others=friends)
    turn(battle)
    assert battle["Hurt"].wounds == 4


def test_it_removes_the_condition_that_does_harm():
    battle = battle_with(FREE.but(removes_one=True))
    battle.edit("Vow", effects=[vn.Effect("Blessed", defence=2), vn.Effect("Holed", resilience=-3)])
    turn(battle)
    assert battle["Vow"].unit.effect("Blessed") and not battle["Vow"].unit.effect("Holed")


@pytest.mark.parametrize(
    "does", [{"effect": effect(resilience=9, turns=0)}, {"target": "enemy", "wounds": 5}]
)
def test_it_answers_an_attack_with_one(does):
    action = vn.Action("Test", cost="reflexive", **does)
    battle = vn.Battle([foe(), vow()], seed=1, actions=[action], captains={"Navy": "steady"})
    assert battle.do(vn.Fire("Vow", "Cannon")).step.order.reaction.action == "Test"


def test_it_passes_over_an_attack_that_needs_a_condition_to_remove():
    battle = battle_with(SCORCH.but(removes_one=True))
    assert "Fire" in turn(battle) and "Test" not in turn(battle)


def test_it_passes_over_a_scan_as_its_answer_to_a_squadron():
    action = vn.Action("Test", cost="reflexive", target="enemy", scan=True)
    battle = vn.Battle([foe(hangar="small"), vow()], seed=1, actions=[action], captains={"Navy": "steady"})
    battle.do(vn.DeployAttackCraft("bombers"))
    attack = battle.do(vn.DirectSquadron("Foe bombers 1", (0, 1), "Vow")).step.order
    assert not isinstance(attack.reaction, vn.Act)


def test_an_enemys_secrets_do_not_change_its_choice():
    battle = battle_with(SCORCH.but(wounds=4), theirs={"wounds": 18, "crew": 20, "values": {"Zeal": 1}})
    orders = [
        list(appoint("steady", each, each.units["Vow"], 0).orders(each, each.units["Vow"]))
        for each in (battle.position, known_position(battle.position, "Navy"))
    ]
    assert orders[0] == orders[1]


def test_the_report_counts_each_use_and_names_what_went_unused():
    actions = [SCORCH.but(name="Scorch", dn=3, uses=2, wounds=7, sides=["Navy"]), FREE.but(name="Pray")]
    result = vn.simulate(vn.Battle([vow(), foe()], actions=actions), 6, seed=1, workers=1)
    uses = sum(step.title == "Scorch" for run in range(6) for step in result.battle(run).steps)
    assert result.actions[["ship", "action", "uses"]].to_numpy().tolist() == [["Vow", "Scorch", uses / 6]]
    assert 0 < uses <= 12 and "Scorch" in set(result.damage["weapon"])
    assert "average battle: Scorch" in result.verdict and "found Pray worth using" in result.verdict
