"""This game's keys in a .void file, damaged at random."""

import random

import pytest
import yaml

import voidnb as vn
from tests.fuzzing import damaged, mutated, outcomes
from voidnb.files.void import dumps, loads

SCENARIO = """
rulings: {combat: rogue trader}
critical_table:
  1: {name: Rattled, modifier: -5, turns: 1}
  2: {name: Holed, speed: -2, tests: [gunnery]}
ships:
  - name: Ours
    hull: frigate
    speed: 8
    crew_rating: 48
    officers: [{name: Okoth, skills: {ballistic: 45}}]
    weapons:
      - {name: Lance, kind: lance, mount: prow, strength: 1, damage: 1d10+4, crit: 1, range: 6}
      - {name: Battery, kind: macrobattery, mount: dorsal, strength: 4, damage: 1d10+2, crit: 5, range: 9}
  - {name: Foe, hull: raider, speed: 9, y: 4, detection: 8, armour: 15, void_shields: 0, hull_integrity: 24,
     max_hull_integrity: 30, crew_rating: 30, crew_population: 90, morale: 80}
"""


def fought(text):
    battle = loads(text)
    for weapon in "Lance", "Battery":
        if not battle.why_not(shot := vn.Fire("Foe", weapon)):
            battle.do(shot)
    again = loads(dumps(battle))
    assert again.position == battle.position
    return again


def test_the_undamaged_file_reaches_its_critical_table():
    battle = loads(SCENARIO)
    battle.do(vn.Fire("Foe", "Lance"), dice=[15, [3], [2]])
    assert battle["Foe"].top_speed == 7


@pytest.mark.parametrize("seed", range(2))
def test_fuzzed_keys(seed, rounds=80):
    rng, text = random.Random(seed), f"seed: {seed}{SCENARIO}"
    plain = yaml.safe_load(text)
    assert len(fought(text).steps) >= 2
    values = (yaml.safe_dump(damaged(plain, rng)) for _ in range(rounds))
    assert set(outcomes(fought, values)) == {True, False}
    assert set(outcomes(fought, (mutated(text, rng) for _ in range(rounds)))) == {True, False}
