"""A captain knows only what its side knows, in live play and in the simulator."""

import random

import pytest
from msgspec.structs import replace

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import play_randomly, random_battle
from voidnb.analysis.captain.book import first_choice
from voidnb.analysis.captain.command import appoint
from voidnb.analysis.captain.contacts import Contact
from voidnb.rules.secrets import BONUSES_AND_FATE, PUBLIC, known_position


def choices(position, temperament):
    ship = position.units[position.active]
    captain = appoint(temperament, position, ship, 0)
    return first_choice(captain, position, ship), list(captain.orders(position, ship))


@pytest.mark.parametrize("seed", range(16))
def test_the_simulators_captain_chooses_as_if_the_secrets_were_masked(seed):
    battle, rng = random_battle(seed, ships=2 + 3 * (seed % 2)), random.Random(seed)
    if not seed % 2:
        battle.remove("Moon")  # so that the opening book is used
    for _ in range(40):
        play_randomly(battle, rng, 1)
        temperament = rng.choice(["steady", "brawler", "sniper", "flee"])
        first, unmasked = choices(battle.position, temperament)
        assert unmasked == choices(known_position(battle.position, battle.active.side), temperament)[1]
        assert first == unmasked[0]


def test_a_contact_offers_only_public_fields():
    assert set(Contact.__annotations__) <= {*PUBLIC, *BONUSES_AND_FATE}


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
    assert isinstance(battle.suggest().order, vn.Ram)
    battle.do(vn.DeepScan("Foe", learn=1), dice=[[6, 6, 6, 6, 6]])
    battle.end_turn()
    battle.edit("Vow", x=0, y=0)
    battle.do(vn.Move("half"))
    battle.edit("Foe", x=0, y=5)
    battle.end_turn()
    assert not isinstance(battle.suggest().order, vn.Ram)


def test_the_opening_book_never_changes_an_order():
    """After any one change to a position, the book must not answer for the old one."""
    gear = {"weapons": [CANNON, CANNON.but(name="Pom-pom", battery="secondary")], "hangar": "small"}
    rng = random.Random(1)
    changes = {
        "x": [0, 9], "heading": [0, 170], "velocity": [0, 8], "wounds": [0, 1, 6, 13],
        "movement": [True, False], "screen": [0, 2], "directing": [True, False], "defence": [1, 9],
        "combat": [0, 1, 2], "simple": [True, False], "fired": [(), ("Cannon",), ("Pom-pom",)],
        "done": [(), ("Emergency Repairs",), ("Deep Scan",)], "silent": [0, 3], "strained": [True, False],
        "shields": ["working", "damaged"], "shields_just_damaged": [True, False], "hardened": [0, 4],
        "evading": [0, 5], "squadrons": [0, 2], "damaged": [(), ("hangar bay", "auger array")],
        "lurking": [True, False], "burning": [True, False], "resilience": [12, 30], "probes": [0, 2],
    }  # fmt: skip
    position = duel(gear).position
    for _ in range(3000):
        name, field = rng.choice(["Vow", "Vow", "Foe"]), rng.choice(list(changes))
        unit = replace(position.units[name], **{field: rng.choice(changes[field])})
        position = replace(position, units=position.units | {name: unit})
        first, (fresh, *_) = choices(position, "sniper" if unit.x else "steady")
        assert first == fresh
