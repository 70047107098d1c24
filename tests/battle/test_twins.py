"""Two battles that differ only by units which a side has not seen must give it the very same things."""

import random

import pytest

import voidnb as vn
from tests.fleet import foe, vow
from tests.random_play import random_legal_order, random_ship
from voidnb.plots.handout import handout_html
from voidnb.plots.style import side_colours

REPOSITORY = "https://github.com/gm/fleet"


def twins(seed):
    """A battle, and the same with hidden ships anywhere in the order of Turns, some of a new side."""
    rng = random.Random(seed)
    ships = [random_ship(rng, f"Ship {n}", ["Navy", "Orks"][n % 2]).but(hidden=False) for n in range(4)]
    rng.shuffle(ships)
    more = list(ships)
    for n in range(rng.randint(1, 3)):
        lurker = random_ship(rng, f"Lurker {n}", rng.choice(["Orks", "Eldar"]))
        more.insert(rng.randint(0, len(more)), lurker.but(hidden=True, x=900 + 400 * n, hangar="small"))
    rulings = vn.Rulings(turn_order=["listed", "alternate", "rolled"][seed % 3])
    return [vn.Battle(each, seed, rulings, title="Twins") for each in (ships, more)]


def all_that_is_seen(view):
    positions = [view.position_at(step) for step in range(len(view.steps) + 1)]
    about = repr(view), view.winner, view.sides, view.active, side_colours(view)
    return about, list(view.steps), positions, view.why_not(vn.EndTurn())


def link(battle):
    try:
        return battle.link("Navy", hidden="omit", repository=REPOSITORY)
    except ValueError as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(12))
def test_unseen_ships_leave_no_trace(seed):
    (plain, haunted), rng = twins(seed), random.Random(seed)
    views = plain.view("Navy"), haunted.view("Navy")
    for number in range(40):
        while haunted.active.name.startswith("Lurker"):
            assert link(plain) == link(haunted)
            if plain.active.side != "Navy":
                assert all_that_is_seen(views[0]) == all_that_is_seen(views[1])
            if haunted.why_not(order := rng.choice([vn.DeployAttackCraft("bombers"), vn.Sweep()])) is None:
                haunted.do(order)
            haunted.end_turn()
        assert all_that_is_seen(views[0]) == all_that_is_seen(views[1])
        if number % 13 == 0:
            assert link(plain) == link(haunted)
        if not (given := random_legal_order(rng, plain)) or plain.winner:
            break
        for battle in plain, haunted:
            battle.do(given[0], by=given[1])
    while haunted.active.name.startswith("Lurker"):
        haunted.end_turn()
    assert handout_html(views[0]) == handout_html(views[1])


@pytest.mark.parametrize("place", [0, 2])
def test_a_side_sees_the_same_between_its_turns_whoever_is_acting(place):
    ships = [vow(), foe(velocity=0)]
    ships.insert(place, foe(name="Lurker", x=50, hidden=True))
    battle = vn.Battle(ships)
    view = battle.view("Navy")
    while battle.active.name != "Foe":
        battle.end_turn()
    during_the_foes = all_that_is_seen(view), handout_html(view)
    battle.end_turn()
    assert battle.active.name == "Lurker"
    assert (all_that_is_seen(view), handout_html(view)) == during_the_foes


def test_victory_is_as_far_as_a_side_knows():
    battle = vn.Battle([vow(), foe(), foe(name="Lurker", x=50, hidden=True)])
    battle.edit("Foe", wounds=99)
    assert (battle.winner, battle.view("Navy").winner) == (None, "Navy")
    assert battle.view("Navy", solo=True).winner is None
    battle.reveal("Lurker")
    assert battle.view("Navy").winner is None


def test_a_side_that_has_seen_nobody_has_not_won():
    for ships in [vow()], [vow(), foe(hidden=True, x=50)]:
        assert vn.Battle(ships).view("Navy").winner is None


def test_a_link_does_not_tell_that_a_hidden_ship_has_scanned_or_found_ours():
    ours, seen = vow(hidden=True, defence=1), foe(x=40)
    plain, haunted = vn.Battle([ours, seen]), vn.Battle([foe(name="Lurker", y=5, hidden=True), ours, seen])
    haunted.do(vn.Sweep(), dice=[[4] * 5])
    haunted.end_turn()
    assert not haunted["Vow"].hidden and link(plain) == link(haunted)
    plain, haunted = (
        vn.Battle([*more, vow(), seen]) for more in ([], [foe(name="Lurker", y=5, hidden=True)])
    )
    haunted.do(vn.DeepScan("Vow"), dice=[[6] * 5])
    assert link(plain) == link(haunted)


def test_whether_the_computer_is_to_play_does_not_single_out_a_hidden_ship():
    ships = [vow(), foe(), foe(name="Lurker", side="Eldar", x=50, hidden=True)]
    battle = vn.Battle(ships, captains={"Eldar": "steady"})
    view = battle.view("Navy")
    assert [(battle.end_turn(), view.has_captain_to_play)[1] for _ in ships] == [True, True, False]
