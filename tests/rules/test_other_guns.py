"""Another game's guns need only a `Guns` and a `Harm`: here, a d100 test and a Wound for each Degree."""

import pytest

import voidnb as vn
from tests.fleet import duel
from voidnb.dice.questions import Helm
from voidnb.rules import attacks
from voidnb.rules.harm import Blow

SHOT = vn.Fire("Foe", "Cannon")


class Degrees(attacks.Harm, frozen=True):
    def test(self, terms, against, luck):
        return Helm(sum(term[1] for term in terms), luck=luck)

    def roll(self, dice, test):
        degrees = dice.helm(test)
        return Blow(degrees > 0, degrees, "")


class Demoralising(Degrees, frozen=True):
    def apply(self, scene, target, blow):
        target.crew -= blow.wounds


@pytest.fixture(params=[Degrees(), Demoralising()])
def harm(request, monkeypatch):
    class PercentileGuns(attacks.Guns):
        def numbers(self, position, ship, weapon, target, km, officer, others):
            return attacks.Numbers((("ballistic", 38, "R4"), *ship.points("gunnery")), (), request.param)

    monkeypatch.setattr(type(vn.Rulings().game), "guns", PercentileGuns())
    return request.param


def test_play_odds_and_estimates_all_follow_them(harm):
    battle = duel()
    battle.edit("Vow", effects=[vn.Effect("Locked on", modifier=5, once=True)])
    lost = lambda b: b["Foe"].wounds + 5 - b["Foe"].crew  # noqa: E731
    assert battle.explain(SHOT) == "ballistic 38, Locked on +5: roll 43 or less"
    assert battle.odds(SHOT).success == 0.43
    assert battle.odds(SHOT).of(lost).to_dict() == pytest.approx(
        {0: 0.57, 1: 0.1, 2: 0.1, 3: 0.1, 4: 0.1, 5: 0.03}
    )
    vow, foe = battle.position.units.values()
    assert attacks.shot(battle.position, vow, vow.weapons[0], foe).mean_wounds() == pytest.approx(1.15)
    battle.do(SHOT, dice=[23])
    assert lost(battle) == 3 and battle["Vow"].effects == []
