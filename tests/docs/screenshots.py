"""Takes the manual's pictures of the bridge in real JupyterLab: `python -m tests.docs.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.hands import Hands
from tests.browser.harness import session
from tests.browser.maps import click_map, wait_for_map

IMAGES = Path(__file__).parents[2] / "docs" / "images"
DUEL = """
battle = vn.scenario("duel", seed=3)
battle.do(vn.AdjustBearing("full", 45), dice=[31])
battle.end_turn()
battle.do(vn.Move("half", -30))
battle.do(vn.Fire("Ardent Vow", "Big Gunz"), dice=[[4, 6, 6, 5, 2, 1, 5], [6, 4, 2, 1, 5]])
battle.end_turn()
battle
"""


def snap(hands, name, locator):
    hands.page.mouse.move(0, 0)
    hands.page.evaluate("document.activeElement.blur()")
    hands.settle()
    hands.page.wait_for_timeout(500)
    locator.screenshot(path=IMAGES / f"{name}.png")


def duel(tab):
    hands = Hands(tab, DUEL)
    click_map(tab.page, 8, 7)
    hands.settle()
    snap(hands, "bridge", hands.bridge)
    hands.type("I rolled", "12")
    hands.press("Evasive")
    snap(hands, "reactions", hands.bridge.locator(".vn-deck"))
    hands.press("No reaction")
    hands.type("I rolled", "5 6 6 4 2 1 3 6 2 4")
    snap(hands, "typed-dice", hands.bridge.locator(".vn-helm .vn-rolling"))


def ambush(tab):
    hands = Hands(tab, 'battle = vn.scenario("ambush", seed=3)\nbattle')
    hands.choose("Order", "Adjust Bearing")
    tab.python("battle.do(vn.AdjustBearing('half', 30), dice=[14])")
    hands.press("Players' screen")
    wait_for_map(tab.page, 1)
    snap(hands, "players-screen", hands.bridge.locator(".vn-screen"))


def main():
    with TemporaryDirectory() as root, session(root, height=1900) as tab:
        duel(tab)
        ambush(tab)
        tab.assert_clean()


if __name__ == "__main__":
    main()
