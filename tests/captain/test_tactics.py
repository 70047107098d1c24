"""What the captain makes of the enemy's arcs and Wounds, of changed rules, and of a stronger ship."""

import pytest

import voidnb as vn
from tests.captain.encounters import IMPROVEMENTS, encounter, rate, standard_errors
from tests.fleet import CANNON, duel, foe, vow
from voidnb.rules import attacks
from voidnb.rules.geometry import arcs_of

SIXES = [[6, 6, 6, 6, 6]]


def fly(battle):
    """Let the captain give the active ship's orders, as far as its manoeuvre."""
    while battle.active.movement:
        battle.do(battle.suggest().order)


@pytest.mark.parametrize(("guns", "safe"), [("port", "starboard"), ("starboard", "port")])
def test_it_keeps_out_of_the_arcs_that_it_has_scanned(guns, safe):
    # A heavy hull turns 45° at most, so it cannot bring one side's guns across to the other.
    hulk = foe(hull="cruiser", speed=0, y=5, heading=180, weapons=[CANNON.but(damage=20, arcs=guns)])
    battle = vn.Battle([vow(velocity=4, probes=0), hulk], seed=1)
    battle.do(vn.DeepScan("Foe"), dice=SIXES)
    fly(battle)
    assert battle.why_not(vn.EndTurn()) is None and guns not in arcs_of(battle["Foe"], battle["Vow"])
    assert (battle["Vow"].x < 0) == (safe == "starboard") or arcs_of(battle["Foe"], battle["Vow"]) == ("aft",)


@pytest.mark.parametrize("hurt", ["Left", "Right"])
def test_it_fires_on_the_ship_that_it_saw_an_ally_wound(hurt):
    foes = [foe(name="Left", x=-5, y=0), foe(name="Right", x=5, y=0)]
    battle = vn.Battle([vow(name="Ally", y=1), vow(speed=0), *foes], seed=1)
    battle.do(vn.Fire(hurt, "Cannon"), dice=SIXES)
    battle.end_turn()
    assert battle[hurt].wounds and battle.suggest().order.target == hurt


def test_wounds_that_it_did_not_see_make_no_difference():
    def target(hurt):
        foes = [foe(name=name, x=x, y=0, wounds=15 * (name == hurt)) for name, x in [("A", -5), ("B", 5)]]
        return vn.Battle([vow(speed=0), *foes]).suggest().order.target

    assert target("A") == target("B")


def test_it_allows_for_an_effect_that_it_has_never_heard_of():
    battle = vn.Battle([vow(speed=0), foe(name="Near", y=4), foe(name="Far", y=-7)])
    assert battle.suggest().order.target == "Near"
    battle.edit("Near", effects=[vn.Effect("Holofield", defence=4, turns=1)])
    assert battle.suggest().order.target == "Far"


def test_it_follows_a_changed_rule(monkeypatch):
    def target(pilot):  # another pilot makes another ship, of which nothing has been worked out
        return vn.Battle([vow(speed=0, pilot=pilot), foe(name="Near", y=4), foe(name="Far", y=-7)]).suggest()

    assert target(11).order.target == "Near"
    monkeypatch.setattr(attacks, "SHORT_RANGE_DICE", -3)
    assert target(12).order.target == "Far"


def test_a_large_pool_fires_and_repairs_at_once():
    order = duel({"speed": 0, "crew": 14, "wounds": 6}).suggest().order
    assert [type(each) for each in order.orders] == [vn.Fire, vn.EmergencyRepairs]


@pytest.mark.parametrize("seed", [0, 7])
def test_a_stronger_side_does_not_win_less(seed):
    """A quick form of tests/benchmarks/improvements.py."""

    def improved(ship):
        for improve in IMPROVEMENTS:
            ship = improve(ship)
        return ship

    before = rate(encounter(seed), 30)
    assert all(standard_errors(before, rate(encounter(seed, each), 30), 30) > -2 for each in IMPROVEMENTS)
    assert rate(encounter(seed, improved), 30) > before
