"""A screen does only what it offers, whatever is sent to it."""

from types import SimpleNamespace

import ipywidgets
import pytest

from tests.fleet import duel
from tests.screens.hands import Hands, words_of
from voidnb.hosts import notebook
from voidnb.screens.base import Screen, button, check, choice, column, entry, notices, slider
from voidnb.screens.base.session import Event
from voidnb.screens.bridge import Bridge


class Sample(Screen):
    def __init__(self):
        self.heard = []

    def describe(self):
        hear = self.heard.append
        return column(
            column(button("Shut", lambda: hear("shut"), why="It is locked."), notices()),
            column(slider("Power", 1, hear, 0, 10), notices()),
            choice("Colour", [("Red", "r"), ("Blue", "b")], "r", hear),
            check("On", False, hear),
            entry("Name", "", hear),
        )


@pytest.mark.parametrize(
    ("control", "value"),
    [
        ("Absent", None),
        ("Shut", None),
        ("Power", 11),
        ("Power", float("nan")),
        ("Power", "3"),
        ("Colour", "b"),
        ("Colour", ["Red"]),
        ("On", "yes"),
        ("Name", "bare text"),
        ("Name", {"text": "x" * 50_000}),
    ],
    ids=lambda each: str(each)[:12],
)
def test_what_is_not_offered_is_refused(control, value):
    hands = Hands(Sample())
    hands.session.hear(Event(control, value))
    assert hands.screen.heard == [] and hands.text.startswith("✗") and "gone wrong" not in hands.text


def test_a_refusal_shows_beside_its_control_until_the_next_event():
    hands = Hands(Sample())
    hands.session.hear(Event("Shut"))
    beside_button, beside_slider, *_ = hands.tree["children"][0]["children"]
    assert (words_of(beside_button), words_of(beside_slider)) == ("✗ It is locked.", "")
    hands.choose("Blue")
    assert (hands.screen.heard, hands.text) == (["b"], "")


def test_a_click_is_answered_by_one_message_to_each_screen():
    battle = duel(theirs={"y": 90})
    battle.hand_over("Orks")
    gm, other = Hands(Bridge(battle, autosave=False)), Hands(Bridge(battle.view("Navy"), autosave=False))
    gm.press("End Turn")
    gm.messages.clear()
    other.messages.clear()
    gm.press("Run enemy Turns")
    assert len(battle.steps) > 1
    assert [sum("tree" in message for message in each.messages) for each in (gm, other)] == [1, 1]


def test_running_a_cell_again_closes_its_old_bridge(monkeypatch):
    counts = set()
    for run in range(20):
        request = {"metadata": {"cellId": "cell"}, "header": {"msg_id": str(run)}}
        monkeypatch.setattr(
            notebook, "get_ipython", lambda request=request: SimpleNamespace(parent_header=request)
        )
        duel()._repr_mimebundle_()
        counts.add((len(ipywidgets.widgets.widget._instances), len(notebook.Channel.shared().sessions)))
    assert len(counts) == 1
