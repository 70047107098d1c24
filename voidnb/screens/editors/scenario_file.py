"""Where a scenario is saved, and how its unsaved copy is written."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from voidnb.battle.battle import BaseBattle
from voidnb.files import saves
from voidnb.files.disk import FilePath, Fingerprint, as_path, fingerprint, present_name, read_bytes
from voidnb.files.void import LARGEST, is_played, loads, scenario_text
from voidnb.rules.opening import with_order_unrolled

from .draft import Draft
from .unsaved import Document

SUFFIX = ".void"


class _Seen(NamedTuple):
    data: bytes
    fingerprint: Fingerprint | None


class Origin(msgspec.Struct):
    """The comment on the first line of an unsaved copy."""

    file: str = ""
    stand_in: str = ""
    title: str = ""
    fingerprint: Fingerprint | None = None  # of the file, as the editor had last opened or saved it


def nearby(path: Path) -> str:
    """A path as a GM would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


class ScenarioFile(Document):
    """Its name follows the title until one is chosen. Only a file as it was last seen is replaced unasked."""

    def __init__(self, saved: Draft | None, name: str = "") -> None:
        super().__init__(SUFFIX, saved)
        self.name, self._folder = name, Path.cwd()
        self.seen: dict[Path, _Seen] = {}
        self._by_title: dict[str, Path] = {}

    @classmethod
    def open(cls, path: FilePath) -> tuple[BaseBattle, "ScenarioFile"]:
        battle = saves.load(path)
        file = cls(draft := Draft.of(battle), nearby(as_path(path)))
        # A draft holds no history, and nothing that only play brings about, such as squadrons in flight.
        if not is_played(battle) and with_order_unrolled(draft.battle().position) == with_order_unrolled(
            battle.position
        ):
            file._remember(saves.void_path(path))
        return battle, file

    def _remember(self, path: Path) -> None:
        self.seen[path.resolve()] = _Seen(path.read_bytes(), fingerprint(path))

    def path(self, draft: Draft) -> Path:
        """Where Save would write."""
        if self.name.strip():
            return saves.void_path(self._folder / as_path(self.name.strip()))
        titled = BaseBattle.from_position(draft.position, title=draft.story.title)
        return self._by_title.get(saves.file_name(titled)) or saves.default_path(titled, scenario=True)

    def _name_after(self, path: Path) -> None:
        self._folder, self.name = Path.cwd(), nearby(path)

    def renamed(self, draft: Draft, new: FilePath) -> None:
        path = as_path(new).resolve()
        if seen := self.seen.pop(self.path(draft).resolve(), None):
            self.seen[path] = seen
        self._name_after(path)

    def _follow_rename(self, draft: Draft) -> None:
        path = self.path(draft).resolve()
        if (seen := self.seen.get(path)) and (new := present_name(path, seen.fingerprint)) != path:
            self.renamed(draft, new)

    def save(self, draft: Draft, path: FilePath | None, overwrite: bool) -> Path:
        battle = draft.battle()
        self._follow_rename(draft)
        target = self.path(draft) if path is None else saves.void_path(path)
        with suppress(OSError, KeyError):
            overwrite = overwrite or self.seen[target.resolve()].data == target.read_bytes()
        written = saves.save(battle, target, overwrite=overwrite, scenario=True)
        self._remember(written)
        if path is None and not self.name.strip():
            self._by_title[saves.file_name(battle)] = written
        else:
            self._name_after(written)
        return written

    def game_of(self, draft: Draft) -> BaseBattle:
        """A new game. If the file holds this draft it comes from there, so its save is named after it."""
        path = self.path(draft).resolve()
        is_there = (
            draft == self.saved and path in self.seen and self.seen[path].fingerprint == fingerprint(path)
        )
        return saves.load(path) if is_there else draft.battle()

    def copy_of(self, draft: Draft) -> bytes:
        origin = Origin(title=draft.story.title)
        path = self.path(draft).resolve()
        if (seen := self.seen.get(path)) or self.name.strip():
            origin.file, origin.fingerprint = str(path), seen and seen.fingerprint
        if not draft.sides:
            origin.stand_in = draft.stand_in.name
            draft = draft.adding([draft.stand_in])
        return b"# %b\n%b" % (msgspec.json.encode(origin), scenario_text(draft.battle()).encode())

    @classmethod
    def bring_back(cls, copy: Path) -> tuple[Draft, "ScenarioFile"]:
        """The draft in an unsaved copy, and its file, which is its own unless that has been saved since."""
        origin, file = origin_of(copy), cls(None)
        draft = Draft.of(loads(read_bytes(copy, LARGEST), "The unsaved scenario"))
        if origin.file:
            file._name_after(path := present_name(Path(origin.file), origin.fingerprint))
            if origin.fingerprint and origin.fingerprint == fingerprint(path):
                file._remember(path)
        file.take_over(copy)
        return draft.without(origin.stand_in) if origin.stand_in else draft, file


def origin_of(copy: Path) -> Origin:
    with suppress(OSError, msgspec.DecodeError), copy.open("rb") as file:
        return msgspec.json.decode(file.readline().removeprefix(b"#"), type=Origin)
    return Origin()
