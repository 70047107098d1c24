"""The code in each release's manual and lessons still runs. Released files are tested in tests/files."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("*.json"))
# Each cell's value is displayed, as in a notebook. IPython only prints a failure, so the runner marks it.
RUNNER = """
import json, os, sys
from IPython.core.interactiveshell import InteractiveShell

shell, home = InteractiveShell.instance(), os.getcwd()
shell.display_formatter.active_types = shell.display_formatter.format_types
for name, cells in json.load(sys.stdin).items():
    shell.reset()
    os.makedirs(folder := os.path.join(home, name))
    os.chdir(folder)
    shell.showtraceback = lambda *_, name=name, **__: print("FAILED", name, repr(sys.exception()))
    for cell in cells:
        shell.run_cell(cell)
    print("RAN", name)
"""


def programs():
    """Each page of the manual has a process of its own, since one may define a new order."""
    for path in RELEASES:
        release = json.loads(path.read_text("utf-8"))
        yield pytest.param(release["lessons"], id=f"{path.stem} lessons")
        for page, cells in release["manual"].items():
            yield pytest.param({page: cells}, id=f"{path.stem} {page}")


@pytest.mark.parametrize("notebooks", list(programs()))
def test_released_code_runs(notebooks, tmp_path):
    command = [sys.executable, "-X", "utf8", "-c", RUNNER]
    run = subprocess.run(
        command, input=json.dumps(notebooks), cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    lines = run.stdout.splitlines()
    assert [line for line in lines if "FAILED" in line] == [] and run.returncode == 0, run.stderr
    assert sum("RAN " in line for line in lines) == len(notebooks)
