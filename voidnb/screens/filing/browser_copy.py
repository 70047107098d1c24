"""A copy of the battle in the player's own browser, which outlives its kernel and its server."""

import os
from typing import Annotated

from msgspec import Meta, Struct

from voidnb.battle.battle import BaseBattle
from voidnb.files.autosave.store import Summary, opening_key
from voidnb.files.saves import file_name
from voidnb.files.void import loads
from voidnb.files.void.journal import Journal
from voidnb.screens.base import Node
from voidnb.screens.base.controls import Control, checked
from voidnb.screens.base.nodes import node

MOST_KEPT = 12
FORMAT_1_KEY = 64  # the length of a key that cannot be worked out again


class Stored(Struct, frozen=True):
    """A battle that the browser kept on an earlier visit."""

    slot: Annotated[str, Meta(max_length=64)]
    scenario: str  # the key of the page that it was played on
    summary: Annotated[str, Meta(max_length=300)]
    when: Annotated[str, Meta(max_length=100)]  # by the player's own clock
    text: str

    def __str__(self) -> str:
        return f"{self.summary}, {self.when}"

    def open(self) -> BaseBattle:
        return loads(self.text, "The battle kept in this browser")


class BrowserCopy:
    """Sends the browser each change once. It downloads from that copy, and if `stores`, keeps it."""

    def __init__(self, battle: BaseBattle, side: str | None, stores: bool) -> None:
        self._opening, self._side, self._stores = opening_key(battle), side, stores
        self._scenario = f"{self._opening} {side or ''}"
        self.stored: list[Stored] | None = None  # those that were played on this page, once it has told
        self.follow(battle)

    def follow(self, battle: BaseBattle, slot: str = "") -> None:
        """Keep this battle from now on. In a slot of its own, starting afresh never costs an earlier one."""
        self._battle, self._identity, self._slot = battle, battle.identity, slot or os.urandom(8).hex()
        self._journal: Journal | None = None
        self._piece = 0
        self.is_worth_keeping = False  # what the computer does as the page opens is not

    def _hear(self, sent: object) -> None:
        self._journal = None  # a page speaks only when it is new, or has missed a piece
        if sent is not None and self.stored is None:
            told = checked(sent, list[Stored])[:MOST_KEPT]
            self.stored = [each for each in told if each.slot != self._slot and self._is_this_pages(each)]

    def _is_this_pages(self, stored: Stored) -> bool:
        if len(stored.scenario) != FORMAT_1_KEY:
            return stored.scenario == self._scenario
        try:
            battle = stored.open()
        except ValueError:
            return False
        return opening_key(battle) == self._opening and self._side not in battle.captains

    def draw(self) -> Node:
        battle = self._battle
        if battle.identity != self._identity:
            self.follow(battle)
        is_whole, self._journal = self._journal is None, self._journal or Journal(battle)
        piece = self._journal.whole() if is_whole else self._journal.more()
        self._piece += bool(piece)
        about = {"scenario": self._scenario, "summary": str(Summary.of(battle))}
        described = node(
            "browser-copy",
            label="Download",
            key="Browser copy",
            name=file_name(battle),
            number=self._piece,
            piece=piece,
            whole=is_whole,
            stores=self._stores,
            most=MOST_KEPT,
            slot=self._slot if self._stores and self.is_worth_keeping else "",
            about=about,
            failure="This browser cannot keep your battle. Download it before you leave.",
        )
        return Control(described, self._hear)
