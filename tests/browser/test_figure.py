"""The front end's figures: on a bare page, in a notebook, and in a handout."""

from importlib.resources import files
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from playwright.sync_api import expect

import voidnb as vn
from tests.browser.harness import wait_until
from tests.browser.maps import click_map, pixel_of, view_of, wait_for_map
from tests.plots.fleets import HOSTILE, ambush, duel, melee
from voidnb.plots import style
from voidnb.plots.map import Chart
from voidnb.plots.odds import odds_figure

MOUNT = """async script => {
    const blob = new Blob([script], { type: "text/javascript" });
    const { mountFigure } = await import(URL.createObjectURL(blob));
    window.heard = [];
    window.figure = mountFigure(document.querySelector("#box"), event => heard.push(event));
}"""


class Box:
    """A figure on a page of its own, 720 by 480."""

    def __init__(self, tab):
        self.page, self.el = tab.page, tab.page.locator("#box")
        box = '<div id="box" style="width:720px;height:480px"></div>'
        self.page.set_content(f'<style>{style.THEME}</style><body class="vn">{box}')
        self.page.evaluate(MOUNT, files("voidnb").joinpath("static", "screen.js").read_text("utf-8"))

    def show(self, figure):
        before = self.el.get_attribute("data-drawn")
        self.page.evaluate("json => figure.show(JSON.parse(json))", style.to_json(figure))
        wait_until(lambda: self.el.get_attribute("data-drawn") != before, "the figure")

    def resize(self, width, height):
        before = self.el.get_attribute("data-drawn")
        self.el.evaluate(f"el => el.style.cssText = 'width:{width}px;height:{height}px'")
        wait_until(lambda: self.el.get_attribute("data-drawn") != before, "the new size")

    @property
    def heard(self):
        return self.page.evaluate("heard")


@pytest.fixture
def box(new_tab):
    return Box(new_tab(None))


def near(x, y, **rest):
    return {"x": pytest.approx(x, abs=0.1), "y": pytest.approx(y, abs=0.1), **rest}


def label_boxes(plot):
    return plot.locator("text").evaluate_all("all => all.map(text => text.getBoundingClientRect().toJSON())")


def assert_apart(boxes):
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert across <= 0 or down <= 4  # a line's box has that much blank space


def ink(plot, words):
    return plot.get_by_text(words).first.evaluate("text => getComputedStyle(text).fill")


def rgb(colour):
    return f"rgb{tuple(bytes.fromhex(colour[1:]))}"


def test_a_click_names_a_ship_unless_a_place_is_being_picked(box):
    chart = Chart(duel())
    box.show(chart.figure())
    click_map(box.page, 9, 6)
    box.page.mouse.dblclick(*pixel_of(box.el, 4, 2))
    box.show(chart.figure(picking=True))
    click_map(box.page, 9, 6)
    assert box.heard == [near(9, 6, unit="Gutrippa"), *[near(4, 2, unit=None)] * 2, near(9, 6, unit=None)]


def test_the_end_of_the_path_is_dragged_by_mouse_and_by_touch(box):
    box.show(Chart(duel()).figure(vn.Move("full"), draggable=True))
    view, (x, y) = view_of(box.el), pixel_of(box.el, 0, 8)
    box.page.mouse.move(x + 20, y)  # anywhere in its 44 px
    box.page.mouse.down()
    box.page.mouse.move(*pixel_of(box.el, 3, 5), steps=5)
    box.page.mouse.up()
    assert box.heard[-1] == near(3, 5, drag=True)

    wait_until(lambda: abs(box.el.locator(".vn-handle").bounding_box()["x"] + 22 - x) < 1, "the handle")
    finger, end = box.page.context.new_cdp_session(box.page), pixel_of(box.el, 2, 4)
    for kind, points in ("touchStart", [(x, y)]), ("touchMove", [end]), ("touchEnd", []):
        touches = [{"x": right, "y": down} for right, down in points]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    wait_until(lambda: box.heard[-1] == near(2, 4, drag=True), "the finger's drag")
    assert all(event["drag"] for event in box.heard) and view_of(box.el) == view


def test_the_rest_is_told_on_hover_as_plain_text(box):
    reach = SimpleNamespace(x=[3, 4], y=[0, 1], chance=np.array([[0.55, 0.2], [0.1, 0]]))
    box.show(Chart(duel(HOSTILE)).figure(vn.AdjustBearing("full", 90), reach=reach))
    for place, told in ((3, 5), "3 Degrees"), ((9, 6), HOSTILE), ((4, 0), "20% to end here"):
        box.page.mouse.move(*pixel_of(box.el, *place))
        expect(box.el.locator(".vn-map-tip")).to_contain_text(told)
    assert box.page.locator("img").count() == 0


def test_a_zoom_outlasts_the_figure_and_shows_the_names_that_had_no_room(box):
    battle = melee(120)
    chart = Chart(battle)
    box.show(drawn := chart.figure())
    whole = view_of(box.el)
    waiting = next(trace for trace in drawn["data"] if trace.get("uid") == "waiting")["text"]
    assert not set(waiting) & set(box.el.locator("text").all_text_contents())
    for _ in range(3):
        box.page.get_by_role("button", name="Zoom in").click()
    battle.end_turn()
    box.show(chart.figure())
    assert view_of(box.el)["scale"] == pytest.approx(whole["scale"] * 1.6**3)
    wait_until(lambda: set(waiting) & set(box.el.locator("text").all_text_contents()), "more names")
    assert_apart(label_boxes(box.el))
    box.page.get_by_role("button", name="Show everything").click()
    wait_until(lambda: view_of(box.el)["scale"] < whole["scale"] * 1.5, "the whole map")


def test_another_size_is_drawn_at_once_and_told_once(box):
    battle = melee(12, 2, seed=3)
    chart = Chart(battle)
    box.show(chart.figure(height=None))
    assert_apart(label_boxes(box.el))
    box.resize(390, 300)
    assert_apart(label_boxes(box.el))
    places = [pixel_of(box.el, ship.x, ship.y) for ship in battle]
    assert all(8 < x < 398 and 8 < y < 308 for x, y in places)
    wait_until(lambda: box.heard, "the size")
    for size in (390, 300), (900, 500), (390, 300), (900, 500):  # a second view is wider
        chart.resize(*size)
        box.show(chart.figure(height=None))
        box.page.evaluate("new Promise(done => setTimeout(done, 150))")  # fires after the figure's own timer
    assert box.heard == [{"width": 390, "height": 300}] * 2


@pytest.mark.parametrize(("wish", "moving"), [("no-preference", ["vn-bolt", "vn-ghost"]), ("reduce", [])])
def test_ships_glide_and_shots_fly_unless_motion_is_reduced(box, wish, moving):
    box.page.emulate_media(reduced_motion=wish)
    battle = duel()
    chart = Chart(battle)
    box.show(chart.figure())
    battle.do(vn.Move("full"))
    battle.do(vn.Fire("Gutrippa", "Macrocannon"), dice=[[2] * 7])
    started = box.page.evaluate(
        """json => {
            figure.show(JSON.parse(json));
            return [...document.querySelectorAll(".vn-moving > *")].map(each => each.className);
        }""",
        style.to_json(chart.figure()),
    )
    assert sorted(started) == moving
    expect(box.el.locator(".vn-moving > *")).to_have_count(0)
    expect(box.el.get_by_text("Ardent Vow")).to_have_count(1)


def test_a_map_is_dark_but_on_paper_and_a_chart_follows_the_theme(box):
    box.show(Chart(duel()).figure())
    assert ink(box.el, "Ardent Vow") == rgb(style.DARK[style.SERIES[0]])
    box.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert ink(box.el, "Ardent Vow") == rgb(style.SERIES[0])
    box.page.evaluate("dispatchEvent(new Event('afterprint'))")

    box.show(odds_figure(duel().odds(vn.Fire("Gutrippa", "Macrocannon"))))
    assert ink(box.el, "Wounds to") == rgb(style.INK)
    box.page.evaluate(
        "document.body.classList.remove('vn'); document.querySelector('#box').classList.add('vn')"
    )
    box.page.evaluate("document.body.dataset.jpThemeLight = false")
    wait_until(lambda: ink(box.el, "Wounds to") == rgb(style.DARK[style.INK]), "pale lettering")


def test_a_plot_shows_in_a_notebook_with_whatever_is_added_to_it(lab):
    plot = 'import voidnb as vn\nplot = vn.scenario("duel").plot()\n'
    lab.run(
        plot + "plot",
        plot + 'plot.add_bar(x=[1], y=[2], name="My bar").update_layout(title="My title")',
        plot + 'plot.add_contour(z=[[1, 2], [3, 4]], colorbar={"title": "My contours"})',
    )
    for words in "Gutrippa", "My bar", "My title", "My contours":
        lab.page.locator(".jp-OutputArea text").get_by_text(words).first.wait_for(state="attached")


def test_the_handout_replays_offline_on_a_phone(new_tab, tmp_path):
    battle = ambush()
    battle.edit("Gutrippa", name=HOSTILE)
    battle.title = battle.briefing = HOSTILE
    tab = new_tab(None, width=375, height=700)
    page = tab.page
    page.goto(battle.export(tmp_path / "handout", "Navy").as_uri())
    plot = wait_for_map(page)
    assert page.title() == page.locator("h1").inner_text() == HOSTILE
    assert page.locator(".vn-card").get_by_text(HOSTILE).count() == 1
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    plot.get_by_text("bombers 1").wait_for()
    page.get_by_role("slider").fill("0")
    page.get_by_text("The opening").wait_for()
    plot.get_by_text("bombers 1").wait_for(state="detached")
    page.get_by_role("button", name="Next Turn").click()
    assert page.locator("#told .vn-die").count() > 7
    expect(plot.locator(".vn-ghost")).to_have_count(0)
    assert_apart(label_boxes(plot))

    page.emulate_media(media="print")
    assert plot.is_visible() and not page.get_by_role("slider").is_visible()
    assert tab.console_errors == []
