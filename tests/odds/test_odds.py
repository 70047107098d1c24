import random
from collections import defaultdict
from itertools import islice

import pytest
from msgspec.structs import astuple

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import random_battle, random_legal_order
from voidnb.analysis.odds import TooLarge
from voidnb.dice.exact import Branching
from voidnb.plots.odds import odds_figure
from voidnb.rules.position import Scene

FIRE = vn.Fire("Foe", "Cannon")


def state(position):
    units = tuple(astuple(unit) for unit in position.units.values())
    return units, position.round, position.active, position.bodies, position.victor, position.points


def unmerged(position, order, by, most=1500):
    """Every branch played from start to finish on an ordinary scene, or None if there are too many."""
    dice, ends, chances = Branching(), defaultdict(float), defaultdict(float)
    for _ in islice(dice.branches(), most):
        scene = Scene.of(position, dice)
        order.play(scene, by)
        ends[state(scene)] += dice.chance
        for name in "complication", "critical", "passed":
            chances[name] += dice.chance * getattr(scene, name)
    return (ends, chances) if sum(ends.values()) > 1 - 1e-13 else None


@pytest.mark.parametrize("seed", range(10))
def test_merging_changes_no_chance_and_asking_changes_no_battle(seed):
    rng, battle, twin, compared = random.Random(seed), random_battle(seed), random_battle(seed), 0
    for _ in range(30):
        order, by = random_legal_order(rng, battle)
        odds, before = battle.odds(order, by), state(battle.position)
        if expected := unmerged(battle.position, order, by):
            ends, chances = expected
            numbers = {end: number for number, end in enumerate(ends)}
            found = odds.of(lambda b, numbers=numbers: numbers[state(b.position)])
            assert found.tolist() == pytest.approx(list(ends.values()), abs=1e-12)
            told = odds.success, odds.complication, odds.critical
            assert told == pytest.approx(
                [chances[n] for n in ("passed", "complication", "critical")], abs=1e-12
            )
            compared += 1
        assert order.title in odds.sentence
        assert all(sum(bars["y"]) == pytest.approx(1) for bars in odds_figure(odds)["data"])
        assert state(battle.position) == before
        assert battle.do(order, by=by) == twin.do(order, by=by)
    assert compared > 15


@pytest.mark.parametrize("points", [{}, {"Navy": {"wrath": 1, "glory": 0}}], ids=["free", "counted"])
@pytest.mark.parametrize(
    "order",
    [
        vn.Ram("Foe", reaction=vn.HardenShields()),
        vn.Volley(FIRE.but(reaction=vn.HardenShields()), vn.Fire("Other", "Lance")),
        vn.Volley(FIRE, vn.Fire("Foe", "Lance"), reroll="failure"),
    ],
    ids=["ram", "two targets", "one target"],
)
def test_a_call_is_shared_only_by_branches_that_it_would_treat_alike(order, points):
    guns = [CANNON.but(ed=1), CANNON.but(name="Lance", ed=0)]
    frail = foe(y=2, crew=2, pools={}, defence=1, wounds=18)
    ships = [vow(crew=2, pools={}, weapons=guns), frail, frail.but(name="Other", x=2)]
    lurker, goal = foe(name="Lurker", y=10, hidden=True), vn.Goal("Navy", "destroy", ["Foe"])
    battle = vn.Battle([*ships, lurker], goals=[goal], points=points)
    ends, _ = unmerged(battle.position, order, None, most=4000)
    odds = battle.odds(order)
    assert odds.chances_of(lambda b: state(b.position)) == pytest.approx(dict(ends), abs=1e-12)
    assert 0 < odds.chances_of(lambda b: b.winner)["Navy"] < 1


def test_a_bonus_does_not_grow_with_each_preview():
    battle = duel({"crew": 6, "combat_actions": 3, "weapons": [CANNON, CANNON.but(name="Other")]})
    battle.do(vn.DeepScan("Foe"), dice=[[4, 4, 4, 1, 1, 1]])
    seven, six = (duel({"crew": crew}).odds(FIRE).success for crew in (7, 6))
    assert [battle.odds(FIRE).success for _ in range(3)] == [seven] * 3
    battle.do(FIRE, dice=[[2] * 7])
    assert battle.odds(vn.Fire("Foe", "Other")).success == six < seven


def test_the_worked_examples():
    assert duel().odds(FIRE).success == pytest.approx(97 / 144)
    assert duel({"crew": 10}).odds(FIRE).success == pytest.approx(993 / 1024)
    assert duel().odds(vn.Move("full")).success == 1


def test_where_a_manoeuvre_ends():
    odds = duel().odds(vn.AdjustBearing("full", 90))
    assert odds.ends.iloc[0].tolist() == pytest.approx([0, 8, 90, 8, 0.45])
    assert odds.of(lambda b: b["Vow"].x).tolist() == pytest.approx([0.45, 0.1, 0.1, 0.1, 0.1, 0.1, 0.05])
    assert repr(odds) == (
        "Adjust Bearing succeeds 55% of the time. "
        "Vow's likeliest end is (0, 8), heading 90°, velocity 8 (45%)."
    )
    assert duel().odds(vn.AdjustBearing("full", 90, reroll=True)).success == pytest.approx(1 - 0.45**2)


def test_an_outcome_reads_like_a_battle():
    battle = duel(theirs={"wounds": 20, "resilience": 1})
    odds = battle.odds(FIRE)
    assert odds.of(lambda b: b.winner).to_dict() == pytest.approx({None: 47 / 144, "Navy": 97 / 144})
    assert odds.of(lambda b: sum(ship.in_play for ship in b.ships))[1] == pytest.approx(97 / 144)
    assert battle.odds([vn.EndTurn(), vn.EndTurn()]).of(lambda b: (b.round, b.active.name)).to_dict() == {
        (2, "Vow"): 1
    }
    assert battle.odds(vn.Move("full")).of(lambda b: b.why_not(FIRE) is None).to_dict() == {True: 1}
    assert battle.odds(vn.Edit("Foe", wounds=2)).of(lambda b: b["Foe"].wounds).to_dict() == {2: 1}


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda b: b.odds(vn.Fire("Fo", "Cannon")), "Foe"),
        (lambda b: b.odds(), "No attack has been declared"),
        (lambda b: b.odds([]), "Give from 1"),
        (lambda b: b.odds([FIRE, FIRE]), "spent its Combat Action"),
        (lambda b: b.odds(FIRE).of("wounds"), "not a function"),
        (lambda b: b.odds(FIRE).of(lambda o: [1]), "cannot be counted"),
        (lambda b: b.odds(FIRE).of(lambda o: o["Fo"]), "Foe"),
        (lambda b: b.odds(FIRE).of(lambda o: o.end_turn()), "only be read"),
        (lambda b: b.odds(vn.Move("full")).reactions(), "cannot be answered"),
        (lambda b: b.compare(), "cannot be compared"),
        (lambda b: b.compare(vn.Ram), "Add brackets"),
    ],
)
def test_bad_questions_get_a_remedy(ask, words):
    with pytest.raises(ValueError, match=words):
        ask(duel())


def test_a_huge_volley_has_a_chance_to_hit_but_no_table():
    guns = [CANNON.but(name=f"Gun {n}", ed=20) for n in range(8)]
    battle = vn.Battle([vow(crew=30, weapons=guns), *(foe(name=f"Foe {n}") for n in range(8))])
    odds = battle.odds(vn.Volley(*(vn.Fire(f"Foe {n}", f"Gun {n}") for n in range(8))))
    assert odds.success == pytest.approx(1 - (1 - vn.pool_odds(30, 17)["chance"].sum()) ** 8)
    with pytest.raises(TooLarge, match="fewer targets"):
        odds.of(lambda b: b["Foe 1"].wounds)
    assert "too many outcomes" in odds.sentence


def test_the_declared_attack_counts_its_reaction():
    battle = duel()
    expected = battle.odds(FIRE.but(reaction=vn.EvasiveManoeuvres())).success
    battle.declare(FIRE)
    assert battle.odds().reactions().orders == [None, *battle.reactions()]
    assert battle.compare(vn.EvasiveManoeuvres()).table["hit"].tolist() == pytest.approx([97 / 144, expected])
    assert battle.odds().reactions().captions[1].startswith("saves ")
    battle.react(vn.EvasiveManoeuvres())
    assert battle.odds().success == expected


def test_compare_tells_its_rows_apart():
    battle = duel({"combat_actions": 2})
    comparison = battle.compare(
        FIRE, FIRE.but(buy=5), [vn.DeepScan("Foe"), FIRE], {"<b>Ram</b>": vn.Ram("Foe")}
    )
    table = comparison.table
    assert table.index.tolist() == [
        "Fire Cannon",
        "Fire Cannon (buy 5)",
        "Deep Scan, then Fire Cannon",
        "<b>Ram</b>",
    ]
    assert table["success"].tolist()[:2] == pytest.approx([97 / 144, 993 / 1024])
    assert table["taken"].tolist() == pytest.approx([0, 0, 0, 97 / 144 * (8 + 4 * 2 / 3)])
    assert comparison.plot().layout.yaxis.ticktext[-1] == "&lt;b&gt;Ram&lt;/b&gt;"


def test_a_reaction_to_a_volley_is_priced_by_the_shots_at_that_ship():
    guns = [CANNON.but(name=name) for name in "ABCD"]
    battle = vn.Battle([vow(weapons=guns, crew=14), foe(), foe(name="Other", x=1)])
    shots = [vn.Fire(target, gun.name) for target, gun in zip(["Foe", "Other"] * 2, guns, strict=True)]
    priced = battle.odds(vn.Volley(shots)).reactions("Other")
    assert len(priced.rows) > 1
    for reaction, row in zip(priced.orders, priced.rows, strict=True):
        whole = battle.odds(vn.Volley(shots[0], shots[1].but(reaction=reaction), *shots[2:]))
        wounds = whole.of(lambda b: b["Other"].wounds)
        assert row["wounds"] == pytest.approx(sum(wounds.index * wounds))
