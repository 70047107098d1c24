import pytest

import voidnb as vn
from tests.browser.harness import wait_until
from tests.browser.maps import click_map, wait_for_map


def settle(page):
    page.locator(".vn-ui[aria-busy=true]").wait_for(state="detached")


def press(page, name):
    page.locator(".vn-ui").get_by_role("button", name=name, exact=True).click()
    settle(page)


def box(page, label):
    return page.locator(".vn-editor").get_by_label(label, exact=True).last


def place(page, name, spot, towards, then="points"):
    page.get_by_text(f"Click where {name}").wait_for()
    for click, hint in (spot, then), (towards, "starts" if then == "points" else "lies"):
        click_map(page, *click)
        page.locator(".vn-editor-tools").get_by_text(hint).wait_for()


def test_a_scenario_is_built_saved_and_played_with_the_mouse(lab):
    lab.run("import voidnb as vn\neditor = vn.ScenarioEditor()\neditor")
    page, stock = lab.page, vn.stock_ships()[0].name
    lab.output(0)
    wait_for_map(page)

    press(page, "Add this ship")
    place(page, stock, (-3, 2), (3, 2))
    box(page, "Name").clear()
    box(page, "Name").press_sequentially("Lamplighter", delay=20)
    page.get_by_text("Click where Lamplighter starts.").wait_for()

    press(page, "Add")
    page.get_by_label("For side").select_option("Enemy")
    press(page, "Add this ship")
    place(page, stock, (3, 6), (3, 1))
    page.get_by_label("Hidden").check()

    press(page, "Add")
    press(page, "Debris field")
    place(page, "Debris", (-4, 8), (-1, 8), then="edge")

    press(page, "Story")
    before = wait_for_map(page).bounding_box()
    box(page, "Title").fill("First light")
    page.get_by_role("textbox", name="GM's notes").press_sequentially("It is a trap")
    page.keyboard.press("Control+s")
    page.get_by_text("Saved first-light.void.").wait_for()
    assert wait_for_map(page).bounding_box() == before

    saved = vn.load(lab.server.root / "first-light.void")
    own, foe = saved.ships
    assert (own.name, own.side, own.x, own.y, own.heading) == ("Lamplighter", "Players", -3, 2, 90)
    assert (foe.side, foe.x, foe.y, foe.heading, foe.hidden) == ("Enemy", 3, 6, 180, True)
    assert saved.position.debris == (vn.Debris("Debris", x=-4, y=8, radius=3),)
    assert saved.notes == "It is a trap"

    click_map(page, -3, 2)
    page.get_by_text("Click where Lamplighter starts.").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved first-light.void.").wait_for()
    press(page, "Play")
    page.get_by_role("button", name="End Turn").wait_for()
    press(page, "← Back to the editor")
    page.get_by_text("Click where Lamplighter starts.").wait_for()


def test_a_roster_is_uploaded(lab, tmp_path):
    roster = tmp_path / "fleet.csv"
    roster.write_text("name,hull,speed\nAsh,raider,9\nBirch,cruiser,5\n")
    lab.run("import voidnb as vn\neditor = vn.ScenarioEditor()\neditor")
    page = lab.page
    for _ in range(2):  # the same file again must not be ignored
        page.get_by_label("Upload a roster").set_input_files(roster)
        press(page, "Add 2 ships")
        page.get_by_text("Brought in Ash, Birch.").wait_for()
        press(page, "Undo")
        page.get_by_text("Add a ship to begin.").wait_for()
    roster.write_bytes(bytes(11_000_000))
    page.get_by_label("Upload a roster").set_input_files(roster)
    page.get_by_text("fleet.csv is over 7 MB").wait_for()
    with page.expect_download() as download:
        press(page, "Download a template")
    download.value.save_as(template := tmp_path / download.value.suggested_filename)
    assert vn.read_ships(template)[0].weapons


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_ship_is_given_a_weapon(new_tab, theme):
    tab = new_tab("lab", theme=theme)
    tab.run("import voidnb as vn\neditor = vn.ShipEditor()\neditor")
    page = tab.page
    box(page, "Speed").fill("fast")
    page.get_by_text("Speed cannot be 'fast'").wait_for()
    box(page, "Speed").fill("6")
    press(page, "+ Add weapon")
    page.get_by_text("Give the name.").wait_for()
    box(page, "Name").press_sequentially("Lance", delay=20)
    box(page, "Range").press_sequentially("3/6/9", delay=20)
    page.locator(".vn-card").get_by_text("3/6/9 km").wait_for()
    wanted = "6 Lance (3.0, 6.0, 9.0)"
    code = "[gun] = editor.ship.weapons; print(editor.ship.speed, gun.name, gun.range)"
    wait_until(lambda: wanted in tab.python(code), wanted)
