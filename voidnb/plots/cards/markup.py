"""Escaping, small elements and the stylesheet."""

import html
import re
from functools import cache
from importlib.resources import files

from voidnb.plots.style import THEME

_SOURCE = files(__package__).joinpath("cards.css").read_text("utf-8")
_RULES = re.findall(r"([^{}]+)\{([^}]*)\}", " ".join(re.sub(r"(?s)/\*.*?\*/", "", _SOURCE).split()))
_SHEET = [(selector.strip(), re.sub(r"([:;,]) ", r"\1", body.strip())) for selector, body in _RULES]
_COLOURS = re.findall(r"((--vn-[\w-]+):[^;]+;)", THEME)

CSS = "".join(f"{selector}{{{body}}}" for selector, body in _SHEET)
SIGNS = {"info": "", "good": "✓", "bad": "✗"}


def escape(words: object) -> str:
    """Text for the inside of an element. MathJax cannot pair delimiters that sit in spans of their own."""
    return html.escape(str(words)).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


@cache
def _class_attribute(classes: str) -> str:
    names = " ".join(each if each == "vn" else f"vn-{each}" for each in classes.split())
    return names and f' class="{html.escape(names)}"'


def tag(name: str, classes: str, inner: str = "", **attributes: str) -> str:
    """An element round safe HTML. Each class gets our prefix, and "vn" marks the root of a fragment."""
    listed = "".join(
        [f' {key.replace("_", "-")}="{html.escape(value)}"' for key, value in attributes.items()]
    )
    return f"<{name}{listed}{_class_attribute(classes)}>{inner}</{name}>"


def paragraphs(words: str) -> str:
    """Text with its line breaks kept."""
    parts = (part.strip() for part in re.split(r"\n\s*\n", words))
    return tag("div", "vn prose", "".join(f"<p>{escape(part)}</p>" for part in parts if part))


def note_html(text: str, kind: str = "info") -> str:
    sign = f"<b>{SIGNS[kind]}</b> " if SIGNS[kind] else ""
    return tag("div", f"vn note {kind}", sign + escape(text), role="alert" if kind == "bad" else "status")


def standalone(fragment: str) -> str:
    """A fragment with the rules and colours that it needs, for an output that has no widget to bring them."""
    used = {name for listed in re.findall(r'class="([^"]*)"', fragment) for name in listed.split()}
    rules = "".join(f"{s}{{{body}}}" for s, body in _SHEET if used.issuperset(re.findall(r"\.([\w-]+)", s)))
    colours = "".join(line for line, name in _COLOURS if f"({name})" in rules)
    # With no word from Jupyter, it takes the scheme of the page that it is on.
    night = '[data-jp-theme-light="false"] .vn{color-scheme:dark}'
    return f"<style>.vn{{{colours}}}{night}{rules}</style>{fragment}"
