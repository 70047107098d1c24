"""The seats' tokens and the port, in a private file, so that a resumed battle has the same links."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from voidnb.files.autosave import folder
from voidnb.files.disk import replace_file
from voidnb.screens.table import Seat


class _Stored(msgspec.Struct):
    port: int = 0
    tokens: list[tuple[Seat, str]] = []


def path_for(identity: str) -> Path:
    # A battle's identity is read from a file, so it is not fit to be a file's name.
    return folder().with_name("rooms") / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.json"


class Keys:
    def __init__(self, identity: str) -> None:
        self.identity = identity
        try:
            stored = msgspec.json.decode(path_for(identity).read_bytes(), type=_Stored)
        except (FileNotFoundError, msgspec.DecodeError):
            stored = _Stored()
        self.port = stored.port if 0 < stored.port < 2**16 else 0
        self.tokens = dict(stored.tokens)

    def issue(self, seats: Iterable[Seat]) -> None:
        """Give a token to each of these that has none."""
        if new := {seat: secrets.token_urlsafe(16) for seat in seats if seat not in self.tokens}:
            self.tokens = self.tokens | new  # not in place, as the server's thread reads it
            self.save()

    def revoke(self, seat: Seat) -> None:
        self.tokens = self.tokens | {seat: secrets.token_urlsafe(16)}
        self.save()

    def pass_on(self, renamed: Mapping[Seat, Seat]) -> None:
        kept = {seat: token for seat, token in self.tokens.items() if seat not in renamed}
        self.tokens = kept | {new: self.tokens[old] for old, new in renamed.items() if old in self.tokens}
        self.save()

    def seat_of(self, token: str) -> Seat | None:
        given = token.encode()
        return next(
            (seat for seat, each in self.tokens.items() if secrets.compare_digest(each.encode(), given)), None
        )

    def save(self) -> None:
        path = path_for(self.identity)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)  # its replacement takes this mode before anything is written
        replace_file(path, msgspec.json.encode(_Stored(self.port, list(self.tokens.items()))))
