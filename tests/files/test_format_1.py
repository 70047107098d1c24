"""Files written by the release that used format 1. `states.json` is its own account of each step."""

import json
import shutil

import pytest

import voidnb as vn
from tests.files.support import INPUTS
from voidnb.battle.corrections import _check_replays
from voidnb.files.sharing.links import unpack
from voidnb.files.void import dumps, loads

KEPT = INPUTS / "format-1"
STATES = json.loads((KEPT / "states.json").read_text())


def state(position):
    return {
        u.name: [u.wounds, u.evading, u.hardened, u.screen, u.silent, u.bonus("exposed")]
        for u in position.units.values()
    }


def states(battle):
    return [state(battle.position_at(step)) for step in range(len(battle.steps) + 1)]


def test_the_kept_battle_ends_under_every_effect():
    assert all(any(column) for column in zip(*STATES[-1].values(), strict=True))


def test_a_save_opens_with_every_step_and_is_saved_again_in_the_new_format():
    battle = vn.load(KEPT / "save.void")
    assert states(battle) == STATES
    assert "format: 2\n" in (text := dumps(battle))
    assert loads(text).history.positions == battle.history.positions


def test_each_old_step_replays_under_todays_rules_so_it_can_be_corrected():
    battle = vn.load(KEPT / "save.void")
    for index in range(len(battle.steps)):
        _check_replays(battle.history, index)
    battle.correct(1, dice=[[1, 2, 2, 2, 2]])
    assert battle.position_at(1).units["Foe"].effects == ()


def test_an_autosave_is_resumed_and_goes_on(tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path))
    (tmp_path / "autosaves").mkdir()
    shutil.copy(KEPT / "autosave.void", tmp_path / "autosaves" / "0a1b2c3d-0a1b2c3d4e5f.void")
    battle = vn.resume()
    assert states(battle) == STATES
    battle.end_turn()
    assert vn.resume().history.positions == battle.history.positions


@pytest.mark.parametrize("kind", ["scenario", "link"])
def test_a_position_from_the_middle_of_a_turn_opens_and_its_effects_end_on_time(kind):
    packed = (KEPT / "link.txt").read_text().strip().rpartition("battle%3D")[2]
    battle = unpack(packed)[0] if kind == "link" else vn.load(KEPT / "scenario.void")
    assert state(battle.position) == STATES[-1]
    battle.end_turn()
    assert [effect.name for ship in battle.ships for effect in ship.unit.effects] == [
        *("evading", "point-defence screen", "shields"),
        *["running silent"] * 2,
    ]


def test_effects_that_ended_as_a_turn_began_come_back_if_another_ship_goes_first():
    battle = vn.load(KEPT / "turn-starting.void")
    assert (battle["Vow"].hardened, battle["Vow"].screen) == (0, 0)
    battle.do(vn.GiveTurn("Foe"))
    assert (battle["Vow"].hardened, battle["Vow"].screen) == (4, 2)
