"""The folder of autosaves: how its files are named, told apart and cleared away."""

import os
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from platformdirs import user_data_path

from voidnb.battle.battle import BaseBattle
from voidnb.files.void import LARGEST
from voidnb.files.void.changes import NOWHERE, between, encode

# A battle goes only when it is both this old and behind this many others, as some groups meet rarely.
KEEP_DAYS = 180
KEEP_NEWEST = 50

Stamp = tuple[int, int]  # when a file was written, and its size


def folder() -> Path:
    return Path(os.environ.get("VOIDNB_DATA") or user_data_path("voidnb", appauthor=False)) / "autosaves"


def is_shared() -> bool:
    """Under Voilà one folder would serve every visitor."""
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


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
    return f"{_checksum(between(NOWHERE, battle.position_at(0))):08x}"


def mark_of(battle: BaseBattle, steps: int) -> int:
    """What tells one battle from another after so many steps."""
    return _checksum((battle.seed, battle.steps[steps - 1].events if steps else ()))


class Summary(Struct, frozen=True):
    """The comment that ends each append, so that listing battles need not open them."""

    title: str
    round: int
    steps: int
    mark: int

    @classmethod
    def line(cls, battle: BaseBattle) -> bytes:
        title, steps = battle.title or " against ".join(battle.sides[:3]), len(battle.steps)
        return b"# %b\n" % encode(cls(title, battle.round, steps, mark_of(battle, steps)))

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
