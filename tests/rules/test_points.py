"""Wrath, Glory, Ruin and Fate (P1 to P3)."""

from collections import Counter, defaultdict
from itertools import product

import pytest

import voidnb as vn
from tests.fleet import CANNON, foe, vow
from voidnb.dice.live import LiveDice, Throw
from voidnb.dice.questions import Handful, Helm, Luck, Pool
from voidnb.dice.tables import tallied_table, total_table

HARDEN, REPAIR, TURN = vn.HardenShields(), vn.EmergencyRepairs(), vn.AdjustBearing("half", 30)
SHOT = vn.Fire("Foe", "Cannon")
VOLLEY = vn.Volley(SHOT, vn.Fire("Foe", "Twin"))


def counting(officers=(), **points):
    guns = [CANNON, CANNON.but(name="Twin")]
    ship = vow(pools={"tech": 3, "gunnery": 3}, wounds=3, combat_actions=3, officers=officers, weapons=guns)
    return vn.Battle([ship, foe(y=6)], seed=1, points={"Navy": points, "Orks": {"ruin": 4}})


def test_the_worked_example():
    battle = counting(glory=0, wrath=1)
    assert not battle.do(HARDEN, [[6, 2, 1]]).passed
    assert [each.label for each in battle.choices] == ["Reroll · 1 Wrath"]  # its own Glory comes too late
    assert battle.reroll([[4, 5]]).passed
    assert battle.points["Navy"] == {"glory": 1, "wrath": 0}
    assert "Navy has none" in battle.why_not(REPAIR.but(reroll="failure"))
    battle.do(REPAIR, [[2, 2, 2]])
    with pytest.raises(vn.IllegalOrder, match="no Wrath left"):
        battle.reroll()
    battle.undo()
    battle.undo()
    assert battle.points["Navy"] == {"glory": 0, "wrath": 1}


@pytest.mark.parametrize(("dice", "left"), [([[4, 4, 2]], 1), ([[2, 2, 2], [2, 2, 2]], 0)])
def test_a_declared_reroll_is_paid_for_only_if_used(dice, left):
    battle = counting(wrath=1)
    battle.do(REPAIR.but(reroll="failure"), dice)
    assert battle.points["Navy"]["wrath"] == left


def test_a_test_spends_then_earns_then_meets_the_limit():
    battle = counting(glory=6)
    battle.do(REPAIR.but(buy=1, hold=2), [[6, 6, 6], [6]])
    assert battle.points["Navy"]["glory"] == 6  # 6 − 1 + 2, and then the limit
    crowd = counting(officers=list("ABCDE"), glory=6)
    crowd.do(REPAIR.but(hold=2), [[6, 6, 6]])
    assert crowd.points["Navy"]["glory"] == 7
    nothing_held = counting(glory=0)
    nothing_held.do(REPAIR.but(hold=1), [[4, 4, 2]])
    assert nothing_held.points["Navy"]["glory"] == 0


def test_ruin_pays_for_everything_and_has_no_limit():
    battle = counting(ruin=9, wrath=1)
    battle.do(TURN.but(reroll="failure", buy=1), [99, 5])
    battle.do(REPAIR.but(buy=1), [[6, 2, 2], [2]])
    assert battle.points["Navy"] == {"ruin": 7, "wrath": 1}


def test_an_officers_orders_use_only_their_own():
    battle = counting([vn.Officer("Ash", wrath=1, fate=0), vn.Officer("Birch")], wrath=3, fate=3)
    assert "Ash has none" in battle.why_not(TURN.but(officer="Ash", buy=1))
    battle.do(REPAIR.but(officer="Ash", reroll="always"), [[2, 2, 2], [2, 2, 2]])
    battle.do(HARDEN.but(officer="Birch", reroll="always"), [[2, 2, 2], [2, 2, 2]])
    assert (battle["Vow"].officers[0].wrath, battle.points["Navy"]["wrath"]) == (0, 2)
    battle.set_points("Navy", "Ash", wrath=4)
    battle.set_points("navy", wrath=None, glory=2)
    assert (battle["Vow"].officers[0].wrath, battle.points["Navy"]) == (4, {"fate": 3, "glory": 2})


def test_a_volley_rerolls_while_it_can_pay_and_buys_only_what_it_can():
    battle = counting(wrath=1, glory=1)
    assert "costs 2 Glory" in battle.why_not(VOLLEY.but(buy=1))
    report = battle.do(VOLLEY.but(reroll="failure"), [[2, 2, 2]] * 3)
    assert [len(roll.throws) for roll in report.rolls] == [2, 1]


def test_a_reaction_pays_from_its_own_side_and_in_secret():
    battle = counting(wrath=1)
    assert "Orks has 4" in battle.why_not(SHOT.but(reaction=HARDEN.but(buy=5)))
    battle.do(SHOT.but(reaction=HARDEN.but(buy=2)), [[2] * battle["Foe"].unit.pool("tech")[1], [2, 2]])
    view = battle.view("Navy")
    assert battle.points["Orks"] == {"ruin": 2} and list(view.points) == ["Navy"]
    assert "Ruin spent" in battle.log.to_string() and "Ruin spent" not in view.log.to_string()


def test_a_correction_recounts_and_refuses_what_is_left_unpaid():
    battle = counting(glory=0)
    battle.do(HARDEN, [[6, 2, 2]])
    battle.do(REPAIR.but(buy=1), [[2, 2, 2], [2]])
    with pytest.raises(vn.IllegalOrder, match=r"Step 2.*1 Glory"):
        battle.correct(1, [[5, 2, 2]])
    battle.correct(2, [[6, 2, 2]])
    assert battle.points["Navy"]["glory"] == 1


def test_the_odds_count_points():
    odds = counting(wrath=1, glory=0).odds(VOLLEY.but(reroll="always"))
    # The first shot keeps its point only if it has nothing to pick up: a Wrath die of 1 or 4+, and two of 4+.
    kept = (4 / 6 / 4) ** 2
    assert odds.of(lambda b: b.points["Navy"]["wrath"])[1] == pytest.approx(kept)
    earned = counting(glory=0).odds(VOLLEY).of(lambda b: b.points["Navy"]["glory"])
    assert dict(earned) == pytest.approx({0: 25 / 36, 1: 10 / 36, 2: 1 / 36})


class NeedsMore(Exception):
    pass


def brute_force(test, faces=()):
    """Each answer and tally, by trying every face on live dice."""
    left = list(faces)

    def throw(need):
        if not left:
            raise NeedsMore(need)
        return Throw(need.part, left.pop(0))

    try:
        return {LiveDice(throw, lambda roll: None).tallied(test): 1}
    except NeedsMore as stop:
        need, table = stop.args[0], defaultdict(float)
    for more in product(range(1, need.sides + 1), repeat=need.count):
        for answer, chance in brute_force(test, (*faces, more)).items():
            table[answer] += chance / need.sides**need.count
    return table


@pytest.mark.parametrize(
    "test",
    [
        Helm(35, luck=Luck("failure", 1)),
        Helm(120, luck=Luck("failure")),
        Pool(3, 2, luck=Luck("always", 0, 1)),
        Pool(2, 3, luck=Luck("failure", 1, 1)),
        Pool(2, 1, "margin", Luck("never", 1, 1)),
        Pool(2, 0, "icons", Luck("failure")),
    ],
)
def test_tallied_tables_agree_with_every_throw(test):
    assert dict(tallied_table(test)) == pytest.approx(dict(brute_force(test)))


def test_totals_agree_with_every_throw():
    ways = Counter(sum(faces) - 2 for faces in product(range(1, 6), repeat=3))
    assert total_table(Handful(3, 5, -2)) == pytest.approx({total: n / 125 for total, n in ways.items()})


@pytest.mark.parametrize(
    ("terms", "remedy"),
    [
        ({"points": {"Nvy": {"wrath": 1}}}, "Did you mean 'Navy'"),
        ({"points": {"Navy": {"wrth": 1}}}, "Did you mean 'wrath'"),
        ({"points": {"Navy": {"wrath": -1}}}, "from 0 to 999"),
        ({"points": {"Navy": {"wrath": 1}, "navy": {"fate": 1}}}, "twice"),
        ({"points": 3}, "points cannot be 3"),
        ({"rounds": 0}, "from 1 to"),
        ({"bounds": (5, 0, 1, 9)}, "west, south, east and north"),
    ],
)
def test_slips_are_refused(terms, remedy):
    with pytest.raises(ValueError, match=remedy):
        vn.Battle([vow(), foe()], **terms)
