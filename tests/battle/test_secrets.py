import random

import pytest

import voidnb as vn
from tests.fleet import CANNON, duel, foe, vow
from tests.random_play import random_order, random_ship

SECRETS = {"crew": 9, "pilot": 77, "wounds": 3, "notes": "Traitor aboard", "values": {"Morale": 12}}


def twins(seed):
    """Two battles that the Navy cannot tell apart."""
    for variant in 0, 1:
        rng, other = random.Random(seed), random.Random(f"{seed} {variant}")
        ours = [random_ship(rng, name, "Navy").but(notes=f"note {variant}") for name in ("Vow", "Oath")]
        seen = random_ship(rng, "Foe", "Orks").but(
            hidden=False, max_wounds=500 + variant, speed=0, velocity=0
        )
        seen = seen.but(**SECRETS, weapons=[], hangar=None, traits=["Odd"]) if variant else seen
        lurker = random_ship(other, f"Lurker {variant}", "Orks").but(hidden=True, x=900 + variant, velocity=0)
        yield vn.Battle([ours[0], seen, lurker, ours[1]], seed=seed)


@pytest.mark.parametrize("seed", range(12))
def test_twin_battles_give_a_side_the_same_view_and_refusals(seed):
    battles, rng = list(twins(seed)), random.Random(seed)
    first, second = views = [battle.view("Navy") for battle in battles]
    for _ in range(60):
        ship = first.active if first.active and first.active.side == "Navy" else first["Vow"]
        order = random_order(rng, first, ship)
        assert first.why_not(order) == second.why_not(order)
        # A scan, or the recoil of a Ram, observes what differs.
        observes = any(word in repr(order) for word in ("Scan", "scan", "Ram"))
        for battle, view in zip(battles, views, strict=True):
            battle.end_turn() if view.why_not(order) or observes else view.do(order)
        assert (first.position, repr(first), first.steps) == (second.position, repr(second), second.steps)


def test_a_hidden_target_is_refused_like_one_that_does_not_exist():
    hidden, absent = vn.Battle([vow(), foe(hidden=True)]), vn.Battle([vow()])
    for order in vn.Fire("Foe", "Cannon"), vn.Fire("Fo", "Cannon"), vn.Ram("Foe"), vn.DeepScan("Foe"):
        assert (
            hidden.view("Navy").why_not(order) == absent.why_not(order) == hidden.why_not(order) is not None
        )


def test_a_view_does_not_name_a_hidden_ship_whose_turn_it_is():
    battle = duel({"velocity": 0}, {"hidden": True})
    view = battle.view("Navy")
    view.end_turn()
    battle.do(vn.Move("half"))
    assert view.active is None
    assert (
        "Foe"
        not in f"{view} {view.why_not(vn.Move('full'))} {view.why_not(vn.EndTurn())} {view.log.to_csv()}"
    )


def test_an_enemy_s_shot_shows_its_result_but_not_its_gun_or_dice():
    battle = duel({"velocity": 0}, {"hidden": True, "weapons": [CANNON.but(name="Zzap")]})
    battle.end_turn()
    battle.do(vn.Fire("Vow", "Zzap"), dice=[[4, 4, 4, 2, 2], [6, 4]])
    row = battle.view("Navy").log.iloc[-1]
    assert (row.result, row.dice) == ("Foe hits Vow: 3 Wounds.", "")


def test_a_side_does_not_learn_that_it_has_been_found():
    battle = duel({"hidden": True}, {"hidden": True})
    battle.do(vn.Sweep(), dice=[[4] * 5])
    assert (battle["Foe"].hidden, battle.view("Orks")["Foe"].hidden) == (False, True)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda view: view.undo(),
        lambda view: view.save("x.void"),
        lambda view: view.edit("Foe", wounds=3),
        lambda view: view.do(vn.Reveal("Foe")),
        lambda view: view.do(vn.HardenShields(), by="Foe"),
        lambda view: view.do(vn.Fire("Foe", "Cannon", vn.EvasiveManoeuvres())),
        lambda view: view.end_turn(next="Foe"),
        lambda view: view.export("x.html", view="gm"),
    ],
)
def test_a_view_cannot_overrule_anything(attempt):
    battle = duel()
    battle.do(vn.Move("half"))
    with pytest.raises(vn.IllegalOrder):
        attempt(battle.view("Navy"))
    assert len(battle.steps) == 1


def test_a_view_follows_undo_and_a_solo_player_undoes_to_their_own_order():
    battle = duel()
    view = battle.view("Navy", solo=True)
    view.do(vn.Move("half"))
    view.end_turn()
    battle.end_turn()
    assert len(view.log) == 3
    view.undo()
    assert (len(view.log), view.active.name, view.round) == (1, "Vow", 1)
    view.redo()
    assert view.round == 2


def test_a_view_follows_a_second_correction_of_the_same_step():
    battle = duel()
    view = battle.view("Navy")
    battle.do(vn.AdjustBearing("full", 90), dice=[23])
    for roll in 32, 99:
        battle.correct(1, dice=[roll])
        assert list(view.log.dice) == [f"{roll} (typed)"]


def test_a_hit_does_not_show_the_gun_s_ap():
    seen = []
    for damage, ap in (15, 0), (12, 3):
        battle = duel({"weapons": [CANNON.but(damage=damage, ap=ap)]})
        battle.do(vn.Fire("Foe", "Cannon"), dice=[[4, 4, 4, 2, 2], [1, 1]])
        assert battle["Foe"].wounds == 3
        seen.append(battle.view("Orks").steps)
    assert seen[0] == seen[1]


def test_the_rammed_side_is_told_no_damage_total_from_dice_that_it_did_not_see():
    battle = duel()
    battle.do(vn.Ram("Foe"), dice=[[4] * 5, [1] * 4, [6, 1, 1, 1]])
    assert "damage 22 against Resilience 12, 10 Wounds" in battle.log.result[0]
    assert "The impact hurts Vow too: 10 Wounds." in battle.view("Orks").log.result[0]


def test_a_reaction_to_a_volley_s_later_shot_stays_out_of_the_attacker_s_view():
    battle = duel({"weapons": [CANNON, CANNON.but(name="Lance")]}, {"officers": ["Mek"]})
    answered = vn.Fire("Foe", "Lance", reaction=vn.HardenShields(officer="Mek"))
    battle.do(vn.Volley(vn.Fire("Foe", "Cannon"), answered))
    assert battle.view("Navy").steps[0].order == vn.Volley(vn.Fire("Foe", "Cannon"), vn.Fire("Foe", "Lance"))


def test_a_hidden_carrier_s_squadron_does_not_carry_its_name():
    carrier = foe(name="Sky Hulk", y=9, hidden=True, hangar="small")
    battle = vn.Battle([carrier, vow()])
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.do(vn.DirectSquadron("Orks bombers 1", to=(0, 1), target="Vow"))
    view = battle.view("Navy")
    assert "Orks bombers 1" in view
    assert "Sky Hulk" not in repr(view) + view.log.to_csv()


def test_a_wider_visual_range_shows_a_hidden_ship_only_to_those_near_enough():
    far = foe(name="Far", side="Eldar", y=60)
    battle = vn.Battle([vow(), foe(hidden=True), far])
    battle.rule(visual_range=6)
    assert "Foe" in battle.view("Navy") and "Foe" not in battle.view("Eldar")
    assert "Foe" not in battle.view("Eldar").log.to_csv()


def test_a_log_does_not_show_that_a_hidden_ship_went_last():
    twins = vn.Battle([vow(), foe()]), vn.Battle([vow(), foe(), foe(name="Lurker", x=50, hidden=True)])
    for battle in twins:
        while battle.round < 3:
            battle.end_turn()
    assert twins[0].view("Navy").log.equals(twins[1].view("Navy").log)
