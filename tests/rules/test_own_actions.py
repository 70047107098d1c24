"""A scenario's own actions, from the file to the log."""

import random

import icepool
import pytest

import voidnb as vn
from tests.fleet import foe, vow
from tests.random_play import random_battle, random_legal_order
from voidnb.battle.action_card import action_clause
from voidnb.files.sharing.links import unpack
from voidnb.files.void import dumps, loads, scenario_text
from voidnb.plots.cards import clause_html
from voidnb.rules.effects import MODIFIERS
from voidnb.rules.numbers import STATISTICS

SCENARIO = """
ships:
  - {name: Vow, side: Navy, hull: frigate, speed: 8, crew: 5, max_wounds: 14, defence: 3, resilience: 12}
  - {name: Skab, side: Orks, hull: raider, speed: 9, y: 3, max_wounds: 11, defence: 3, resilience: 10}
actions:
  - name: Vent Plasma
    text: Scorch a ship that has come too close.
    cost: combat
    role: tech
    dn: 3
    target: enemy
    range: 4
    wounds: 3
    wounds_per_shift: 1
    effect: {name: Scorched, defence: -1, turns: 1}
    complication: {wounds: 2, text: A conduit bursts.}
    uses: 2
    sides: navy
"""
VENT = vn.Act("Vent Plasma", target="Skab")

LOCK_ON = vn.Action(
    "Lock On",
    skill="Scrutiny",
    effect=vn.Effect("Locked on", modifier=5, tests="gunnery", once=True, turns=0, seen_by="own"),
    effect_per_shift={"modifier": 5},
    shifts_needed=2,
)
AUGURY = vn.Action(
    "Augury", skill="Scrutiny", modifier=10, scan=True, reveal=True, range=20, facts_per_shift=1
)
REPAIRS = vn.Action("Damage Control", skill="Tech-Use", modifier=-10, removes_one=True)
RALLY = vn.Action("Rally", skill="Command", change={"Morale": 2}, change_per_shift={"morale": 3})
SKILLS = {"Scrutiny": 45, "Tech-Use": 50, "Command": 40, "Morale": "90/100"}


def extended(*others):
    ships = [vow(values=SKILLS, combat_actions=4), foe(values=SKILLS | {"Plot": "A traitor"}), *others]
    return vn.Battle(ships, seed=1, actions=[LOCK_ON, AUGURY, REPAIRS, RALLY])


def with_action(*others, **fields):
    return vn.Battle([vow(wounds=5), foe(), *others], seed=1, actions=[vn.Action("Deed", **fields)])


def shared(battle, **options):
    address = battle.link("Navy", repository="https://github.com/example/voidnb", **options)
    return unpack(address.rpartition("battle%3D")[2])[0]


def test_a_pass_its_shifts_and_its_complication():
    battle = loads(SCENARIO)
    assert battle.acts() == [VENT] and battle.explain(VENT) == "crew 5: roll 5 dice against DN 3"
    told = str(battle.do(VENT, dice=[[1, 6, 6, 4, 2]])).splitlines()
    assert told[1:] == [
        "Vow uses Vent Plasma on Skab.",
        "Skab is under Scorched: −1 Defence until its Turn ends.",
        "Vow hits Skab with Vent Plasma: 4 Wounds.",
        "A conduit bursts.",
        "Vow takes 2 Wounds.",
    ]
    assert (battle["Skab"].wounds, battle["Vow"].wounds, battle["Vow"].combat) == (4, 2, 0)
    assert list(battle.log["order"]) == ["Vent Plasma"]


def test_its_odds_agree_with_icepool():
    faces = icepool.Die({icepool.Vector((0, 0)): 3, icepool.Vector((1, 0)): 2, icepool.Vector((2, 1)): 1})
    wounds = (5 @ faces).map(lambda v: 3 + min((v[0] - 3) // 2, v[1]) if v[0] >= 3 else 0, star=False)
    battle = loads(SCENARIO)
    for table in battle, battle.view("Navy"):
        odds = table.odds(VENT)
        assert odds.dealt.to_dict() == pytest.approx({n: float(wounds.probability(n)) for n in wounds})
        assert odds.taken[2] == pytest.approx(1 / 6)
        assert "Skab's Defence from Scorched: −0.7 on average" in odds.sentence and odds.plot().data


def test_who_has_it_how_often_and_how_far():
    battle = loads(SCENARIO)
    battle.edit("Vow", velocity=0, speed=0)
    battle.edit("Vent Plasma", cost="free")
    battle.edit("Skab", y=4.5, velocity=0, speed=0)
    assert "reaches 4" in battle.why_not(VENT)
    assert "aimed at an enemy" in battle.why_not(vn.Act("Vent Plasma"))
    assert "Did you mean 'Vent Plasma'" in battle.why_not(vn.Act("vent plasm", "Skab"))
    battle.edit("Skab", y=4)
    for refusal in "this Round", "no use of Vent Plasma left":
        battle.do(VENT, dice=[[2] * 5])
        assert refusal in battle.why_not(VENT)
        battle.end_turn()
        assert battle.acts() == [] and "no action named" in battle.why_not(vn.Act("Vent Plasma", "Vow"))
        battle.end_turn()


def test_a_reroll_and_a_correction_play_it_again():
    battle = loads(SCENARIO)
    battle.do(VENT, dice=[[2] * 5])
    battle.reroll([[4, 4, 4, 2, 2]])
    assert battle["Skab"].wounds == 3
    again = loads(dumps(battle))
    assert again.position == battle.position and again.steps == battle.steps
    again.correct(1, dice=[[6] * 5])
    assert again["Skab"].wounds == 3 + 3


def test_an_enemy_sees_what_it_suffers_and_not_the_rule():
    battle = loads(SCENARIO)
    battle.do(VENT, dice=[[1, 6, 6, 4, 2]])
    orks = battle.view("Orks")
    assert orks.actions == [] and orks["Vow"].used is None and orks.acts(by="Vow") == []
    assert list(orks.log["result"]) == [
        "Skab is under Scorched: −1 Defence until its Turn ends. Vow hits Skab: 4 Wounds."
    ]


def test_only_an_action_that_wounds_gives_a_hidden_ship_away():
    for wounds in 0, 1:
        battle = with_action(target="enemy", wounds=wounds, effect=vn.Effect("Jammed", dice=-1))
        battle.edit("Vow", hidden=True)
        battle.do(vn.Act("Deed", "Foe"))
        assert (
            ("Vow" in battle.view("Orks"))
            == ("Vow" in str(list(battle.view("Orks").log["result"])))
            == wounds
        )


@pytest.mark.parametrize(("roll", "bonus"), [(46, None), (45, 5), (26, 5), (25, 10), (5, 15)])
def test_locking_on_gains_five_for_each_two_extra_degrees(roll, bonus):
    battle = extended()
    battle.do(vn.Act("Lock On"), dice=[roll])
    assert getattr(battle["Vow"].unit.effect("Locked on"), "modifier", None) == bonus
    assert battle.view("Orks").log.empty
    battle.end_turn()
    assert battle["Vow"].effects == []


def test_an_augury_finds_and_scans_whatever_is_in_range():
    battle = extended(foe(name="Near", x=19, y=0, hidden=True), foe(name="Far", x=21, y=0, hidden=True))
    assert battle.odds(vn.Act("Augury")).success == 0.55
    battle.do(vn.Act("Augury"), dice=[45])
    navy = battle.view("Navy")
    assert [(ship.name, ship.speed, ship.max_wounds) for ship in navy.ships[1:]] == [
        ("Foe", 8, 20),
        ("Near", 8, 20),
    ]


def test_repairs_remove_the_chosen_condition():
    battle = extended()
    assert "no condition" in battle.why_not(vn.Act("Damage Control"))
    battle.edit(
        "Vow", effects=[vn.Effect("Fire"), vn.Effect("Leak"), vn.Effect("Spy", seen_by="gm")], hardened=1
    )
    assert [act.condition for act in battle.acts() if act.action == "Damage Control"] == ["Fire", "Leak"]
    assert "'Fire', 'Leak'." in battle.why_not(vn.Act("Damage Control"))
    battle.do(vn.Act("Damage Control", condition="Leak"), dice=[40])
    assert [effect.name for effect in battle["Vow"].unit.effects] == ["Fire", "Spy", "shields"]


@pytest.mark.parametrize(("roll", "morale"), [(41, "90/100"), (40, "92/100"), (30, "95/100"), (1, "100/100")])
def test_rallying_raises_a_track_no_further_than_its_top(roll, morale):
    battle = extended()
    battle.do(vn.Act("Rally"), dice=[roll])
    assert battle["Vow"].values["Morale"] == morale


def test_a_friend_is_repaired_and_a_statistic_stays_within_its_limits():
    battle = with_action(vow(name="Aide", x=2, wounds=1), target="friend", repairs=3, change={"speed": -20})
    assert [act.target for act in battle.acts()] == ["Vow", "Aide"]
    battle.do(vn.Act("Deed", "Aide"))
    assert (battle["Aide"].wounds, battle["Aide"].speed, battle["Vow"].wounds) == (0, 0, 5)


def test_it_can_be_a_reaction_or_part_of_a_multi_action():
    battle = with_action(
        cost=["combat", "reflexive"], skill="pilot", effect=vn.Effect("Braced", resilience=9)
    )
    shot = vn.Fire("Foe", "Cannon")
    assert vn.Act("Deed") in battle.reactions(shot)
    assert "pilot 45, Multi-Action −20: roll 25 or less" in battle.explain(
        vn.MultiAction(shot, vn.Act("Deed"))
    )
    battle.declare(shot)
    assert battle.view("Orks").odds().reactions().table.loc["Deed", "success"] == 0.45
    battle.react(vn.Act("Deed"))
    battle.do(dice=[45, [4, 4, 4, 2, 2], [6, 6]])
    assert battle["Foe"].wounds == 0


def test_a_multi_action_holds_one_attack_of_either_kind():
    both = vn.MultiAction(vn.Fire("Foe", "Cannon"), vn.Act("Deed", "Foe"))
    assert "at most one attack" in with_action(target="enemy", wounds=1).why_not(both)


def test_it_follows_a_renamed_ship_and_leaves_with_its_last_one():
    battle = with_action(ships=["Foe"])
    battle.edit("Foe", name="Skab")
    assert battle.actions[0].ships == ("Skab",)
    battle.remove("Skab")
    assert battle.actions == []


def test_the_gm_adds_edits_and_removes_one_in_play():
    battle = vn.Battle([vow(), foe()], rulings=vn.Rulings(actions=False))
    battle.add(vn.Action("Pray", role="tech"))
    battle.edit("Pray", dn=5, effect={"name": "Blessed"})
    assert battle.explain(vn.Act("Pray")).endswith("DN 5")
    battle.remove("Pray")
    assert loads(dumps(battle)).history.positions == battle.history.positions and battle.acts() == []


def test_a_link_carries_actions_and_the_values_that_they_need_but_nothing_of_a_ship_left_out():
    battle = extended(foe(name="Lurker", x=50, hidden=True, traits=["Ambusher"]))
    battle.add(vn.Action("Pounce", traits=["Ambusher"]))
    copy = shared(battle, hidden="omit", house_rules="omit")
    assert copy.actions == [LOCK_ON, AUGURY, REPAIRS, RALLY] and dict(copy["Foe"].values) == SKILLS


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"role": "tech", "skill": "pilot"}, "both a role and a skill"),
        ({"dn": 4}, "no pool"),
        ({"wounds_per_shift": 1}, "no test"),
        ({"skill": "pilot", "complication": {"wounds": 1}}, "Wrath die"),
        ({"role": "tech", "effect_per_shift": {"dice": 1}}, "Give it an effect"),
        ({"change": {"Sped": 1}}, "Did you mean 'speed'"),
        ({"ships": ["Vwo"]}, "Did you mean 'Vow'"),
        ({"sides": ["Eldar"]}, "No side is named"),
    ],
)
def test_a_slip_is_refused(fields, refusal):
    with pytest.raises(ValueError, match=refusal):
        with_action(**fields)


def test_a_slip_in_a_file_is_given_its_line():
    with pytest.raises(ValueError, match=r"line 15.*Did you mean 'defence'"):
        loads(SCENARIO.replace("defence: -1", "defnce: -1"))


def test_its_rule_card():
    assert action_clause(loads(SCENARIO).actions[0]).parts[1][1] == (
        "Combat Action, aimed at an enemy within 4 km. Test tech at DN 3. On a pass: 3 Wounds; Scorched: "
        "−1 Defence until its next Turn ends. For each Shift: 1 more Wound. On a Complication: A conduit "
        "bursts. 2 Wounds, for the ship itself. Once a Round, and 2 uses in a battle. Only for Navy."
    )
    assert "For every 2 extra Degrees: +5 to its next gunnery test." in repr(action_clause(LOCK_ON))
    assert "<script" not in clause_html(vn.Action("<script>", text="<script>"))


def random_action(rng, name):
    some = lambda *choices: rng.choice([choices[0], *choices])  # noqa: E731
    numbers = {number: rng.choice([-2, 1, 3]) for number in rng.sample(MODIFIERS, 2)}
    effect = vn.Effect(
        some("Hex", "Boon"),
        turns=some(None, 0, 2),
        once=some(False, True),
        until=some("removed", "next turn"),
        **numbers,
    )
    target, test = rng.choice(["self", "enemy", "friend"]), rng.choice([{"role": "tech"}, {"skill": "pilot"}])
    return vn.Action(
        name,
        cost=rng.choice(["combat", "free", "simple", ["reflexive", "combat"]]),
        sides=some([], "Navy"),
        target=target,
        wounds=some(0, 2),
        wounds_per_shift=some(0, 1),
        repairs=some(0, 2),
        change=some({}, {rng.choice(list(STATISTICS)): rng.choice([-3, 2])}),
        scan=some(False, True),
        reveal=some(False, True),
        effect=effect,
        effect_per_shift=some({}, {rng.choice(MODIFIERS): 1}),
        removes_one=rng.random() < 0.2,
        complication=some(None, {"wounds": 1, "effect": effect}) if "role" in test else None,
        **test,
    )


@pytest.mark.parametrize("seed", range(6))
def test_random_actions_keep_odds_words_and_saves_sound(seed):
    battle, rng, taken = random_battle(seed, ships=4), random.Random(seed), 0
    for name in "Alpha", "Beta", "Gamma":
        battle.add(random_action(rng, name))
        assert "$" not in clause_html(battle.actions[-1])
    while len(battle.steps) < 50 and (given := random_legal_order(rng, battle)):
        if (acts := battle.acts()) and rng.random() < 0.6:
            given, taken = (rng.choice(acts), None), taken + 1
            odds, view = battle.odds(given[0]), battle.view(battle.active.side)
            assert view.acts() == acts and view.odds(given[0]).success == odds.success
            assert odds.sentence and view.odds(given[0]).sentence
            battle.do(given[0])
            assert battle.position in [end.position(odds.walk.position) for end in odds.walk.ends]
        else:
            battle.do(given[0], by=given[1])
    assert taken and loads(dumps(battle)).history.positions == battle.history.positions
    assert loads(scenario_text(battle)).position == battle.position
    for side in battle.sides:
        view = battle.view(side)
        assert "$" not in "".join(view.log["result"]) and repr(view)
