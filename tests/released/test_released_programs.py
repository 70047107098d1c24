"""The code in each release's manual and lessons still runs. Released files are tested in tests/files."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("*.json"))
# Each cell's value is displayed, as in a notebook. IPython only prints a failure to display, so look for that too.
RUNNER = """
import json, os, sys
from IPython.core.interactiveshell import InteractiveShell

shell, home = InteractiveShell.instance(), os.getcwd()
shell.display_formatter.active_types = shell.display_formatter.format_types
for name, cells in json.load(open(sys.argv[1], encoding="utf-8"))[sys.argv[2]].items():
    shell.reset()
    os.makedirs(folder := os.path.join(home, name))
    os.chdir(folder)
    shell.showtraceback = lambda *_, name=name, **__: print("FAILED", name, repr(sys.exception()))
    for cell in cells:
        shell.run_cell(cell)
    print("RAN", name)
"""


@pytest.mark.parametrize("part", ["manual", "lessons"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_released_code_runs(release, part, tmp_path, monkeypatch):
    monkeypatch.setenv("VOIDNB_DATA", str(tmp_path / "data"))
    command = [sys.executable, "-X", "utf8", "-c", RUNNER, release, part]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    lines = run.stdout.splitlines()
    assert [line for line in lines if "FAILED" in line] == [] and run.returncode == 0, run.stderr
    assert sum("RAN " in line for line in lines) == len(json.loads(release.read_text("utf-8"))[part])
