"""Marking game terms in HTML, so that their definitions show on hover or tap."""

import html
import re
from functools import cache

from voidnb.rules.glossary import GlossaryEntry, glossary

_TAG = re.compile(r"""(<(?:[^>"']|"[^"]*"|'[^']*')*>)""")
_NAME = re.compile(r"</?([\w-]*)")
# Controls have their own use for a tap, and the rest are not prose.
_LEFT_ALONE = {"a", "button", "code", "pre", "style", "script", "svg", "summary", "h1", "h2", "h3"}
# Names that hold a term without meaning it.
_OTHER_NAMES = ("Adjust Speed", "New Heading", "End Turn", "Turn after", "Shift + Enter", "Wrath &amp; Glory")


@cache
def _forms() -> dict[str, GlossaryEntry]:
    forms: dict[str, GlossaryEntry] = {}
    for term in glossary().values():
        for form in (term.name, *term.also):
            for written in (form, form[0].upper() + form[1:]):
                forms |= {written: term, f"{written}s": term}
    return forms


@cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted([*_forms(), *_OTHER_NAMES], key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])")


def mark_terms(fragment: str, game: str = "") -> str:
    """Safe HTML, with the first use of each term marked. Mark a fragment once only."""
    seen: set[GlossaryEntry] = set()

    def mark(found: re.Match[str]) -> str:
        term = _forms().get(found[0])
        if term is None or term in seen:
            return found[0]
        seen.add(term)
        means = html.escape(term.in_game.get(game, term.means))
        return f'<span class="vn-term" tabindex="0" data-term="{means}">{found[0]}</span>'

    pieces, depth = _TAG.split(fragment), 0
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            pieces[place] = piece if depth else _pattern().sub(mark, piece)
        elif _NAME.findall(piece)[0].lower() in _LEFT_ALONE:
            depth += -1 if piece.startswith("</") else 1
    return "".join(pieces)
