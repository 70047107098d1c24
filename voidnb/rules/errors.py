"""Refusals, and the help that goes with them."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


class IllegalOrder(ValueError):
    """The rules forbid this order. The message says why, and what to do instead."""

    def __init__(self, message: str, brief: str = "not now") -> None:
        super().__init__(message)
        self.brief = brief  # the reason in a word or two, to fit on a button


@lru_cache(maxsize=1024)  # the rules look up skills and traits by name, at every test
def plain(word: str) -> str:
    """A word without case, spaces or punctuation, so that "Light Cruiser" is "light_cruiser"."""
    return "".join(filter(str.isalnum, word.casefold()))


def nearest(word: object, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_spelling = {plain(name): name for name in known}
    matches = get_close_matches(plain(str(word)[:200]), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[matches[0]] if matches else None


def remedy(word: object, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    known = list(known)
    if match := nearest(word, known):
        return f"Did you mean {match!r}?"
    if not known:
        return "There are none to choose from."
    return f"Choose from {', '.join(map(repr, known[:30]))}{' and more' if len(known) > 30 else ''}."
