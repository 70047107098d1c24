"""Random hands on the bridge: nothing breaks, no widget is left behind, and no secret is sent."""

import random
from types import SimpleNamespace

import ipywidgets as ipw
import pytest

import voidnb as vn
from tests.fleet import duel, foe, vow
from tests.random_play import play_randomly, random_battle
from tests.widgets.hands import choose, live_widgets, on_screen, press, text_of
from voidnb.widgets.base import output
from voidnb.widgets.base.glue import Glue

TYPED = "", "0", "3", "-2", "45", "4 6 1", "2, 3", "nan", "<b>", "1e9"
NOT_AT_RANDOM = "Open…", "Save", "Share", "Download"


def fumble(bridge, rng):
    """Do one thing that a mouse or keyboard could."""
    kinds = ipw.Button, ipw.Dropdown, ipw.ToggleButtons, ipw.Checkbox, ipw.Text, ipw.FloatSlider
    controls = [each for each in on_screen(bridge) if isinstance(each, kinds) and not each.disabled]
    go = [each for each in controls if "vn-primary" in each._dom_classes]
    control = rng.choice(controls + go * 3 + [bridge.stations.tabs, None, None])
    if control is None:
        bridge.map.view.click(
            rng.uniform(-9, 9), rng.uniform(-9, 9), rng.choice([None, *bridge.table.position.units])
        )
    elif isinstance(control, ipw.Button):
        if control.description not in NOT_AT_RANDOM:
            control.click()
    elif isinstance(control, ipw.Checkbox):
        control.value = not control.value
    elif isinstance(control, ipw.Text):
        control.value = rng.choice(TYPED)
        control._handle_custom_msg({"event": "submit"}, [])
    elif isinstance(control, ipw.FloatSlider):
        control.value = rng.randint(int(control.min), int(control.max))
    elif allowed := [n for n, label in enumerate(control.options) if label not in NOT_AT_RANDOM]:
        control.index = rng.choice(allowed)
    assert "gone wrong" not in text_of(bridge)


@pytest.mark.parametrize("seed", range(6))
def test_random_hands_break_nothing_and_closing_frees_everything(seed):
    Glue.shared()
    before, rng, battle = live_widgets(), random.Random(seed), random_battle(seed)
    if seed % 3 == 2:
        battle.hand_over("Orks")
    bridge = vn.Bridge(battle.view("Navy", solo=True) if seed % 3 == 2 else battle, autosave=False)
    for _ in range(150):
        fumble(bridge, rng)
        if rng.random() < 0.05:
            play_randomly(battle, rng, 2)
    bridge.close()
    assert live_widgets() == before
    assert not battle._watchers


def test_a_thousand_clicks_make_no_more_widgets(bridge_for):
    bridge = bridge_for(duel({"speed": 0, "resilience": 99}, {"speed": 0, "resilience": 99}, criticals=False))
    choose(bridge, "Log")
    go = bridge.orders.tray.button

    def play(turns):
        for _ in range(turns):
            for button in go, go, bridge.undo, bridge.redo, bridge.end:
                button.click()

    play(40)
    before = live_widgets()
    play(200)
    assert (live_widgets(), len(bridge.table.steps)) == (before, 720)


def test_running_a_cell_again_closes_its_old_bridge(monkeypatch):
    counts = set()
    for run in range(100):
        request = {"metadata": {"cellId": "cell"}, "header": {"msg_id": str(run)}}
        monkeypatch.setattr(
            output, "get_ipython", lambda request=request: SimpleNamespace(parent_header=request)
        )
        duel()._repr_mimebundle_()
        counts.add(live_widgets())
    assert len(counts) == 1


@pytest.mark.parametrize("solo", [False, True])
def test_no_widget_of_a_view_ever_holds_a_secret(solo, bridge_for):
    gun = vn.Weapon("SECRET gun", 13, 3, (1, 2, 3))
    enemy = foe(
        y=9, weapons=[gun], notes="SECRET", values={"SECRET": 1}, officers=["SECRET"], traits=["SECRET"]
    )
    ships = [vow(scan_range=0, notes="SECRET"), enemy, foe(name="SECRET ship", x=900, speed=0, hidden=True)]
    battle = vn.Battle(ships, seed=987654321, notes="SECRET")
    Glue.shared()
    others, rng = set(ipw.widgets.widget._instances), random.Random(1)
    bridge = bridge_for(battle.view("Navy", solo=solo))
    for turn in range(90):
        fumble(bridge, rng)
        if turn % 6 == 0:
            battle.end_turn()
        made = (each for key, each in ipw.widgets.widget._instances.items() if key not in others)
        sent = repr(bridge) + "".join(str(each.get_state()) for each in made)
        assert "SECRET" not in sent and "987654321" not in sent
    assert battle.round > 3


def test_the_players_screen_shows_one_sides_view(bridge_for):
    bridge = bridge_for(vn.Battle([vow(), foe(), foe(name="Ghost", x=30, hidden=True)]))
    choose(bridge, "Players' screen")
    press(bridge, "End Turn")
    screen = bridge.drawers.opened["Players' screen"]
    assert "Round 1 · Foe" in text_of(screen) and "Ghost" not in text_of(screen)
    choose(screen, "Orks")
    assert "Ghost" in text_of(screen)
