"""Working a widget as a person would: by what is on screen, and only what is on screen."""

import html
import re

import ipywidgets as ipw

from voidnb.widgets.base.elements import is_shown


def on_screen(widget):
    if is_shown(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from on_screen(child)


def text_of(part):
    shown = " ".join(each.value for each in on_screen(part) if isinstance(each, ipw.HTML))
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", shown)).split())


def buttons(part):
    return [each.description for each in on_screen(part) if isinstance(each, ipw.Button)]


def find(part, label, nth=0):
    found = [each for each in on_screen(part) if getattr(each, "description", "").startswith(label)]
    assert len(found) > nth, f"No {label!r} is on screen. The buttons are {buttons(part)}."
    return found[nth]


def press(part, label, nth=0):
    button = find(part, label, nth)
    assert not button.disabled, f"{label} is disabled: {text_of(part)}"
    button.click()
    assert "gone wrong" not in text_of(part)


def options(part):
    return [label for each in on_screen(part) for label in getattr(each, "options", ())]


def choose(part, option, label=None, nth=0):
    """Pick an option from the control with that label, or from the first that has it."""
    for control in [find(part, label, nth)] if label else on_screen(part):
        for index, offered in enumerate(getattr(control, "options", ())):
            if offered.startswith(option):
                control.index = index
                return
    raise AssertionError(f"No {option!r} is on screen, only {options(part)}.")


def fill(part, label, value, nth=0):
    find(part, label, nth).value = value


def type_dice(part, faces, nth=0):
    entry = find(part, "I rolled", nth)
    entry.value = faces
    entry._handle_custom_msg({"event": "submit"}, [])


def live_widgets():
    return len(ipw.widgets.widget._instances)
