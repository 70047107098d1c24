import re

from playwright.sync_api import expect

import voidnb as vn
from tests.browser.hands import Hands
from tests.browser.maps import click_map, wait_for_map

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
TITLES = "[step.title for step in battle.steps]"


def test_the_duel_is_flown_and_fought_to_its_end_with_the_mouse(lab):
    hands = Hands(lab, DUEL)
    manoeuvres = (
        "Basic move",
        "Adjust Bearing",
        "Adjust Speed",
        "Adjust Speed and Bearing",
        "Come to New Heading",
    )
    for name in manoeuvres:
        hands.choose("Order", name)
        slider = hands.bridge.locator(".vn-dial:visible", has_text="starboard").last.locator(".noUi-base")
        slider.click(position={"x": 0.75 * slider.bounding_box()["width"], "y": 2})
        hands.settle()
        hands.roll()
        assert lab.python("battle.steps[-1].title, battle.steps[-1].order.turns[-1]") == f"('{name}', 45.0)"
        hands.press("Undo")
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

    def give(tab, name, reaction=None, undo=True):
        hands.press(re.compile(f"^{tab}$"))
        hands.choose("Order", name)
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
    hands.choose("Order", "Direct squadron")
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
    hands.choose("Order", "Fire")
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
    expect(hands.bridge.locator(".vn-turn")).to_contain_text("Round 1 · Gutrippa")
    hands.button("End Turn").dblclick()
    hands.settle()
    expect(hands.bridge.locator(".vn-turn")).to_contain_text("Round 2 · Ardent Vow")


def test_an_attack_is_made_from_the_keyboard_with_real_dice(lab):
    hands, keyboard = Hands(lab, ARSENAL), lab.page.keyboard
    hands.button("Helm").focus()
    for key in "Tab", "Enter":
        keyboard.press(key)
    hands.settle()
    expect(hands.button("Guns")).to_be_focused()
    for _ in range(20):
        keyboard.press("Tab")
        if hands.field("I rolled").evaluate("box => box === document.activeElement"):
            break
    keyboard.type("4 4 4 1 1 1 1 1\n")
    expect(hands.bridge).to_contain_text("now roll 1 ED")
    hands.settle()
    keyboard.type("6\n")
    expect(hands.bridge).to_contain_text("damage 11 against Resilience 12")


def test_a_planned_turn_is_not_rounded_by_the_slider(lab):
    hands = Hands(lab, 'battle = vn.scenario("duel")\nbridge = vn.Bridge(battle)\nbridge')
    for turn in 37.3, -12.5, 88:
        lab.python(f"bridge.load(vn.AdjustBearing('full', {turn}))")
        hands.settle()
        assert float(lab.python("bridge.orders.order.turn")) == turn


def test_a_hostile_name_is_only_text(lab):
    names = f"name = {HOSTILE!r}\n" + ARSENAL.replace('"Foe"', "name").replace('"Lance"', "name")
    hands = Hands(lab, names.replace('"Orks"', "name").replace("crew=7", "crew=7, officers=[name]"))
    lab.page.on("dialog", lambda dialog: lab.errors.append(dialog.message))
    hands.press("Guns", "Evasive", "Compare")
    expect(hands.bridge.get_by_text(f"{HOSTILE} may react")).to_be_visible()
    hands.roll()
    hands.press("End Turn", "Ships", "Log", "Share", "Players' screen", re.compile("^GM$"))
    expect(hands.bridge.locator(".vn-turn").first).to_contain_text(HOSTILE)
    assert hands.bridge.locator("img, mjx-container").count() == 0


def test_download_and_the_players_screen(lab):
    hands = Hands(
        lab,
        ARSENAL.replace("heading=90)", "heading=90), vow.but(name='Lurker', side='Orks', x=20, hidden=True)"),
    )
    with lab.page.expect_download() as download:
        hands.press("Download")
    assert "Lurker" in download.value.path().read_text("utf-8")
    hands.press("Players' screen")
    wait_for_map(lab.page, 1)
    with lab.page.expect_popup() as popup:
        hands.press("Open in a second window")
    hands.press("Log", "End Turn")
    expect(popup.value.locator(".vn-turn")).to_contain_text("Round 1 · Foe")
    expect(popup.value.locator("svg text", has_text="Foe").first).to_be_visible()
    assert "Lurker" not in popup.value.content() and popup.value.url == "about:blank"


def test_a_saved_battle_is_uploaded_and_played_on(lab, tmp_path):
    saved = vn.scenario("duel")
    for _ in range(3):
        saved.end_turn()
    hands = Hands(lab, DUEL)
    hands.press("Open…")
    with lab.page.expect_file_chooser() as chooser:
        hands.button("Upload a file").click()
    chooser.value.set_files(saved.save(tmp_path / "last-week.void"))
    expect(hands.bridge.locator(".vn-turn")).to_contain_text("Round 2 · Gutrippa", timeout=60_000)
    hands.press("Undo")
    expect(hands.bridge.locator(".vn-turn")).to_contain_text("Round 2 · Ardent Vow")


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


def test_the_controls_go_under_the_map_in_a_narrow_window(new_tab):
    hands = Hands(new_tab("lab", width=520), DUEL)
    chart, controls = (hands.bridge.locator(name).first.bounding_box() for name in (".vn-map", ".vn-helm"))
    assert controls["y"] >= chart["y"] + chart["height"]
    assert hands.bridge.evaluate("box => box.scrollWidth <= box.clientWidth")
