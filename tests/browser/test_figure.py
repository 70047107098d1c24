import json
import math
from itertools import combinations
from pathlib import Path

import pytest

from tests.browser.hands import SETTLE
from tests.browser.harness import wait_until
from tests.browser.maps import PLOT, click_map, pixel_of, wait_for_map
from tests.plots.fleets import HOSTILE, ambush, melee

SETUP = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import voidnb as vn
from tests.plots.fleets import *
from voidnb.plots.map import figure
from voidnb.widgets.base.figure_view import FigureView
"""
LIVE = "battle, clicks = duel(), []\nview = FigureView(figure(battle))\nview.on_click(clicks.append)\nview"


def label_boxes(plot):
    return plot.evaluate(
        """plot => [...plot.querySelectorAll('.tracelabels text, .tracespare text')]
            .filter(text => text.checkVisibility({visibilityProperty: true, opacityProperty: true}))
            .map(text => text.getBoundingClientRect().toJSON())"""
    )


def assert_apart(boxes):
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert across <= 0 or down <= 2  # a line's box has that much blank space


def gap(box, x, y):
    across = max(box["x"] - x, 0, x - box["x"] - box["width"])
    return math.hypot(across, max(box["y"] - y, 0, y - box["y"] - box["height"]))


def shown_range(plot):
    return plot.evaluate("plot => plot._fullLayout.yaxis.range")


def test_clicks_zoom_and_a_reload(lab):
    lab.run(SETUP + LIVE)
    page, plot = lab.page, wait_for_map(lab.page)
    click_map(page, 9, 6)
    page.wait_for_timeout(400)
    page.mouse.dblclick(*pixel_of(plot, 4, 2))
    wait_until(lambda: lab.python("len(clicks)").strip() == "3", "three clicks")
    first, *rest = json.loads(lab.python("import json; print(json.dumps(clicks))"))
    assert first[2] == "Gutrippa"
    assert rest == [[pytest.approx(4, abs=0.1), pytest.approx(2, abs=0.1), None]] * 2

    whole = shown_range(plot)
    page.get_by_role("button", name="Zoom in").click()
    wait_until(lambda: shown_range(plot) != whole, "the zoom")
    zoomed = shown_range(plot)
    lab.python("battle.do(vn.Move('full', 45)); view.show(figure(battle))")
    plot.get_by_text("45° starboard").wait_for(state="attached")
    assert shown_range(plot) == pytest.approx(zoomed)
    page.get_by_role("button", name="Show everything").click()
    wait_until(lambda: shown_range(plot)[1] > 13, "the whole map")

    lab.command("docmanager:save")
    lab.reload()
    wait_for_map(page).get_by_text("45° starboard").wait_for()


def test_labels_never_meet_at_any_size_and_follow_the_theme(lab):
    lab.run(SETUP + "melee(60, 2).plot()")
    plot = wait_for_map(lab.page)
    assert len(label_boxes(plot)) > 30
    assert_apart(label_boxes(plot))
    lab.page.set_viewport_size({"width": 520, "height": 900})
    wait_until(lambda: plot.evaluate("plot => plot._fullLayout.width") < 500, "a narrower map")
    assert_apart(label_boxes(plot))
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    wait_until(
        lambda: plot.evaluate("plot => plot._fullLayout.font.color") in ("#e8ecf2", "rgb(232, 236, 242)"),
        "pale lettering",
    )


def test_in_a_melee_each_name_is_whole_and_beside_its_own_ship_or_tied_to_it(new_tab):
    tab = new_tab("lab", width=1040)
    tab.run(SETUP + "battle = melee(12, 2, seed=3)\nbridge = vn.Bridge(battle)\nbridge")
    plot = wait_for_map(tab.page)
    width = str(plot.evaluate("plot => plot.clientWidth"))
    wait_until(lambda: tab.python("bridge.map.view.width") == width, "the kernel to learn the width")
    tab.page.evaluate(SETTLE)
    edges = plot.locator(".nsewdrag").bounding_box()
    ships = {ship.name: (ship.x, ship.y) for ship in melee(12, 2, seed=3)}
    ties = plot.evaluate(
        """plot => plot.data.filter(trace => trace.uid === 'marks').flatMap(({x, y, marker}) =>
            x.map((_, n) => [x[n], y[n]])
                .filter((_, n) => marker.symbol[n] === 'line-ns' && marker.line.width[n] === 1))"""
    )
    assert 0 < len(ties) < len(ships) / 2
    for name, place in ships.items():
        box = plot.locator(".tracelabels").get_by_text(name, exact=True).bounding_box()
        assert edges["x"] <= box["x"] and box["x"] + box["width"] <= edges["x"] + edges["width"]
        nearest = min(ships, key=lambda each, box=box: gap(box, *pixel_of(plot, *ships[each])))
        assert nearest == name or any(math.dist(place, tie) < 0.01 for tie in ties)


def test_a_map_still_draws_and_updates_after_the_browser_stalls(lab):
    lab.run(SETUP)
    # Let the two seconds that anywidget allows a script run out at once.
    lab.page.evaluate(
        """() => {
            AbortSignal.timeout = () => {
                const clock = new AbortController();
                queueMicrotask(() => clock.abort());
                return clock.signal;
            };
        }"""
    )
    lab.page.evaluate(
        "code => jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource(code)", LIVE
    )
    lab.run_all()
    plot = wait_for_map(lab.page)
    lab.python("battle.do(vn.Move('full', 45)); view.show(figure(battle))")
    plot.get_by_text("45° starboard").wait_for()
    assert lab.errors and all("Failed to initialize model" in str(error) for error in lab.errors)
    lab.errors.clear()


def test_running_a_cell_again_leaves_no_figure_behind(lab):
    lab.run(SETUP + "duel().plot()")
    count = "from ipywidgets.widgets.widget import _instances; len(_instances)"
    before = lab.python(count)
    lab.run_all().run_all()
    wait_for_map(lab.page)
    assert lab.python(count) == before


@pytest.mark.parametrize("app", ["notebook", "voila"])
def test_a_hostile_name_is_plain_text_in_other_front_ends(new_tab, app):
    tab = new_tab(app)
    tab.run(SETUP + f"duel({HOSTILE!r}).plot()")
    plot = wait_for_map(tab.page)
    tab.page.mouse.move(*pixel_of(plot, 9, 6))
    plot.locator(".hoverlayer").get_by_text(HOSTILE).wait_for()
    assert tab.page.locator("img[src=x]").count() == 0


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

    page.get_by_role("slider").fill("0")
    page.get_by_text("The opening").wait_for()
    plot.get_by_text("30° port").wait_for(state="detached")
    page.get_by_role("button", name="Next Turn").click()
    plot.get_by_text("30° port").wait_for()
    assert page.locator("#told .vn-die").count() > 7
    assert_apart(label_boxes(plot))

    page.emulate_media(media="print")
    assert page.locator(PLOT).is_visible() and not page.get_by_role("slider").is_visible()
    assert tab.console_errors == []
