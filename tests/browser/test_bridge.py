import re

import pytest
from playwright.sync_api import expect

import voidnb as vn
from tests.browser.hands import Hands, serious_faults
from tests.browser.maps import click_map, pixel_of, wait_for_map

DUEL = 'battle = vn.scenario("duel", seed=3)\nbattle'
HOSTILE = "</script><img src=x onerror=alert(1)> $x$"
ARSENAL = """
guns = [vn.Weapon("Lance", 9, 1, (4, 8, 12)), vn.Weapon("Cannon", 9, 1, (4, 8, 12)),
        vn.Weapon("Turrets", 7, 2, (2, 4, 4), point_defence=2)]
vow = vn.Ship("Vow", "frigate", 8, side="Navy", pilot=45, defence=3, resilience=12, max_wounds=14, wounds=3,
              crew=7, weapons=guns, hangar="small")
battle = vn.Battle([vow, vow.but(name="Foe", side="Orks", y=2.5, heading=90)], seed=1)
battle
"""
MANOEUVRES = {
    "Basic": "Basic move",
    "Bearing": "Adjust Bearing",
    "Speed": "Adjust Speed",
    "Both": "Adjust Speed and Bearing",
    "New heading": "Come to New Heading",
}
TITLES = "[step.title for step in battle.steps]"


def test_each_manoeuvre_is_flown_and_a_duel_is_won_with_the_mouse(lab):
    hands = Hands(lab, DUEL)
    for name, order in MANOEUVRES.items():
        hands.press(re.compile(f"^{name}$"))
        hands.bridge.get_by_role("slider", name=re.compile("[Tt]urn$")).last.fill("45")
        hands.roll()
        assert lab.python("battle.steps[-1].title, battle.steps[-1].order.turns[-1]") == f"('{order}', 45.0)"
        hands.press("Undo")
    lab.python("[battle.edit(ship.name, max_wounds=1) for ship in battle]")
    victory = hands.bridge.get_by_text("Victory for").first
    for _ in range(150):
        if victory.is_visible():
            break
        hands.press("Suggest")
        if hands.bridge.locator(".vn-advice").inner_text().startswith("End Turn"):
            hands.press("End Turn")
        else:
            hands.roll()
    expect(victory).to_contain_text(lab.python("print(battle.winner)"))


def test_each_of_the_twelve_actions_is_given_by_clicking(lab):
    hands = Hands(lab, ARSENAL)
    given = []

    def pick(name):
        if hands.button("All orders").is_visible():
            hands.press("All orders")
        hands.press(re.compile(f"^{name}"))

    def give(tab, name, reaction=None, undo=True):
        hands.press(re.compile(f"^{tab}$"))
        pick(name)
        if reaction:
            hands.press(reaction)
        hands.roll()
        assert lab.python("print(battle.steps[-1].title)") == name
        clauses = (
            "print(*{roll.attempt.clause for roll in battle.steps[-1].rolls}, battle.steps[-1].order.clause)"
        )
        given.extend(lab.python(clauses).split())
        if undo:
            hands.press("Undo")

    give("Guns", "Fire", "Evasive Manoeuvres")
    give("Guns", "Volley")
    give("Guns", "Point Defence screen")
    give("Actions", "Board", "Repel")
    for name in "Deep Scan", "Sweep", "Emergency Repairs", "Harden Shields", "Launch Probe", "Ram":
        give("Actions", name)
    for name in "Silent Running", "Warp Jump", "Multi-Action":
        give("Actions", name)
    give("Actions", "Deploy Attack Craft", undo=False)
    pick("Direct squadron")
    click_map(lab.page, -2, 1)
    hands.settle()
    hands.roll()
    assert lab.python("round(battle['Vow interceptors 1'].x)") == "-2"
    hands.press("End Turn")
    give("Guns", "Point Defence fire")
    assert set(given) >= {f"A{number}" for number in range(1, 13)}


def test_a_double_click_gives_one_order_but_undoes_two(lab):
    hands = Hands(lab, ARSENAL)
    hands.press("Guns")
    lab.python("battle.edit('Vow', combat=2)")  # so that a second shot would be legal
    for button in hands.go, hands.button("End Turn"):
        button.dblclick(delay=40)
        hands.settle()
    assert lab.python(TITLES) == "['Edit', 'Fire', 'End Turn']"
    hands.button("Undo").dblclick()
    hands.settle()
    assert lab.python(TITLES) == "['Edit']"


def test_the_bridge_survives_a_reload(lab):
    hands = Hands(lab, DUEL)
    hands.press("End Turn")
    lab.command("docmanager:save")
    lab.reload()
    wait_for_map(lab.page)
    expect(hands.whose).to_have_text("Gutrippa")
    hands.button("End Turn").dblclick()
    hands.settle()
    expect(hands.whose).to_have_text("Ardent Vow")


def test_a_whole_turn_is_played_from_the_keyboard(lab):
    hands, keyboard = Hands(lab, ARSENAL.replace("y=2.5", "y=10")), lab.page.keyboard

    def tab_to(control, key="Tab"):
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return
            keyboard.press(key)
        raise AssertionError(f"{key} never reached {control}")

    hands.button("Helm").focus()
    keyboard.type("dd")  # which outside the bridge deletes the cell
    tab_to(hands.field("Turn", "slider"))
    for key in "ArrowRight", "ArrowRight", "ArrowRight":
        keyboard.press(key)
    tab_to(hands.go)
    keyboard.press("Enter")
    expect(hands.button("Guns")).to_have_attribute("aria-pressed", "true")
    expect(hands.go).to_be_focused()
    tab_to(hands.field("I rolled"))
    keyboard.type("4 4 4 1 1 1 1 1\n")
    expect(hands.bridge).to_contain_text("now roll 1 ED")
    hands.settle()
    keyboard.type("6\n")
    expect(hands.bridge).to_contain_text("damage 11 against Resilience 12")
    tab_to(hands.button("End Turn"), "Shift+Tab")
    keyboard.press("Enter")
    expect(hands.whose).to_have_text("Foe")
    assert lab.python("battle['Vow'].heading") == "15.0"


def test_typing_and_drags_survive_redraws(lab):
    hands, page = Hands(lab, ARSENAL), lab.page
    hands.press("Bearing")
    hands.field("I rolled").focus()
    for digit in "314":
        page.keyboard.type(digit)
        lab.python("battle.hand_over('Orks', None)")  # which redraws the bridge
    expect(hands.field("I rolled")).to_have_value("314")
    hands.field("I rolled").fill("")
    box = hands.field("Turn", "slider").bounding_box()
    hands.field("Turn", "slider").hover()
    page.mouse.down()
    for x in 0, box["width"]:
        page.mouse.move(box["x"] + x, box["y"] + 5, steps=8)
        hands.settle()
    page.mouse.up()
    expect(hands.field("Turn")).to_have_value("90° stbd")
    plot = wait_for_map(page)
    plot.locator(".vn-handle").hover()
    page.mouse.down()
    page.mouse.move(*pixel_of(plot, -3, 5), steps=6)
    page.mouse.up()
    expect(hands.field("Turn")).to_have_value(re.compile("port"))


def test_a_planned_turn_is_not_rounded_by_the_slider(lab):
    hands = Hands(lab, 'battle = vn.scenario("duel")\nbridge = vn.Bridge(battle)\nbridge')
    for turn in 37.3, -12.5, 88:
        lab.python(f"bridge.load(vn.AdjustBearing('full', {turn}))")
        hands.settle()
        assert float(lab.python("bridge.screen.orders.order.turn")) == turn


def test_a_hostile_name_is_only_text(lab):
    names = f"name = {HOSTILE!r}\n" + ARSENAL.replace('"Foe"', "name").replace('"Lance"', "name")
    hands = Hands(lab, names.replace('"Orks"', "name").replace("crew=7", "crew=7, officers=[name]"))
    lab.page.on("dialog", lambda dialog: lab.errors.append(dialog.message))
    hands.press("Guns", "Evasive", "Compare", "Close")
    expect(hands.bridge.get_by_text(f"{HOSTILE} may react").first).to_be_visible()
    hands.roll()
    hands.press("End Turn", "Log", re.compile("^GM$"))
    for drawer in "Ships", "Share", "Players' screen":
        hands.menu(drawer)
        assert hands.bridge.locator("img, mjx-container").count() == 0
    expect(hands.whose).to_have_text(HOSTILE)


def test_download_and_the_players_screen(lab):
    hands = Hands(
        lab,
        ARSENAL.replace("heading=90)", "heading=90), vow.but(name='Lurker', side='Orks', x=20, hidden=True)"),
    )
    with lab.page.expect_download() as download:
        hands.menu("Download")
    assert "Lurker" in download.value.path().read_text("utf-8")
    hands.menu("Players' screen")
    hands.choose("As seen by", "Navy")
    wait_for_map(lab.page, 1)
    with lab.page.expect_popup() as popup:
        hands.press("Open in a second window")
    hands.press("Log", "End Turn")
    expect(popup.value.locator(".vn-news")).to_contain_text("Vow coasts")
    expect(popup.value.locator("svg text", has_text="Foe").first).to_be_visible()
    assert "Lurker" not in popup.value.content() and popup.value.url == "about:blank"


def test_a_saved_battle_is_uploaded_and_played_on(lab, tmp_path):
    saved = vn.scenario("duel")
    for _ in range(3):
        saved.end_turn()
    hands = Hands(lab, DUEL)
    hands.menu("Open…")
    hands.bridge.get_by_label("Upload a file").set_input_files(saved.save(tmp_path / "last-week.void"))
    expect(hands.whose).to_have_text("Gutrippa")
    hands.press("Undo")
    expect(hands.whose).to_have_text("Ardent Vow")


def test_a_rerun_cell_offers_its_battle_back_and_keeps_no_old_widgets(lab):
    hands, count = (
        Hands(lab, DUEL.replace('"duel"', '"convoy"')),
        "import ipywidgets; len(ipywidgets.widgets.widget._instances)",
    )
    hands.press("End Turn")
    lab.run_all()
    before = lab.python(count)
    lab.run_all()
    assert lab.python(count) == before
    hands.press("Pick it up again")
    assert lab.python(TITLES) == "['End Turn']"


OUT_OF_SIGHT = """bridge => {
    bridge.scrollIntoView();
    const isHidden = (control) => {
        const {x, y, width, height} = control.getBoundingClientRect();
        const isOnTop = (down) => control.contains(document.elementFromPoint(x + width / 2, down));
        return !(isOnTop(y + 3) && isOnTop(y + height - 3));
    };
    const controls = bridge.querySelectorAll('.vn-side :is(button:not(.vn-folder), input, select)');
    return [...controls].filter(isHidden).map(control => control.outerHTML);
}"""
TOO_SMALL = """bridge => [...bridge.querySelectorAll('button, input, select')]
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_turn_fits_a_laptop_and_no_screen_has_a_serious_fault(new_tab, theme):
    with_officers = ARSENAL.replace("crew=7", "crew=7, officers=['Kesh', 'Pell']").replace(
        ", point_defence=2", ""
    )
    hands = Hands(new_tab("lab", theme=theme, width=1366, height=657), with_officers)
    for name in "Both", "Guns", "Actions":
        hands.press(name)
        assert hands.bridge.evaluate(OUT_OF_SIGHT) == []
        assert serious_faults(hands.page) == []
    hands.press("Guns")
    hands.roll()
    hands.press(re.compile("^GM$"), "Log")
    assert serious_faults(hands.page) == []
    for drawer in "Ships", "Rules", "Share", "Players' screen", "Bring in ships", "Open…":
        hands.menu(drawer)
        assert serious_faults(hands.page) == []


def test_on_a_phone_the_controls_go_under_the_map_and_suit_a_finger(new_tab):
    hands = Hands(new_tab("lab", width=390, height=844), ARSENAL)
    chart, controls = (hands.bridge.locator(name).first.bounding_box() for name in (".vn-map", ".vn-side"))
    assert controls["y"] >= chart["y"] + chart["height"]
    for name in "Both", "Guns", "Actions":
        hands.press(name)
        assert hands.bridge.evaluate("box => box.scrollWidth <= box.clientWidth")
        assert hands.bridge.evaluate(TOO_SMALL) == []


def test_a_busy_attack_fits_a_laptop_with_its_options_its_dice_and_a_clear_map(new_tab):
    lab = new_tab("lab", width=1366, height=657)
    battle = vn.scenario("officers", seed=1)
    for _ in battle.ships:
        battle.end_turn()
    battle.save(lab.server.root / "busy.void")
    page = lab.open("busy.void", sidebar=True).page
    page.get_by_role("button", name="Guns", exact=True).click()
    page.get_by_role("button", name="Evasive Manoeuvres saves").click()
    for name in "Options for the reaction", "More options":
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.9)
    for dice, asked in ("1 2 2 2 2 2 2 2", "Roll the rest"), ("2 2 2 2 2 2 2 2 2", "Spend luck"):
        page.get_by_label("I rolled").fill(dice)
        page.get_by_label("I rolled").press("Enter")
        page.get_by_role("button", name=asked).wait_for()
    expect(page.locator(".vn-news .vn-roll")).to_have_count(2)
    for part in page.locator(".vn-news :is(.vn-roll, .vn-complication)").all():
        expect(part).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".vn-news")).to_contain_text("Complication for Thorn")
