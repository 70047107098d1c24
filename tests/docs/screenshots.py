"""Takes the manual's pictures of the bridge in real JupyterLab: `python -m tests.docs.screenshots`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import voidnb as vn
from tests.browser.hands import Hands
from tests.browser.harness import chromium, session
from tests.browser.maps import wait_for_map
from tests.room.phones import broadside

IMAGES = Path(__file__).parents[2] / "docs" / "images"
DUEL = """
battle = vn.scenario("duel", seed=3)
battle.do(vn.Move("full", 15))
battle.end_turn()
battle.do(vn.Move("full", -30))
battle.do(vn.Fire("Ardent Vow", "Big Gunz"), dice=[[4, 6, 3, 5, 2, 1, 5], [6, 4, 2, 1]])
battle.end_turn()
battle
"""


def snap(hands, name, locator):
    hands.page.mouse.move(0, 0)
    hands.page.evaluate("document.activeElement.blur()")
    hands.settle()
    hands.page.wait_for_timeout(2000)
    locator.screenshot(path=IMAGES / f"{name}.png")


def duel(tab):
    hands = Hands(tab, DUEL)
    hands.press("Guns", "Evasive")
    snap(hands, "reactions", hands.bridge)
    hands.press("No reaction")
    hands.type("I rolled", "5 6 2 4 6 1 3 4 2")
    snap(hands, "typed-dice", hands.bridge.locator(".vn-side"))
    hands.press("Roll the rest", "Helm", "Bearing")
    hands.bridge.get_by_role("slider", name="Turn", exact=True).fill("75")
    snap(hands, "bridge", hands.bridge)


def ambush(tab):
    hands = Hands(tab, 'battle = vn.scenario("ambush", seed=3)\nbattle')
    tab.python("battle.do(vn.AdjustBearing('half', 30), dice=[14])")
    hands.menu("Players' screen")
    wait_for_map(tab.page, 1)
    snap(hands, "players-screen", hands.bridge.locator(".vn-watching"))


def seats(browser):
    """Three phones, side by side."""
    battle, picture = broadside(), Image.new("RGBA", (3 * 400 - 10, 760))
    with battle.host() as room:
        pages = [browser.new_page(color_scheme="dark") for _ in range(3)]
        for page, name in zip(pages, ("Ilse Marrow", "Gunner Okoro", "Magos Thale"), strict=True):
            page.set_viewport_size({"width": 390, "height": 760})
            page.goto(room.links[name])
        pages[0].get_by_role("button", name="Bearing").click()
        pages[0].get_by_role("slider", name="Turn", exact=True).fill("45")
        for place, page in enumerate(pages):
            if page is pages[-1]:
                battle.end_turn()
                battle.declare(vn.Fire("Fortune's Daughter", battle["Thorn"].weapons[0]))
            page.wait_for_timeout(2000)
            picture.paste(Image.open(BytesIO(page.screenshot())), (400 * place, 0))
    picture.save(IMAGES / "seats.png")


def main():
    with TemporaryDirectory() as os.environ["VOIDNB_DATA"], chromium() as browser:
        seats(browser)
    del os.environ["VOIDNB_DATA"]
    for scene in duel, ambush:
        with TemporaryDirectory() as root, session(root, theme="dark", width=1366, height=720) as tab:
            scene(tab)
            tab.assert_clean()


if __name__ == "__main__":
    main()
