"""The launcher, the .void tab and live lessons, in JupyterLab and Notebook 7."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import voidnb as vn
from tests.browser.harness import Server, wait_until
from voidnb.files.shipped import shipped_lessons

FIRST_LESSON = "00-start-here.ipynb"
MARKUP = "</script><img src=x onerror=alert(1)>"


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True).filter(visible=True)


def whose_turn(tab):
    return tab.page.locator(".vn-whose").filter(visible=True)


def heading(tab):
    return tab.page.locator(".vn-round-number").filter(visible=True)


def visible_files(folder):
    return {path.name for path in folder.iterdir() if not path.name.startswith(".")}


def close_and_leave_no_kernel(tab):
    tab.command("application:close")
    wait_until(lambda: not tab.server.kernels(), "the tab's kernel to stop")


def test_the_tiles_and_the_palette_start_a_battle_and_a_scenario(lab):
    before = visible_files(lab.open().server.root)
    tiles = lab.page.locator(".jp-LauncherCard[data-category=voidnb]")
    expect(tiles).to_have_text(["Course", "New Battle", "New Scenario"], use_inner_text=True)
    lab.command("apputils:activate-command-palette")
    lab.page.locator(".lm-CommandPalette-input").fill("New Scenario")
    lab.page.locator(".lm-CommandPalette-item", has_text="New Scenario").click()
    button(lab, "Add this ship").wait_for()
    close_and_leave_no_kernel(lab)

    tiles.get_by_text("New Battle").click()
    button(lab, "Start the battle").click()
    expect(heading(lab)).to_contain_text("as Navy")
    expect(lab.page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text("The duel")
    button(lab, "End Turn").click()
    expect(button(lab, "Undo")).to_be_enabled()
    lab.server.stop_kernels()
    button(lab, "Start it again").click()
    expect(heading(lab)).to_contain_text("as Navy")
    expect(button(lab, "Undo")).to_be_enabled()
    close_and_leave_no_kernel(lab)
    assert visible_files(lab.server.root) == before


def test_a_double_click_opens_a_bridge_that_leaves_the_file_alone(lab):
    root, name = lab.server.root, "Ork's #1 & 100%.void"
    (root / name).write_text(vn.scenario("duel").save(root / name).read_text("utf-8"), encoding="utf-16")
    (root / "voidnb.py").write_text("raise SystemExit('a file beside the scenario was run')")
    original, before = (root / name).read_bytes(), visible_files(root)
    row = lab.open(sidebar=True).page.locator(".jp-DirListing-item", has_text=name)
    expect(row.locator("[data-icon='voidnb:ship']")).to_be_visible()
    row.dblclick()
    button(lab, "End Turn").click()
    expect(whose_turn(lab)).to_contain_text("Gutrippa")
    expect(lab.page.locator(".cm-editor").filter(visible=True)).to_have_count(0)
    (root / "voidnb.py").unlink()

    workspaces = lab.server.url("lab/api/workspaces")
    wait_until(lambda: "voidnb-battle-file" in lab.context.request.get(workspaces).text(), "the layout")
    lab.page.reload()
    expect(whose_turn(lab)).to_contain_text("Gutrippa")
    (kernel,) = lab.server.kernels()

    crash = "session.kernel.requestExecute({code: 'import os; os._exit(1)'})"
    for stop in ("restartKernel()", crash):
        lab.page.evaluate(f"void jupyterapp.shell.currentWidget.content.session.{stop}")
        button(lab, "Pick it up again").click()
        expect(whose_turn(lab)).to_contain_text("Gutrippa")
    assert [each["id"] for each in lab.server.kernels()] == [kernel["id"]]

    lab.server.stop_kernels()
    button(lab, "Start it again").click()
    button(lab, "Pick it up again").click()
    expect(whose_turn(lab)).to_contain_text("Gutrippa")

    close_and_leave_no_kernel(lab)
    assert (root / name).read_bytes() == original
    assert visible_files(root) == before - {"voidnb.py"}


def test_ctrl_s_saves_to_the_new_name_after_a_rename(lab):
    root, battle = lab.server.root, vn.scenario("duel")
    battle.end_turn()
    battle.save(root / "before.void")
    button(lab.open("before.void", sidebar=True), "End Turn").click()
    expect(heading(lab)).to_contain_text("Round 2")
    lab.page.locator(".jp-DirListing-item", has_text="before.void").click()
    lab.page.keyboard.press("F2")
    lab.page.locator(".jp-DirListing-editor").fill("after.void")
    lab.page.keyboard.press("Enter")
    wait_until(lambda: "after.void" in str(lab.server.api("sessions")), "the tab to follow")
    lab.page.keyboard.press("Control+s")
    expect(lab.page.get_by_text("Saved as after.void")).to_be_visible()
    assert vn.load(root / "after.void").round == 2
    assert not (root / "before.void").exists()


def test_a_broken_file_shows_its_error_and_can_be_opened_as_text(lab):
    file = lab.server.root / "broken.void"
    file.write_text("ships:\n  - {name: Vow, hull: frigat, speed: 8}\n")
    lab.open("broken.void", sidebar=True)
    expect(lab.page.locator(".voidnb-tab")).to_contain_text("Did you mean 'frigate'?")
    file.write_text(file.read_text().replace("frigat", "frigate"))
    button(lab, "Try again").click()
    expect(whose_turn(lab)).to_contain_text("Vow")

    for way, shown in ("Editor", ".cm-content"), ("Scenario Builder", ".voidnb-tab"):
        lab.page.locator(".jp-DirListing-item", has_text="broken.void").click(button="right")
        lab.page.locator(".lm-Menu").get_by_text("Open With").click()
        lab.page.locator(".lm-Menu").get_by_text(way, exact=True).click()
        expect(lab.page.locator(shown).filter(visible=True)).to_contain_text("Vow")
    button(lab, "Play").wait_for()


def test_a_tab_closed_while_it_starts_leaves_no_kernel(lab):
    lab.open()
    with lab.page.expect_response(lambda reply: reply.request.method == "POST" and "sessions" in reply.url):
        lab.page.evaluate("jupyterapp.commands.execute('voidnb:battle').then(tab => tab.close())")
    wait_until(lambda: not lab.server.kernels(), "the tab's kernel to stop")


def test_notebook_7_plays_a_roll_a_bridge_a_void_file_and_a_lesson(new_tab):
    tab = new_tab("notebook")
    tab.run("%load_ext voidnb\n%roll d100 55 = 31", 'import voidnb as vn\nvn.scenario("duel")')
    expect(tab.page.get_by_text("Rolled 31 against 55: 3 Degrees.")).to_be_visible()
    button(tab, "End Turn").click()
    expect(whose_turn(tab)).to_contain_text("Gutrippa")

    vn.Battle([vn.Ship(MARKUP, "frigate", 8)], title=MARKUP).save(tab.server.root / "odd.void")
    tab.open("odd.void")
    expect(whose_turn(tab)).to_contain_text(MARKUP)
    expect(tab.page.locator("img[src=x]")).to_have_count(0)

    shutil.copy(shipped_lessons() / FIRST_LESSON, tab.server.root)
    tab.open(FIRST_LESSON).page.locator(".vn-figure [data-drawn]").first.wait_for(state="attached")


@pytest.mark.parametrize(
    "arguments", [[], ["duel.void"], ["--page"], ["--page", "duel.void", "--side=Orks"]], ids=str
)
def test_the_command_lands_on_something_live_behind_a_token(new_tab, tmp_path, arguments):
    vn.scenario("duel").save(tmp_path / "duel.void")
    program = shutil.which("voidnb", path=Path(sys.executable).parent)
    with Server(tmp_path, command=[program, *arguments]) as server:
        tab = new_tab(server)
        assert tab.context.request.get(f"{server.origin}/api/contents").status == 403
        assert "apputils-extension:announcements" in tab.context.request.get(server.url("lab")).text()
        tab.page.goto(server.url())
        tab.page.locator(".vn-figure [data-drawn]").first.wait_for(state="attached")
        if "duel.void" in arguments:
            expect(heading(tab)).to_have_text("Round 1" + " · as Orks" * ("--page" in arguments))
        expect(tab.page.locator(".jp-InputArea-editor").filter(visible=True)).to_have_count(0)
        if arguments == ["--page"]:
            tab.page.get_by_role("link", name="Guns", exact=True).click()
            tab.page.get_by_role("button", name="The Macrocannon, then the Deck guns").click()
            expect(tab.page.get_by_text("✓ Done")).to_be_visible()
            tab.page.goto(server.url())
            tab.page.get_by_text("Course: 1 of").click()
            expect(tab.page.get_by_role("link", name="Guns briefing ✓")).to_be_visible()
        tab.context.close()


def test_a_tab_whose_server_has_forgotten_its_kernel_offers_another(lab):
    lab.open().page.locator(".jp-LauncherCard", has_text="New Battle").click()
    button(lab, "Start the battle").wait_for()
    # As after a restart of the server: the kernel sends no last status, and its session is not listed.
    lab.page.route("**/api/sessions?*", lambda route: route.fulfill(json=[]))
    lab.page.evaluate("jupyterapp.serviceManager.sessions.refreshRunning()")
    expect(button(lab, "Start it again")).to_be_visible()
