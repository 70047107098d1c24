"""Suggestions, Turns, enemy Turns and users' own captains, through the battle's doors."""

import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow


def test_a_suggestion_is_a_legal_order_with_one_sentence_and_changes_nothing():
    battle = vn.scenario("duel", seed=1)
    before, suggestion = battle.position, battle.suggest()
    assert suggestion.ship == "Ardent Vow" and battle.why_not(suggestion.order) is None
    assert suggestion.reason.endswith(".") and ". " not in suggestion.reason
    assert battle.position is before and not battle.steps


def test_the_reason_for_a_shot_gives_its_true_mean():
    battle = duel(theirs={"y": 3})
    battle.do(vn.AdjustSpeed("half", -9), dice=[1])
    suggestion = battle.suggest("sniper")
    wounds = battle.odds(suggestion.order).of(lambda b: b["Foe"].wounds)
    assert isinstance(suggestion.order, vn.Fire)
    assert f"about {(wounds.index * wounds).to_numpy().sum():.1f} Wounds" in suggestion.reason


def test_taking_a_turn_is_following_each_suggestion():
    taken, followed = (
        vn.scenario(
            "duel",
            seed=3,
        )
        for _ in range(2)
    )
    for battle in taken, followed:
        battle.hand_over("Navy")
        battle.hand_over("Orks")
    for _ in range(6):
        taken.take_turn()
    while len(followed.steps) < len(taken.steps):
        followed.do(followed.suggest().order)
    assert followed.position == taken.position and taken.round == 4


def test_enemy_turns_stop_at_a_person_and_say_what_happened():
    battle = vn.scenario("duel", seed=1)
    battle.edit("Gutrippa", x=26, y=24)
    battle.hand_over("Orks")
    assert not battle.has_captain_to_play and battle.run_enemy_turns().steps == ()
    battle.do(vn.Move("half", -90))
    battle.end_turn()
    assert battle.has_captain_to_play
    account = battle.run_enemy_turns()
    assert (account.stopped, battle.active.name, battle.round) == ("turn", "Ardent Vow", 2)
    assert account.steps == tuple(battle.steps[3:])
    assert f"velocity {battle['Gutrippa'].velocity}." in repr(account)
    assert repr(account).endswith("It is Ardent Vow's Turn.")


@pytest.mark.parametrize("side", [None, "Navy"])
def test_enemy_turns_wait_for_a_persons_reaction_and_then_go_on(side):
    battle = vn.Battle([foe(speed=0), vow()], seed=1, captains={"Orks": "steady"})
    table = battle.view(side) if side else battle
    assert table.run_enemy_turns().stopped == "reaction"
    assert table.declared.waiting == ("Vow",) and not table.has_captain_to_play
    assert table.run_enemy_turns().steps == ()
    table.react(vn.HardenShields())
    assert table.run_enemy_turns().stopped == "turn"
    assert battle.steps[0].order == vn.Fire("Vow", "Cannon", reaction=vn.HardenShields())
    assert battle.active.name == "Vow"


def test_a_view_hears_nothing_of_a_hidden_ships_turn():
    battle = vn.Battle([foe(y=60, hidden=True), vow()], seed=1, captains={"Orks": "steady"})
    account = battle.view("Navy").run_enemy_turns()
    assert battle.steps and account.steps == ()
    assert "Foe" not in repr(account) + account._repr_html_()


def test_captains_stop_when_the_battle_is_won_and_can_be_undone():
    battle = vn.scenario("duel", seed=2)
    for side in battle.sides:
        battle.hand_over(side)
    account = battle.run_enemy_turns()
    assert (account.stopped, account.prompt) == ("won", f"Victory for {battle.winner}.")
    assert battle.run_enemy_turns().steps == ()
    for _ in account.steps:
        battle.undo()
    assert battle.position == vn.scenario("duel").position


def test_two_captains_who_can_never_win_stop_at_the_limit():
    battle = duel(actions=False)
    for side in battle.sides:
        battle.hand_over(side)
    assert (battle.run_enemy_turns().stopped, battle.round) == ("limit", 31)


def test_a_captain_reacts_to_a_persons_attack():
    battle = duel()
    battle.hand_over("Orks")
    battle.do(vn.Fire("Foe", "Cannon"))
    assert battle.steps[0].order.reaction == vn.HardenShields()


def test_refusals_name_the_remedy():
    battle = duel()
    with pytest.raises(ValueError, match="hand_over"):
        battle.run_enemy_turns()
    with pytest.raises(ValueError, match=r"'brawlr'.*Did you mean 'brawler'"):
        battle.suggest("brawlr")
    with pytest.raises(vn.IllegalOrder, match="not Orks' Turn"):
        battle.view("Orks").suggest()
    battle.hand_over("Orks", "Keep the range")
    assert battle.captains == {"Orks": "sniper"}


def test_names_stay_text_in_an_account():
    battle = vn.Battle([vow(name="<img src=x> {0}"), foe(name="{oops}")], seed=1)
    battle.hand_over("Orks")
    assert "{oops}" in battle.suggest().reason
    assert "<img" not in battle.take_turn()._repr_html_()


def test_a_users_captain_gives_orders_with_reasons_and_sees_only_its_side():
    def circling(view):
        assert view["Foe"].wounds is None and view.side == "Navy"
        return (vn.Move("half", 30), "Round we go.") if view.active.movement else None

    battle = duel()
    assert repr(battle.suggest(circling)) == "Move(power='half', turn=30): Round we go."
    battle.take_turn(circling)
    assert (battle["Vow"].heading, battle.active.name) == (30, "Foe")


def test_a_users_captain_can_defer_to_the_shipped_one_and_react():
    def pupil(view):
        return view.suggest("brawler")

    pupil.react = lambda view, ship, choices: next(c for c in choices if isinstance(c, vn.EvasiveManoeuvres))
    battle = duel()
    assert battle.suggest(pupil).order == battle.suggest("brawler").order
    battle.hand_over("Orks", pupil)
    battle.do(vn.Fire("Foe", "Cannon"))
    assert battle["Foe"].forfeits


@pytest.mark.parametrize(
    ("then", "message"),
    [
        (lambda view: vn.Move("full"), "gave Vow the order Move.*spent its Movement"),
        (lambda view: "fire!", "returned 'fire!'"),
        (lambda view: view.do(vn.HardenShields()), "Return the order"),
        (lambda view: vn.Remove("Foe"), "cannot give that order"),
    ],
)
def test_a_users_mistake_is_explained_and_leaves_the_battle_as_it_was(then, message):
    battle = duel()
    before = battle.position
    with pytest.raises(ValueError, match=message):
        battle.take_turn(lambda view: vn.Move("half") if view.active.movement else then(view))
    assert battle.position is before and not battle.history.undone
