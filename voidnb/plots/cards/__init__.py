"""HTML fragments. All users' text in them is escaped, and they read sensibly without their stylesheet."""

from .dice import dice_html
from .log import events_html, log_html, step_html
from .markup import CSS, escape, note_html, paragraphs, standalone
from .rules import briefing_html, clause_html
from .ships import actions_html, card
from .terms import mark_terms

__all__ = [
    "CSS",
    "actions_html",
    "briefing_html",
    "card",
    "clause_html",
    "dice_html",
    "escape",
    "events_html",
    "log_html",
    "mark_terms",
    "note_html",
    "paragraphs",
    "standalone",
    "step_html",
]
