"""The odds shown are those of what `do` does."""

from typing import Annotated

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from voidnb.rules.actions.gunnery import shoot
from voidnb.rules.kinds import Name
from voidnb.rules.orders import ORDERS, ShipOrder

SHOT = vn.Fire("Foe", "Cannon")


def repelling(view):
    return None


repelling.react = lambda view, ship, legal: vn.Repel() if vn.Repel() in legal else None


def boarding_range():
    battle = vn.Battle([vow(), foe(y=2, crew=9)], seed=1)
    alone, repelled = (battle.odds(vn.Board("Foe", answer)).success for answer in (None, vn.Repel()))
    assert alone > repelled + 0.3
    battle.hand_over("Orks", repelling)
    return battle, alone, repelled


def test_the_gm_is_shown_the_reaction_that_a_captain_will_give():
    battle, _, repelled = boarding_range()
    board = vn.Board("Foe")
    odds = battle.odds(board)
    assert odds.success == repelled and not odds.leaves_out_reaction
    assert odds.caveat == "Foe's captain answers with Repel, which these odds include."
    assert battle.explain(board).endswith("against the defenders' Icons")
    assert battle.odds([board, vn.EndTurn()]).success == repelled
    assert battle.compare(board).table["success"].iloc[0] == repelled
    assert battle.do(board).step.order.reaction == vn.Repel()


def test_a_side_keeps_the_figure_without_one_and_is_told_so():
    battle, alone, _ = boarding_range()
    odds = battle.view("Navy").odds(vn.Board("Foe"))
    assert odds.success == alone and odds.leaves_out_reaction and "may react" in odds.caveat
    assert "Icons" not in battle.view("Navy").explain(vn.Board("Foe"))


def test_the_planner_allows_for_a_captains_reaction():
    def hardening(view):
        return None

    hardening.react = lambda view, ship, legal: vn.HardenShields()
    battle = duel()
    battle.hand_over("Orks", hardening)
    best = battle.plan(weapon="Cannon", target="Foe").iloc[0]
    dealt = battle.odds([best["order"], SHOT]).dealt
    assert best["wounds"] == pytest.approx((dealt * dealt.index).sum())


def test_renaming_a_scanned_enemy_changes_no_odds():
    battle = duel({"combat_actions": 3, "weapons": [CANNON, CANNON.but(name="Lance")]}, {"max_wounds": 8})
    battle.do(vn.DeepScan("Foe", learn=1), dice=[[6, 6, 4, 2, 2]])
    battle.do(SHOT, dice=[[4, 4, 4, 2, 2, 2], [6, 6]])
    truth = battle.odds(vn.Fire("Foe", "Lance")).kill
    battle.edit("Foe", name="Skab")
    assert battle.view("Navy").odds(vn.Fire("Skab", "Lance")).kill == pytest.approx(truth) and truth > 0.01


@pytest.fixture
def house_rules():
    before = dict(ORDERS)
    yield
    ORDERS.clear()
    ORDERS.update(before)


def test_a_house_rule_can_read_what_its_shot_did(house_rules):
    class Rake(ShipOrder, frozen=True):
        title, clause = "Rake", "House"
        target: Annotated[str, Name(of="enemy")]

        def resolve(self, scene, ship):
            shoot(scene, self, ship.name, ship.weapon("Cannon"), self.target)
            if scene.units[self.target].wounds:
                scene.units[self.target].shields = "damaged"

    battle = duel()
    wounded = 1 - battle.odds(SHOT).dealt[0]
    for order in Rake("Foe"), [Rake("Foe"), vn.EndTurn()]:
        assert battle.odds(order).of(lambda b: b["Foe"].shields)["damaged"] == pytest.approx(wounded)


def test_a_house_rule_that_adds_wounds_destroys_the_ship(house_rules):
    class Scuttle(ShipOrder, frozen=True):
        title, clause, cost = "Scuttle", "House", ("combat", "reflexive")

        def resolve(self, scene, ship):
            scene.units["Foe"].wounds += 21
            scene.units["Vow"].wounds -= 3

    for order in Scuttle(), SHOT.but(reaction=Scuttle()):
        battle = duel()
        assert battle.odds(order).kill == 1
        battle.do(order)
        assert (battle["Foe"].destroyed, battle["Foe"].wounds, battle["Vow"].wounds) == (True, 21, 0)
