"""Pyodide, the Python that runs in a browser: where a page gets it, and making a copy for a site."""

import io
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec

from .library import packed

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
PACKAGES = ("numpy", "msgspec")  # they are compiled, so they come with the runtime

WASM, LOCK = "pyodide.asm.wasm", "pyodide-lock.json"
_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip", WASM, LOCK)


def _without_tests(wheel: Path) -> bytes:
    """They are nearly half of NumPy's, and Pyodide's own builds leave them out too."""
    trimmed = io.BytesIO()
    try:
        with ZipFile(wheel) as whole, ZipFile(trimmed, "w") as kept:
            for entry in whole.infolist():
                if "/tests/" not in entry.filename:
                    kept.writestr(entry, whole.read(entry))
    except BadZipFile:
        raise ValueError(f"{wheel.name} is damaged. Download it again.") from None
    return trimmed.getvalue()


def runtime_files(folder: Path) -> dict[str, bytes]:
    """What a page needs from a folder that holds Pyodide, and a wheel of each of `PACKAGES`."""
    advice = f"Give a folder with Pyodide {VERSION} and its wheels of {' and '.join(PACKAGES)}."
    if missing := [name for name in _CORE if not (folder / name).is_file()]:
        raise ValueError(f"{str(folder)!r} has no {missing[0]}. {advice}")
    files = {name: (folder / name).read_bytes() for name in _CORE}
    if f'"{VERSION}"'.encode() not in files["pyodide.mjs"]:
        raise ValueError(f"{str(folder)!r} has another version of Pyodide. {advice}")
    try:
        lock = msgspec.json.decode(files[LOCK])
        info, listed = lock["info"], {name: lock["packages"][name] for name in PACKAGES}
        ending = f"{info['abi_version']}_wasm32.whl"
    except (ValueError, msgspec.DecodeError, LookupError, TypeError):
        raise ValueError(f"The {LOCK} in {str(folder)!r} is damaged. {advice}") from None
    # Wheels from pip are not the builds that Pyodide lists, so the list is written again.
    for name, entry in listed.items():
        if not (wheel := max(folder.glob(f"{name}-*{ending}"), default=None)):
            raise ValueError(f"{str(folder)!r} has no wheel of {name} for Pyodide. {advice}")
        files[wheel.name] = content = _without_tests(wheel)
        version, digest = wheel.name.split("-")[1], sha256(content).hexdigest()
        entry.update(file_name=wheel.name, version=version, sha256=digest)
    return files | {LOCK: msgspec.json.encode({"info": info, "packages": listed})}


def for_a_site(folder: Path) -> dict[str, bytes]:
    """The same, with the largest file packed, as frontend/src/page/worker.ts expects of a site's own copy."""
    files = runtime_files(folder)
    files[f"{WASM}.bin"] = packed(files.pop(WASM))
    return files
