"""Plays a site's pages as a browser would, with only what they carry: python -I -S stand_in.py LIBRARY TESTS

It reads each page's plan as JSON, uses its controls at random, and prints what went wrong.
"""

import json
import random
import runpy
import sys
import time
from pathlib import Path

library, tests = sys.argv[1:]
sys.path.insert(0, library)
refused = set()

# As on a very slow phone, so that a simulation soon wants more cores, and soon gives up.
_clock = time.perf_counter
time.perf_counter = time.monotonic = lambda: 20 * _clock()


class Absent:
    """Asked last, so it hears of every import that fails, even one that a screen reports and forgets."""

    @staticmethod
    def find_spec(name, *_):
        frame = sys._getframe(1)
        while "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if frame.f_globals["__name__"].startswith(("voidnb", "__main__")):
            refused.add(f"{name}, from {frame.f_globals['__name__']}")


sys.meta_path.append(Absent)
hands = runpy.run_path(str(Path(tests, "screens", "hands.py")))
Program = __import__("voidnb.site.program", fromlist=["Program"]).Program


class Place(hands["Hands"]):
    """One live output, worked through the page's own messages."""

    def __init__(self, visit, name):
        self.visit, self.name = visit, name
        self.messages, self.downloads, self.tree = [], {}, None

    def send(self, control, value=None):
        event = {"control": control["id"], "value": value, "stamp": control.get("stamp", "")}
        self.visit.send(kind="event", place=self.name, event=event)
        assert "gone wrong" not in self.text, self.text


class Visit:
    def __init__(self, plan, progress=""):
        self.program, self.places, self.kept = Program(self.hear), {}, {}
        if "scenario" in plan:
            self.send(kind="scenario", place="battle", text=plan["scenario"])
        elif "link" in plan:
            self.send(kind="link", place="battle", text=plan["link"])
        else:
            self.send(kind="progress", text=progress)
            self.send(kind="visit", text=plan["lesson"])
            for place, source in plan["cells"].items():
                self.send(kind="cell", place=place, text=source)
        for name in self.places:
            self.send(kind="event", place=name)

    def send(self, **message):
        self.program.hear(json.dumps(message))

    def hear(self, kind, place, text):
        if kind == "show":
            self.places[place] = Place(self, place)
        elif kind == "screen":
            self.places[place]._receive(text)
        else:
            self.kept[kind] = text


def poke(place, control, rng):
    match control["kind"]:
        case "figure":
            place.send(control, {"x": rng.uniform(-9, 9), "y": rng.uniform(-9, 9)})
        case "entry":
            place.send(control, {"text": rng.choice(["3", "45", "4 6 1"]), "entered": True})
        case "slider":
            place.send(control, rng.choice([control["low"], control["high"]]))
        case "choice":
            place.send(control, rng.choice(control["options"] or [{"name": ""}])["name"])
        case "upload":
            place.upload(
                control["label"], "mine.void", Path(library, "voidnb/files/stock/duel.void").read_bytes()
            )
        case _:
            place.send(control, not control.get("value"))


def explore(place, rng, most):
    """Use each control once, newest first, so that whatever one opens is tried before it is closed."""
    first_seen, used = {}, set()
    for turn in range(most):
        fresh = [each for each in place.controls() if each["id"] not in used and "why" not in each]
        if not fresh:
            return
        for each in fresh:
            first_seen.setdefault(each["id"], (each["label"] not in ("Close", "Cancel"), turn, rng.random()))
        control = max(fresh, key=lambda each: first_seen[each["id"]])
        used.add(control["id"])
        poke(place, control, rng)


def fight_to_the_end(place):
    view = place.visit.program._host._sessions[place.name].screen.shown.battle
    while not view.winner and view.round < 40:
        view.battle_to_save().do() if view.declared else view.battle_to_save().take_turn()
    assert "Play again" in place.buttons, place.text


def main():
    rng, report = random.Random(1), {}
    for name, plan in json.load(sys.stdin).items():
        visit = Visit(plan)
        report[name] = {"texts": {each.name: each.text for each in visit.places.values()}}
        report[name]["needed_numpy"] = "numpy" in sys.modules
        for place in visit.places.values():
            explore(place, rng, plan.get("clicks", 0))
        if plan.get("to_the_end"):
            place = Visit(plan).places["battle"]
            fight_to_the_end(place)
            explore(place, rng, plan["clicks"])
        report[name]["afterwards"] = {each.name: each.text for each in visit.places.values()}
        report[name]["kept"] = visit.kept
    json.dump({"pages": report, "refused": sorted(refused)}, sys.stdout)


main()
