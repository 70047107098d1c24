"""A GM in JupyterLab, and four players on phones."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import voidnb as vn
from tests.browser.hands import serious_faults
from tests.browser.harness import Tab
from tests.room.phones import broadside

CREW = ["Ilse Marrow", "Gunner Okoro", "Magos Thale", "Captain Varga"]
GAME = 'import voidnb as vn\nbattle = vn.scenario("officers", seed=1)\nbattle.hand_over("Corsairs")\nbattle'
IS_ON_TOP = """box => {
    scrollTo(0, 0);
    const { x, y, width, height } = box.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === box;
}"""


class Screen:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".vn-ui").first

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def can_press(self, name):
        return self.button(name).count() and self.button(name).is_enabled()

    def press(self, name):
        self.button(name).click()
        expect(self.root).not_to_have_attribute("aria-busy", "true")

    def roll(self):
        button = self.root.locator("[data-control$=Roll]")
        if button.is_enabled():
            button.click()
            expect(self.root).not_to_have_attribute("aria-busy", "true")

    @property
    def call(self):
        return self.page.locator(".vn-heading-bar .vn-title")


def test_four_phones_play_the_officers_to_the_end(browser, new_tab):
    tab = new_tab("lab", width=1366, height=657).run(GAME)
    gm = Screen(tab.page)
    gm.press("Invite players")
    gm.press("Open on this computer only")
    links = [gm.root.get_by_label(f"Link for {name}").input_value() for name in CREW]
    with ExitStack() as stack:
        origin = SimpleNamespace(origin=links[0].partition("/#")[0])
        phones = [stack.enter_context(Tab(browser, origin, width=390, height=760)) for _ in CREW]
        marrow, okoro, thale, _ = seats = [Screen(each.page) for each in phones]
        for seat, link in zip(seats, links, strict=True):
            seat.page.goto(link)
        expect(gm.button("Players: 4")).to_be_visible()
        gm.press("Close")

        expect(marrow.call).to_have_text("Your helm, Ilse Marrow")
        marrow.roll()
        expect(okoro.root.locator(".vn-toast")).to_contain_text("forward")
        gm.press("Undo")
        expect(okoro.root.locator(".vn-toast")).not_to_contain_text("forward")
        okoro.page.reload()
        expect(okoro.call).to_have_text("No shot yet, Gunner Okoro")

        for _ in range(400):
            call = thale.call.inner_text()
            if call.startswith("Victory"):
                break
            if call.startswith("Incoming"):
                if thale.can_press("Harden Shields"):
                    thale.press("Harden Shields")
                thale.roll()
            elif thale.can_press("Play on"):
                thale.press("Play on")
            else:
                expect(marrow.call).to_contain_text("Your helm")
                marrow.press("Plan a shot")
                marrow.press("Port battery")
                marrow.roll()
                okoro.press("Guns")  # by its answer, this phone has the ship's new place
                okoro.roll()
                if okoro.call.inner_text().startswith("Victory"):
                    break
                for seat in seats:
                    seat.root.locator("[data-control='End Turn']").click()
                    expect(seat.root).not_to_have_attribute("aria-busy", "true")
                expect(thale.call).not_to_contain_text("Waiting")

        winner = tab.python("print(battle.winner)")
        for seat in seats:
            expect(seat.call).to_have_text(f"Victory for {winner}")
            assert seat.page.evaluate("document.documentElement.scrollWidth") <= 390
        expect(gm.root).to_contain_text(f"Victory for {winner}")
        orders = tab.python("print([step.order for step in battle.steps])")
        assert "HardenShields(officer='Magos Thale')" in orders
        assert "officer='Gunner Okoro'" in orders

        tab.command("docmanager:save")
        saved = "".join(path.read_text() for path in tab.server.root.glob("*.ipynb"))
        assert not [link for link in links if link.partition("#")[2] in saved]
        tab.server.stop_kernels()
        expect(okoro.root.get_by_role("alert")).to_be_visible()
        for each in phones:
            each.assert_clean()


def test_a_volleys_dice_leave_the_box_in_sight(browser):
    battle = broadside()
    battle.hand_over("Corsairs")
    with battle.host() as room:
        link = room.links["Gunner Okoro"]
        with Tab(browser, SimpleNamespace(origin=link.partition("/#")[0]), width=390, height=760) as phone:
            phone.page.goto(link)
            okoro = Screen(phone.page)
            okoro.press("Volley")
            typed = okoro.root.get_by_role("textbox", name="I rolled")
            typed.fill("6 " * 10)
            typed.press("Enter")
            okoro.press("Roll just these for me")
            expect(okoro.root.locator(".vn-prompt")).to_contain_text("Starboard battery")
            assert typed.evaluate(IS_ON_TOP)


def test_titles_fit_a_phone_and_the_news_leaves_its_ship_in_sight(browser):
    battle = vn.scenario("rogue trader", seed=2)
    battle.hand_over("Reavers")
    battle.run_enemy_turns()
    with battle.host() as room:
        link = room.links["Master Okoth"]
        with Tab(browser, SimpleNamespace(origin=link.partition("/#")[0]), width=390, height=760) as phone:
            (page := phone.page).goto(link)
            bar = page.locator(".vn-foot > .vn-chances")
            assert bar.evaluate("bar => getComputedStyle(bar, '::before').whiteSpace") != "nowrap"
            ship, news = page.locator(".vn-figure text", has_text="Honest Profit"), page.locator(".vn-toast")
            label = ship.bounding_box()
            assert label["y"] + label["height"] <= news.bounding_box()["y"]
            page.goto(room.links["Watch Traders"])
            assert page.locator(".vn-watching > .vn-top").bounding_box()["height"] < 50


@pytest.mark.parametrize(("theme", "paper"), [("light", "rgb(255, 255, 255)"), ("dark", "rgb(21, 26, 34)")])
def test_a_seat_follows_its_phones_theme(browser, theme, paper):
    with broadside().host() as room:
        link = room.links["Ilse Marrow"]
        origin = SimpleNamespace(origin=link.partition("/#")[0])
        with Tab(browser, origin, theme=theme, width=390, height=760) as phone:
            phone.page.goto(link)
            phone.page.locator("[data-drawn]").wait_for()
            expect(phone.page.locator(".vn-seat")).to_have_css("background-color", paper)
            assert not serious_faults(phone.page)


@pytest.mark.parametrize("width", [390, 1366])
def test_the_watching_screen_calls_an_attack_clear_of_the_map(browser, width):
    battle = broadside()
    battle.end_turn()
    battle.declare(vn.Fire("Fortune's Daughter", battle["Thorn"].weapons[0]))
    with battle.host() as room:
        link = room.links["Watch Traders"]
        with Tab(browser, SimpleNamespace(origin=link.partition("/#")[0]), width=width, height=657) as screen:
            screen.page.goto(link)
            chart = screen.page.locator("[data-drawn]").bounding_box()
            call = screen.page.get_by_role("status").filter(has_text="Thorn declares").bounding_box()
            assert chart["y"] + chart["height"] <= call["y"] <= 657 - call["height"]
            assert not serious_faults(screen.page)
