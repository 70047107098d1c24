"""Reading and replacing whole files, with every failure put in a GM's words."""

import os
import re
from pathlib import Path

from voidnb.rules.errors import nearest

FilePath = str | os.PathLike[str]
Fingerprint = tuple[int, int, int, int]


class FileInTheWay(ValueError):
    """Writing would replace somebody's work. `reason` says whose, for a button that offers to go ahead."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        return f"{self.reason} Choose another name, or add overwrite=True to replace it."


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise ValueError(f"{path!r:.80} is not a file's name. Give one in quotes, such as 'ambush.void'.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path.expanduser raises for "~draft.void")


def why_not_on_windows(name: str) -> str | None:
    if sign := re.search(r'[<>:"\\|?*\x00-\x1f]', name):
        return f"has no {sign[0]!r} in its names"
    if name.endswith((".", " ")):
        return "drops a dot or space from the end of a name"
    if device := re.fullmatch(r"(?i)(con|prn|aux|nul|(?:com|lpt)[1-9]) *(\..*)?", name):
        return f"keeps {device[1].upper()} for a device"
    return None


def check_new_name(path: Path) -> None:
    """Files travel, so on every system a new one needs a name that Windows can hold."""
    if (why := why_not_on_windows(path.name)) and not os.path.lexists(path):
        raise ValueError(f"{path.name!r:.130} cannot be used, as Windows {why}. Choose another name.")


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113  (Path.is_file raises for a name that is too long)


def fingerprint(path: Path) -> Fingerprint | None:
    """What a rename leaves as it was, and no other file has."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def present_name(path: Path, known: Fingerprint | None) -> Path:
    """Nobody tells a kernel when a file is renamed, so one that has gone is looked for in its folder."""
    if known is None or is_file(path):
        return path
    return next((each for each in path.parent.glob(f"*{path.suffix}") if fingerprint(each) == known), path)


def check_size(size: int, largest: int, name: str) -> None:
    if size > largest:
        raise ValueError(
            f"{name} is larger than the limit of {largest / 1e6:g} MB. "
            "Check that it is the right file, or split it into smaller ones."
        )


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if not path.is_file():
            raise ValueError(_absence(path))
        check_size(path.stat().st_size, largest, path.name)
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"Could not read {path.name}: {error.strerror}. Check the file.") from None


def _absence(path: Path) -> str:
    if path.exists():
        return f"{str(path)!r} is not a file. If it is a folder, name a file inside it."
    near = nearest(path.name, (each.name for each in path.parent.glob("*")), cutoff=0.75)
    advice = f"Did you mean {str(path.with_name(near))!r}?" if near else "Check its name and its folder."
    return f"There is no file {str(path)!r:.300}. {advice}"


def as_text(data: bytes) -> str:
    """Text as an editor or a spreadsheet saved it. Valid UTF-8 is never taken for anything else."""
    from bs4 import UnicodeDammit  # slow to import, and a stock scenario does not need it

    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


def make_folder(path: Path) -> None:
    check_new_name(path)
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(
            f"Could not make the folder {str(path)!r:.300}: {error.strerror}. Choose another."
        ) from None


def replace_file(path: Path, data: bytes) -> None:
    """Put new contents in place in one move, so that a failure leaves the old file whole."""
    check_new_name(path)
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        old = target.stat() if target.exists() else None
        if old and not (target.is_file() and os.access(target, os.W_OK)):
            raise ValueError(f"{path.name} is read-only, or is not a file. Choose another name.")
        try:
            with draft.open("xb") as file:
                if old:
                    draft.chmod(old.st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except FileNotFoundError:
        raise ValueError(f"There is no folder {str(path.parent)!r}. Make it, or choose another.") from None
    except OSError as error:
        raise ValueError(
            f"Could not write {path.name}: {error.strerror}. Nothing on disk has changed. "
            "Make room, close any program that has it open, or choose another folder."
        ) from None
