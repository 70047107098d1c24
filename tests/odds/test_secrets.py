"""A side's odds hold only what it knows, and nothing that rests on a guess."""

import random

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import random_order
from voidnb.analysis.odds import CannotTell

FIRE = vn.Fire("Foe", "Cannon")
GUNS = [CANNON, CANNON.but(name="Other")]
SCANNED = [[4, 6, 6, 1, 1]]  # a pass with one Shift


def twins():
    ours = vow(weapons=GUNS, wounds=2, hangar="small")
    yield vn.Battle([ours, foe(y=3)], seed=1)
    secrets = {"wounds": 5, "max_wounds": 6, "crew": 12, "speed": 9, "velocity": 8, "scan_range": 1}
    yield vn.Battle([ours, foe(name="Lurker", x=5, y=0, hidden=True), foe(y=3, **secrets)], seed=2)


def test_battles_that_differ_only_in_secrets_give_the_same_odds_and_plans():
    one, other = (battle.view("Navy") for battle in twins())
    rng = random.Random(0)
    orders = [vn.EndTurn(), vn.Sweep(), *(random_order(rng, one, one.active) for _ in range(150))]
    legal = [order for order in orders if one.why_not(order) is None]
    assert len({type(order) for order in legal}) > 12
    for order in legal:
        a, b = one.odds(order), other.odds(order)
        assert (a.success, a.kill, a.sentence, a.measures) == (b.success, b.kill, b.sentence, b.measures)
    assert one.plan(to=(3, 5)).equals(other.plan(to=(3, 5)))
    assert one.plan(weapon="Cannon", target="Foe").equals(other.plan(weapon="Cannon", target="Foe"))
    assert (one.reach().chance == other.reach().chance).all()


def test_whatever_a_side_is_told_is_what_the_gm_would_find():
    for battle in twins():
        view = battle.view("Navy")
        volley = vn.Volley(FIRE, vn.Fire("Foe", "Other"))
        for order in FIRE, volley, vn.Ram("Foe"), vn.Board("Foe"), vn.MultiAction(FIRE, vn.DeepScan("Foe")):
            for name in "success", "kill", "loss", "complication", "critical":
                if (told := getattr(view.odds(order), name)) is not None:
                    assert told == pytest.approx(getattr(battle.odds(order), name), abs=1e-12)
        assert view.odds(volley).success is not None
        assert view.odds(FIRE).dealt.to_dict() == pytest.approx(battle.odds(FIRE).dealt.to_dict())


@pytest.mark.parametrize(
    ("order", "read"),
    [
        (FIRE, lambda b: b["Foe"].wounds),
        (FIRE, lambda b: b["Foe"].destroyed),
        (FIRE, lambda b: b["Foe"].in_play),
        (FIRE, lambda b: b.winner),
        (vn.Ram("Foe"), lambda b: b["Vow"].wounds == 9),
        (vn.DeepScan("Foe"), lambda b: b["Foe"].scans),
        (vn.SilentRunning(), lambda b: b["Vow"].silent),
        (vn.EndTurn(), lambda b: b.active.name),
    ],
)
def test_what_rests_on_a_guess_is_refused(order, read):
    with pytest.raises(CannotTell, match="Navy cannot tell"):
        duel().view("Navy").odds(order).of(read)


def test_the_sentence_says_what_cannot_be_told():
    view = duel().view("Navy")
    assert view.odds(FIRE).kill is None
    assert "Whether Foe is destroyed cannot be told" in view.odds(FIRE).sentence
    assert "The harm to Vow cannot be told" in view.odds(vn.Ram("Foe")).sentence


def test_only_the_gm_knows_whether_a_sweep_will_find_anything():
    empty, ambush = twins()
    assert (empty.odds(vn.Sweep()).success, ambush.odds(vn.Sweep()).success) == pytest.approx((0, 97 / 144))
    assert ambush.view("Navy").odds(vn.Sweep()).success is None


def test_a_scan_and_the_wounds_seen_since_give_the_chance_of_a_kill():
    battle = duel({"combat_actions": 3, "weapons": GUNS}, {"wounds": 14})
    battle.do(vn.DeepScan("Foe", learn=1), dice=SCANNED)
    battle.do(vn.Fire("Foe", "Other"), dice=[[4, 4, 4, 1, 1, 1], [6, 4]])
    odds = battle.view("Navy").odds(FIRE)
    assert odds.of(lambda b: b["Foe"].wounds).index[0] == 17
    assert odds.kill == pytest.approx(battle.odds(FIRE).kill)
    assert "if it has repaired nothing since it was scanned" in odds.sentence


def test_a_defender_learns_only_of_its_own_tests():
    battle = duel({"crew": 12})
    battle.declare(FIRE)
    odds = battle.view("Orks").odds()
    assert odds.success is None
    assert "cannot tell" in odds.sentence
    rows = odds.reactions().table
    assert rows["success"]["Evasive Manoeuvres"] == pytest.approx(97 / 144)
    assert rows["saves"].isna().all()


def test_an_attacker_is_not_told_the_reaction():
    battle = duel()
    battle.declare(FIRE)
    battle.react(vn.EvasiveManoeuvres())
    odds = battle.view("Navy").odds()
    assert odds.success == pytest.approx(97 / 144)
    with pytest.raises(vn.IllegalOrder, match="its own secret"):
        odds.reactions()


def test_a_list_cannot_run_on_into_an_enemy_s_turn():
    with pytest.raises(vn.IllegalOrder, match="whose Turn is next"):
        duel().view("Navy").odds([vn.EndTurn(), vn.Move("full")])
