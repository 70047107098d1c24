"""The course's widgets, worked with the mouse in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import SETTLE
from tests.browser.maps import wait_for_map
from voidnb.course.printed.card import STATIONS, card_page
from voidnb.course.printed.page import page as printed
from voidnb.course.printed.reference import sheet_html

IMPORTS = "import voidnb as vn\nfrom voidnb.widgets import course"


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.evaluate(SETTLE)


def choose(page, name):
    page.locator(".vn-option").get_by_text(name, exact=True).first.click()


def test_a_newcomer_flies_all_five_manoeuvres_by_following_the_advice(lab):
    page = lab.run(IMPORTS, "course.first_flight()").page
    wait_for_map(page)
    for tile in "Basic", "Bearing", "Speed", "Both", "New heading":
        page.get_by_text(f"choose “{tile}”").wait_for()
        choose(page, tile)
        page.evaluate(SETTLE)
        page.locator(".vn-stations .vn-primary").click()
        press(page, "End Turn")
    page.get_by_text("That is all five").wait_for()


def test_the_roller_follows_its_controls_rolls_and_resets(lab):
    made = 'course.roller(vn.Battle([course.VOW]), vn.AdjustBearing("full", 90), vary=["pilot"])'
    page = lab.run(IMPORTS, made).page
    choose(page, "Half")
    page.get_by_role("slider", name="Pilot").press("Home")
    press(page, "Roll · 30%")
    page.get_by_text(re.compile(r"Rolled \d+ against 30")).wait_for()
    press(page, "Roll 100 times")
    page.get_by_text("Your 101 rolls").wait_for()
    press(page, "Reset")
    page.get_by_role("button", name="Roll · 55%").wait_for()


def test_a_challenge_explains_a_wrong_order_and_remembers_a_right_one(lab):
    page = lab.run(IMPORTS, 'course.challenge("basic-move", 2)').page
    press(page, "Check my order")
    page.get_by_text(re.compile("Not yet.*fore arc")).wait_for()
    choose(page, "Full")
    page.get_by_role("slider", name="Turn").press("Home")
    press(page, "Check my order")
    page.get_by_text("✓ Done").wait_for()
    page = lab.run(IMPORTS, 'course.challenge("basic-move", 2)').page
    page.get_by_text(re.compile("Right.*on the beam")).first.wait_for()


def test_the_drill_marks_an_answer_and_asks_again(lab):
    page = lab.run(IMPORTS, 'drill = course.drill("Degrees", seed=2)\ndrill').page
    asked = page.locator(".vn-lesson-question").inner_text()
    answer = lab.python("print(drill.screen.question.answer)").strip()
    page.get_by_role("button", name=answer, exact=True).click()
    page.get_by_text("1 right of 1.").wait_for()
    press(page, "Next question")
    expect(page.locator(".vn-lesson-question")).not_to_have_text(asked)


def test_the_print_button_prints_the_card_alone(lab):
    page = lab.run(IMPORTS, 'course.card("helm")').page
    page.evaluate(
        """() => document.addEventListener("load", ({ target: frame }) => {
            const note = () => (window.printed = frame.contentDocument.title);
            if (frame.matches("iframe")) frame.contentWindow.print = note;
        }, true)"""
    )
    press(page, "Print this briefing")
    page.wait_for_function("window.printed === 'Helm briefing'")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_quick_reference_and_each_card_print_on_one_page(new_tab, paper):
    page = new_tab(None).page
    for sheet in printed("Reference", sheet_html()), *map(card_page, STATIONS):
        page.set_content(sheet)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, page.title()
