"""Opening and saving `.void` files, without ever losing somebody's work."""

import re
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from voidnb.battle.battle import BaseBattle
from voidnb.rules.opening import with_order_unrolled
from voidnb.rules.position import Position

from .disk import (
    FileInTheWay,
    FilePath,
    Fingerprint,
    as_path,
    check_size,
    fingerprint,
    is_file,
    present_name,
    read_bytes,
    replace_file,
    why_not_on_windows,
)
from .void import LARGEST, SUFFIXES, dumps, is_played, loads, scenario_text


class _Copy(Struct):
    """A file as a battle last read or wrote it."""

    check: tuple[int, int]
    identity: str
    is_scenario: bool
    has_history: bool
    is_source: bool  # it is the scenario that the battle began as, so play must not replace it
    fingerprint: Fingerprint | None


# For each battle, its files, with the latest last.
_FILES: WeakKeyDictionary[BaseBattle, dict[Path, _Copy]] = WeakKeyDictionary()


def _check(data: bytes) -> tuple[int, int]:
    return len(data), zlib.crc32(data)


def _files(battle: BaseBattle) -> dict[Path, _Copy]:
    """A battle's files. If it has become another game, those of the one before are not its own."""
    own = {
        present_name(path, copy.fingerprint): copy
        for path, copy in _FILES.get(battle, {}).items()
        if copy.identity == battle.identity
    }
    _FILES[battle] = own
    return own


def load(path: FilePath, seed: int | None = None) -> BaseBattle:
    """Open a scenario or a saved battle. Give a `seed` to replace the dice to come."""
    path = as_path(path)
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise ValueError(f"{path.name} is a roster. Read it with vn.Battle(vn.read_ships({str(path)!r})).")
    path = void_path(path)
    data = read_bytes(path, LARGEST)
    battle = loads(data, path.name, seed)
    played = is_played(battle)
    copy = _Copy(_check(data), battle.identity, not played, played, not played, fingerprint(path))
    _FILES[battle] = {path.resolve(): copy}
    return battle


def own_file(battle: BaseBattle) -> Path | None:
    """The file in which a battle's history was last saved or found."""
    return next((path for path, copy in reversed(_files(battle).items()) if copy.has_history), None)


def source_file(battle: BaseBattle) -> Path | None:
    """The scenario that a battle began as."""
    return next((path for path, copy in _files(battle).items() if copy.is_source), None)


def renamed(old: Path, new: Path) -> None:
    """Let every battle that knew a file know it by its new name."""
    for battle, files in list(_FILES.items()):
        _FILES[battle] = {new.resolve() if path == old.resolve() else path: files[path] for path in files}


def changed_source(battle: BaseBattle) -> Path | None:
    """The scenario that a battle began as, if someone has saved that file since."""
    for path, copy in _files(battle).items():
        with suppress(ValueError):
            if copy.is_source and _check(read_bytes(path, LARGEST)) != copy.check:
                return path
    return None


def claim(battle: BaseBattle, path: Path) -> bool:
    """Make a file the battle's own, if it is a save of this very game and holds nothing that this lacks."""
    try:
        data = read_bytes(path, LARGEST)
        saved = loads(data, beside=battle)
    except ValueError:
        return False
    played, mine = saved.history.entries, battle.history.entries + battle.history.undone[::-1]
    if (saved.identity, saved.about, played) != (battle.identity, battle.about, mine[: len(played)]):
        return False
    _files(battle)[path.resolve()] = _Copy(
        _check(data), battle.identity, False, True, False, fingerprint(path)
    )
    return True


def opening_of(battle: BaseBattle) -> Position:
    """What every game of a scenario has in common, though each may roll its own Turn order."""
    return with_order_unrolled(battle.position_at(0))


def replace_battle(battle: BaseBattle, other: BaseBattle) -> None:
    """Turn a battle into another, which takes over only the files that are as much its own."""
    kept = {}
    for path, copy in _files(battle).items():
        if copy.is_source and opening_of(battle) == opening_of(other):
            kept[path] = replace(copy, identity=other.identity)
        elif copy.has_history:
            claim(other, path)
    _FILES[battle] = kept | _files(other)
    battle.become(other)


def plain_name(words: str) -> str:
    """These words as part of a file's name that any system accepts."""
    return "-".join(re.findall(r"\w+", words[:60].lower().replace("'", "")))


def file_name(battle: BaseBattle) -> str:
    name = plain_name(battle.title)
    return f"{'battle' if not name or why_not_on_windows(name) else name}.void"


def void_path(path: FilePath) -> Path:
    """The file that a name means. "St. Drusus" is "St. Drusus.void", unless there is one without."""
    path = as_path(path)
    is_whole = path.suffix.lower() in SUFFIXES or is_file(path)
    return path if is_whole else path.with_name(f"{path.name}.void")


def default_path(battle: BaseBattle, scenario: bool = False) -> Path:
    """Where `save` goes with no path: the battle's own file, or else a name that is free."""
    path = Path(file_name(battle)).resolve()
    if files := _files(battle):
        path, copy = next(reversed(files.items()))
        if copy.is_scenario == scenario and not (copy.is_source and battle.has_begun):
            return path
        path = path.with_stem(path.stem + ("-scenario" if scenario else "-battle"))
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists())


def save(
    battle: BaseBattle, path: FilePath | None = None, *, overwrite: bool = False, scenario: bool = False
) -> Path:
    """Write a battle, and give the file's path. With `scenario`, write only the present position."""
    has_history = is_played(battle) and not scenario
    is_scenario = scenario or (path is not None and not has_history)
    path = default_path(battle, scenario) if path is None else void_path(path)
    data = (scenario_text(battle) if scenario else dumps(battle)).encode()
    check_size(len(data), LARGEST, "This battle")
    key = path.resolve()
    if has_history and not overwrite and key not in _files(battle):
        claim(battle, path)
    files = _files(battle)
    known = files.get(key)
    if not overwrite and is_file(path):
        _check_free(path, data, known, has_history, battle.has_begun)
    replace_file(path, data)
    files.pop(key, None)
    is_source = is_scenario and not battle.has_begun and (scenario or bool(known and known.is_source))
    files[key] = _Copy(_check(data), battle.identity, is_scenario, has_history, is_source, fingerprint(path))
    return path


def _check_free(path: Path, data: bytes, known: _Copy | None, has_history: bool, has_begun: bool) -> None:
    there = read_bytes(path, LARGEST)
    if there == data:
        return
    if known is None:
        raise FileInTheWay(path, f"{path.name} already exists, and this battle did not come from it.")
    if known.check != _check(there):
        raise FileInTheWay(path, f"{path.name} has been changed since this battle last opened or saved it.")
    if known.is_source and (has_history or has_begun):
        raise FileInTheWay(path, f"{path.name} is the scenario that this battle started from.")
    if known.has_history and not has_history:
        raise FileInTheWay(path, f"{path.name} holds this battle's history, which a scenario leaves out.")
