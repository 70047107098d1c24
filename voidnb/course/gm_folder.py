"""The folder in which the GM's lessons leave files. A lesson runs at every visit, and must lose no work."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from voidnb.files.disk import make_folder, replace_file

NAME = "my-battles"
WRITTEN = ".written.json"  # the checksum of each file as a lesson left it


def my_folder() -> Path:
    """Beside the folders of lessons, when called from one of them."""
    folder = Path("..", NAME) if Path("../00-start-here.ipynb").is_file() else Path(NAME)
    make_folder(folder)
    return folder


def _checksum(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def write_afresh(name: str, write: Callable[[Path], object]) -> Path:
    """Write a file in place of the last visit's. If the GM has changed that one, take the next free name."""
    folder = my_folder()
    first, written = folder / name, {}
    with suppress(OSError, ValueError, TypeError):  # with no record, every file counts as the GM's
        written = dict(json.loads((folder / WRITTEN).read_bytes()))
    for number in count(1):
        path = first if number == 1 else first.with_stem(f"{first.stem}-{number}")
        if not path.exists() or (path.is_file() and written.get(path.name) == _checksum(path)):
            break
    path.unlink(missing_ok=True)
    write(path)
    replace_file(folder / WRITTEN, json.dumps(written | {path.name: _checksum(path)}).encode())
    return path
