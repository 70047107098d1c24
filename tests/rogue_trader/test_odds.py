"""The odds of shots, against icepool and against playing every throw."""

import random

import icepool
import pytest

import voidnb as vn
from tests.rogue_trader.fleet import BATTERY, BEAM, LANCE, SHOT, duel, foe
from tests.rogue_trader.peer import degrees, salvo_by_icepool
from voidnb.analysis.odds import walk
from voidnb.rules.rogue_trader.extended_actions import EXTENDED_ACTIONS


def same(ours, theirs):
    assert {k: v for k, v in dict(ours).items() if v} == pytest.approx(dict(theirs), abs=1e-9)


def chances(die):
    return {outcome: float(die.probability(outcome)) for outcome in die.outcomes() if die.quantity(outcome)}


@pytest.mark.parametrize("seed", range(8))
def test_a_salvo_agrees_with_icepool(seed):
    pick = random.Random(seed).randint
    guns = [(pick(1, 4), pick(0, 5), pick(1, 5)) for _ in range(pick(2, 3))]
    skill, shields, armour, hull = pick(20, 70), pick(0, 3), pick(5, 20), pick(5, 25)
    weapons = [
        BATTERY.but(name=f"Gun {n}", strength=strength, damage=f"1d10+{add}", crit=crit)
        for n, (strength, add, crit) in enumerate(guns)
    ]
    theirs = {
        "void_shields": shields,
        "armour": armour,
        "hull_integrity": hull,
        "morale": 200,
        "crew_population": 200,
    }
    battle = duel({"weapons": weapons, "crew_rating": skill}, theirs)
    odds = battle.odds(vn.Volley(*(vn.Fire("Foe", weapon.name) for weapon in weapons)))
    peer = salvo_by_icepool(guns, skill + 10, shields, armour)
    same(odds.dealt, chances(damage := peer.marginals[0]))
    assert odds.critical == pytest.approx(float(peer.marginals[1].probability(True)), abs=1e-9)
    assert odds.crippled == pytest.approx(float(damage.probability(">=", hull)), abs=1e-9)
    assert odds.success == pytest.approx(1 - (0.9 - skill / 100) ** len(guns))


def test_a_lance_agrees_with_icepool():
    battle = duel({"weapons": [LANCE.but(strength=3)], "crew_rating": 75})
    hits = icepool.d100.map(lambda roll: max(0, min(3, 1 + (75 - roll) // 30) - 1) if roll <= 75 else 0)
    same(battle.odds(BEAM).dealt, chances(hits @ (icepool.d10 + 4)))


SMALL = [
    BATTERY.but(damage="1d3+4", strength=2, crit=1),
    LANCE.but(damage="1d2+3", strength=2, crit=2),
    BATTERY.but(name="Light", damage="1d2-2", strength=1, crit=1),
]


@pytest.mark.parametrize(
    ("theirs", "luck", "other"),
    [
        ({"hull_integrity": 4, "armour": 5}, {}, "Foe"),
        ({"hull_integrity": 0, "armour": 1, "void_shields": 0}, {}, "Foe"),
        ({"morale": 5, "armour": 5}, {"reroll": "failure"}, "Other"),
        ({"crew_population": 23, "armour": 4}, {"buy": 1}, "Foe"),
    ],
)
def test_the_tables_agree_with_playing_every_throw(theirs, luck, other, monkeypatch):
    points = {"Traders": {"fate": 3 if "buy" in luck else 1}}
    own = {"weapons": SMALL, "crew_rating": 22}
    battle = duel(own, theirs, more=[foe(name="Other", y=3)], points=points)
    order = vn.Volley(SHOT, BEAM, vn.Fire(other, "Light"), **luck)

    def read(b):
        ships = [
            (s.hull_integrity, s.morale, s.criticals, s.shields_down, s.fate)
            for s in b
            if s.side != "Traders"
        ]
        return *ships, b.position.points["Traders"]["fate"]

    quick = battle.odds(order)
    ends = quick.chances_of(read)
    monkeypatch.setattr(walk, "SHORTCUTS", {})
    slow = battle.odds([order, vn.Move("half")])
    same(ends, slow.chances_of(read))
    same(quick.dealt, slow.dealt)
    for figure in "success", "critical", "crippled", "kill":
        assert getattr(quick, figure) == pytest.approx(getattr(slow, figure), abs=1e-9)


def test_a_side_is_told_of_crippling_only_after_a_scan():
    battle = duel(theirs={"hull_integrity": 12}, actions=EXTENDED_ACTIONS)
    view = battle.view("Traders")
    assert view.odds(SHOT).crippled is None and "takes a scan" in repr(view.odds(SHOT))
    assert view.odds(SHOT).dealt.equals(battle.odds(SHOT).dealt)
    view.do(vn.Act("Augury"), dice=[1])
    view.do(SHOT, dice=[27, [9, 4, 7]])
    assert view.odds(BEAM).crippled == battle.odds(BEAM).crippled == 0.48


def test_a_side_is_not_told_its_odds_against_an_enemys_augers():
    battle = duel(theirs={"y": 12})
    beats = degrees(68) > degrees(30 + 15)
    assert battle.odds(vn.Disengage("half")).success == pytest.approx(float(beats.probability(True)))
    assert battle.view("Traders").odds(vn.Disengage("half")).success is None
    assert "Foe" not in battle.view("Traders").explain(vn.Disengage("half"))
