import random

import pytest

import voidnb as vn
from tests.fleet import cruiser, duel, frigate, place


@pytest.mark.parametrize(
    ("ship", "power", "velocities", "y"),
    [
        (frigate(velocity=0), "half", [2, 4, 4], 10),
        (frigate(velocity=8), "half", [6, 4], 10),
        (cruiser(velocity=0), "full", [2, 4, 5], 11),
        (cruiser(velocity=9), "full", [7, 5], 12),
        (cruiser(velocity=0), "half", [1, 2, 3, 3], 9),
    ],
)
def test_basic_moves_carry_velocity_from_turn_to_turn(ship, power, velocities, y):
    battle, seen = vn.Battle([ship]), []
    for _ in velocities:
        battle.do(vn.Move(power))
        seen.append(battle.active.velocity)
        battle.end_turn()
    assert (seen, place(battle.active)[:3]) == (velocities, (0, y, 0))


@pytest.mark.parametrize(
    ("ship", "order", "target", "roll", "end"),
    [
        (frigate(), vn.AdjustBearing("full", 90), 55, 31, (3, 5, 90, 8)),
        (frigate(), vn.AdjustBearing("full", 90), 55, 56, (0, 8, 90, 8)),
        (frigate(velocity=4), vn.AdjustBearing("half", -90), 65, 5, (-3, 1, 270, 4)),
        (frigate(velocity=0), vn.AdjustSpeed("full", 5), 65, 44, (0, 7, 0, 7)),
        (cruiser(), vn.AdjustSpeed("half", -9), 50, 10, (0, 0, 0, 0)),
        (cruiser(velocity=2), vn.AdjustSpeedAndBearing("full", 1, 45), 30, 19, (1.414, 4.414, 45, 5)),
        (frigate(velocity=6), vn.ComeToNewHeading(90, 90), 45, 45, (3, 3, 180, 6)),
        (frigate(velocity=6), vn.ComeToNewHeading(90, 90), 45, 46, (3, 3, 90, 6)),
        # Beyond the worked examples, by hand.
        (frigate(), vn.AdjustBearing("full", 90), 55, 1, (6, 2, 90, 8)),
        (frigate(), vn.AdjustBearing("full", 90, turn_after=7), 55, 1, (1, 7, 90, 8)),
        (frigate(), vn.AdjustBearing("full", 90, turn_after=20), 55, 1, (0, 8, 90, 8)),
        (frigate(speed=1), vn.AdjustBearing("full", 90), 55, 1, (0, 1, 90, 1)),
        (frigate(), vn.AdjustSpeed("half", 3), 65, 1, (0, 6, 0, 6)),
        (frigate(velocity=0), vn.AdjustSpeed("half", 5, 30), 65, 1, (0, 4, 30, 4)),
        (frigate(), vn.AdjustSpeed("full", -3, 30), 65, "00", (0, 8, 30, 8)),
        (frigate(velocity=5), vn.ComeToNewHeading(-90), 45, 1, (-2.5, 2.5, 270, 5)),
        (frigate(manoeuvrability=-10), vn.ComeToNewHeading(0), 15, 16, (0, 8, 0, 8)),
        (frigate(manoeuvrability=90), vn.AdjustSpeed("full", -1), 105, 100, (0, 7, 0, 7)),
        (frigate(), vn.AdjustSpeed("full", -1, modifier=-100), -15, 1, (0, 8, 0, 8)),
    ],
)
def test_manoeuvres(ship, order, target, roll, end):
    battle = vn.Battle([ship])
    report = battle.do(order, dice=[roll])
    assert (report.rolls[0].question.target, place(battle.active)) == (target, end)


@pytest.mark.parametrize(
    ("pilot", "roll", "method", "degrees"),
    [
        (42, 35, "margin", 1),
        (42, 35, "tens", 2),
        (45, 45, "margin", 1),
        (45, 46, "margin", 0),
        (45, 35, "margin", 2),
    ],
)
def test_degrees(pilot, roll, method, degrees):
    battle = vn.Battle([frigate(pilot=pilot, manoeuvrability=0)], rulings=vn.Rulings(degrees=method))
    battle.do(vn.AdjustSpeed("full", -8), dice=[roll])
    assert battle.active.velocity == 8 - degrees


@pytest.mark.parametrize(("rounding", "velocity"), [("up", 3), ("down", 2)])
def test_half_an_odd_speed(rounding, velocity):
    battle = vn.Battle([cruiser(velocity=3)], rulings=vn.Rulings(half_speed=rounding))
    battle.do(vn.Move("half"))
    assert battle.active.velocity == velocity


def test_the_sum_and_the_move_are_spelt_out():
    battle, order = vn.Battle([frigate()]), vn.AdjustBearing("full", 45)
    assert battle.explain(order) == "pilot 45, Manoeuvrability +20, full power −10: roll 55 or less"
    assert "forward 5, 45° to starboard, forward 3; velocity 8" in str(battle.do(order, dice=[31]))


def test_a_cruiser_cannot_turn_sixty_degrees():
    with pytest.raises(vn.IllegalOrder, match=r"60°.*at most 45°"):
        vn.Battle([cruiser()]).do(vn.Move("full", 60))


def test_a_new_heading_spoils_the_aim_and_cannot_follow_a_shot():
    battle = duel({"velocity": 0})
    battle.do(vn.ComeToNewHeading(10), dice=[99])
    assert "DN 5" in battle.explain(vn.Fire("Foe", "Cannon"))
    battle.undo()
    battle.do(vn.Fire("Foe", "Cannon"))
    assert "has fired" in battle.why_not(vn.ComeToNewHeading(10))


def test_a_ship_without_a_pilot_is_pointed_to_pools():
    battle = vn.Battle([frigate(pilot=None)])
    assert "the helm rolls dice pools" in battle.why_not(vn.AdjustSpeed("full", -1))
    assert battle.why_not(vn.Move("full")) is None


@pytest.mark.parametrize(("manoeuvrability", "dn"), [(20, 2), (19, 3), (1, 3), (0, 4), (-15, 5), (60, 1)])
def test_flying_with_pools_sets_the_dn(manoeuvrability, dn):
    battle = vn.Battle(
        [frigate(crew=4, manoeuvrability=manoeuvrability)], rulings=vn.Rulings(helm_dice="pool")
    )
    assert battle.do(vn.AdjustBearing("full", 90)).rolls[0].question.dn == dn


def test_flying_with_pools_counts_shifts_as_degrees():
    battle = vn.Battle([frigate(crew=4)], rulings=vn.Rulings(helm_dice="pool"))
    battle.do(vn.AdjustBearing("full", 90), dice=[[4, 6, 6, 5]])  # 6 Icons against DN 2
    assert place(battle.active) == (3, 5, 90, 8)


def test_a_table_with_its_own_movement_repositions_and_never_coasts():
    assert "coasting" in duel().why_not(vn.Reposition(3, 4))
    battle = duel(coasting=False)
    battle.do(vn.Reposition(3, 4, heading=270, power="half"))
    battle.end_turn()
    battle.end_turn()
    assert (place(battle["Vow"]), battle["Vow"].power, place(battle["Foe"])[:2]) == (
        (3, 4, 270, 5),
        "half",
        (0, 6),
    )


def test_the_helm_alone_refuses_ship_actions():
    battle = duel(actions=False)
    assert "helm alone" in battle.why_not(vn.Fire("Foe", "Cannon"))
    assert battle.why_not(vn.Move("full")) is None


@pytest.mark.parametrize("seed", range(30))
def test_a_ship_travels_exactly_its_velocity_within_its_limits(seed):
    rng = random.Random(seed)
    ship = rng.choice([frigate, cruiser])(velocity=rng.randint(0, 10), heading=rng.uniform(0, 360))
    battle = vn.Battle([ship], seed=seed)
    order = vn.AdjustSpeedAndBearing(rng.choice(["half", "full"]), rng.randint(-6, 6), rng.uniform(-45, 45))
    course = battle.do(order).step.events[-1].course
    assert course.length == pytest.approx(battle.active.velocity)
    assert 0 <= battle.active.velocity <= max(ship.speed, ship.velocity)
    assert battle.active.heading == pytest.approx((ship.heading + order.turn) % 360)
