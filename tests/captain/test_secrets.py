"""A captain knows only what its side knows, in live play and in the simulator."""

import random

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import play_randomly, random_battle
from voidnb.analysis.captain.command import appoint
from voidnb.analysis.captain.enemies import Contact
from voidnb.rules.secrets import PUBLIC, known_position


def choices(position, temperament):
    ship = position.units[position.active]
    return list(appoint(temperament, position, ship, 0).orders(position, ship))


@pytest.mark.parametrize("seed", range(16))
def test_the_simulators_captain_chooses_as_if_the_secrets_were_masked(seed):
    battle, rng = random_battle(seed, ships=2 + 3 * (seed % 2)), random.Random(seed)
    for _ in range(40):
        play_randomly(battle, rng, 1)
        temperament = rng.choice(["steady", "brawler", "sniper", "flee"])
        masked = known_position(battle.position, battle.active.side)
        assert choices(battle.position, temperament) == choices(masked, temperament)


def test_a_contact_offers_only_public_fields():
    assert set(Contact.__annotations__) <= set(PUBLIC)


def test_twin_battles_that_differ_only_in_secrets_get_the_same_orders():
    monster = foe(speed=1, max_wounds=90, wounds=89, crew=20, weapons=[CANNON.but(damage=60)], hangar="huge")
    lurker = foe(name="Lurker", x=-30, hidden=True)
    twins = vn.Battle([vow(), foe()]), vn.Battle([vow(), monster.but(velocity=8), lurker])
    for temperament in "steady", "brawler", "sniper":
        assert twins[0].suggest(temperament) == twins[1].suggest(temperament)


def test_its_reaction_does_not_depend_on_a_weapon_that_it_has_not_scanned():
    def reaction(damage):
        battle = duel({"weapons": [CANNON.but(damage=damage, ordnance=damage > 20)]})
        battle.hand_over("Orks")
        return battle.do(vn.Fire("Foe", "Cannon")).step.order.reaction

    assert reaction(1) == reaction(60) == vn.HardenShields()


def test_what_it_has_scanned_changes_its_mind():
    battle = duel({"max_wounds": 22, "combat_actions": 2}, {"max_wounds": 60, "y": 5})
    battle.do(vn.HardenShields(pay="reflexive"), dice=[[2] * 5])  # or it would suggest that first
    assert isinstance(battle.suggest().order, vn.Ram)
    battle.do(vn.DeepScan("Foe", learn=1), dice=[[6, 6, 6, 6, 6]])
    battle.end_turn()
    battle.edit("Vow", x=0, y=0)
    battle.do(vn.Move("half"))
    battle.edit("Foe", x=0, y=5)
    battle.end_turn()
    battle.do(vn.HardenShields(pay="reflexive"), dice=[[2] * 5])
    assert not isinstance(battle.suggest().order, vn.Ram)


def test_a_sides_last_ship_ends_its_turn_though_it_knows_of_no_other():
    lurkers = [foe(y=60, hidden=True), foe(name="Wraith", side="Eldar", y=-60, hidden=True)]
    battle = vn.Battle([vow(), *lurkers], seed=1)
    battle.edit("Vow", wounds=99)
    battle.take_turn()
    assert battle.active.name == "Foe"
    battle.edit("Wraith", wounds=99)
    battle.edit("Foe", wounds=99)
    assert "No ship is left" in battle.why_not(vn.EndTurn())
