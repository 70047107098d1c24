"""The Python that a page carries: voidnb, and the libraries of its that are written in Python alone."""

import gzip
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import PurePosixPath

import msgspec

from voidnb.files.shipped import PACKAGE, shipped_files

_KINDS = {".py", ".pyi", ".toml", ".css"}
_NOT_FOR_PLAYERS = (
    "jupyter/",
    "webpage/",
    "files/rosters/",
    "screens/roster/",
    "screens/editors/",
    "screens/sharing/",
)
_FOR_NOTEBOOKS = ("course/", "widgets/")
# Beautiful Soup works out the encoding of a file that a player opens.
_LIBRARIES = ("pyyaml", "frozendict", "platformdirs", "beautifulsoup4", "soupsieve", "typing_extensions")


def _ours(left_out: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for name, path in shipped_files(PACKAGE).items():
        if (path.suffix in _KINDS or name.startswith("files/stock/")) and not name.startswith(left_out):
            yield f"voidnb/{name}", path.read_bytes()


def _installed(library: str) -> Iterator[tuple[str, bytes]]:
    """Its source and its licence. The rest of pip's records say where it was installed from."""
    for file in distribution(library).files or ():
        is_source = file.suffix == ".py" and {"..", "tests"}.isdisjoint(file.parts)
        if is_source or file.name.startswith("LICENSE"):
            yield str(PurePosixPath(file)), file.read_binary()


def library(lessons: Mapping[str, bytes] | None = None) -> dict[str, str]:
    """Each file's text, by its path. With `lessons` it can run notebooks, and without only a battle."""
    files = dict(_ours(_NOT_FOR_PLAYERS + _FOR_NOTEBOOKS * (lessons is None)))
    for name in _LIBRARIES + ("mistune",) * (lessons is not None):
        files.update(_installed(name))
    return {name: content.decode() for name, content in (files | dict(lessons or {})).items()}


def packed(content: bytes | Mapping[str, str]) -> bytes:
    """Compressed here, since not every host does it. The page unpacks it."""
    return gzip.compress(content if isinstance(content, bytes) else msgspec.json.encode(content), 6, mtime=0)


def script(name: str) -> bytes:
    return (PACKAGE / "static" / name).read_bytes()
