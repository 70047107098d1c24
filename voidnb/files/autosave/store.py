"""The folder of autosaves: how its files are named, told apart and cleared away."""

import os
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.display import in_a_page
from voidnb.files.saves import opening_of, own_file
from voidnb.files.void import LARGEST
from voidnb.files.void.changes import NOWHERE, between, encode

ONE_VISITOR = "VOIDNB_ONE_VISITOR"  # set by `voidnb --page`, when it shows a user their own course
# A battle goes only when it is both this old and behind this many others, as some groups meet rarely.
KEEP_DAYS = 180
KEEP_NEWEST = 50

Stamp = tuple[int, int]  # when a file was written, and its size


def folder() -> Path:
    from platformdirs import user_data_path  # a web page opens sooner without it

    return Path(os.environ.get("VOIDNB_DATA") or user_data_path("voidnb", appauthor=False)) / "autosaves"


def is_shared() -> bool:
    """Whether the disk is not the player's own: Voilà's serves every visitor, and a page's does not last."""
    is_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    return in_a_page() or (is_voila and ONE_VISITOR not in os.environ)


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _checksum(value: object) -> int:
    return zlib.crc32(re.sub(rb"\.0\b", b"", encode(value)))  # 0 and 0.0 are the same place


def opening_key(battle: BaseBattle) -> str:
    """The same for every battle that opens alike, whatever its dice."""
    return f"{_checksum(between(NOWHERE, opening_of(battle))):08x}"


def screen_marks(battle: BaseBattle) -> tuple[str, str]:
    """What a screen that starts on this battle is known by, when its cell or its file is opened again.

    A save comes back with its identity. A cell makes a new game, with new dice but the same orders.
    """
    orders = [(step.ship, step.title) for step in battle.steps]
    return battle.identity, f"{opening_key(battle)}-{_checksum(orders):08x}"


class Summary(Struct, frozen=True, omit_defaults=True):
    """The comment that ends each append, so that listing battles need not open them."""

    title: str
    round: int
    steps: int
    undone: int = 0
    identity: str = ""  # format 1 has none
    screen: tuple[str, ...] = ()  # the marks of the screen that it was on
    saved: str = ""  # its own file
    is_over: bool = False

    @classmethod
    def of(cls, battle: BaseBattle, screen: tuple[str, ...] = ()) -> "Summary":
        title, history = battle.title or " against ".join(battle.sides[:3]), battle.history
        saved = os.fsencode(own_file(battle) or "").decode(errors="ignore")
        steps, undone, is_over = len(history.steps), len(history.undone), battle.position.is_over()
        return cls(title, battle.round, steps, undone, battle.identity, screen, saved, is_over)

    def __str__(self) -> str:
        return f"{self.title}: {'ended in ' * self.is_over}Round {self.round}"

    def line(self) -> bytes:
        return b"# %b\n" % encode(self)

    @classmethod
    def last_in(cls, path: Path, size: int) -> "Summary | None":
        """Only a torn append makes this more than a look at the file's end."""
        with suppress(OSError, msgspec.DecodeError), path.open("rb") as file:
            for tail in 4096, LARGEST:
                file.seek(max(0, size - tail))
                if found := re.findall(rb"\n# (\{.*\})(?=\n)", file.read()):
                    return msgspec.json.decode(found[-1], type=cls)
        return None


def new_path(battle: BaseBattle) -> Path:
    return folder() / f"{opening_key(battle)}-{os.urandom(6).hex()}.void"


def newest_first(pattern: str) -> list[tuple[Stamp, Path]]:
    with suppress(OSError):
        if not is_shared():
            stamps = [(stamp, path) for path in folder().glob(pattern) if (stamp := stamp_of(path))]
            return sorted(stamps, reverse=True)
    return []


def prune() -> None:
    long_ago = time.time_ns() - KEEP_DAYS * 86_400 * 10**9
    for (written, _), path in newest_first("*.void")[KEEP_NEWEST:] + newest_first(".*.part"):
        if written < long_ago:
            with suppress(OSError):
                path.unlink()
