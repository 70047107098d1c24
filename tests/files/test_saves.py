import gc
import pickle
import random
from pathlib import Path

import pytest
import yaml

import voidnb as vn
from tests.files.support import INPUTS, everything, meddle, played, skirmish, use
from tests.random_play import random_battle
from voidnb.battle.words import tell
from voidnb.files.disk import FileInTheWay
from voidnb.files.void import dumps, loads, scenario_text
from voidnb.files.void.head import FORMAT
from voidnb.files.void.journal import Journal
from voidnb.rules.orders import ORDERS


@pytest.mark.parametrize("seed", range(12))
def test_play_goes_on_identically_after_saves_at_random_points(seed):
    straight, reopened, when = random_battle(seed), random_battle(seed), random.Random(seed)
    for turn in range(90):
        for battle in straight, reopened:
            meddle(battle, random.Random(f"{seed} {turn}"))
        if when.random() < 0.1:
            reopened = vn.load(reopened.save("battle.void", overwrite=True))
            assert everything(reopened) == everything(straight)
            assert loads(scenario_text(straight)).position == straight.position
    assert everything(reopened) == everything(straight)
    assert len(straight.steps) > 15


@pytest.mark.parametrize("seed", range(20, 30))
def test_a_journal_follows_whatever_happens(seed):
    battle, rng = random_battle(seed), random.Random(seed)
    journal = Journal(battle)
    text = journal.whole()
    for _ in range(10):
        for _ in range(8):
            meddle(battle, rng)
            text += journal.more() if rng.random() < 0.6 else ""
        text += journal.more()
        assert journal.more() == ""
        assert everything(loads(text)) == everything(battle)


@pytest.mark.parametrize("name", vn.scenarios())
def test_a_stock_battle_fought_by_captains_comes_back(name):
    battle = vn.simulate(vn.scenario(name), 1, seed=3, workers=1, progress=False).battle(0)
    assert everything(loads(dumps(battle))) == everything(battle)


def test_the_middle_of_a_turn_is_kept():
    battle = skirmish()
    battle.do(
        vn.Fire("Gutrippa", "Macrocannon", reaction=vn.EvasiveManoeuvres()), dice=["4441111", "2222222"]
    )
    again = vn.load(battle.save("a.void"))
    foe = again["Gutrippa"]
    assert (foe.evading, foe.reflexive, foe.forfeits, again["Vow"].combat) == (1, False, True, 0)
    assert again.log.equals(battle.log)


def test_a_save_is_yaml_with_one_line_a_step():
    history = yaml.safe_load(text := dumps(played(3)))["history"]
    assert [line.get("step") for line in history] == [None, 1, 2, 3, 4, 5, 6]
    assert text.split("history:\n")[1].count("\n") == 7


def test_opening_a_save_runs_no_rule(monkeypatch):
    text, before = dumps(played()), everything(played())
    monkeypatch.setattr("voidnb.rules.position.Scene.of", None)
    assert everything(loads(text)) == before


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_kept_file_of_each_format_still_opens(version):
    battle = vn.load(INPUTS / f"format-{version}.void")
    vow, foe = battle["Vow"], battle["Gutrippa"]
    assert (vow.x, vow.y, vow.heading, vow.probes, foe.wounds) == (3, 5, 90, 2, 3)
    assert tell(battle.steps[0]).startswith("Rolled 31 against 55: 3 Degrees.")
    assert (battle.seed, battle.rulings.half_speed, battle.declared.attacker) == (7, "down", "Gutrippa")
    assert battle["Vow bombers 1"].mother == "Vow"
    battle.redo()
    assert battle["Gutrippa"].hardened == 2
    use(battle)


def test_an_order_that_no_longer_exists_is_kept(monkeypatch):
    text = dumps(played())
    with monkeypatch.context() as patch:
        patch.delitem(ORDERS, "AdjustBearing")
        battle = loads(text)
        assert (battle.steps[0].order, battle.steps[0].title) == (None, "Adjust Bearing")
        assert battle.position == played().position
        text = dumps(pickle.loads(pickle.dumps(battle)))
    assert everything(loads(text)) == everything(played())


def test_an_order_that_is_no_longer_valid_still_opens():
    battle = loads(dumps(played()).replace('"power":"half","turn"', '"power":"third","turn"'))
    assert battle.steps[0].order is None
    assert '"third"' in dumps(battle)


def test_an_edited_opening_is_refused_but_edited_words_are_not():
    text = dumps(played())
    with pytest.raises(ValueError, match="were edited after this history was played"):
        loads(text.replace("speed: 8", "speed: 9"))
    edited = "# Week two\n" + text.replace("A skirmish", "A rout").replace("speed: 8", "speed:   8  # fast")
    assert loads(edited.replace("\n", "\r\n")).title == "A rout"
    assert loads(text.split("history:")[0]).position == skirmish().position


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"active":"Gutrippa"', '"active":"Nobody"'),
        ('"movement":false', '"movement":"no"'),
        ('"movement":false', '"mvoement":false'),
        ('"velocity":6', '"velocity":-6'),
        ('"velocity":6', '"velocity":null'),
        ('"velocity":6', '"velocity":NaN'),
        ('"velocity":6', '"x":1e308'),
        ('"hull":"raider"', '"hull":"probe"'),
        ('"faces":[', '"faces":[700,'),
        ('"step":2', '"step":3'),
        ('"unit":"Vow"', '"unit":"Nobody"'),
        ('"changes":{', '"changes":{"roster":["Vow","Nobody"],'),
        ('"changes":{', '"changes":{"units":' + "[" * 50_000),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_history_is_refused(old, new):
    text = dumps(played())
    assert old in text
    with pytest.raises(ValueError, match=r"line \d+: the history is damaged"):
        loads(text.replace(old, new, 1))


def test_a_save_that_was_cut_short_is_not_taken_for_a_whole_one():
    text = dumps(played())
    start = text.index("history:")
    for end in *range(start + 1, start + 20), *range(start + 20, len(text) - 1, 23):
        with pytest.raises(ValueError, match="line"):
            loads(text[:end])


def test_saving_again_is_free():
    battle = skirmish()
    for _ in range(3):
        assert battle.save("mine") == Path("mine.void")
        battle.end_turn()
    again = vn.load("mine")
    again.end_turn()
    assert len(vn.load(again.save()).steps) == 3


def test_somebody_elses_change_is_not_overwritten_unasked():
    played().save("shared.void")
    mine, theirs = vn.load("shared.void"), vn.load("shared.void")
    theirs.end_turn()
    theirs.save()
    with pytest.raises(FileInTheWay, match=r"has been changed since.*overwrite=True"):
        mine.save()
    assert len(vn.load("shared.void").steps) == 5
    assert len(vn.load(mine.save(overwrite=True)).steps) == 4


def test_an_unrelated_file_is_not_overwritten_unasked():
    Path("notes.void").write_text("mine")
    with pytest.raises(FileInTheWay, match="already exists"):
        played().save("notes.void")
    assert Path("notes.void").read_text() == "mine"


def test_playing_a_scenario_never_overwrites_it():
    Path("ambush.void").write_text(typed := "# My comment\n" + scenario_text(skirmish()))
    for expected in "ambush-battle.void", "ambush-battle-2.void":
        battle = vn.load("ambush.void")
        assert battle.save().name == expected
        battle.end_turn()
        with pytest.raises(FileInTheWay, match="is the scenario"):
            battle.save("ambush.void")
        assert battle.save().name == expected
    assert Path("ambush.void").read_text() == typed


@pytest.mark.parametrize("reopened", [True, False])
def test_a_position_in_mid_battle_never_replaces_the_scenario(reopened):
    battle = skirmish()
    path = battle.save("ambush.void", scenario=True)
    battle = vn.load(path) if reopened else battle
    battle.edit("Vow", x=-3)
    assert battle.save(scenario=True) == path.resolve()  # arranging it is not playing it
    arranged = path.read_text()
    battle.end_turn()
    for scenario in True, False:
        with pytest.raises(FileInTheWay, match="is the scenario"):
            battle.save(path, scenario=scenario)
    for _ in range(2):
        assert battle.save(scenario=True).name == "ambush-scenario.void"
        battle.end_turn()
    assert path.read_text() == arranged


@pytest.mark.parametrize("name", ["St. Drusus", "Session 1.5"])
def test_a_name_with_a_full_stop_still_makes_a_void_file(name):
    assert played().save(name).name == f"{name}.void"
    assert len(vn.load(name).steps) == 4


def test_a_scenario_does_not_replace_its_own_battles_history():
    battle = played()
    assert battle.save().name == "a-skirmish.void"
    with pytest.raises(FileInTheWay, match="history"):
        battle.save("a-skirmish.void", scenario=True)
    assert vn.load(battle.save(scenario=True)).position == battle.position


def test_a_captain_written_as_a_function_becomes_the_usual_one():
    battle = skirmish()
    battle.hand_over("Orks", lambda view: None)
    assert loads(dumps(battle)).captains == {"Orks": "steady"}


def test_a_save_keeps_a_link_and_the_files_permissions():
    real = played().save("real.void")
    real.chmod(0o600)
    Path("link.void").symlink_to(real)
    battle = vn.load("link.void")
    battle.end_turn()
    battle.save("link.void")
    assert (len(vn.load(real).steps), real.stat().st_mode & 0o777) == (5, 0o600)


@pytest.mark.parametrize(
    "path", ["nowhere/a.void", "", 7, "a" * 400, "a\0b"], ids=lambda path: repr(path)[:20]
)
def test_a_bad_path_is_a_clear_refusal(path):
    with pytest.raises(ValueError, match=r"folder|file"):
        played().save(path)
    with pytest.raises(ValueError, match="file"):
        vn.load(path)


def test_a_misspelt_path_gets_a_suggestion():
    played().save("ambush.void")
    with pytest.raises(ValueError, match=r"Did you mean 'ambush\.void'"):
        vn.load("ambsh.void")


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_save_opens_whatever_ends_its_lines(ending):
    battle = played()
    assert everything(loads(dumps(battle).replace("\n", ending).encode())) == everything(battle)


def test_a_refused_file_leaves_the_garbage_collector_on():
    with pytest.raises(ValueError, match="no ships"):
        loads("title: Empty")
    assert gc.isenabled()


@pytest.mark.parametrize("seed", range(6))
def test_a_file_reads_the_same_beside_any_branch_of_its_battle(seed):
    battle, rng, texts = random_battle(seed), random.Random(seed), []
    battle.end_turn()
    for _ in range(6):
        texts.append(dumps(battle))
        for _ in range(8):
            meddle(battle, rng)
    for text in texts:
        for other in battle, loads(rng.choice(texts)), random_battle(seed + 1):
            assert everything(loads(text, beside=other)) == everything(loads(text))
    again = loads(dumps(battle), beside=battle).history.entries
    assert list(map(id, again)) == list(map(id, battle.history.entries))


def test_the_same_line_after_another_step_is_not_taken_for_the_same_position():
    first, second = skirmish(), skirmish()
    for battle, wounds in (first, 1), (second, 2):
        battle.edit("Gutrippa", wounds=wounds)
        battle.edit("Vow", wounds=3)
    assert dumps(first).splitlines()[-1] == dumps(second).splitlines()[-1]
    assert loads(dumps(first), beside=second)["Gutrippa"].wounds == 1
