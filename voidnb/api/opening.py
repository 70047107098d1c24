"""Opening a battle. The lower layers make a `Battle`, but can name only its base class."""

from typing import cast

from voidnb.files import catalogue
from voidnb.files.disk import FilePath

from .battle import Battle


def load(path: FilePath, seed: int | None = None) -> Battle:
    """Open a scenario or a saved battle. Give a `seed` to replace the dice to come."""
    from voidnb.files import saves

    return cast(Battle, saves.load(path, seed))


def scenario(name: str = "duel", seed: int | None = None) -> Battle:
    """A stock battle, such as "duel". `scenarios()` lists them. With no `seed`, the dice are new."""
    return cast(Battle, catalogue.scenario(name, seed))


def resume(number: int = 1) -> Battle:
    """Open the newest autosaved battle, or another by its number in `autosaves()`, and go on autosaving."""
    from voidnb.files import autosave

    return cast(Battle, autosave.resume(number))
