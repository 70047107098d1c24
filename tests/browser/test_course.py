"""The course's widgets, worked with the mouse in real JupyterLab."""

import re

import pytest

from tests.browser.hands import SETTLE
from tests.browser.maps import wait_for_map
from voidnb.widgets.course.reference import QuickReference

IMPORTS = "import voidnb as vn\nfrom voidnb.widgets import course"
MANOEUVRES = "Basic move", "Adjust Bearing", "Adjust Speed", "Adjust Speed and Bearing", "Come to New Heading"


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.evaluate(SETTLE)


def drag(page, label, share):
    """Click a slider's track, so far along it."""
    track = page.locator(f".widget-slider:has(> label:text-is('{label}')) .noUi-base").first
    box = track.bounding_box()
    track.click(position={"x": 1 + share * (box["width"] - 2), "y": box["height"] / 2}, force=True)
    page.evaluate(SETTLE)


def test_a_newcomer_flies_all_five_manoeuvres_by_following_the_advice(lab):
    page = lab.run(IMPORTS, "course.first_flight()").page
    wait_for_map(page)
    for title in MANOEUVRES:
        page.get_by_text(f"Choose {title} from the Order menu").wait_for()
        page.get_by_label("Order", exact=True).select_option(title)
        page.evaluate(SETTLE)
        page.locator(".vn-orders .vn-go").click()
        page.get_by_text(f"✓ {title}", exact=True).wait_for()
        press(page, "End Turn")
    page.get_by_text("That is all five").wait_for()


def test_the_roller_follows_its_controls_rolls_and_resets(lab):
    made = 'course.roller(vn.Battle([course.VOW]), vn.AdjustBearing("full", 90), vary=["pilot"])'
    page = lab.run(IMPORTS, made).page
    wait_for_map(page)
    press(page, "half")
    drag(page, "Pilot", 0)
    press(page, "Roll · 30%")
    page.get_by_text(re.compile(r"Rolled \d+ against 30")).wait_for()
    press(page, "Roll 100 times")
    page.get_by_text("Your 101 rolls").wait_for()
    press(page, "Reset")
    page.get_by_role("button", name="Roll · 55%").wait_for()


def test_a_challenge_explains_a_wrong_order_and_accepts_a_right_one(lab):
    page = lab.run(IMPORTS, 'course.challenge("basic-move", 2)').page
    wait_for_map(page)
    assert "Power decides the range" not in page.content()
    press(page, "Check my order")
    page.get_by_text(re.compile("Not yet.*fore arc")).wait_for()
    press(page, "full")
    drag(page, "Turn", 0)
    press(page, "Check my order")
    page.get_by_text(re.compile("Right.*on the beam")).wait_for()


def test_the_drill_marks_an_answer_and_asks_again(lab):
    page = lab.run(IMPORTS, 'drill = course.drill("Degrees", seed=2)\ndrill').page
    asked = page.locator(".vn-asked").inner_text()
    page.get_by_role("button", name=lab.python("print(drill.question.answer)").strip(), exact=True).click()
    page.get_by_text("1 right of 1.").wait_for()
    press(page, "Next question")
    assert page.locator(".vn-asked").inner_text() != asked


def test_the_print_button_prints_the_sheet_alone(lab):
    page = lab.run(IMPORTS, "course.quick_reference()").page
    frame = page.wait_for_selector("iframe[srcdoc]", state="attached").content_frame()
    frame.wait_for_selector(".vn-sheet", state="attached")
    frame.evaluate("() => { window.print = () => { window.printed = document.title; }; }")
    press(page, "Print this sheet")
    assert frame.evaluate("window.printed") == "Voidship combat: quick reference"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_quick_reference_prints_on_one_page(new_tab, paper):
    page = new_tab(None).page
    page.set_content(QuickReference().page)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
