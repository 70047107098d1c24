"""What an editor and a type checker can tell of the public API, without running it."""

import inspect
import re
from pathlib import Path

import jedi
import pytest

import voidnb as vn
from voidnb.analysis.planner.helm import OPTIONS
from voidnb.api.options import HelmOptions, MapOptions
from voidnb.plots.map import Chart

PROJECT = jedi.Project(Path(vn.__file__).parents[1])


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path_factory.getbasetemp() / "jedi"))


def completions(line):
    code = f"import voidnb as vn\nbattle = vn.scenario()\n{line}"
    script = jedi.Script(code, project=PROJECT, environment=jedi.InterpreterEnvironment())
    return {each.name for each in script.complete()}


def test_an_editor_completes_every_public_name():
    assert completions("vn.sc") >= {"scenario", "scenarios"}
    assert completions("vn.") >= {name for name in dir(vn) if getattr(vn, name)}


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ("battle.", "odds"),
        ("battle.odds(vn.Move('full')).", "success"),
        ("battle.suggest().", "reason"),
        ("battle.save().", "read_text"),
        ("battle.view('Navy').run_enemy_turns().", "stopped"),
        ("vn.load('a.void').copy().view('Navy').", "plot"),
        ("vn.simulate(battle).", "verdict"),
    ],
)
def test_an_editor_knows_what_a_call_gives(start, name):
    assert name in completions(start)


def public_functions():
    yield from ((name, getattr(vn, name)) for name in dir(vn))
    for cls in vn.Battle, vn.View:
        for name, member in inspect.getmembers(cls):
            if not name.startswith("_"):
                yield f"{cls.__name__}.{name}", getattr(member, "fget", member)


def test_no_public_function_gives_any():
    gives = {
        name: str(function.__annotations__.get("return", "Any"))
        for name, function in public_functions()
        if inspect.isfunction(function)
    }
    assert "Battle.odds" in gives
    assert [name for name, kind in gives.items() if re.fullmatch(r"(typing\.)?Any", kind)] == []


def test_the_typed_options_are_those_that_are_taken():
    assert set(HelmOptions.__annotations__) == set(OPTIONS)
    assert set(MapOptions.__annotations__) == set(inspect.signature(Chart.figure).parameters) - {
        "self",
        "order",
    }
