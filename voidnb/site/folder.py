"""Writing a site into a folder, over an earlier one but over nothing else."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from voidnb.files.disk import is_file, make_folder, replace_file

RECORD = ".voidnb-site.json"  # the files that were written last time


def _written_before(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        names = msgspec.json.decode((folder / RECORD).read_bytes(), type=set[str])
        return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}
    return set()


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Pages that are no longer named are removed, so that a withdrawn scenario does not stay public."""
    before = _written_before(folder)
    for name in files.keys() - before:
        if is_file(folder / name) and (folder / name).read_bytes() != files[name]:
            raise ValueError(
                f"{str(folder)!r} already has a {name} that voidnb did not write. Choose a new folder."
            )
    make_folder(folder)
    # Recorded first, so that a run that is cut short can be repeated.
    replace_file(folder / RECORD, msgspec.json.encode(sorted(before | files.keys())))
    for name, content in files.items():
        make_folder((folder / name).parent)
        replace_file(folder / name, content)
    for name in before - files.keys():
        (folder / name).unlink(missing_ok=True)
    replace_file(folder / RECORD, msgspec.json.encode(sorted(files)))
