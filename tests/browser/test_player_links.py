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
from voidnb.files.void import loads

PROJECT = Path(__file__).parents[2]
MARKUP = "</script><img src=x onerror=alert(1)>"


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
    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_label("Players fly").select_option(label="Navy")
    page.get_by_label("Runs on").fill("https://gm:hunter2@git.example.org/fleet.git")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Runs on")).to_have_value("https://git.example.org/fleet.git")
    expect(page.get_by_text("Each player gets their own copy")).to_be_visible()
    copy = page.get_by_role("button", name="Copy player link")
    expect(page.get_by_text("Navy has not found Lurker")).to_be_visible()
    expect(copy).to_be_disabled()
    page.get_by_label("Hidden", exact=True).select_option("Put them in, still hidden")
    copy.click()
    page.get_by_text("Copied").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    assert "hunter2" not in link

    player, heard = new_tab("lab"), []
    player.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(str(frame)))
    )
    page = follow(player, link)
    turn = page.locator(".vn-turn")
    expect(turn).to_contain_text(f"Round 1 · {MARKUP}")  # the computer has flown Gutrippa already
    page.locator(".vn-figure[data-drawn]").wait_for()
    assert "Gutrippa" in "".join(heard)
    assert "Lurker" not in "".join(heard) + page.content()
    assert page.locator("img[src=x], .jp-InputArea-editor").count() == 0
    assert page.title() == "voidnb"

    page.get_by_role("button", name="End Turn").click()
    expect(turn).to_contain_text("Round 2")
    page.reload()
    expect(turn).to_contain_text("Round 1")
    page.get_by_role("button", name="Resume Round 2").click()
    expect(turn).to_contain_text("Round 2")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert loads(Path(download.value.path()).read_bytes()).round == 2
    assert "SECRET" not in Path(download.value.path()).read_text("utf-8")
    page.get_by_role("button", name="Undo").click()
    expect(turn).to_contain_text("Round 1")

    other = follow(new_tab("lab"), link)
    other.locator(".vn-kept").wait_for(state="attached")
    expect(other.locator(".vn-turn")).to_contain_text("Round 1")
    assert other.get_by_role("button", name="Resume").count() == 0
    assert other.get_by_text("autosaved").count() == 0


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
        expect(tab.page.locator(".vn-turn")).to_contain_text("as Orks sees it")
        tab.page.locator(".vn-figure[data-drawn]").wait_for()
        tab.context.close()
