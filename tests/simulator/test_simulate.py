import math
from collections import Counter

import pandas as pd
import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import random_battle
from voidnb.analysis.captain import choose_reaction
from voidnb.analysis.simulator.draws import MatchedDice, TableDice
from voidnb.analysis.simulator.report import interval
from voidnb.dice.questions import Damage, Pool
from voidnb.rules.actions.reactions import targets_of, with_reaction
from voidnb.rules.events import Attacked
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.position import Scene


@pytest.fixture(scope="module")
def duels():
    return vn.simulate(vn.scenario("duel"), 200, seed=4, workers=1)


def test_the_tables_agree_with_the_runs(duels):
    runs = duels.runs
    assert list(runs.index) == list(range(200)) and not duels.interrupted
    assert dict(zip(duels.wins["side"], duels.wins["wins"], strict=True)) == Counter(runs["winner"])
    assert dict(zip(duels.lengths["rounds"], duels.lengths["runs"], strict=True)) == Counter(runs["rounds"])
    losses = duels.losses.set_index("ship")["lost"]
    assert losses["Gutrippa"] == (runs["winner"] == "Navy").mean()
    assert ((runs["turns"] + 1) // 2 == runs["rounds"]).all()


@pytest.mark.parametrize(("wins", "runs"), [(81, 263), (15, 148), (0, 20), (29, 29)])
def test_each_bound_of_an_interval_is_1_96_of_its_own_standard_errors_away(wins, runs):
    low, high = interval(wins, runs)
    assert 0 <= low <= wins / runs <= high <= 1 and low < high
    for bound in low, high:
        assert abs(wins / runs - bound) == pytest.approx(
            1.95996 * math.sqrt(bound * (1 - bound) / runs), 1e-5
        )


def test_the_verdict_comes_first_and_says_that_captains_are_not_players():
    result = vn.simulate(duel({"weapons": [CANNON.but(damage=90)], "crew": 30}), 50, seed=1)
    assert repr(result).startswith("No contest: victory for Navy in 100% of 50 battles (93% to 100%")
    assert "lasts 1 Round. Vow is destroyed in none of them." in result.verdict and "not players" in repr(
        result
    )


def test_a_battle_that_reaches_its_limit_is_a_draw():
    result = vn.simulate(duel(actions=False), 3, rounds=5)
    assert result.runs["winner"].isna().all()
    assert result.runs[["rounds", "turns"]].to_numpy().tolist() == [[5, 10]] * 3
    assert result.verdict.startswith("Mostly a draw: no side wins within 5 Rounds")
    assert result.damage.empty and result.plot().data


def test_escapes_are_counted_apart_from_losses():
    result = vn.simulate(duel(theirs={"y": 90, "crew": 20}), 20, seed=1, captains={"Orks": "flee"})
    assert result.losses.set_index("ship").loc["Foe", ["lost", "escaped"]].tolist() == [0, 1]


def test_the_result_follows_the_seed_and_the_battle_is_untouched():
    battle = vn.scenario("duel", seed=9)
    before = battle.position
    first, again, other = (vn.simulate(battle, 40, seed=seed).runs for seed in (None, 9, -9))
    pd.testing.assert_frame_equal(first, again)
    assert not first.equals(other) and battle.position is before
    pd.testing.assert_frame_equal(vn.simulate(battle, 10).runs, first.head(10), check_dtype=False)


@pytest.mark.parametrize("name", [*vn.scenarios(), 1, 2, 3, 4])
def test_any_run_opens_as_a_battle_that_ends_as_its_row_says(name):
    opening = random_battle(name) if isinstance(name, int) else vn.scenario(name)
    result, wounds = vn.simulate(opening, 2, seed=5, rounds=12), 0
    for run, row in result.runs.iterrows():
        battle = result.battle(run)
        assert battle.winner == (None if pd.isna(row["winner"]) else row["winner"])
        assert battle.steps[-1].round == row["rounds"]
        assert len({(step.round, step.ship) for step in battle.steps}) == row["turns"]
        assert tuple(ship.name for ship in battle.ships if ship.destroyed) == row["lost"]
        wounds += sum(e.wounds for step in battle.steps for e in step.events if isinstance(e, Attacked))
    assert result.damage["wounds"].sum() == pytest.approx(wounds / 2)


def test_a_reopened_run_is_what_live_play_gives_with_the_same_dice(duels):
    reopened, live = duels.battle(7), vn.scenario("duel")
    for step in reopened.steps:
        order = live.suggest().order
        for target in targets_of(order):
            reaction = choose_reaction(live, "steady", order, None, target, live.reactions(order))
            order = with_reaction(order, target, reaction)
        assert order == step.order
        throws = [throw.faces for roll in step.rolls for throw in roll.throws]
        live.do(order, dice=[faces[0] for faces in throws] if isinstance(order, Manoeuvre) else throws)
    assert live.position == reopened.position


def test_a_rewound_run_is_stepped_through_with_redo(duels):
    battle, whole = duels.battle(3, rewound=True), duels.battle(3)
    assert not battle.steps and battle.title == "The duel"
    for _ in whole.steps:
        battle.redo()
    assert battle.position == whole.position


@pytest.mark.parametrize(
    "order",
    [
        vn.Fire("Foe", "Cannon"),
        vn.Fire("Foe", "Cannon", reaction=vn.EvasiveManoeuvres(), reroll="failure"),
        vn.Volley(vn.Fire("Foe", "Cannon"), vn.Fire("Foe", "Twin")),
        vn.Ram("Foe", reaction=vn.HardenShields()),
        vn.Board("Foe", reaction=vn.Repel()),
        vn.EmergencyRepairs(),
        vn.AdjustBearing("full", 90),
    ],
    ids=repr,
)
def test_simulated_orders_agree_with_the_exact_odds(order):
    battle = duel({"crew": 8, "wounds": 5, "weapons": [CANNON, CANNON.but(name="Twin")]}, {"y": 3})
    dice, counts, tries = TableDice(1), Counter(), 4000

    def measure(units):
        return 1000 * units["Foe"].wounds + 10 * units["Vow"].wounds + round(units["Vow"].x)

    for _ in range(tries):
        scene = Scene.of(battle.position, dice)
        order.play(scene)
        counts[measure(scene.units)] += 1
    exact = battle.odds(order).of(measure)
    assert set(counts) <= set(exact.index) and len(exact) > 2
    for value, chance in exact.items():
        assert abs(counts[value] - tries * chance) <= 4 * math.sqrt(tries * chance * (1 - chance)) + 2


def test_matched_faces_look_like_real_dice():
    dice = MatchedDice(1)
    passes = sum(dice.pool(Pool(5, 3)).passed for _ in range(1200))
    faces = Counter(face for throw in dice.throws for face in throw.faces)
    assert passes / 1200 == pytest.approx(97 / 144, abs=0.04)
    assert all(880 < faces[face] < 1120 for face in range(1, 7))


def test_faces_are_found_for_the_rarest_answer():
    dice = MatchedDice(1)
    dice._draws._random = lambda: 1.0
    assert dice.damage(Damage(14)) == 28 and dice.throws[0].faces == (6,) * 14


def test_a_battle_is_simulated_from_the_middle_of_a_turn():
    battle = duel(theirs={"wounds": 20, "defence": 1, "resilience": 1}, ours={"crew": 20})
    battle.end_turn()
    battle.end_turn()
    battle.edit("Foe", x=0, y=16)
    battle.do(vn.Move("half"))
    assert vn.simulate(battle, 5, seed=1).runs["turns"].tolist() == [1] * 5


def test_a_battle_is_simulated_from_the_turn_of_a_ship_that_was_just_lost():
    battle = vn.Battle([vow(name="Wreck", wounds=14, max_wounds=14), vow(x=9), foe()], seed=1)
    battle.do(vn.Ram("Foe"), dice=[[4, 4, 4, 4, 1]])
    assert battle["Wreck"].destroyed
    result = vn.simulate(battle, 5)
    assert result.losses["ship"].tolist() == ["Vow", "Foe"] and "Wreck" not in result.runs["lost"].sum()


def test_interrupting_keeps_the_runs_so_far(duels):
    def impatient(done, total):
        if done > 20:
            raise KeyboardInterrupt

    result = vn.simulate(vn.scenario("duel"), 100_000, seed=4, workers=1, progress=impatient)
    assert result.interrupted and f"Interrupted after {len(result)} of 100,000" in repr(result)
    pd.testing.assert_frame_equal(result.runs, duels.runs.head(len(result)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"runs": 0}, "runs cannot be 0"),
        ({"runs": 10**9}, "1 to 1,000,000"),
        ({"runs": float("nan")}, "runs cannot be nan"),
        ({"rounds": 10**6}, "rounds cannot be"),
        ({"workers": -1}, "workers cannot be -1"),
        ({"seed": "lucky"}, "seed must be a whole number"),
        ({"captains": {"Ork": "flee"}}, "Did you mean 'Orks'"),
        ({"captains": "stedy"}, "Did you mean 'steady'"),
        ({"executor": 4}, "get_executor"),
        ({"battle": duel().view("Navy")}, "GM's battle"),
        ({"battle": vn.Battle([vow(), foe(side="Navy")])}, "two sides"),
    ],
)
def test_bad_requests_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        vn.simulate(**{"battle": duel(), **options})


def test_bad_runs_and_charts_are_refused(duels):
    with pytest.raises(ValueError, match="no run 200"):
        duels.battle(200)
    with pytest.raises(ValueError, match="Did you mean 'wins'"):
        duels.plot("win")


def test_charts_show_the_tables_and_keep_names_as_text(duels):
    assert list(duels.plot("wins").data[0].x) == duels.wins["rate"].tolist()
    assert list(duels.plot("damage").data[0].x) == duels.damage["wounds"].tolist()
    hostile = vn.simulate(vn.Battle([vow(name="<img src=x>", side="<b>"), foe()]), 5, seed=1)
    assert "<img" not in str(hostile.plot().to_dict())
