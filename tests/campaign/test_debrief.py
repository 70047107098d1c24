import random
import subprocess
import sys

import pytest

import voidnb as vn
from voidnb.analysis.debrief.luck import Fortune, fortunes
from voidnb.files.void import dumps, loads

GUN = vn.Weapon("Gun", damage=20, range=(1, 10, 20))
# Each has one die, needs a 4 to hit, and is destroyed by any hit.
DUELLIST = vn.Ship("A", hull="cruiser", speed=0, defence=1, resilience=1, max_wounds=1, crew=1, weapons=[GUN])


def coin_duel(**more):
    rival = DUELLIST.but(name="B", side="Them", y=8, probes=0)
    return vn.Battle([DUELLIST.but(side="Us", probes=0), rival], seed=1, players="Us", **more)


def shoot(battle, face):
    battle.do(vn.Fire("B" if battle.active.name == "A" else "A", "Gun"), dice=[[face]])
    battle.end_turn()


def fought(*faces, **more):
    battle = coin_duel(**more)
    for face in faces:
        shoot(battle, face)
    return battle


def test_each_round_has_the_chance_that_arithmetic_gives():
    # Shooting first at even odds wins 1/2 + 1/8 + ... = 2/3.
    report = fought(2, 2, 2, 2, 2, 4).debrief(runs=1500, progress=False)
    table = report.chances
    assert list(table["round"]) == [0, 1, 2, 3] and list(table["runs"]) == [1500, 1500, 1500, 0]
    assert list(table["chance"][:3]) == pytest.approx([2 / 3] * 3, abs=0.04)
    assert table["high"][0] - table["low"][0] == pytest.approx(2 * 1.96 * (2 / 9 / 1500) ** 0.5, abs=0.002)
    assert list(table.iloc[-1][["chance", "low", "high"]]) == [0, 0, 0]
    assert "It changed most in Round 3" in report.verdict and "to 0%" in report.verdict


def test_a_last_round_counts_against_the_chance():
    # Two Rounds: 1/2 + 1/8. One Round: 1/2. Then a draw.
    chances = fought(2, 2, 2, 2, rounds=2).debrief(runs=1500, progress=False).chances["chance"]
    assert list(chances) == pytest.approx([5 / 8, 1 / 2, 0], abs=0.04)


def test_play_after_the_victory_and_arranging_before_the_start_are_left_out():
    battle = coin_duel()
    battle.edit("B", crew=None)  # so it cannot shoot
    for order in vn.EndTurn(), vn.EndTurn():
        battle.do(order)
    shoot(battle, 5)
    battle.end_turn()
    moments = battle.debrief("them", 20, progress=False).moments
    assert [(each.title, each.chance) for each in moments] == [
        ("At the start", 0),
        ("After Round 1", 0),
        ("The end, in Round 2", 0),
    ]


def test_trying_again_gives_a_separate_battle_with_its_log_and_new_dice(new_seeds):
    battle = fought(2, 2, 2, 2, 4, captains={"Them": "brawler"})
    text, report = dumps(battle), battle.debrief(runs=5, progress=False)
    again = report.try_again(1)
    assert again.steps == battle.steps[:4] and again.position == battle.position_at(4) and again.round == 2
    assert again.seed != battle.seed and again.identity != battle.identity
    assert again.captains == {"Them": "brawler"}
    again.take_turn()
    assert loads(dumps(again)).steps == again.steps and dumps(battle) == text
    with pytest.raises(ValueError, match="Give 0, 1, 2"):
        report.try_again(3)


def test_luck_counts_first_throws_against_their_chances():
    battle = coin_duel()
    battle.do(vn.Fire("B", "Gun", reroll="failure"), dice=[[2], [5]])
    (us,) = fortunes(battle)
    assert (us.tests, us.passed, us.expected) == (1, 0, pytest.approx(0.5))
    # No Icon and then one: (-2/3 + 1/3) / sqrt(5/9) / sqrt(2) = -0.316 deviations.
    assert us.rank == pytest.approx(0.376, abs=0.001)
    assert "very unlucky" in str(fortunes(fought(*[2] * 10))[0])


def test_luck_explains_itself_only_when_the_tests_went_the_other_way():
    assert "Yet they passed 4 of 10 tests" in str(Fortune("Navy", 0.9, 10, 4, 5.0))
    assert "their bad luck was in margins and damage" in str(Fortune("Navy", 0.1, 10, 6, 5.0))
    assert "Yet" not in str(Fortune("Navy", 0.9, 10, 6, 5.0)) + str(Fortune("Navy", 0.6, 10, 4, 5.0))


def test_fair_dice_are_ranked_evenly():
    ranks, rng = [], random.Random(1)
    for _ in range(200):
        battle = vn.Battle([vn.stock_ship("Escort frigate", wounds=14)], seed=rng.getrandbits(32))
        for _ in range(2):
            for order in vn.AdjustBearing("half", 45), vn.EmergencyRepairs(), vn.EndTurn():
                battle.do(order)
        ranks.append(fortunes(battle)[0].rank)
    for share in 0.1, 0.5, 0.9:
        assert sum(rank < share for rank in ranks) / len(ranks) == pytest.approx(share, abs=0.08)


def test_a_side_has_one_only_if_it_is_solo_and_the_battle_is_over():
    battle = fought(2, 2)
    with pytest.raises(ValueError, match="Finish the battle"):
        battle.view("Them", solo=True).debrief()
    shoot(battle, 4)
    with pytest.raises(ValueError, match="Ask the GM"):
        battle.view("Them").debrief()
    with pytest.raises(ValueError, match="No ship has acted"):
        coin_duel().debrief()
    heard = []
    report = battle.view("Them", solo=True).debrief(runs=10, progress=lambda *told: heard.append(told))
    assert report.side == "Them" and heard[-1] == (20, 20)
    assert list(report.plot().data[1].x) == [0, 1, 2]


def test_its_screen_needs_neither_pandas_nor_other_processes():
    script = """
import sys
sys.modules.update(pandas=None, loky=None, plotly=None)
import voidnb as vn
from voidnb.screens.afterwards import Debriefing
battle = vn.scenario("duel", 1)
for _ in range(3):
    battle.take_turn()
assert "Try it again" in str(Debriefing.of(battle, print).draw())
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_rogue_traders_damage_counts_for_luck_and_is_carried():
    battery = vn.Weapon(
        "Battery", kind="macrobattery", strength=1, damage="1d10+2", crit=9, range=9, mount="keel"
    )
    numbers = {"armour": 2, "void_shields": 0, "hull_integrity": 30, "crew_rating": 40}
    ships = [
        vn.Ship(name, "frigate", 8, y=y, weapons=[battery], **numbers) for name, y in (("A", 0), ("B", 6))
    ]
    battle = vn.Battle(ships, 1, vn.Rulings(combat="rogue trader"))
    into = battle.copy()
    battle.do(vn.Fire("B", "Battery"), dice=[40, [10]])
    # (50.5 - 40) / 28.87 + (10 - 5.5) / 2.872 = 1.93, over the root of two handfuls.
    assert battle.debrief(runs=2, progress=False).luck["A"].rank == pytest.approx(0.914, abs=0.001)
    for rest, left in (None, 20), ("port", 30):
        assert battle.carry("B", into=into, rest=rest)["B"].hull_integrity == left
