"""The one definition of each game term."""

import tomllib
from functools import cache
from importlib.resources import files

from frozendict import frozendict
from msgspec import Struct


class GlossaryEntry(Struct, frozen=True):
    name: str
    means: str
    also: tuple[str, ...] = ()
    in_game: frozendict[str, str] = frozendict()  # where one game means something else by it


@cache
def glossary() -> dict[str, GlossaryEntry]:
    listed = tomllib.loads(files(__package__).joinpath("glossary.toml").read_text("utf-8"))
    return {
        name: GlossaryEntry(name, each["means"], tuple(each.get("also", ())), frozendict(each.get("in", {})))
        for name, each in listed.items()
    }
