"""The site and the playable page on a phone, in real Pyodide and with no kernel."""

import os
import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

import voidnb as vn
from tests.browser import harness
from tests.browser.hands import serious_faults
from tests.browser.pages import answer_cdn, play_to_the_end, serving, wait_until_live
from tests.webpage.runtime import FOLDER, NOT_FETCHED
from tests.webpage.support import scenario_of
from voidnb.jupyter.command import main

PHONE = {"width": 390, "height": 800}
PATH = "any/old%20path"
# Captains fly every side, so this holds their choices and the geometry as well as the dice.
BATTLES = """import voidnb as vn
told = []
for name in vn.scenarios():
    battle = vn.scenario(name, seed=7)
    while battle.round <= 3 and not battle.winner:
        battle.do() if battle.declared else battle.take_turn()
    told += [*((step.order, step.events) for step in battle.steps), battle.position.units]
print(*told, sep="\\n")"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    if not FOLDER.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NOT_FETCHED)
    root = tmp_path_factory.mktemp("www")
    notebook = harness.write_notebook(root / "seeded.ipynb", BATTLES)
    main(["site", str(root / "any/old path"), str(notebook), "--yes", "--runtime", str(FOLDER)])
    with serving(root) as running:
        yield running


def test_a_briefing_and_a_lesson_are_still_ticked_after_a_reload(server, new_tab):
    page = new_tab(server, **PHONE).page
    page.goto(f"{server.origin}/{PATH}/")
    page.get_by_role("link", name="Guns briefing").click()
    page.get_by_role("button", name="The Macrocannon, then the Deck guns").click()
    expect(page.get_by_text("✓ Done")).to_be_visible()
    expect(page.locator("#done")).to_have_text(re.compile("^1 of"))
    page.locator(".bar summary").click()
    page.locator(".bar").get_by_role("link", name="The basic move").click()
    wait_until_live(page)
    page.get_by_role("button", name="11", exact=True).click()
    shot = page.locator(".vn-lesson", has_text="A warning shot")
    shot.get_by_role("button", name="Full", exact=True).click()
    shot.get_by_role("slider", name="Turn").fill("90")
    shot.get_by_role("button", name="Check my order").click()
    expect(page.locator("#done")).to_have_text(re.compile("^2 of"))

    page.reload()
    expect(page.get_by_text("✓ Done")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert not serious_faults(page, "body")
    page.get_by_role("link", name="voidnb").click()
    ticked = page.locator("[data-lesson]", has_text="✓").locator(".name")
    expect(ticked).to_have_text(["Guns briefing", "The basic move"])


def test_a_saved_map_is_large_enough_to_read_and_shows_its_middle(server, new_tab):
    page = new_tab(server, **PHONE).page
    page.add_init_script("window.Worker = class { postMessage() {} }")  # Python never starts
    page.goto(f"{server.origin}/{PATH}/course/2-helm/01-basic-move.html")
    picture = page.locator(".output img").first.bounding_box()
    assert picture["width"] >= 540
    assert picture["x"] + picture["width"] / 2 == pytest.approx(PHONE["width"] / 2, abs=2)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_sent_file_survives_a_reload_and_plays_to_its_debrief(server, new_tab, tmp_path):
    ships = [ship.as_ship().but(wounds=ship.max_wounds - 1) for ship in vn.scenario("duel").ships]
    sent = vn.Battle(ships, rounds=4).export(tmp_path / "friday.html", view="Navy", play=True)
    scenario = scenario_of(sent)  # a sent game has no seed, and VOIDNB_SEED does not reach Pyodide
    unseeded, seeded = (b64encode(text.encode()) for text in (scenario, f"seed: 1\n{scenario}"))
    sent.write_bytes(sent.read_bytes().replace(unseeded, seeded))
    tab = new_tab(None, **PHONE)
    answer_cdn(tab.context)
    (page := tab.page).goto(sent.as_uri())
    (move := page.get_by_role("button", name="Move", exact=True)).scroll_into_view_if_needed()
    expect(page.locator(".vn-map-area > .vn-figure")).to_be_in_viewport(ratio=0.99)  # nobody steers blind
    move.click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    page.reload()
    page.mouse.wheel(0, 2000)  # reading on, while Python loads
    expect(again := page.get_by_role("button", name="Pick it up again")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    again.click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    play_to_the_end(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    saved = vn.load(tmp_path / "battle.void")
    assert saved.seed == 1 and saved.steps[0].order == vn.Move("full") and (saved.winner or saved.drawn)
    page.locator(".vn-ending").get_by_role("button", name="Debrief").click()
    expect(page.get_by_role("region", name="Debrief")).to_contain_text("Chance of victory for Navy")
    expect(page.get_by_text("gone wrong")).to_have_count(0)


def test_a_seed_gives_the_same_battle_as_in_cpython_and_a_link_opens(server, new_tab, capsys):
    page = new_tab(server).page
    page.goto(f"{server.origin}/{PATH}/notebooks/seeded.html")
    capsys.readouterr()
    exec(BATTLES, {})
    here = capsys.readouterr().out.strip().splitlines()
    wait_until_live(page)
    assert len(here) > 100 and page.locator(".vn-printed").text_content().splitlines() == here

    page.goto(vn.scenario("convoy").link(site=f"{server.origin}/{PATH}"))
    expect(page.locator(".vn-bridge .vn-named")).to_have_text(vn.scenario("convoy").title)
    assert not [path for path, _ in server.sent if "battle=" in path]


def test_a_page_stays_readable_without_its_runtime(browser, tmp_path):
    sent = vn.scenario("duel").export(tmp_path / "friday.html", play=True)
    with harness.Tab(browser, **PHONE) as tab:  # which refuses the CDN, as it does every other host
        tab.page.goto(sent.as_uri())
        expect(tab.page.get_by_role("alert")).to_contain_text("Python could not be loaded")
        expect(tab.page.get_by_text(vn.scenario("duel").briefing[:40])).to_be_visible()
