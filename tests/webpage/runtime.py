"""A local Pyodide for the tests: `python -m tests.webpage.runtime` fetches it, with npm and pip."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from voidnb.webpage.runtime import PACKAGES, VERSION

FOLDER = Path(__file__).parents[2] / ".pyodide" / VERSION
NOT_FETCHED = "no local Pyodide: fetch it with python -m tests.webpage.runtime"
WHEELS = [
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
    "--no-deps",
]


def fetch():
    FOLDER.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=FOLDER.parent) as scratch:
        packed = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{VERSION}"]
        subprocess.run(packed, cwd=scratch, check=True)
        draft = Path(scratch, "runtime")
        draft.mkdir()
        with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                (draft / Path(member.name).name).write_bytes(archive.extractfile(member).read())
        subprocess.run(
            [sys.executable, "-m", "pip", "download", "-q", *WHEELS, "-d", draft, *PACKAGES], check=True
        )
        draft.rename(FOLDER)  # so that a folder that is there is whole


if __name__ == "__main__":
    if not FOLDER.is_dir():
        fetch()
    print(FOLDER)
