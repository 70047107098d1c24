"""Working a screen as a person would: through its messages, and only by what it shows."""

import html
import json
import re
from base64 import b64decode, b64encode

from voidnb.screens.base.session import Event, Session


def walk(node):
    if node is not None:
        yield node
    if isinstance(node, dict) and node["kind"] != "window":
        for child in node.get("children", ()):
            yield from walk(child)


def words_of(tree):
    shown = []
    for node in walk(tree):
        if isinstance(node, str):
            shown.append(node)
        else:
            inline = re.sub(r"</?span[^>]*>", "", node.get("html", ""))
            shown += [html.unescape(re.sub("<[^>]*>", " ", inline)), node.get("problem", "")]
    return " ".join(" ".join(shown).split())


class Hands:
    """Takes a screen, or a widget that shows one."""

    def __init__(self, screen):
        self.screen = getattr(screen, "screen", screen)
        self.messages, self.downloads, self.tree = [], {}, None
        self.session = Session(self.screen, self._receive)
        self.session.hear(Event())
        assert "gone wrong" not in self.text, self.text

    def _receive(self, data):
        message = json.loads(data)
        self.messages.append(message)
        self.tree = message.get("tree", self.tree)
        for request in message.get("requests", ()):
            if request["kind"] == "download":
                self.downloads[request["name"]] = b64decode(request["data"])

    @property
    def text(self):
        """Everything that is written on the screen, but the controls' labels."""
        return words_of(self.tree)

    def controls(self, kind=None):
        found = (node for node in walk(self.tree) if isinstance(node, dict) and "id" in node)
        return [node for node in found if kind in (None, node["kind"])]

    @property
    def buttons(self):
        return [node["label"] for node in self.controls("button")]

    def options(self, label=None):
        choices = [self.find(label, "choice")] if label else self.controls("choice")
        return [option["label"] for node in choices for option in node["options"]]

    def find(self, label, kind=None, nth=0):
        """The control with this label, or else with one that starts so."""
        controls = self.controls(kind)
        found = [node for node in controls if label in (node["label"], node.get("key"))]
        found = found or [node for node in controls if node["label"].startswith(label)]
        assert len(found) > nth, f"No {label!r} is on screen, only {[node['label'] for node in controls]}."
        return found[nth]

    def send(self, control, value=None):
        self.session.hear(Event(control["id"], value, control.get("stamp", "")))
        assert "gone wrong" not in self.text, self.text

    def press(self, label, nth=0):
        button = self.find(label, "button", nth)
        assert "why" not in button, f"{label} is disabled: {button['why']}"
        self.send(button)

    def choose(self, option, label=None, nth=0):
        """Pick an option from the control with that label, or from the first that has it."""
        choices = [self.find(label, "choice", nth)] if label else self.controls("choice")
        offered = [(node, each) for node in choices for each in node["options"]]
        for matches in (str.__eq__, str.startswith):
            for node, each in offered:
                if matches(each["label"], option):
                    return self.send(node, each["name"])
        raise AssertionError(f"No {option!r} is on screen, only {self.options()}.")

    def chosen(self, label, nth=0):
        return self.find(label, "choice", nth).get("chosen")

    def fill(self, label, text, nth=0, enter=False):
        self.send(self.find(label, "entry", nth), {"text": str(text), "entered": enter})

    def value(self, label, nth=0):
        return self.find(label, "entry", nth).get("value", "")

    def slide(self, label, value, nth=0):
        self.send(self.find(label, "slider", nth), value)

    def tick(self, label, on=True, nth=0):
        self.send(self.find(label, "check", nth), on)

    def upload(self, label, name, data):
        self.send(self.find(label, "upload"), {"name": name, "data": b64encode(data).decode()})

    def type_dice(self, faces, nth=0):
        self.fill("I rolled", faces, nth, enter=True)

    def figure(self, nth=0):
        return json.loads(self.controls("figure")[nth]["json"])

    def click(self, x, y, unit=None, nth=0):
        self.send(self.controls("figure")[nth], {"x": x, "y": y, "unit": unit})

    def drag(self, x, y, nth=0):
        self.send(self.controls("figure")[nth], {"x": x, "y": y, "drag": True})


TYPED = "", "0", "3", "-2", "45", "4 6 1", "2, 3", "nan", "<b>", "1e9"
NOT_AT_RANDOM = "Open…", "Save", "Save as…", "Share", "Download", "Bring in ships", "Invite players"


def fumble(hands, rng):
    """Do one thing that a mouse or keyboard could."""
    controls = [each for each in hands.controls() if each.get("label") not in NOT_AT_RANDOM]
    likelier = [
        each for each in controls if "vn-primary" in each["classes"] or each.get("style") in ("tabs", "tiles")
    ]
    control = rng.choice(controls + likelier * 4)
    match control["kind"]:
        case "figure":
            names = [None, *hands.screen.battle.position.units]
            place = {"x": rng.uniform(-9, 9), "y": rng.uniform(-9, 9)}
            hands.send(control, place | {"unit": rng.choice(names), "drag": rng.random() < 0.3})
        case "entry":
            hands.send(control, {"text": rng.choice(TYPED), "entered": True})
        case "slider":
            hands.send(control, rng.randint(control["low"], control["high"]))
        case "choice":
            hands.send(control, rng.choice(control["options"] or [{"name": ""}])["name"])
        case _:
            hands.send(control, not control.get("value"))
