import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from tests.screens.hands import Hands, walk
from voidnb.screens.bridge import Bridge
from voidnb.screens.parts import OrderControls


def actions_on(battle):
    """What each order on the Actions tab says is wrong with it."""
    hands = Hands(Bridge(battle, autosave=False))
    hands.choose("Actions", "Station")
    return {each["label"]: each.get("note", "") for each in hands.find("Order", "choice")["options"]}


@pytest.mark.parametrize(("x", "why"), [(2.5, ""), (30, "out of range")])
def test_a_probe_that_is_nearer_does_not_hide_a_ship_from_boarders(x, why):
    battle = vn.Battle([foe(x=1, y=0, probes=1), vow(x=0, y=0)], seed=1)
    battle.do(vn.LaunchProbe())
    battle.edit("Foe probe 1", x=1, y=0)
    battle.end_turn()
    battle.edit("Foe", x=x, y=0)
    assert actions_on(battle)["Board"] == why


def test_a_multi_action_is_open_with_no_enemy_in_range_until_the_action_is_spent():
    battle = duel(theirs={"x": 90})
    assert actions_on(battle)["Multi-Action"] == ""
    battle.do(vn.HardenShields(pay="combat"))
    assert actions_on(battle)["Multi-Action"]


def test_controls_for_a_house_action_say_what_it_does():
    battle = vn.Battle([vow(), foe()], actions=[vn.Action("Vent", text="Scorch them.", role="tech")])
    assert "Vent. Scorch them." in Hands(OrderControls(battle, vn.Act("Vent"))).text


def test_a_solo_game_with_no_captain_says_what_it_waits_for():
    hands = Hands(Bridge(duel().view("Navy", solo=True), autosave=False))
    hands.press("End Turn")
    assert "No computer captain" in hands.text


def test_a_basic_move_through_debris_says_what_the_roll_is_for_and_shows_harm_as_bad():
    battle = vn.Battle([vow(x=0, y=0), foe(x=40)], debris=[vn.Debris("Slag", x=0, y=3, radius=1)])
    hands = Hands(OrderControls(battle, vn.Move("full")))
    bar = next(
        node
        for node in walk(hands.tree)
        if isinstance(node, dict) and "vn-chances" in node.get("classes", "")
    )
    assert ["vn-worst" in each["classes"] for each in bar["children"]] == [False, True]
    assert "%" not in hands.find("Roll", "button")["label"]
    assert "Piloting through Slag: crew 5 against DN 3" in hands.text


def test_luck_for_an_attack_and_its_answer_is_in_one_menu():
    battle = duel()
    battle.do(vn.Fire("Foe", "Cannon", reaction=vn.HardenShields()))
    hands = Hands(Bridge(battle, autosave=False))
    (menu,) = (
        node for node in walk(hands.tree) if isinstance(node, dict) and node.get("label") == "Spend luck"
    )
    assert len(menu["children"]) == len(battle.choices) > 2
    hands.press("Reroll with Wrath (Vow")
    assert not any(each.startswith("Reroll with Wrath (Vow") for each in hands.buttons)


def test_a_place_that_is_mistyped_is_quoted_as_it_was_typed():
    hands = Hands(OrderControls(duel(), vn.Sweep))
    hands.press("More options")
    hands.fill("Centre", "4 6 1")
    assert "Centre cannot be '4 6 1'." in hands.text


def test_a_volley_starts_with_each_broadside_at_the_ship_on_its_own_beam():
    guns = [vn.Weapon(arc, 9, 1, (4, 8, 12), arcs=[arc]) for arc in ("port", "starboard")]
    ships = [vow(weapons=guns, x=0, y=0), foe(name="West", x=-4, y=0), foe(name="East", x=5, y=0)]
    hands = Hands(Bridge(vn.Battle(ships, 1), autosave=False))
    hands.choose("Guns")
    hands.choose("Volley")
    assert [shot.target for shot in hands.screen.orders.read().order.fires] == ["West", "East"]
    assert "why" not in hands.find("Roll", "button")
