"""What `voidnb site` writes, and what it refuses."""

import json
import shutil
from pathlib import Path
from urllib.parse import unquote, urldefrag
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup

import voidnb as vn
from tests.jupyter.test_sharing import ambush
from tests.webpage.support import battle_of, scenario_of, setup_of
from voidnb.course.contents import lessons, originals
from voidnb.files import sharing
from voidnb.jupyter.command import main
from voidnb.webpage.runtime import VERSION, runtime_files


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ambush().save("ambush.void")
    text = nbformat.v4.new_markdown_cell("# Friday's <b>drill</b>\nThen [fight](ambush.void).")
    nbformat.write(
        nbformat.v4.new_notebook(cells=[text, nbformat.v4.new_code_cell("'</script>'")]), "own.ipynb"
    )


@pytest.fixture
def one_lesson(monkeypatch):
    """Most of a site's time goes on its lessons."""
    first = next(iter(originals().items()))
    monkeypatch.setattr("voidnb.site.build.published_lessons", lambda: {first[0]: first[1].read_bytes()})


def soup_of(page):
    return BeautifulSoup(Path(page).read_text("utf-8"), "html.parser")


def test_it_has_the_players_lessons_and_every_link_stays_inside_it(site):
    wanted = {name.replace(".ipynb", ".html") for name in lessons() if not name.startswith("5-gm")}
    assert {page.relative_to(site / "course").as_posix() for page in site.glob("course/**/*.html")} == wanted
    for page in site.rglob("*.html"):
        parts = setup_of(page)["parts"] or {}
        links = [urldefrag(link["href"])[0] for link in soup_of(page).select("a[href]")]
        for link in links + [parts[name] for name in ("worker", "frontEnd", "library") if parts]:
            target = (page.parent / unquote(link)).resolve()
            assert not link.startswith("/") and target.is_file() and target.is_relative_to(site), (page, link)


def test_a_lesson_has_its_words_and_pictures_with_no_script_and_no_code(site):
    page = soup_of(site / "course/0-briefings/01-helm-briefing.html").main
    assert "You fly the ship, and she never waits." in page.text and "course." not in page.text
    assert [image["alt"].startswith("Map") for image in page.select("img")][:2] == [True, True]
    assert page.select(".vn-term") and "Run All Cells" not in soup_of(site / "course/00-start-here.html").text


def test_a_scenario_is_stripped_as_a_link_is_and_goes_when_it_is_no_longer_named(one_lesson):
    main(["site", "out", "ambush.void", "--side", "navy", "--hidden", "omit"])
    page = Path("out/scenarios/ambush.html")
    link = vn.load("ambush.void").link("Navy", hidden="omit", site="example.org")
    linked, side = sharing.unpack(link.partition("#battle=")[2])
    assert (battle_of(page).position, battle_of(page).players) == (linked.position, side)
    assert "Lurker" not in page.read_text("utf-8") + scenario_of(page)
    Path("out/CNAME").write_text("mine")
    main(["site", "out"])
    assert not page.exists() and Path("out/CNAME").exists()


@pytest.mark.parametrize("answer", ["", "n", EOFError])
def test_a_notebook_is_listed_and_nothing_is_written_without_a_yes(answer, monkeypatch, capsys, one_lesson):
    def ask(_):
        if answer is EOFError:
            raise EOFError
        return answer

    monkeypatch.setattr("builtins.input", ask)
    with pytest.raises(SystemExit, match="nothing was written"):
        main(["site", "out", "own.ipynb"])
    assert "own.ipynb: 1 cell of text, 1 cell of code and 0 saved outputs" in capsys.readouterr().out
    assert not Path("out").exists()


def test_a_notebook_that_is_agreed_to_is_on_the_home_page(monkeypatch, one_lesson):
    monkeypatch.setattr("builtins.input", lambda _: "Y")
    main(["site", "out", "own.ipynb", "--side", "Navy", "ambush.void", "--hidden", "include"])
    page = Path("out/notebooks/own.html")
    assert setup_of(page)["plan"] == {"cells": {"cell-2": "'</script>'"}}
    assert soup_of(page).find("a", string="fight")["href"] == "../scenarios/ambush.html"
    assert soup_of("out/index.html").select_one("[href='notebooks/own.html']").text == "Friday's drill"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("out ambush.void", "give one --side.*ambush.void has"),
        ("out ambush.void --side Navy", "ambush.void: Navy has not found Lurker.*--hidden omit"),
        ("out ambush.void --side Nobody", "ambush.void: .*Nobody"),
        ("out own.ipynb --side Navy", "take nothing out of a notebook"),
        ("out ambush.void ./ambush.void --side Navy", "two files are named"),
        ("out gone.ipynb", "There is no file"),
        ("out torn.ipynb", "not a notebook that can be read"),
        ("out fleet.csv", "neither a scenario"),
        ("out --runtime .", "has no pyodide.mjs"),
        ("ambush.void --side Navy", "Name the site's folder first"),
        (". ambush.void --side Navy", "inside the site's folder"),
        ("mine", "index.html that voidnb did not write"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(arguments, reason, one_lesson):
    Path("torn.ipynb").write_text('{"cells": [')
    Path("mine").mkdir()
    Path("mine/index.html").write_text("mine")
    before = set(Path().rglob("*"))
    with pytest.raises(SystemExit, match=reason):
        main(["site", *arguments.split()])
    assert set(Path().rglob("*")) == before


def test_a_runtime_is_checked_and_only_its_own_files_are_copied(one_lesson):
    folder = Path("pyodide")
    folder.mkdir()
    for name in "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "diary.txt":
        (folder / name).write_text('"0.1.0"')
    lock = {"info": {"abi_version": "2026_0"}, "packages": {"numpy": {}, "msgspec": {}, "pandas": {}}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    with pytest.raises(ValueError, match="another version"):
        runtime_files(folder)
    (folder / "pyodide.mjs").write_text(f'"{VERSION}"')
    with ZipFile(wheel := folder / "numpy-2.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl", "w") as archive:
        archive.writestr("numpy/__init__.py", "")
    with pytest.raises(ValueError, match="no wheel of msgspec"):
        runtime_files(folder)
    shutil.copy(wheel, folder / wheel.name.replace("numpy", "msgspec"))
    main(["site", "out", "--runtime", "pyodide"])
    assert len(list(Path("out").glob("parts/pyodide-*/*"))) == 7 and not list(Path("out").rglob("diary.txt"))
    assert not [page for page in Path("out").rglob("*.html") if "https:" in page.read_text("utf-8")]


def test_a_lesson_defines_its_terms_as_its_own_game_does(site):
    def degree(page):
        return next(
            each["data-term"] for each in soup_of(site / page).select(".vn-term") if each.text == "Degree"
        )

    assert "1 for passing" in degree("course/0-briefings/01-helm-briefing.html")
    assert "A bare success has none" in degree("course/6-rogue-trader/01-gunner-briefing.html")
