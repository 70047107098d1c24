"""Effects: what they change, when they end, and who sees them."""

import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from voidnb.files.void import dumps, loads

SHOT = vn.Fire("Foe", "Cannon")
MISS = [[2] * 5]


def under(*effects, on="Vow", **ours):
    battle = duel(ours)
    battle.edit(on, effects=effects)
    return battle


def names(battle, ship):
    return [effect.name for effect in battle[ship].unit.effects]


@pytest.mark.parametrize(
    ("on", "numbers", "order", "sum_"),
    [
        ("Vow", {"dice": 2}, SHOT, "crew 5, X +2: roll 7 dice against DN 3 (Defence 3)"),
        ("Vow", {"modifier": -19}, SHOT, "crew 5, X −1: roll 4 dice against DN 3 (Defence 3)"),
        ("Vow", {"dice": 2, "tests": "tech"}, SHOT, "crew 5: roll 5 dice against DN 3 (Defence 3)"),
        ("Vow", {"dice": 2, "tests": "tech"}, vn.HardenShields(), "crew 5, X +2: roll 7 dice against DN 4"),
        ("Vow", {"dice": 1, "modifier": 5}, vn.AdjustSpeed("full", -1), "X +15: roll 80 or less"),
        ("Vow", {"modifier": 70}, vn.AdjustSpeed("full", -1), "stop at ±60 −30: roll 105 or less"),
        ("Foe", {"defence": -1}, SHOT, "against DN 2 (Defence 3, X −1)"),
        ("Foe", {"screen": 2}, SHOT, "against DN 3 (Defence 3)"),
        ("Foe", {"stealth": 2}, vn.DeepScan("Foe"), "against DN 5 (Defence 3, X +2)"),
        ("Foe", {"exposed": 1}, SHOT, "crew 5, X +1: roll 6 dice against DN 3 (Defence 3)"),
        ("Foe", {"exposed": 1, "side": "Eldar"}, SHOT, "crew 5: roll 5 dice against DN 3 (Defence 3)"),
    ],
)
def test_an_effect_is_a_term_of_the_sum(on, numbers, order, sum_):
    assert under(vn.Effect("X", **numbers), on=on).explain(order).endswith(sum_)


def test_damage_resilience_and_speed():
    battle = under(vn.Effect("Hot", damage=4, speed=-3))
    battle.edit("Foe", effects=[vn.Effect("Cracked", resilience=-1)], hardened=2)
    battle.do(SHOT, dice=[[4, 4, 4, 2, 2], [1, 1]])
    assert battle["Foe"].wounds == (12 + 4) - (12 - 1 + 2)
    battle.do(vn.Move("full"))
    assert battle["Vow"].velocity == 5


@pytest.mark.parametrize(("target", "turns_left"), [("self", [1, 1, 1, 1, 0]), ("enemy", [1, 1, 1, 0, 0])])
def test_it_lasts_through_so_many_of_its_units_later_turns(target, turns_left):
    action = vn.Action("Hex", target=target, effect=vn.Effect("Hexed", turns=2))
    battle, bearer = vn.Battle([vow(), foe()], actions=[action]), "Vow" if target == "self" else "Foe"
    battle.do(vn.Act("Hex", bearer))
    for left in turns_left:
        battle.end_turn()
        assert len(names(battle, bearer)) == left


def test_the_gms_condition_does_not_count_the_turn_under_way_however_often_it_is_edited():
    battle = under(vn.Effect("Fire", turns=1))
    battle.edit("Vow", effects=battle["Vow"].unit.effects)
    for left in ["Fire"], ["Fire"], []:
        battle.end_turn()
        assert names(battle, "Vow") == left


def test_each_ending():
    battle = under(
        *(vn.Effect(end, until=end) for end in ("removed", "next turn", "end of round", "it attacks"))
    )
    battle.do(SHOT, dice=MISS)
    assert names(battle, "Vow") == ["end of round", "next turn", "removed"]
    battle.end_turn()
    battle.end_turn(next="Foe")
    assert names(battle, "Vow") == ["next turn", "removed"]
    battle.end_turn()
    assert names(battle, "Vow") == ["removed"]


def test_a_command_is_used_up_by_the_next_test_of_someone_else():
    command = vn.Effect("Command", dice=2, once=True, turns=1, given_by="Varga")
    battle = under(command, officers=["Varga", "Kesh"])
    battle.do(vn.HardenShields(officer="Varga", pay="combat"), dice=MISS)
    battle.do(vn.Move("full"))
    assert names(battle, "Vow") == ["Command"]
    assert len(battle.do(SHOT.but(officer="Kesh")).rolls[0].faces) == 5 + 2 + 1  # at short range by now
    assert names(battle, "Vow") == []


def test_each_side_sees_its_share_in_cards_and_links():
    battle = under(*(vn.Effect(who, seen_by=who) for who in ("all", "own", "gm")))
    assert battle["Vow"].effects == ["all until removed", "gm until removed", "own until removed"]
    assert names(battle.view("Navy"), "Vow") == ["all", "own"]
    assert names(battle.view("Orks"), "Vow") == ["all"]
    assert loads(dumps(battle)).position == battle.position


@pytest.mark.parametrize("fields", [{"defence": 1, "seen_by": "own"}, {"dice": 1, "seen_by": "gm"}])
def test_an_effect_that_would_show_in_a_sum_cannot_be_secret(fields):
    with pytest.raises(ValueError, match="cannot be secret"):
        vn.Effect("X", **fields)


def test_hardened_is_read_and_written_as_a_number():
    battle = duel()
    battle.edit("Foe", hardened=3)
    assert battle["Foe"].effects == ["shields: +3 Resilience until its next Turn"]
    battle.edit("Foe", hardened=0)
    assert battle["Foe"].unit.effects == ()
