import gc
import os
import random
import weakref

import pytest

import voidnb as vn
from tests.files.support import everything, meddle, played, skirmish
from tests.random_play import random_battle
from voidnb.files.autosave import folder, offers
from voidnb.files.autosave.store import KEEP_NEWEST


@pytest.mark.parametrize("seed", range(4))
def test_every_change_is_appended(seed):
    battle, rng = random_battle(seed), random.Random(seed)
    path = vn.autosave(battle).path
    for _ in range(60):
        before = path.read_bytes()
        meddle(battle, rng)
        assert path.read_bytes().startswith(before)
    battle.end_turn()
    assert everything(vn.resume()) == everything(battle)


def test_a_late_step_appends_no_more_than_an_early_one():
    battle = skirmish()
    path, sizes = vn.autosave(battle).path, []
    for _ in range(200):
        before = path.stat().st_size
        battle.end_turn()
        battle.undo()
        battle.redo()
        sizes.append(path.stat().st_size - before)
    assert max(sizes[-10:]) < 1.2 * max(sizes[:10])


def test_a_torn_append_loses_only_itself():
    battle = played()
    battle.edit("Gutrippa", name="Mère")
    path = vn.autosave(battle).path
    before, whole = everything(vn.load(path)), path.stat().st_size
    battle.correct(3, dice=[99])
    data = path.read_bytes()
    accents = [index + 1 for index in range(whole, len(data)) if data[index] == 0xC3]
    for end in *range(whole, data.rindex(b"\n#"), 97), *accents:
        path.write_bytes(data[:end])
        assert everything(vn.autosaves()[0].open()) == before
    resumed = vn.resume()
    resumed.end_turn()
    assert everything(vn.load(path)) == everything(resumed)


def test_a_rerun_cell_is_offered_its_battle_back():
    first = played()
    vn.autosave(first)
    other = vn.scenario("duel")
    vn.autosave(other)
    other.end_turn()
    assert offers(first) == []
    rerun, redraws = skirmish(seed=None), []
    rerun.watch(lambda: redraws.append(1))
    [offer] = offers(rerun)
    assert str(offer).startswith("A skirmish: Round 2, 4 steps, ")
    offer.restore(rerun)
    assert (everything(rerun), redraws, offers(rerun)) == (everything(first), [1], [])
    assert vn.autosave(rerun).path == offer.path


def test_a_reopened_save_is_offered_only_the_play_that_it_lacks():
    battle = played()
    vn.autosave(battle)
    battle.save("week-one.void")
    assert offers(vn.load("week-one.void")) == []
    battle.end_turn()
    assert [offer.steps for offer in offers(vn.load("week-one.void"))] == [5]


def test_starting_afresh_and_then_restoring_loses_neither():
    vn.autosave(played(3))
    rerun = skirmish(seed=1)
    [offer] = offers(rerun)
    vn.autosave(rerun)
    rerun.end_turn()
    offer.restore(rerun)
    rerun.end_turn()
    assert sorted(kept.steps for kept in vn.autosaves()) == [1, 7]


def test_two_kernels_never_write_one_file():
    first = played()
    vn.autosave(first)
    second = vn.resume()
    second.end_turn()
    first.do(vn.Move("full"))
    second.end_turn()
    kept = sorted((each.open() for each in vn.autosaves()), key=lambda battle: len(battle.steps))
    assert list(map(everything, kept)) == [everything(first), everything(second)]


def test_a_failure_does_not_stop_play_and_is_made_good():
    folder().parent.write_text("a file where the folder should be")
    battle = played()
    running = vn.autosave(battle)
    battle.end_turn()
    assert running.error.startswith("Autosave has failed")
    folder().parent.unlink()
    battle.end_turn()
    assert running.error is None
    assert everything(vn.resume()) == everything(battle)


def test_only_what_is_both_old_and_far_down_the_list_is_pruned():
    folder().mkdir(parents=True)
    for number in range(KEEP_NEWEST + 10):
        (path := folder() / f"{number}.void").touch()
        os.utime(path, (number, number))
    vn.autosave(played())
    assert len(list(folder().iterdir())) == KEEP_NEWEST
    assert (folder() / f"{KEEP_NEWEST + 9}.void").exists()
    for number in range(100, 200):
        (folder() / f"{number}.void").touch()
    vn.autosave(played())
    assert len(list(folder().iterdir())) == 102


def test_voila_neither_writes_nor_offers(monkeypatch):
    vn.autosave(played())
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    vn.autosave(played(3))
    assert (offers(skirmish()), vn.autosaves(), len(list(folder().iterdir()))) == ([], [], 1)


def test_stopping_discarding_and_forgetting():
    battle = played()
    assert vn.autosave(battle) is vn.autosave(battle)
    vn.autosave(battle).stop()
    battle.end_turn()
    [kept] = vn.autosaves()
    assert kept.steps == 4
    with pytest.raises(ValueError, match="no autosave 2"):
        vn.resume(2)
    kept.discard()
    with pytest.raises(ValueError, match="No battle has been autosaved"):
        vn.resume()
    vn.autosave(battle)
    gone = weakref.ref(battle)
    del battle
    gc.collect()
    assert gone() is None
