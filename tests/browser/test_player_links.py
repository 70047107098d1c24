"""From the GM's Copy button to the player's page, with a local Voilà standing in for Binder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

import voidnb as vn
from tests.browser.harness import Server
from tests.browser.maps import wait_for_map
from voidnb.files.void import loads

PROJECT = Path(__file__).parents[2]
MARKUP = "</script><img src=x onerror=alert(1)>"


def from_the_menu(page, label):
    page.get_by_role("button", name="Battle", exact=True).click()
    page.get_by_role("button", name=label, exact=True).click()


def follow(tab, link):
    """Binder starts the repository, and then sends the browser to the link's urlpath on it."""
    shutil.copytree(PROJECT / "binder", tab.server.root / "binder", dirs_exist_ok=True)
    tab.page.goto(tab.server.url(parse_qs(urlsplit(link).query)["urlpath"][0]))
    return tab.page


def test_a_copied_link_gives_each_browser_its_own_battle(new_tab):
    gm = new_tab("lab")
    vow, foe = (ship.as_ship() for ship in vn.scenario("duel").ships)
    fleet = [
        foe.but(x=40),
        vow.but(name=MARKUP),
        foe.but(name="Lurker", x=-90, speed=0, velocity=0, hidden=True),
    ]
    vn.Battle(fleet, title=MARKUP, briefing=MARKUP, notes="SECRET").save(gm.server.root / "ambush.void")
    page = gm.open("ambush.void").page
    from_the_menu(page, "Share")
    page.get_by_label("Players fly").select_option(label="Navy")
    page.get_by_role("button", name="A link to Binder").click()
    page.get_by_label("Runs on").fill("https://gm:hunter2@git.example.org/fleet.git")
    copy = page.get_by_role("button", name="Copy player link")
    expect(page.get_by_text("Navy has not found Lurker")).to_be_visible()
    expect(copy).to_be_disabled()
    page.get_by_label("Hidden", exact=True).select_option("Put them in, still hidden")
    copy.click()
    page.get_by_text("Copied").wait_for()
    expect(page.get_by_label("Runs on")).to_have_value("https://git.example.org/fleet.git")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "hunter2" not in link

    player, heard = new_tab("lab"), []
    player.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(str(frame)))
    )
    page = follow(player, link)
    expect(page.locator(".vn-whose")).to_contain_text(MARKUP)  # the computer has flown Gutrippa already
    wait_for_map(page)
    assert "Gutrippa" in "".join(heard)
    assert "SECRET" not in "".join(heard) and "Lurker" not in page.content()
    assert page.locator("img[src=x], .jp-InputArea-editor").count() == 0

    round_shown = page.locator(".vn-round-number")
    page.get_by_role("button", name="End Turn").click()
    expect(round_shown).to_contain_text("Round 2")
    page.reload()
    expect(round_shown).to_contain_text("Round 1")
    page.get_by_role("button", name="Pick it up again").click()
    expect(round_shown).to_contain_text("Round 2")
    page.get_by_role("button", name="End Turn").click()
    expect(round_shown).to_contain_text("Round 3")
    page.get_by_role("button", name="Undo").click()
    expect(round_shown).to_contain_text("Round 2")

    other = follow(new_tab("lab"), link)
    wait_for_map(other)
    assert other.get_by_role("button", name="Pick it up again").count() == 0

    player.server.stop_kernels()  # as Binder does to one that is idle
    expect(page.get_by_role("alert")).to_contain_text("This page has stopped")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    kept = loads(Path(download.value.path()).read_bytes())
    assert (kept.round, kept.can_redo, kept.notes) == (2, True, "")


def test_after_a_restart_a_bridge_offers_back_the_battle_that_came_through_open(lab):
    saved = vn.scenario("convoy")
    for _ in range(3):
        saved.end_turn()
    saved.save(lab.server.root / "week-one.void")
    lab.run('import voidnb as vn\nvn.scenario("duel")')
    page, whose = lab.page, lab.page.locator(".vn-whose")
    from_the_menu(page, "Open…")
    page.get_by_label("Open", exact=True).select_option(label="week-one.void")
    page.get_by_role("button", name="Open it").click()
    expect(whose).to_contain_text(saved.active.name)
    page.get_by_role("button", name="Undo").click()
    saved.undo()
    expect(whose).to_contain_text(saved.active.name)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.get_by_role("alert")).to_contain_text("Python has stopped")
    lab.run_all()
    page.get_by_role("button", name="Pick it up again").click()
    expect(whose).to_contain_text(saved.active.name)
    from_the_menu(page, "Save")
    expect(page.get_by_text("Saved as week-one.void")).to_be_visible()
    assert len(vn.load(lab.server.root / "week-one.void").steps) == 2


def test_a_link_that_was_cut_short_says_so_and_keeps_the_token_to_itself(new_tab):
    tab = new_tab("voila")
    page = follow(tab, vn.scenario("duel").link("Navy", repository="git.example.org/fleet")[:-40])
    expect(page.get_by_text("This link has been cut short")).to_be_visible()
    assert tab.server.token not in page.inner_text("body")


def environment_with(wheel, folder):
    """A Python whose only voidnb is this wheel. It borrows the other packages, to need no network."""
    venv.create(folder, symlinks=os.name != "nt")
    python = shutil.which("python", path=sysconfig.get_path("scripts", "venv", {"base": folder}))
    pip = [sys.executable, "-m", "pip", "--python", python]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", wheel], check=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [python, "-c", "import voidnb; print(voidnb.__file__)"], cwd=folder, text=True
    )
    assert Path(where.strip()).is_relative_to(folder)
    return Path(python)


def test_a_folder_made_from_a_wheel_runs_from_its_git_url(new_tab, tmp_path):
    wheel = next(WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"]))
    gm = environment_with(wheel, tmp_path / "gm")
    Path(wheel).unlink()
    vn.scenario("duel").save(tmp_path / "duel.void")
    subprocess.run(
        [gm.with_name("voidnb"), "share", "duel.void", "upload", "--side=Orks"], cwd=tmp_path, check=True
    )
    shutil.rmtree(tmp_path / "gm")

    identity = ["-c", "user.name=GM", "-c", "user.email=gm@example.org", "-c", "commit.gpgsign=false"]
    upload, clone = tmp_path / "upload", tmp_path / "clone"
    for step in ["init"], ["add", "."], ["commit", "-m", "Share"], ["clone", upload.as_uri(), clone]:
        subprocess.run(["git", *identity, *step], cwd=upload, check=True, capture_output=True)
    carried = clone / (clone / "binder/requirements.txt").read_text().split()[0]
    binder = environment_with(carried, tmp_path / "binder")
    assert (tmp_path / "binder/share/jupyter/labextensions/voidnb/package.json").is_file()

    shared_data = {"JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter"))}
    with Server(clone, "voila", python=binder, env=shared_data) as server:
        tab = new_tab(server).open("play.ipynb")
        expect(tab.page.locator(".vn-round-number")).to_contain_text("as Orks")
        wait_for_map(tab.page)
        tab.context.close()
