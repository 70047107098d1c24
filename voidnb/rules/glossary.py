"""The one definition of each game term."""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct


class Term(Struct, frozen=True):
    name: str
    means: str
    also: tuple[str, ...] = ()


@cache
def glossary() -> dict[str, Term]:
    listed = tomllib.loads(files(__package__).joinpath("glossary.toml").read_text("utf-8"))
    return {name: Term(name, each["means"], tuple(each.get("also", ()))) for name, each in listed.items()}
