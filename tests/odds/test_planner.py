import math
import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, frigate, vow
from voidnb.rules.ships import HULLS

BROADSIDE = CANNON.but(arcs="starboard", range=(2, 4, 5))


def random_helm(seed, **rulings):
    rng = random.Random(seed)
    speed = rng.randint(3, 8)
    ship = vow(
        hull=rng.choice(["frigate", "cruiser"]),
        speed=speed,
        velocity=rng.randint(1, speed),
        pilot=rng.randint(20, 70),
        x=rng.uniform(-3, 3),
        heading=rng.randrange(360),
        weapons=[BROADSIDE],
    )
    enemy = foe(x=rng.uniform(-5, 5), y=rng.uniform(-5, 5))
    return rng, vn.Battle([ship, enemy], rulings=vn.Rulings(**rulings))


def brute_force(battle):
    """A grid of orders. For each, the chance of each end, by counting all hundred rolls."""
    ship, position = battle.active.unit, battle.position
    largest = HULLS[ship.hull].largest_turn
    turns, afters = range(-largest, largest + 1, largest // 9), [None, *np.arange(1.5, ship.speed, 0.5)]
    orders = [vn.ComeToNewHeading(a, b) for a, b in product(turns, turns[::3])]
    for power, turn in product(["half", "full"], turns):
        orders += [vn.Move(power, turn), *(vn.AdjustBearing(power, turn, after) for after in afters)]
        for change in -4, -3, -2, -1, 1, 2, 3:
            orders.append(vn.AdjustSpeed(power, change, turn))
            orders += [vn.AdjustSpeedAndBearing(power, change, turn, after) for after in afters]
    rolls, rows = {}, []
    for number, order in enumerate(orders):
        test = (order.helm_test(position, ship) or [None])[0]
        if test not in rolls:
            rolls[test] = Counter(test.degrees(roll) if test else 0 for roll in range(1, 101))
        for degrees, ways in rolls[test].items():
            end = order.course(ship, position.rulings, degrees).end
            rows.append((number, ways / 100, end.x, end.y, end.heading))
    return np.array(rows).T


def best(number, chance, good):
    return np.bincount(number.astype(int), chance * good).max()


def chance_by_odds(battle, order, will_do):
    return battle.odds(order).of(will_do).get(True, 0)


def is_near(to, within):
    return lambda b: math.dist((b["Vow"].x, b["Vow"].y), to) <= within + 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_plans_lie_between_brute_force_and_odds(seed):
    rng, battle = random_helm(seed)
    number, chance, x, y, heading = brute_force(battle)
    for _ in range(15):
        end, within = rng.randrange(len(x)), rng.choice([0, 0.1, 0.5, 0.5, 1.5])
        to = x[end] + rng.uniform(-within, within), y[end] + rng.uniform(-within, within)
        plans = battle.plan(to=to, within=within)
        found = best(number, chance, np.hypot(x - to[0], y - to[1]) <= within)
        assert max(plans["chance"], default=0) >= found - 1e-12
        assert plans["chance"].round(12).is_monotonic_decreasing
        for order, promised in zip(plans["order"], plans["chance"], strict=True):
            assert chance_by_odds(battle, order, is_near(to, within)) == pytest.approx(promised, abs=1e-12)

    east, north = battle["Foe"].x - x, battle["Foe"].y - y
    bears = (np.hypot(east, north) <= 5) & (
        abs((np.degrees(np.arctan2(east, north)) - heading) % 360 - 90) <= 45
    )
    plans = battle.plan(weapon="Cannon", target="Foe")
    assert max(plans["chance"], default=0) >= best(number, chance, bears) - 1e-12
    for order, promised in zip(plans["order"], plans["chance"], strict=True):
        can_fire = chance_by_odds(battle, order, lambda b: b.why_not(vn.Fire("Foe", "Cannon")) is None)
        assert can_fire == pytest.approx(promised, abs=1e-12)


@pytest.mark.parametrize("seed", range(3))
def test_the_reach_map_lies_between_brute_force_and_the_plans(seed):
    rng, battle = random_helm(seed)
    number, chance, x, y, _ = brute_force(battle)
    reach = battle.reach()
    assert (
        min(reach.x) < x.min()
        and x.max() < max(reach.x)
        and min(reach.y) < y.min()
        and y.max() < max(reach.y)
    )
    for _ in range(40):
        row, column = rng.randrange(len(reach.y)), rng.randrange(len(reach.x))
        to, shade = (reach.x[column], reach.y[row]), reach.chance[row, column]
        assert shade >= best(number, chance, np.hypot(x - to[0], y - to[1]) <= 0.5) - 1e-9
        assert shade <= max(battle.plan(to=to)["chance"], default=0) + 1e-9


def test_the_worked_example_is_found():
    first = vn.Battle([frigate()]).plan(to=(3, 5), within=0.01).iloc[0]
    assert (first["order"], first["chance"]) == (vn.AdjustBearing("full", 90, 5), pytest.approx(0.35))
    assert first["route"] == "forward 5, 90° to starboard, forward 3; velocity 8"
    assert first["otherwise"] == "forward 8, 90° to starboard; velocity 8"


def test_a_plan_shows_its_order_in_full():
    plans = vn.Battle([frigate()]).plan(to=(3, 5), within=0.01)
    assert "AdjustBearing(power='full', turn=90, turn_after=5)" in plans.head(1)._repr_html_()


def test_a_route_names_the_debris_on_it():
    plans = vn.Battle([vow()], debris=[vn.Debris("<i>Rocks</i>", 0, 4)]).plan(to=(0, 8))
    assert plans["route"][0] == "forward 8; velocity 8; through <i>Rocks</i>"
    assert "<i>" not in plans._repr_html_()


def test_a_manoeuvre_with_no_test_comes_first():
    assert vn.Battle([frigate()]).plan(to=(0, 8))["order"].tolist() == [vn.Move("full")]


def test_luck_and_pools_count():
    rerolled = vn.Battle([frigate()]).plan(to=(3, 5), within=0.01, reroll=True)
    assert rerolled["chance"][0] == pytest.approx(0.35 + 0.45 * 0.35)
    battle = duel(helm_dice="pool")
    first = battle.plan(to=(2, 6)).iloc[0]
    assert chance_by_odds(battle, first["order"], is_near((2, 6), 0.5)) == pytest.approx(first["chance"])


def test_a_place_out_of_reach():
    battle = vn.Battle([frigate()])
    plans = battle.plan(to=(0, 20))
    assert plans.empty and "nearest=True" in repr(plans) and {"order", "chance"} <= set(plans)
    nearest = battle.plan(to=(0, 20), nearest=True)
    assert (nearest.attrs["to"], nearest.attrs["gap"], nearest["order"][0]) == ((0, 8), 12, vn.Move("full"))


def test_only_legal_orders_are_planned():
    assert vn.Battle([frigate(pilot=None)]).plan(to=(3, 5)).empty
    assert vn.Battle([frigate(silent=1, velocity=4)]).plan(to=(0, 8)).empty
    assert duel(coasting=False).plan(to=(30, 5))["order"][0] == vn.Reposition(30, 5)
    battle = duel()
    battle.do(vn.Fire("Foe", "Cannon"))
    assert not any(isinstance(order, vn.ComeToNewHeading) for order in battle.plan(to=(4, 4))["order"])
    battle.do(vn.Move("half"))
    assert "spent its Movement" in battle.plan(to=(0, 12)).attrs["why"]
    with pytest.raises(vn.IllegalOrder, match="spent its Movement"):
        battle.reach()


def test_a_firing_position_gives_the_shot_s_odds():
    battle = duel({"weapons": [CANNON.but(arcs="starboard")]}, {"x": 6, "y": 8})
    first = battle.plan(weapon="Cannon", target="Foe").iloc[0]
    odds = battle.odds([first["order"], vn.Fire("Foe", "Cannon")])
    assert first["chance"] == 1
    assert first["wounds"] == pytest.approx(sum(wounds * chance for wounds, chance in odds.dealt.items()))


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({}, "Say where to go"),
        ({"weapon": "Cannon"}, "Say where to go"),
        ({"to": (1, 2, 3)}, "to cannot be"),
        ({"to": (math.nan, 2)}, "nan"),
        ({"to": (1, 2), "within": -1}, "within cannot be -1"),
        ({"to": (1, 2), "witin": 1}, "within"),
        ({"to": (1, 2), "officer": "Nobody"}, "no officer"),
        ({"weapon": "Canon", "target": "Foe"}, "Cannon"),
    ],
)
def test_bad_questions_get_a_remedy(asked, words):
    with pytest.raises(ValueError, match=words):
        duel().plan(**asked)


def test_a_side_cannot_plan_for_its_enemy():
    with pytest.raises(vn.IllegalOrder, match="not Orks' Turn"):
        duel().view("Orks").plan(to=(0, 8))
