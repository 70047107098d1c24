"""A user's own copy of the lessons: making it, renewing it after an upgrade, and restoring one lesson."""

import hashlib
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from voidnb.course.contents import cells_of, originals
from voidnb.files.disk import make_folder, replace_file
from voidnb.files.shipped import shipped_lessons

FOLDER_NAME = "voidnb-lessons"
# The fingerprint that each lesson had when it was copied. Version 0.1.0 kept no record, so we ship one.
_RECORD = ".voidnb-lessons.json"
_RECORD_OF_0_1 = Path(__file__).with_name("lessons-0.1.json")


def fingerprint(notebook: Path) -> str | None:
    """The same for notebooks with the same text and code, whatever their outputs."""
    try:
        return hashlib.sha256(msgspec.json.encode(cells_of(notebook))).hexdigest()[:16]
    except (OSError, ValueError, msgspec.DecodeError, RecursionError):
        return None


def _record(folder: Path) -> dict[str, str | None]:
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode((folder / _RECORD).read_bytes(), type=dict[str, str | None])
    return msgspec.json.decode(_RECORD_OF_0_1.read_bytes(), type=dict[str, str | None])


def _is_the_original(folder: Path) -> bool:
    return folder.resolve() == shipped_lessons().resolve()


def copy_lessons(folder: Path) -> list[Path]:
    """Bring `folder` up to date, and return the files written. What the user has changed is left alone."""
    if _is_the_original(folder):
        return []
    before, shipped = _record(folder), originals()
    record, written = {}, []
    for name, original in shipped.items():
        copy, latest = folder / name, fingerprint(original)
        found = fingerprint(copy)
        if not os.path.lexists(copy) or (found and found != latest and found == before.get(name)):
            make_folder(copy.parent)
            replace_file(copy, original.read_bytes())  # half a lesson would pass for the user's work
            written.append(copy)
            found = latest
        record[name] = latest if found == latest else before.get(name)
    for name in before.keys() - shipped.keys():
        retired = folder / name
        inside = retired.resolve().is_relative_to(folder.resolve())
        if inside and before[name] and fingerprint(retired) == before[name]:
            retired.unlink()
    if record != before or not (folder / _RECORD).exists():
        replace_file(folder / _RECORD, msgspec.json.encode(record))
    return written


def course_under(root: Path) -> Path | None:
    """The copy of the course in a server's folder. One notebook with a lesson's name does not make one."""
    for folder in root, root / FOLDER_NAME:
        if (folder / _RECORD).is_file() or sum((folder / name).is_file() for name in _record(folder)) > 1:
            return folder
    return None


def open_course(root: Path) -> Path:
    """The same, brought up to date, or made if there is none."""
    folder = course_under(root) or root / FOLDER_NAME
    copy_lessons(folder)
    return folder


def restore(folder: Path, name: str) -> Path | None:
    """Put a lesson back as it was shipped. If it had been changed, return where that copy is kept."""
    if _is_the_original(folder):
        raise ValueError("This is the original lesson, and not a copy. Restore it with git.")
    copy, original, kept = folder / name, originals()[name], None
    if copy.is_file() and fingerprint(copy) != fingerprint(original):
        names = (copy.with_stem(f"{copy.stem}-my-copy-{number}") for number in count(1))
        kept = next(each for each in names if not os.path.lexists(each))
        replace_file(kept, copy.read_bytes())
    make_folder(copy.parent)
    replace_file(copy, original.read_bytes())
    if (folder / _RECORD).is_file():
        replace_file(folder / _RECORD, msgspec.json.encode(_record(folder) | {name: fingerprint(original)}))
    return kept
