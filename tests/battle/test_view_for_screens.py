"""What a side's screen can ask of its view."""

import pytest

import voidnb as vn

GUN = vn.Weapon("Gun", 12, 2, (4, 8, 12), ["fore"])
SHOT = vn.Fire("Foe", "Gun")


def ship(name, side, **fields):
    stats = {"defence": 3, "resilience": 10, "max_wounds": 10, "crew": 6, "weapons": [GUN]}
    return vn.Ship(name, "frigate", 6, side=side, **stats | fields)


@pytest.fixture
def battle():
    lurker = ship("Lurker", "Pirates", x=40, hidden=True)
    return vn.Battle([ship("Vow", "Navy"), ship("Foe", "Orks", y=4, heading=180), lurker], seed=1)


def test_only_the_gm_and_a_solo_player_can_undo_and_save(battle):
    view, solo = battle.view("Navy"), battle.view("Navy", solo=True)
    assert [each.can_undo for each in (battle, view, solo)] == [False, False, False]
    battle.do(vn.Move("half"))
    assert [each.can_undo for each in (battle, view, solo)] == [True, False, True]
    battle.undo()
    assert [each.can_redo for each in (battle, view, solo)] == [True, False, True]
    assert [each.can_save for each in (battle, view, solo)] == [True, False, True]
    assert solo.battle_to_save() is battle
    with pytest.raises(vn.IllegalOrder, match="cannot save"):
        view.battle_to_save()


def test_an_unseen_side_s_captain_is_not_told(battle):
    battle.hand_over("Orks")
    battle.hand_over("Pirates")
    assert battle.computer_sides == ["Orks", "Pirates"]
    assert battle.view("Navy").computer_sides == ["Orks"]


def test_only_the_attacker_sees_its_order_and_never_the_reaction(battle):
    battle.declare(SHOT)
    battle.react(vn.HardenShields())
    assert battle.own_attack.order.reaction == vn.HardenShields()
    assert battle.view("Navy").own_attack.order == SHOT
    assert battle.view("Orks").own_attack is battle.view("Pirates").own_attack is None


def test_the_target_rolls_only_a_computer_s_attack(battle):
    battle.declare(SHOT)
    assert [battle.view(side).can_roll_declared for side in battle.sides] == [True, False, False]
    battle.hand_over("Navy")
    assert [battle.view(side).can_roll_declared for side in battle.sides] == [True, True, False]


def test_the_position_before_a_step_follows_steps_that_the_side_never_saw(battle):
    view = battle.view("Navy")
    battle.edit("Lurker", x=50)
    battle.do(vn.Move("half"))
    before = view.position_before(len(view.steps))
    assert before.units["Vow"].y == 0
    assert "Lurker" not in before.units


def test_no_public_attribute_of_a_view_is_the_battle_or_its_secrets(battle):
    view = battle.view("Navy")
    battle.declare(SHOT)
    for name in dir(view):
        if not name.startswith("_") and not callable(value := getattr(view, name)):
            assert value is not battle, name
            assert "Lurker" not in repr(value) and "Pirates" not in repr(value), name


def test_a_player_s_screen_keeps_the_whole_battle_safe(battle):
    view = battle.view("Navy")
    assert view.keep_safe() is None
    view.do(vn.Move("half"))
    assert vn.autosaves()[0].open().position == battle.position
