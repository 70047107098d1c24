import pytest

import voidnb as vn
from tests.plots.fleets import duel, warship
from tests.screens.hands import Hands

SCORCHED = vn.Effect("Scorched", defence=-1, turns=1)
VENT = vn.Action(
    "Vent Plasma", role="tech", dn=2, target="enemy", range=4, wounds=3, wounds_per_shift=1, effect=SCORCHED
)


def on_actions(battle):
    editor = vn.ScenarioEditor(battle)
    hands = Hands(editor)
    hands.choose("Actions")
    return editor, hands


def test_an_action_is_made_in_the_form_and_saved():
    editor, hands = on_actions(duel())
    hands.press("New action")
    hands.fill("Name", "Vent Plasma")
    hands.choose("Enemy", "Aimed at")
    for label, typed in ("Range", 4), ("DN", 2), ("Causes Wounds", 3):
        hands.fill(label, typed)
    hands.choose("Effect", "Leaves")
    hands.fill("Defence", "-1")
    hands.fill("Turns", "1")
    hands.fill("Name", "Scorched", nth=1)
    hands.press("What each Shift adds")
    hands.fill("More Wounds", "1")
    assert vn.load(editor.save()).position.actions == (VENT,)


def test_a_box_of_no_use_leaves_the_action_and_comes_back_as_it_was():
    editor, hands = on_actions(duel(actions=[VENT]))
    hands.press("The roll")
    hands.choose("–", "Dice pool")
    assert editor.battle.position.actions == (VENT.but(role=None, dn=3, wounds_per_shift=0),)
    assert "needs mending" not in hands.text
    hands.choose("Tech", "Dice pool")
    assert editor.battle.position.actions == (VENT,)


def test_the_roller_follows_the_form_and_rolls_again_and_again():
    editor, hands = on_actions(duel(actions=[VENT]))
    # Seven dice make under two Icons with no Icon, or with one die of 4 or 5: 1/128 + 7/192.
    assert "96%" in hands.find("Roll", "button")["label"]
    hands.press("The roll")
    hands.fill("DN", "1")
    assert "99%" in hands.find("Roll", "button")["label"]
    for _ in range(2):
        hands.type_dice("4 2 2 2 2 2 2")
        assert "hits Gutrippa with Vent Plasma: 3 Wounds" in hands.text
    assert editor.battle["Gutrippa"].wounds == 0


@pytest.mark.parametrize(
    "fields",
    [{"repairs": 2}, {"removes_one": True}, {"target": "friend", "range": 0.5, "repairs": 1}, {"scan": True}],
    ids=str,
)
def test_the_roller_sets_up_whatever_an_action_needs(fields):
    battle = duel(actions=[vn.Action("Own", role="tech", **fields)])
    battle.add(warship("Friend", "Navy", x=-30))
    _, hands = on_actions(battle)
    assert "why" not in hands.find("Roll", "button")


def test_an_action_is_copied_from_another_scenario():
    duel("Skab", actions=[VENT.but(ships=["Skab"])]).save("other.void")
    duel().save("plain.void")
    editor, hands = on_actions(duel())
    hands.press("Copy from…")
    hands.choose("plain.void")
    assert "no actions of its own" in hands.text
    hands.choose("other.void")
    hands.press("Copy Vent Plasma")
    assert editor.battle.position.actions == (VENT,)
    assert "every ship has it" in hands.text


def test_an_action_follows_its_ship_and_side_and_never_falls_to_everyone():
    editor = vn.ScenarioEditor(
        duel(actions=[VENT.but(ships=["Gutrippa"]), vn.Action("Pray", sides=["Navy"])])
    )
    editor.edit("Gutrippa", name="Maw")
    editor.rename_side("Navy", "Us")
    assert editor.battle.position.actions == (VENT.but(ships=["Maw"]), vn.Action("Pray", sides=["Us"]))
    with pytest.raises(ValueError, match="'Vent Plasma' needs Maw"):
        editor.remove("Maw")
    editor.remove("Maw", force=True)
    assert [action.name for action in editor.battle.position.actions] == ["Pray"]
