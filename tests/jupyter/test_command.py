"""The `voidnb` command up to the point where it starts Jupyter. tests/browser takes it from there."""

import subprocess
import sys
from pathlib import Path

import pytest

import voidnb as vn
from voidnb.jupyter import command

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture
def started(monkeypatch, tmp_path):
    """The calls that would have started Jupyter, as (folder, page, settings)."""
    calls = []
    monkeypatch.setattr(command, "_serve", lambda *call, **_: calls.append(call))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return calls


def notebooks_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.ipynb") if "checkpoint" not in path.name}


def test_version_and_help():
    def run(option):
        return subprocess.check_output([Path(sys.executable).with_name("voidnb"), option], text=True)

    assert run("--version") == f"voidnb {vn.__version__}\n"
    assert "voidnb ambush.void" in run("--help")


def test_the_first_run_copies_the_course_and_later_ones_keep_the_users_work(started, tmp_path):
    command.main([])
    folder = tmp_path / "voidnb-lessons"
    assert started == [(folder, "lab/tree/00-start-here.ipynb", [])]
    assert notebooks_in(folder) == notebooks_in(NOTEBOOKS)

    first, *_, last = sorted(notebooks_in(folder))
    (folder / first).write_text("my notes")
    (folder / last).unlink()
    command.main([])
    assert (folder / first).read_text() == "my notes"
    assert (folder / last).read_bytes() == (NOTEBOOKS / last).read_bytes()


def test_a_scenario_opens_where_it_is_with_jupyters_settings_passed_on(started, tmp_path):
    (tmp_path / "act #1?.VOID").touch()
    command.main(["--port", "9001", "act #1?.VOID", "--no-browser", "--ServerApp.base_url=/x/"])
    settings = ["--ServerApp.base_url=/x/", "--port=9001", "--no-browser"]
    assert started == [(tmp_path, "lab/tree/act%20%231%3F.VOID", settings)]
    assert not (tmp_path / "voidnb-lessons").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ambsh.void"], "there is no file 'ambsh.void'"),
        (["."], "put --folder before it"),
        (["roster.csv"], "neither a scenario"),
        (["--folder", "roster.csv"], "roster.csv"),
        (["link", "duel.void", "--side", "Nvay"], "Did you mean 'Navy'"),
        (["link", "duel.void", "--side", "Navy"], "needs a published site, or a public repository"),
        (["link", "ambush.void"], "--hidden include keeps the surprise.*--hidden omit leaves"),
        (["share", "duel.void", "roster.csv", "--side", "Navy"], "is a file"),
    ],
)
def test_mistakes_get_one_line(started, arguments, message):
    Path("roster.csv").touch()
    vn.scenario("duel").save("duel.void")
    vn.scenario("ambush").save("ambush.void")
    with pytest.raises(SystemExit, match=message):
        command.main(arguments)
    assert started == []


def test_the_repository_is_named_once(capsys):
    vn.scenario("duel").save("duel.void")
    command.main(["link", "duel.void", "--side", "Navy", "--repository", "github.com/gm/fleet"])
    first = capsys.readouterr()
    assert first.out.startswith("https://mybinder.org/v2/gh/gm/fleet/HEAD?urlpath=")
    assert "curious player" in first.err
    command.main(["link", "duel.void", "--side", "Navy"])
    assert capsys.readouterr().out == first.out


def test_a_pages_address_leaves_room_for_the_token(started):
    pytest.importorskip("voila")
    command.main(["--page"])
    [(_, page, settings)] = started
    assert page == "voila/render/00-start-here.ipynb"
    assert "--VoilaConfiguration.template=voidnb" in settings
