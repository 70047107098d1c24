"""Orders' odds, against the same rules written out afresh in icepool."""

from functools import cache

import icepool
import pytest

import voidnb as vn
from tests.fleet import CANNON, duel

LANCE = vn.Weapon("Lance", damage=14, ed=1, range=(7, 9, 12), ap=2)
SCORE = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}
ED = icepool.d6.map(SCORE)


def scored(face):
    return icepool.Vector([SCORE[face], int(face == 6)])


@cache
def pool(dice):
    """Icons, sixes and the Wrath die's face."""
    others = (dice - 1) @ icepool.d6.map(scored)
    return icepool.map(lambda face, rest: (*(scored(face) + rest), face), icepool.d6, others, star=False)


def benefit(dice, dn):
    """1 for a pass, and 1 more for each Shift."""
    return pool(dice).map(lambda i, sixes, _: 1 + min(sixes, (i - dn) // 2) if i >= dn else 0, star=True)


@cache
def shot(dice, dn, base, ed, resilience, shifting=True):
    """Wounds, or −1 for a miss."""

    def wounds(icons, sixes, face):
        if icons < dn:
            return -1
        extra = ed + min(sixes, (icons - dn) // 2) * shifting + 3 * (face == 6)
        return (extra @ ED + base - resilience).clip(int(face == 6), None)

    return pool(dice).map(wounds, star=True)


def same(series, die):
    assert series.to_dict() == pytest.approx(
        {k: ways / die.denominator() for k, ways in die.items()}, abs=1e-9
    )


def foe_wounds(b):
    return b["Foe"].wounds


@pytest.mark.parametrize(
    ("crew", "y", "bonus", "dn"), [(2, 6, 0, 3), (5, 4, 1, 3), (9, 12, 0, 5), (24, 6, 0, 3)]
)
def test_an_attack(crew, y, bonus, dn):
    odds = duel({"crew": crew}, {"y": y}).odds(vn.Fire("Foe", "Cannon"))
    expected = shot(crew + bonus, dn, 12, 2, 12)
    same(odds.of(foe_wounds), expected.clip(0, None))
    same(odds.dealt, expected.clip(0, None))
    assert odds.success == pytest.approx(float(expected.probability(">=", 0)), abs=1e-9)
    assert odds.kill == pytest.approx(float(expected.probability(">", 20)), abs=1e-9)
    assert (odds.complication, odds.critical) == pytest.approx((1 / 6, 1 / 6))


def test_a_volley_loses_its_shots_at_a_wreck():
    battle = duel({"crew": 8, "weapons": [CANNON, LANCE]}, {"wounds": 17})
    odds = battle.odds(vn.Volley(vn.Fire("Foe", "Cannon"), vn.Fire("Foe", "Lance")))
    first, second = shot(8, 5, 12, 2, 12, False), shot(9, 5, 14, 1, 10, False)
    same(
        odds.of(foe_wounds),
        first.clip(0, None).map(lambda w: 17 + w if w > 3 else second.clip(0, None) + 17 + w),
    )
    assert odds.success == pytest.approx(1 - float(first.probability(-1) * second.probability(-1)), abs=1e-9)


def test_evasion():
    odds = duel({"crew": 8}).odds(vn.Fire("Foe", "Cannon", reaction=vn.EvasiveManoeuvres()))
    same(odds.of(foe_wounds), benefit(5, 3).map(lambda bonus: shot(8, 3 + bonus, 12, 2, 12)).clip(0, None))
    assert odds.complication == pytest.approx(1 / 6)  # the defender's Wrath die is not the order's own


def test_what_each_reaction_saves():
    rows = duel({"crew": 8}).odds(vn.Fire("Foe", "Cannon")).reactions().table
    bare = shot(8, 3, 12, 2, 12).clip(0, None).mean()
    evaded = benefit(5, 3).map(lambda bonus: shot(8, 3 + bonus, 12, 2, 12)).clip(0, None).mean()
    hardened = benefit(5, 4).map(lambda bonus: shot(8, 3, 12, 2, 12 + bonus)).clip(0, None).mean()
    expected = {"No reaction": 0, "Evasive Manoeuvres": bare - evaded, "Harden Shields": bare - hardened}
    assert rows["saves"].to_dict() == pytest.approx(expected, abs=1e-9)


def test_a_ram():
    odds = duel().odds(vn.Ram("Foe"))
    recoil = 4 @ ED + 20 - 12
    both = shot(5, 3, 14, 4, 12).map(lambda w: (0, 0) if w < 0 else recoil.map(lambda own: (w, own)))
    same(odds.of(lambda b: (b["Foe"].wounds, b["Vow"].wounds)), both)
    assert odds.loss == pytest.approx(float(both.marginals[1].probability(">", 14)), abs=1e-9)


@pytest.mark.parametrize("reaction", [None, vn.Repel()])
def test_boarding(reaction):
    odds = duel({"crew": 7}, {"y": 2}).odds(vn.Board("Foe", reaction=reaction))
    dn = (5 @ ED).clip(1, None) if reaction else 3
    same(odds.of(foe_wounds), (7 @ ED - dn + 1).clip(0, None))


def test_repairs():
    odds = duel({"wounds": 3, "crew": 8}).odds(vn.EmergencyRepairs())
    same(odds.of(lambda b: b["Vow"].wounds), (3 - benefit(8, 2)).clip(0, None))


def test_a_scan_and_a_shot_as_a_multi_action_and_in_a_row():
    battle, orders = duel({"crew": 7, "combat_actions": 2}), [vn.DeepScan("Foe"), vn.Fire("Foe", "Cannon")]
    for order, dn in (vn.MultiAction(*orders), 5), (orders, 3):
        expected = benefit(7, dn).map(lambda dice, dn=dn: shot(7 + dice, dn, 12, 2, 12), star=False)
        same(battle.odds(order).of(foe_wounds), expected.clip(0, None))
        both = sum(
            p * shot(7 + n, dn, 12, 2, 12).probability(">=", 0) for n, p in benefit(7, dn).items() if n
        )
        assert battle.odds(order).success == pytest.approx(
            float(both) / benefit(7, dn).denominator(), abs=1e-9
        )


def test_debris_met_while_coasting():
    ships = [status.as_ship() for status in duel()]
    battle = vn.Battle(ships, debris=[vn.Debris("A", 0, 2, 1, dn=3, wounds=2), vn.Debris("B", 0, 7, 1, dn=2)])
    expected = (5 @ ED < 3).if_else(2, 0) + (5 @ ED < 2).if_else(1, 0)
    same(battle.odds(vn.EndTurn()).taken, expected)
