"""Opening and saving `.void` files, without ever losing somebody's work."""

import re
import zlib
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec import Struct

from voidnb.battle.battle import BaseBattle

from .disk import FileInTheWay, FilePath, as_path, check_size, is_file, read_bytes, replace_file
from .void import LARGEST, SUFFIXES, dumps, is_played, loads, scenario_text


class _Copy(Struct):
    """A file as a battle last read or wrote it."""

    check: tuple[int, int]
    is_scenario: bool
    has_history: bool
    is_source: bool  # it is the scenario that the battle began as, so play must not replace it


# For each battle, its files, with the latest last.
_FILES: WeakKeyDictionary[BaseBattle, dict[Path, _Copy]] = WeakKeyDictionary()


def _check(data: bytes) -> tuple[int, int]:
    return len(data), zlib.crc32(data)


def load(path: FilePath, seed: int | None = None) -> BaseBattle:
    """Open a scenario or a saved battle. Give a `seed` to replace the dice to come."""
    path = as_path(path)
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        raise ValueError(f"{path.name} is a roster. Read it with vn.Battle(vn.read_ships({str(path)!r})).")
    path = void_path(path)
    data = read_bytes(path, LARGEST)
    battle = loads(data, path.name, seed)
    played = is_played(battle)
    _FILES[battle] = {path.resolve(): _Copy(_check(data), not played, played, not played)}
    return battle


def file_name(battle: BaseBattle) -> str:
    """A name for a battle's file that any system accepts."""
    words = re.findall(r"\w+", battle.title[:60].lower().replace("'", ""))
    return f"{'-'.join(words) or 'battle'}.void"


def void_path(path: FilePath) -> Path:
    """The file that a name means. "St. Drusus" is "St. Drusus.void", unless there is one without."""
    path = as_path(path)
    is_whole = path.suffix.lower() in SUFFIXES or is_file(path)
    return path if is_whole else path.with_name(f"{path.name}.void")


def _has_begun(battle: BaseBattle) -> bool:
    """Whether a ship has acted. Until then the GM is only arranging the scenario."""
    return any(step.ship for step in battle.steps)


def default_path(battle: BaseBattle, scenario: bool = False) -> Path:
    """Where `save` goes with no path: the battle's own file, or else a name that is free."""
    path = Path(file_name(battle)).resolve()
    if files := _FILES.get(battle):
        path, copy = next(reversed(files.items()))
        if copy.is_scenario == scenario and not (copy.is_source and _has_begun(battle)):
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
    files, key = _FILES.setdefault(battle, {}), path.resolve()
    known = files.get(key)
    if not overwrite and is_file(path):
        _check_free(path, data, known, has_history, _has_begun(battle))
    replace_file(path, data)
    files.pop(key, None)
    is_source = is_scenario and not _has_begun(battle) and (scenario or bool(known and known.is_source))
    files[key] = _Copy(_check(data), is_scenario, has_history, is_source)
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
