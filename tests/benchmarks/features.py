"""Each feature through code and through its widget, at three sizes.

Run it with `python -m tests.benchmarks.features`. Each figure is a median, of nine Turns or of three long
jobs. The peer is `copy.deepcopy` of the same position: what a naive Undo would cost. A widget's figure is the
kernel's share, with autosave on; `clicks` adds the browser's.
"""

import copy
from functools import partial

import voidnb as vn
from tests.benchmarks.support import HELM, SIZES, Column, fought, scratch, show, to_the_helm
from tests.screens.hands import Hands
from voidnb.files import sharing
from voidnb.screens.base.session import Event

TURNS = 9


def click(column, hands, label, row=None):
    button = hands.find(label, "button")
    column.time(row or label, hands.session.hear, Event(button["id"], stamp=button.get("stamp", "")))
    assert 'role="alert"' not in str(hands.tree), hands.text
    hands.messages.clear()


def play(battle):
    column = Column()
    time = column.time
    for _ in range(TURNS):
        to_the_helm(battle)
        ship, view = battle.active, battle.view(battle.active.side)
        time("peer: deepcopy of the position", copy.deepcopy, battle.position)
        time("why_not", battle.why_not, HELM)
        time("odds of a manoeuvre", lambda: battle.odds(HELM).sentence)
        time(
            "compare three manoeuvres",
            lambda: repr(battle.compare(HELM, HELM.but(turn=-45), vn.Move("half"))),
        )
        time("plan", battle.plan, to=(ship.x + 2, ship.y + 3), nearest=True)
        time("reach", battle.reach)
        time("suggest", battle.suggest)
        time("plot", battle.plot)
        time("an order", battle.do, HELM)
        time("undo", battle.undo)
        time("a view's order", view.do, HELM)
        time("correct the last step", battle.correct, -1, dice=[50])
        time("end_turn", battle.end_turn)
        to_the_helm(battle)
        time("a captain's Turn", battle.take_turn)
    to_the_helm(battle)
    column.thrice("log", lambda: battle.log)
    column.thrice("simulate one Round", vn.simulate, battle, 1, workers=1, rounds=1, progress=False)
    return column.medians()


def link_or_refusal(battle):
    try:
        return battle.link("Navy")
    except ValueError as refusal:
        assert "too large for a link" in str(refusal)


def keep_and_share(battle):
    column = Column()
    time = column.thrice
    column.saves(battle, "battle.void")
    battle.save("battle.void", overwrite=True)
    time("open the save", vn.load, "battle.void")
    time("save a scenario", battle.save, "scenario.void", scenario=True, overwrite=True)
    time("open the scenario", vn.load, "scenario.void")
    time("start autosave, after a save", lambda: vn.autosave(battle).stop())
    time("list the autosaves", vn.autosaves)
    time("resume", vn.resume)
    for suffix in ".csv", ".xlsx":
        time(f"write a roster, {suffix}", vn.write_ships, battle, f"fleet{suffix}", overwrite=True)
        time(f"read a roster, {suffix}", vn.read_ships, f"fleet{suffix}")
    time("a side's handout", battle.export, "page.html", "Navy")
    time("the GM's handout", battle.export, "page.html", "gm")
    time("Binder folder", battle.share, "binder", "Navy", overwrite=True)
    if link := link_or_refusal(battle):
        time("player link", link_or_refusal, battle)
        time("unpack the link", sharing.unpack, link.rpartition("battle%3D")[2])
    else:
        time("refuse too long a link", link_or_refusal, battle)
    return column.medians()


def opening(column, row, make):
    """Time making a widget and describing it, and give hands on the last one made."""
    for _ in range(2):
        column.time(row, lambda: Hands(make())).session.close()
    return column.time(row, lambda: Hands(make()))


def widgets(battle):
    column = Column()
    time = column.time
    bridge = opening(column, "open the bridge", partial(vn.Bridge, battle))
    for _ in range(TURNS):
        to_the_helm(battle)
        time("choose an order", bridge.screen.load, HELM)
        for label in "Roll", "Undo", "End Turn":
            click(column, bridge, label)
    for _ in range(TURNS):
        to_the_helm(battle)
        battle.hand_over(side := battle.active.side)
        click(column, bridge, "Run enemy Turns")
        battle.hand_over(side, None)
    for _ in range(3):
        to_the_helm(battle)
        bridge.screen.load(HELM)
        click(column, bridge, "Compare")
        click(column, bridge, "Save")
        battle.end_turn()
    bridge.session.close()
    opening(column, "open a side's bridge", lambda: vn.Bridge(battle.view("Navy"))).session.close()
    opening(column, "open the log", partial(vn.Log, battle)).session.close()
    panel = opening(column, "open the sharing panel", partial(vn.SharePanel, battle))
    for _ in range(TURNS):
        time("end a Turn with that panel open", battle.end_turn)
    panel.session.close()
    editor = opening(column, "open the scenario editor", partial(vn.ScenarioEditor, battle))
    for x in range(TURNS):
        time("move a ship in it", editor.screen.edit, "Ship 1", x=x)
    editor.session.close()
    editor = opening(column, "open the ship editor", partial(vn.ShipEditor, battle.active))
    for pilot in range(30, 30 + TURNS):
        time("change a field in it", editor.screen.set, pilot=pilot)
    editor.session.close()
    return column.medians()


def main():
    tables = {"Playing in code, ms": play, "Files in code, ms": keep_and_share, "Widgets, ms": widgets}
    battles = {name: fought(*size) for name, size in SIZES.items()}
    for title, measure in tables.items():
        measure(fought(3, 1))  # imports, so that no column pays for them
        show(title, {name: measure(battle) for name, battle in battles.items()})


if __name__ == "__main__":
    with scratch():
        main()
