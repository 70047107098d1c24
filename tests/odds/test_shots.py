"""A question that reads only a shot's damage is answered without playing its outcomes."""

import random

import pytest

import voidnb as vn
from tests.fleet import duel
from tests.random_play import play_randomly, random_battle
from tests.rogue_trader import fleet as traders


def check(odds, target):
    def damage(battle):
        ship = battle[target]
        return ship.wounds, ship.hull_integrity, ship.crew_population, ship.morale

    played = odds.chances_of(lambda battle: battle.round and damage(battle))
    assert odds.chances_of(damage) == pytest.approx(played, abs=1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_any_shot_agrees_with_its_played_outcomes(seed):
    battle, rng, asked = random_battle(seed, spread=3), random.Random(seed), 0
    while asked < 4 and battle.round < 20:
        shots = [vn.Fire(unit.name, gun.name) for unit in battle for gun in battle.active.weapons]
        for shot in [shot.but(reroll=rng.random() < 0.3) for shot in shots if not battle.why_not(shot)][:2]:
            check(battle.odds(shot), shot.target)
            asked += 1
        play_randomly(battle, rng, 2)
    assert asked


@pytest.mark.parametrize("seed", range(8))
def test_any_salvo_agrees_with_its_played_outcomes(seed):
    pick = random.Random(seed).randint
    theirs = {"hull_integrity": pick(0, 12), "morale": pick(1, 30), "armour": pick(0, 12)}
    own = {"weapons": [traders.BATTERY.but(strength=2, crit=1), traders.LANCE], "crew_rating": pick(30, 60)}
    battle = traders.duel(own, theirs, points={"Traders": {"fate": 1}})
    check(battle.odds(vn.Volley(traders.SHOT, traders.BEAM, reroll=bool(seed % 2))), "Foe")


def test_reading_more_for_only_some_damage_or_inside_a_try_is_still_right():
    def worst(battle):
        try:
            return battle["Foe"].wounds > 3 and battle["Foe"].destroyed
        except Exception:
            return None

    battle = duel()
    battle.edit("Foe", max_wounds=6)
    odds = battle.odds(vn.Fire("Foe", "Cannon"))
    assert 0 < odds.kill < 1
    assert odds.chances_of(worst) == pytest.approx({True: odds.kill, False: 1 - odds.kill})
    assert len(odds.chances_of(lambda b: repr(b["Foe"]))) == len(odds.dealt)
