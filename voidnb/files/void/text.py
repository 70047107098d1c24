"""A battle to and from the text of a whole `.void` file."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import IncrementalNewlineDecoder
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.battle.locking import locked
from voidnb.files.disk import as_text, check_size

from .head import (
    Head,
    read_captains,
    read_head,
    read_opening,
    read_players,
    read_seed,
    read_words,
    write_head,
)
from .journal import Journal
from .outline import Mistake
from .replay import Replay

LARGEST = 200_000_000  # bytes


def is_played(battle: BaseBattle) -> bool:
    return bool(battle.history.entries or battle.history.undone or battle.pending)


def _split(text: str) -> tuple[str, str | None]:
    """A file's YAML, and the lines of its history if it has one."""
    marker = re.search(r"^history:(?:[ \t]*\n(?=\s*+(?:#.*\n\s*)*+(?:- *)?\{)|\s*+\Z)", text, re.MULTILINE)
    return (text[: marker.start()], text[marker.end() :]) if marker else (text, None)


def loads(
    text: str | bytes, name: str = "", seed: int | None = None, beside: BaseBattle | None = None
) -> BaseBattle:
    """The battle in a scenario's or a save's text. `name` is the file's, for messages.

    It is quicker to read, and to compare, `beside` a battle that shares some of its history.
    """
    name = name or "This file"
    check_size(len(text), LARGEST, name)
    if not isinstance(text, str):
        data = bytes(text)
        # An append that was cut off may end in half a letter.
        text = as_text(data.rstrip(bytes(range(128, 256))) if b"\nhistory:\n" in data else data)
    text = IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    try:
        battle = _read(*_split(text), seed, beside)
    except ValueError as error:
        raise ValueError(f"{name}{',' if isinstance(error, Mistake) else ':'} {error}") from None
    return battle


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A long history makes millions of objects that all stay, and Python would search them over and over."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def _read(yaml: str, lines: str | None, seed: int | None, beside: BaseBattle | None) -> BaseBattle:
    head = read_head(yaml)
    about: dict[str, Any] = {**read_words(head), "seed": read_seed(head), "captains": read_captains(head)}
    about["players"] = read_players(head)
    if lines is None:
        history, pending, identity = read_opening(head), None, None
    else:
        replay = Replay(head, lines, yaml.count("\n") + 2, beside.history if beside else None)
        history, pending, about = replay.history, replay.pending, about | replay.about
        identity = replay.identity
    captains, players = about.pop("captains"), about.pop("players")
    about |= {} if seed is None else {"seed": seed}
    battle = BaseBattle.from_position(history.positions[0], **about)
    if lines is None:
        history.positions[0] = battle.position  # with its Turn order rolled
    battle.history, battle.pending = history, pending
    battle.identity = identity or battle.identity  # each opening of a scenario is a new game
    with _blamed_on(head, "players"):
        battle.players = players
    with _blamed_on(head, "captains"):
        for side, captain in captains.items():
            battle.hand_over(side, captain)
    return battle


@contextmanager
def _blamed_on(head: Head, key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Mistake(head[key].line, error) if key in head else error from None


def scenario_text(battle: BaseBattle) -> str:
    """The present position as a scenario, with no history and no seed."""
    return write_head(battle, battle.position, None)


@locked
def dumps(battle: BaseBattle) -> str:
    """The whole battle. Until it has been played, that is plain YAML."""
    if not is_played(battle):
        return write_head(battle, battle.position, battle.seed)
    return Journal(battle).whole()
