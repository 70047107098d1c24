"""Every clause's wording and origin. The widgets, the lessons and the manual all read them from here."""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct

from .errors import remedy

ORIGINS = {"house": "House rule", "core": "Parent game", "ruling": "Our ruling"}


class Clause(Struct, frozen=True):
    code: str
    title: str
    section: str
    brief: str  # one line, for the quick reference
    parts: tuple[tuple[str, str], ...]  # each a key of ORIGINS, and its wording

    def __repr__(self) -> str:
        lines = (f"{ORIGINS[origin]}: {text}" for origin, text in self.parts)
        return "\n".join([f"{self.code} {self.title}", *lines])

    def _repr_markdown_(self) -> str:
        lines = (f"- **{ORIGINS[origin]}.** {text}" for origin, text in self.parts)
        return "\n".join([f"**{self.code} {self.title}**", "", *lines])


@cache
def clauses() -> dict[str, Clause]:
    sections = tomllib.loads(files(__package__).joinpath("clauses.toml").read_text("utf-8"))
    return {
        code: Clause(code, each["title"], section, each["brief"], tuple(map(tuple, each["parts"])))
        for section, listed in sections.items()
        for code, each in listed.items()
    }


def rule(which: object) -> Clause:
    """A clause, by its code ("M3"), its title ("Ram") or an order that follows it."""
    word = str(getattr(which, "clause", which)).casefold()
    for clause in clauses().values():
        if word in (clause.code.casefold(), clause.title.casefold()):
            return clause
    titles = [clause.title for clause in clauses().values()]
    raise ValueError(f"There is no rule called {which!r:.80}. {remedy(which, titles)}")
