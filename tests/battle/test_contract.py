"""What every kind of order must do. A new order fails here until it has an example."""

import random
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import astuple

import voidnb as vn
from tests.fleet import CANNON, foe, vow
from tests.random_play import GUNS, random_battle, random_legal_order, random_order
from tests.rogue_trader.fleet import duel
from voidnb.rules.clauses import clauses
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.screens.forms import OrderForm

SHOT = vn.Fire("Foe", "Cannon")
VENT = vn.Action(
    "Vent Plasma", role="tech", target="enemy", wounds=2, wounds_per_shift=1, effect={"name": "Hot"}
)
EXAMPLES = {
    type(order).__name__: order
    for order in [
        vn.Move("half", 10),
        vn.AdjustBearing("half", 30),
        vn.AdjustSpeed("half", -1),
        vn.AdjustSpeedAndBearing("full", -1, 30),
        vn.ComeToNewHeading(10, 20),
        vn.Reposition(1, 1),
        SHOT,
        vn.Volley(SHOT, vn.Fire("Foe", "Lance")),
        vn.Ram("Foe"),
        vn.Board("Foe"),
        vn.PointDefenceFire("Foe bombers 1"),
        vn.PointDefenceScreen(),
        vn.DeepScan("Foe"),
        vn.Sweep((1, 1), vn.Move("half")),
        vn.DeployAttackCraft("bombers"),
        vn.DirectSquadron("Vow interceptors 1", (0, 2), "Foe"),
        vn.LaunchProbe(),
        vn.DirectProbe("Vow probe 1", (1, 1), scan="Foe"),
        vn.EmergencyRepairs(),
        vn.HardenShields(),
        vn.RepairShields(),
        vn.SilentRunning(),
        vn.EndSilentRunning(),
        vn.WarpJump(),
        vn.MultiAction(SHOT, vn.EmergencyRepairs()),
        vn.Act("Vent Plasma", "Foe"),
        vn.Command(officer="Ash"),
        vn.SetPoints("Navy", wrath=2),
        vn.SetLimits(9, (-60, -60, 60, 60)),
        vn.AdjustTrack("Vow", "Morale", -5),
        vn.AddCondition("Foe", vn.Effect("On fire", turns=2)),
        vn.RemoveCondition("Vow", "Holed"),
        vn.RollDice("2d10+3"),
        vn.Evade("full", 10),
        vn.Disengage("half"),
        vn.Surrender(),
        vn.EndTurn(),
        vn.Add(vn.Debris("Rocks")),
        vn.Remove("Foe"),
        vn.Edit("Foe", wounds=2, weapons=[CANNON.but(ed=4)]),
        vn.Reveal("Lurker"),
        vn.GiveTurn("Foe"),
        vn.SetRulings(vn.Rulings(warp_dn=5)),
        vn.Respite(),
        vn.Port("Vow"),
    ]
} | {"Repel": vn.Board("Foe", vn.Repel()), "EvasiveManoeuvres": SHOT.but(reaction=vn.EvasiveManoeuvres())}
NEEDS = {
    "RepairShields": {"shields": "damaged"},
    "EndSilentRunning": {"silent": 1},
    "Command": {"officers": ["Ash", "Birch"]},
    "AdjustTrack": {"values": {"Morale": "80/100"}},
    "RemoveCondition": {"effects": [vn.Effect("Holed")]},
}
SHIPPED = [name for name, kind in ORDERS.items() if kind.__module__.startswith("voidnb.")]


def ready_for(name):
    """A battle in which the example of an order is legal."""
    if getattr(ORDERS[name], "game", None) == "rogue trader":
        return duel({"hull_integrity": 0}, {"y": 12, "side": "Orks"})
    ours = vow(weapons=[CANNON, *GUNS[1:]], hangar="small", wounds=3)
    ships = [ours, foe(y=3, hangar="small"), foe(name="Lurker", y=50, hidden=True)]
    battle = vn.Battle(ships, seed=1, rulings=vn.Rulings(coasting=False), actions=[VENT])
    for order in vn.LaunchProbe(), vn.DeployAttackCraft("interceptors"):
        battle.do(order)
        battle.end_turn()
        battle.do(vn.DeployAttackCraft("bombers"))
        battle.end_turn()
        battle.end_turn()
    battle.edit("Foe", velocity=7)
    battle.edit("Vow", **NEEDS.get(name, {"wounds": 3}))
    return battle


@pytest.mark.parametrize("name", SHIPPED)
def test_an_order_plays_is_worded_and_is_undone(name):
    battle, order = ready_for(name), EXAMPLES[name]
    before, log = battle.position, battle.log
    assert battle.why_not(order) is None
    assert "$" not in (told := str(battle.do(order))) and told.endswith(".")
    assert (battle.position != before) == (name != "RollDice") and len(battle.log) == len(log) + 1
    battle.undo()
    assert battle.position == ready_for(name).position and battle.log.equals(log)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_refusal_is_the_same_from_both_doors_and_changes_nothing(name):
    battle, order = ready_for(name), EXAMPLES[name]
    with pytest.raises(vn.IllegalOrder) as refusal:
        battle.do(order, by="Vow probe 1")
    assert battle.why_not(order, by="Vow probe 1") == str(refusal.value)
    assert battle.position == ready_for(name).position


@pytest.mark.parametrize("name", SHIPPED)
def test_an_order_has_a_name_a_clause_a_stored_form_and_a_control(name):
    form = OrderForm(ready_for(name), type(EXAMPLES[name]), reactions=True)
    form.load(EXAMPLES[name])
    assert form.order == EXAMPLES[name]
    form.close()
    assert getattr(vn, name).clause in {*clauses(), "GM"} and ORDERS[name].__doc__
    assert Order.from_plain(EXAMPLES[name].to_plain()) == EXAMPLES[name]


@pytest.mark.parametrize("captain", [None, "steady"])
@pytest.mark.parametrize("name", SHIPPED)
def test_live_play_ends_where_the_odds_say_and_as_often(name, captain):
    """Every position that play reaches is among the odds' outcomes, and the sample fits their chances."""
    battle, order, plays = ready_for(name), EXAMPLES[name], 80
    battle.hand_over("Orks", captain)
    odds, before = battle.odds(order), battle.position
    chances, passed = Counter(), 0
    for end in odds.walk.ends:
        chances[state_of(end.position(odds.walk.position))] += end.chance
    seen = Counter()
    for seed in range(plays if len(chances) > 1 else 1):
        copy = battle.copy(seed)
        passed += copy.do(order).passed
        seen[state_of(copy.position)] += 1
    assert battle.position is before and seen.keys() <= chances.keys()
    plays = seen.total()
    for times, chance in (passed, odds.success), *((seen[end], chances[end]) for end in chances):
        assert abs(times - plays * chance) <= 1 + 4.5 * (plays * chance * abs(1 - chance)) ** 0.5 + (
            0 < chance < 1
        )


def state_of(position):
    return *map(astuple, position.units.values()), *astuple(position)[1:]


@pytest.mark.parametrize("seed", range(15))
def test_random_play_spends_no_action_twice_and_leaves_old_positions_alone(seed):
    battle, rng = random_battle(seed), random.Random(seed)
    kept, spent = [repr(battle.position)], {}
    while len(kept) < 70 and (given := random_legal_order(rng, battle)):
        wild = random_order(rng, battle, battle.active)
        if reason := battle.why_not(wild):
            with pytest.raises(vn.IllegalOrder) as refusal:
                battle.do(wild)
            assert str(refusal.value) == reason
        order, by = given
        if isinstance(order, ShipOrder):
            ship, action = order.admit(battle.position, by)
            actions = ["movement", "simple"] if action == "full-round" else [action]
            for each in actions + ["movement"] * ("Ram(" in repr(order)):
                key = ship.name, ship.last_round, each
                spent[key] = spent.get(key, 0) + 1
                assert spent[key] <= {"free": 99, "combat": len(ship.officers) or 1}.get(each, 1)
        battle.do(order, by=by)
        kept.append(repr(battle.position))
    assert [repr(battle.position_at(step)) for step in range(len(kept))] == kept
    assert all(len(battle.view(side).log) <= len(battle.log) for side in battle.sides)


def test_every_order_is_known_before_any_has_been_named():
    code = "import voidnb as vn; vn.Battle; from voidnb.rules.orders import ORDERS; print(*ORDERS)"
    known = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert set(known.split()) == set(EXAMPLES)
