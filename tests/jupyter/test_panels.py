"""The Share panel, the save kept in a browser and the code-free pages, worked from Python."""

from pathlib import Path

import ipywidgets as ipw
import pytest

import voidnb as vn
from voidnb.files.void import loads
from voidnb.jupyter import pages
from voidnb.widgets.base.elements import is_shown
from voidnb.widgets.base.glue import Glue
from voidnb.widgets.sharing import BrowserSave, SharePanel


@pytest.fixture
def panel():
    battle = vn.scenario("ambush")
    battle.reveal("Scrapjaw")
    made = SharePanel(battle)
    yield made
    made.close()


def test_the_button_copies_what_code_would_give_and_follows_the_battle(panel):
    battle, address = panel._battle, "https://github.com/gm/fleet"
    panel.repository.value = address
    assert panel.copy.text == ""
    panel.hidden.index = 2
    assert panel.copy.text == (opening := battle.link("Navy", hidden="omit", repository=address))
    battle.end_turn()
    assert opening != panel.copy.text == battle.link("Navy", hidden="omit", repository=address)
    panel.start.index = 1
    assert panel.copy.text == opening
    panel.repository.value = "my fleet"
    assert panel.copy.text == ""
    assert "not the address of a repository" in panel._link_problem.value


def test_the_folder_button_asks_before_it_overwrites(panel):
    scenario = Path("out/scenario.void")
    panel.folder.value = "out"
    panel.make.click()
    assert "hidden units" in panel.alert.value
    panel.hidden.index = 2
    panel.make.click()
    assert len(vn.load(scenario).ships) == 3
    panel.hidden.index = 1
    panel.make.click()
    assert len(vn.load(scenario).ships) == 3
    assert is_shown(panel.overwrite)
    panel.overwrite.click()
    assert len(vn.load(scenario).ships) == 6


def test_a_closed_panel_leaves_no_widget_behind():
    Glue.shared()
    before = set(ipw.widgets.widget._instances)
    SharePanel(vn.scenario("duel")).close()
    assert set(ipw.widgets.widget._instances) == before


def test_a_sides_view_cannot_be_shared():
    with pytest.raises(ValueError, match="GM's own battle"):
        SharePanel(vn.scenario("duel").view("Navy"))


def test_the_browser_is_sent_a_save_once_a_person_acts_and_then_only_what_is_new():
    battle, sent, resumed = vn.scenario("duel", seed=1), [], []
    battle.hand_over("Navy")
    keeper = BrowserSave(battle, resumed.append)
    keeper.send = sent.append
    battle.end_turn()
    assert sent == []
    battle.do(vn.Move("half"))
    battle.end_turn()
    battle.undo()
    first, *later = sent
    kept = first["whole"] + "".join(message["more"] for message in later)
    assert loads(kept).position == battle.position

    keeper._handle_custom_msg({"resume": kept, "slot": "a"}, [])
    again = BrowserSave(resumed[0], print)
    assert (again.scenario, again.slot, again.offering) == (keeper.scenario, "a", False)
    keeper._handle_custom_msg({"resume": "ships: 7", "slot": "a"}, [])
    assert "could not be opened" in sent[-1]["problem"]
    keeper.close()
    again.close()


def test_the_link_page_with_no_link_says_so(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "token=hunter2")
    page = pages.play_link()
    assert "opened without one" in page.body.children[0].value
    page.close()


def test_leaving_out_every_enemy_is_refused_beside_the_button(panel):
    panel._battle.undo()
    panel.repository.value, panel.hidden.index = "https://github.com/gm/fleet", 2
    assert "no enemy for Navy" in panel._link_problem.value and not panel.copy.text
