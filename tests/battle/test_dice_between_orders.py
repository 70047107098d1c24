"""Dice that are rolled, and luck that is spent, while something else happens in between."""

import pytest

import voidnb as vn

GUN = vn.Weapon("Gun", 14, 0, (4, 8, 12))
FLAK = vn.Weapon("Flak", 13, 1, (4, 8, 12), battery="secondary")
VOW = vn.Ship("Vow", "frigate", 8, side="Navy", defence=3, resilience=12, max_wounds=14, crew=3)
SHOT = vn.Fire("Foe", "Gun")


def duel(**more):
    vow = VOW.but(weapons=[GUN], wounds=5, combat_actions=3)
    return vn.Battle([vow, VOW.but(name="Foe", side="Orks", y=6, weapons=[FLAK])], seed=1, **more)


@pytest.mark.parametrize("points", [None, {"Orks": {"ruin": 1}}])
@pytest.mark.parametrize(
    ("order", "y", "reaction", "faces", "ways"),
    [
        # Of the 216 throws of three dice, 72 give 3 Icons or more, and 28 give 4 or more.
        (SHOT, 6, vn.EvasiveManoeuvres(), [2, 2, 2], 72),
        (SHOT, 6, vn.EvasiveManoeuvres(), [4, 4, 4], 28),
        (vn.Board("Foe"), 1, vn.Repel(), [6, 6, 2], 28),
    ],
)
def test_the_gms_odds_count_the_dice_that_a_defender_has_rolled(order, y, reaction, faces, ways, points):
    battle = duel(points=points)
    battle.edit("Foe", y=y)
    battle.declare(order)
    blind = battle.view("Navy").odds().success
    battle.begin_reaction(reaction).enter(faces).finish()
    assert battle.odds().success == pytest.approx(ways / 216)
    assert battle.view("Navy").odds().success == blind


def test_a_die_that_a_defender_gains_after_rolling_is_still_to_be_rolled():
    battle = duel()
    battle.declare(SHOT)
    battle.begin_reaction(vn.EvasiveManoeuvres()).enter([4, 4, 2]).finish()
    battle.edit("Foe", crew=4)
    # The fourth die has an Icon half of the time. The evasion then passes, as in the cases above.
    assert battle.odds().success == pytest.approx((72 + 28) / 2 / 216)


def test_return_fire_that_has_been_rolled_is_certain():
    battle = duel()
    battle.edit("Foe", y=1)
    battle.declare(SHOT)
    battle.begin_reaction(vn.Fire("Vow", "Flak")).enter([4, 4, 4, 2]).enter([6]).finish()
    assert battle.odds().taken.to_dict() == pytest.approx({13 + 2 - 12: 1})


@pytest.mark.parametrize("side", [None, "Navy"])
def test_a_point_that_the_gm_gives_can_be_spent_on_the_roll_that_lacked_it(side):
    battle = duel(points={"Navy": {"wrath": 0}})
    player = battle.view(side) if side else battle
    player.do(SHOT, dice=[[2, 2, 2]])
    with pytest.raises(vn.IllegalOrder, match="Ask the GM for more"):
        player.reroll()
    battle.set_points("Navy", wrath=1)
    assert "Reroll · 1 Wrath" in [choice.label for choice in player.choices]
    assert player.reroll([[4, 4, 4]]).passed
    assert (battle.points["Navy"]["wrath"], battle["Foe"].wounds) == (0, 2)


def test_a_solo_undo_takes_back_luck_on_an_earlier_roll_and_no_order():
    battle = duel()
    solo = battle.view("Navy", solo=True)
    solo.do(SHOT, dice=[[2, 2, 2]])
    solo.do(vn.EmergencyRepairs(), dice=[[4, 4, 4]])
    before = battle.position
    rolling = solo.reopen(1)
    rolling.choose(rolling.choices[0]).enter([4, 4, 4]).finish()
    assert battle["Foe"].wounds == 2
    solo.undo()
    assert battle.position is before
    solo.redo()
    assert battle["Foe"].wounds == 2


def test_the_glory_that_a_test_earns_is_refused_for_it_in_those_words():
    battle = duel(points={"Navy": {"glory": 0}})
    battle.do(SHOT, dice=[[6, 2, 2]])
    assert battle.points["Navy"]["glory"] == 1
    with pytest.raises(vn.IllegalOrder, match="only the Glory that this test earned"):
        battle.buy()
