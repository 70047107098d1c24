"""`lint-imports` checks which way imports point. These check what it cannot."""

import ast
import copy
import pickle
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import voidnb as vn
from voidnb.battle.battle import BaseBattle
from voidnb.files.sharing import for_players
from voidnb.files.void import dumps, loads

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize(
    "remake",
    [
        lambda battle: battle.copy(),
        lambda battle: loads(dumps(battle)),
        lambda battle: for_players(battle, battle.sides[0]),
        lambda battle: BaseBattle([ship.as_ship() for ship in battle.ships]),
        lambda battle: vn.simulate(battle, runs=1, workers=1, progress=False).battle(0),
        lambda battle: pickle.loads(pickle.dumps(battle)),
        copy.deepcopy,
    ],
)
def test_a_battle_from_any_layer_is_the_public_class(remake):
    battle = remake(vn.scenario("duel", seed=1))
    assert type(battle) is vn.Battle
    assert type(battle.view(battle.sides[0])) is vn.View


def test_a_user_s_subclass_is_kept():
    class Campaign(vn.Battle):
        pass

    assert type(Campaign(vn.scenario("duel").ships).copy()) is Campaign


def test_a_captain_function_is_handed_the_public_view():
    handed = []
    vn.scenario("duel", seed=1).suggest(handed.append)
    assert [type(view) for view in handed] == [vn.View]


def imported_in(folder):
    for path in (ROOT / folder).rglob("*.py"):
        if "node_modules" in path.parts:
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def undeclared(folder, requirements):
    declared = {canonicalize_name(Requirement(each).name) for each in requirements}
    providers = packages_distributions() | {"PIL": ["pillow"]}  # the dev extra may not be installed
    modules = set(imported_in(folder)) - sys.stdlib_module_names - {"voidnb", "tests"}
    return {m for m in modules if declared.isdisjoint(map(canonicalize_name, providers.get(m, [m])))}


def test_every_package_that_is_imported_is_declared():
    # Kaleido draws the pictures stored in lessons, which only maintainers refresh.
    assert undeclared("voidnb", [*PROJECT["dependencies"], "kaleido"]) == set()
    extras = [each for extra in PROJECT["optional-dependencies"].values() for each in extra]
    assert undeclared("tests", PROJECT["dependencies"] + extras) == set()
