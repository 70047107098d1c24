"""Pack the running voidnb into a wheel, since no package index has it and its checkout may be long gone."""

import base64
import csv
import hashlib
import io
import re
import zipfile
from importlib.metadata import Distribution, distributions

from voidnb.files.shipped import LESSONS_IN_WHEEL, PACKAGE, shipped_files, shipped_lessons

from .git import git_bytes

_LESSON = re.compile(r"(\d-[a-z-]+/)?\d\d-[a-z0-9-]+\.ipynb")
_SHARED = {  # as in pyproject.toml
    "lab": "share/jupyter/labextensions/voidnb",
    "server": "etc/jupyter/jupyter_server_config.d",
    "voila": "share/jupyter/voila/templates/voidnb",
}


def installed() -> Distribution:
    """What pip recorded when it installed voidnb."""
    for found in distributions(name="voidnb"):
        return found
    raise ValueError("voidnb is running from its source, not installed. Run `pip install -e .` there first.")


def repack() -> tuple[str, bytes]:
    """The wheel's file name and contents. The same voidnb gives the same bytes, wherever it is installed."""
    distribution = installed()
    stem = f"voidnb-{distribution.version}"
    sources = {
        "voidnb": PACKAGE,
        **{f"{stem}.data/data/{place}": PACKAGE / "jupyter/data" / name for name, place in _SHARED.items()},
    }
    files = {
        f"{place}/{name}": path.read_bytes()
        for place, folder in sources.items()
        for name, path in shipped_files(folder).items()
        if not (place == "voidnb" and name.startswith("jupyter/extension/"))
    }
    files |= {f"voidnb/{LESSONS_IN_WHEEL}/{name}": content for name, content in published_lessons().items()}
    # Only these are copied: pip's other records say where voidnb was installed from, credentials and all.
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        if (text := distribution.read_text(name)) is not None:
            files[f"{stem}.dist-info/{name}"] = text.encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: voidnb\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    files = dict(sorted(files.items(), key=lambda item: (".dist-info/" in item[0], item[0])))
    files[f"{stem}.dist-info/RECORD"] = _record(files, f"{stem}.dist-info/RECORD")

    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", wheel.getvalue()


def published_lessons() -> dict[str, bytes]:
    """The course, without anything that a GM who works in a checkout has saved among it or typed into it."""
    folder = shipped_lessons()
    if not folder.is_relative_to(PACKAGE) and (
        committed := git_bytes(folder, "archive", "--format=zip", "HEAD")
    ):
        with zipfile.ZipFile(io.BytesIO(committed)) as archive:
            found = {name: archive.read(name) for name in archive.namelist()}
    else:
        found = {name: path.read_bytes() for name, path in shipped_files(folder).items()}
    return {name: content for name, content in found.items() if _LESSON.fullmatch(name)}


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        rows.writerow([name, f"sha256={digest}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()
